"""`sleuth seat`: a level at someone else's table, on the standard streams."""

import codecs
import io
import sys
from collections.abc import Iterator
from typing import cast

from pocket_sleuth.errors import SleuthError, UsageError
from pocket_sleuth.notation import LONGEST_LINE, MalformedError, quote
from pocket_sleuth.seat.player import LEVELS, Player
from pocket_sleuth.seat.witness import ImpossibleError


def run_seat(level: str, seed: int) -> None:
    if level not in LEVELS:
        raise UsageError(f"the levels are {', '.join(LEVELS)}, not {level!r}")
    player = Player(level, seed)
    for number, line in enumerate(_input_lines(), 1):
        if len(line) > LONGEST_LINE:
            raise SleuthError(f"line {number} is far too long: {quote(line)}")
        try:
            answer = player.hear(line)
        except MalformedError as error:
            raise SleuthError(f"line {number} is malformed: {error}") from None
        except ImpossibleError as error:
            raise SleuthError(
                f"line {number}, {quote(line.strip())}, is impossible: {error}"
            ) from None
        if answer:
            print(answer, flush=True)


def _input_lines() -> Iterator[str]:
    """Standard input, with any line ending. Windows PowerShell saves a view as UTF-16."""
    if not sys.stdin:  # closed before we started
        return
    stream = cast("io.BufferedReader", sys.stdin.buffer)
    is_utf16 = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    with io.TextIOWrapper(stream, "utf-16" if is_utf16 else "utf-8", errors="replace") as text:
        yield from iter(lambda: text.readline(LONGEST_LINE + 1), "")
