"""What a match prints: its progress, and then who won how often."""

import io
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

Z_95 = 1.959964  # standard deviations that hold 95% of a normal distribution


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays sensible for few games and for no wins."""
    prior = Z_95**2
    middle = (wins + prior / 2) / (games + prior)
    margin = Z_95 * math.sqrt(wins * (games - wins) / games + prior / 4) / (games + prior)
    return max(middle - margin, 0.0), min(middle + margin, 1.0)


def print_standings(game: str, cases: range, names: Sequence[str], wins: Counter[int]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a command may hold any character
    games = len(cases)
    print(f"{game}, " + (f"cases {cases[0]} to {cases[-1]}" if games > 1 else f"case {cases[0]}"))
    print("  wins   share  95% interval  entrant")
    rows = [(f"{entrant + 1} {name}", wins[entrant]) for entrant, name in enumerate(names)]
    for name, count in [*rows, ("draws", games - wins.total())]:
        low, high = wilson_interval(count, games)
        print(f"{count:6}  {count / games:6.1%}  {f'{low:.1%}-{high:.1%}':>12}  {name}")


@contextmanager
def progress_line(games: int) -> Iterator[Callable[[int], None]]:
    """Gives a function that shows how many cases are played, where standard error is a terminal."""

    def write(text: str) -> None:
        if sys.stderr.isatty():
            print(text, end="\r", file=sys.stderr, flush=True)

    try:
        yield lambda played: write(f"{played} of {games} cases played")
    finally:
        write(" " * len(f"{games} of {games} cases played"))
