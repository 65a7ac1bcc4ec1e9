"""A trial is one case: Experts with some weights, in every other seat, against opponents."""

from collections.abc import Sequence
from dataclasses import dataclass

from pocket_sleuth.case import Case
from pocket_sleuth.match.entrants import Entrant, Level
from workshop.tune.weights import Weights, in_force


@dataclass(frozen=True)
class Outcome:
    """For the Experts together."""

    won: bool
    wrong_accusations: int


def play_trial(game: str, number: int, weights: Weights, opponents: Sequence[Entrant]) -> Outcome:
    """There are as many Experts as opponents, and they start in the even cases."""
    seats = range(2 * len(opponents))
    ours = seats[number % 2 :: 2]
    table = [Level("expert") if seat in ours else opponents[seat // 2] for seat in seats]
    case = Case(game, number, seats=seats)
    told = [0] * len(seats)

    def catch_up(seat: int) -> None:
        news = case.view(seat, told[seat])
        told[seat] += len(news)
        with in_force(weights if seat in ours else {}):  # an opposing Expert keeps today's
            table[seat].tell(news)

    while (seat := case.seat) is not None:
        catch_up(seat)
        case.answer(table[seat].answer())
    for seat in seats:
        catch_up(seat)
    accusations = [line.split() for line in case.record() if line.startswith("accuse")]
    verdicts = [words[-1] for words in accusations if int(words[1]) in ours]
    return Outcome("right" in verdicts, verdicts.count("wrong"))
