"""`sleuth seat`: a level at someone else's table, on the standard streams."""

from pocket_sleuth.errors import SleuthError, UsageError
from pocket_sleuth.lines import input_lines
from pocket_sleuth.notation import MalformedError, quote
from pocket_sleuth.seat.player import LEVELS, Player
from pocket_sleuth.seat.witness import ImpossibleError


def run_seat(level: str, seed: int) -> None:
    if level not in LEVELS:
        raise UsageError(f"the levels are {', '.join(LEVELS)}, not {quote(level)}")
    player = Player(level, seed)
    for number, line in enumerate(input_lines(), 1):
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
