"""Record files: finished cases, one after another."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from engine.protocol import DEALT
from pocket_sleuth.errors import SleuthError
from pocket_sleuth.notation import notation_of

if TYPE_CHECKING:
    from engine.protocol import Event


def record_lines(game: str, number: int, events: "Sequence[Event]") -> list[str]:
    """The record of a case of "classic" or "rivals", from all its events, the deal's included."""
    notation = notation_of(game, tuple(seat for kind, seat, _, _ in events if kind == DEALT))
    return [*notation.write_heading(number), *map(notation.write_event, events)]


def append_case(path: Path, lines: Iterable[str]) -> None:
    """Add a whole case to the file, or nothing. With no lines, this checks that it is writable."""
    text = "".join(f"{line}\n" for line in lines).encode()
    try:
        if text and _lacks_last_newline(path):
            text = b"\n" + text
        with path.open("ab", buffering=0) as file:
            size = os.fstat(file.fileno()).st_size
            try:
                while text:
                    text = text[file.write(text) :]
            except BaseException:  # a full disk or Ctrl-C must not leave half a case
                if path.is_file():
                    file.truncate(size)
                raise
    except OSError as error:
        raise SleuthError(f"cannot write the record {path}: {error.strerror}") from error


def _lacks_last_newline(path: Path) -> bool:
    if not (path.is_file() and path.stat().st_size):
        return False
    with path.open("rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() != b"\n"
