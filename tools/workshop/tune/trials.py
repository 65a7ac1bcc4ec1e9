"""A trial is one case: Experts with some weights, in every other seat, against opponents."""

from collections.abc import Sequence
from dataclasses import dataclass

from pocket_sleuth.match import play_case
from pocket_sleuth.match.entrants import Entrant, Level
from workshop.tune.weights import Weights, in_force


@dataclass(frozen=True)
class Outcome:
    """For the Experts together."""

    won: bool
    wrong_accusations: int


class _TunedExpert(Level):
    """Its weights are in force only while it thinks, so an opposing Expert keeps the source's."""

    def __init__(self, weights: Weights) -> None:
        super().__init__("expert")
        self._weights = weights

    def tell(self, lines: Sequence[str]) -> None:
        with in_force(self._weights):
            super().tell(lines)


def play_trial(game: str, number: int, weights: Weights, opponents: Sequence[Entrant]) -> Outcome:
    """There are as many Experts as opponents, and they start in the even cases."""
    seats = range(2 * len(opponents))
    ours = seats[number % 2 :: 2]
    table = [_TunedExpert(weights) if seat in ours else opponents[seat // 2] for seat in seats]
    record = play_case(game, number, table)
    accusations = [line.split() for line in record if line.startswith("accuse")]
    verdicts = [words[-1] for words in accusations if int(words[1]) in ours]
    return Outcome("right" in verdicts, verdicts.count("wrong"))
