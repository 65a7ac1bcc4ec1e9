"""Tells the user what an install is doing: a board's drive can take minutes."""

import sys
from contextlib import suppress

_FILES_A_LINE = 25


def say(message: str, end: str = "\n") -> None:
    # Output that nobody reads any more is no reason to leave half a game on the board.
    with suppress(OSError):
        print(message, end=end, flush=True)


def show_written(written: int, total: int) -> None:
    """A terminal gets one line that counts up, and a log gets a line now and then."""
    message = f"Written {written} of {total} files"
    if written == total:
        say(message)
    elif sys.stdout.isatty():
        say(message, end="\r")
    elif written % _FILES_A_LINE == 0:
        say(message)
