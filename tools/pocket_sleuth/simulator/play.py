"""`sleuth play`."""

import sys
from pathlib import Path

from pocket_sleuth.simulator.headless import run_headless
from pocket_sleuth.simulator.session import Session


def play(
    board_id: str, first_case: int | None, save: Path | None, record: Path | None, headless: bool
) -> None:
    run_headless(Session(board_id, first_case, save, record=record), sys.stdin)
