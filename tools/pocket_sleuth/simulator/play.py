"""`sleuth play`."""

import io
import os
import sys
from contextlib import redirect_stderr
from pathlib import Path

from platformdirs import user_data_path

from pocket_sleuth.errors import UsageError
from pocket_sleuth.simulator.headless import run_headless
from pocket_sleuth.simulator.models import find_model
from pocket_sleuth.simulator.session import Session


def play(
    board_id: str, first_case: int | None, save: Path | None, record: Path | None, headless: bool
) -> None:
    find_model(board_id)  # a wrong call must not leave a folder behind
    memory = _save_file(save)
    if memory and record and os.path.realpath(memory) == os.path.realpath(record):
        raise UsageError("--save and --record must be different files")
    terminal = sys.stderr

    def warn(message: str) -> None:
        print("sleuth:", message, file=terminal)

    def report(error: BaseException) -> None:
        warn(f"the game stopped on {error!r} (PYTHONDEVMODE=1 shows where)")

    # The game's tracebacks are meant for a serial console.
    with redirect_stderr(terminal if sys.flags.dev_mode else io.StringIO()):
        session = Session(board_id, first_case, memory, record=record, on_crash=report)
        if not headless:
            from pocket_sleuth.simulator import window  # pygame is slow to import

            if window.find_display():
                window.Window(session).run()
                return
            warn("there is no display, so playing as with --headless")
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="surrogateescape")
        run_headless(session, sys.stdin or (), warn)


def _save_file(given: Path | None) -> Path | None:
    if given is None:
        return user_data_path("pocket-sleuth", appauthor=False, ensure_exists=True) / "save.bin"
    return None if given == Path(os.devnull) else given
