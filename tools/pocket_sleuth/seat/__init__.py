"""`sleuth seat`: a level at someone else's table, on the standard streams."""

from pocket_sleuth.errors import UsageError
from pocket_sleuth.lines import input_lines
from pocket_sleuth.notation import quote
from pocket_sleuth.seat.listener import faults_of_line
from pocket_sleuth.seat.player import LEVELS, Player


def run_seat(level: str, seed: int) -> None:
    if level not in LEVELS:
        raise UsageError(f"the levels are {', '.join(LEVELS)}, not {quote(level)}")
    player = Player(level, seed)
    for number, line in enumerate(input_lines(), 1):
        with faults_of_line(number, line):
            answer = player.hear(line)
        if answer:
            print(answer, flush=True)
