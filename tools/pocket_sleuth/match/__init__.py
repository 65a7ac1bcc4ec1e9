"""`sleuth match`: entrants play numbered cases, and move round one seat after each."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from engine.edition import CLASSIC, FEWEST_SEATS
from pocket_sleuth.case import Case, IllegalError
from pocket_sleuth.errors import SleuthError, UsageError
from pocket_sleuth.match.entrants import Entrant, seated
from pocket_sleuth.match.program import NoAnswerError
from pocket_sleuth.match.standings import print_standings, progress_line
from pocket_sleuth.notation import NOTATIONS, MalformedError, quote
from pocket_sleuth.records import append_case

# The rules let seats that never accuse go on for ever. An ordinary case takes about 200 answers.
MOST_ANSWERS = 50_000


def run_match(
    game: str, seats: Sequence[str], games: int, first_case: int, record: Path | None
) -> None:
    names = _fill_seats(game, seats)
    size = len(names)
    wins: Counter[int] = Counter()  # by entrant
    with seated(names) as entrants:
        if record:
            append_case(record, [])
        with progress_line(games) as show_progress:
            for played in range(games):
                show_progress(played)
                table = [entrants[(seat - played) % size] for seat in range(size)]
                lines = play_case(game, first_case + played, table)
                if record:
                    append_case(record, lines)
                winner = lines[-1].split()[1]
                if winner != "none":
                    wins[(int(winner) - played) % size] += 1
        print_standings(game, range(first_case, first_case + games), names, wins)
        sys.stdout.flush()  # a program may yet keep us waiting


def _fill_seats(game: str, names: Sequence[str]) -> list[str]:
    """One name takes every seat. In classic, three to five take the first so many."""
    edition = NOTATIONS[game].edition
    most = len(edition.seats)
    fewest = FEWEST_SEATS if edition.game == CLASSIC else most
    if len(names) == 1:
        return list(names) * most
    if not fewest <= len(names) <= most:
        sizes = f"{fewest} to {most}" if fewest < most else most
        raise UsageError(f"{game} has {sizes} seats: give --seat once, or {sizes} times")
    return list(names)


def play_case(game: str, number: int, table: Sequence[Entrant]) -> list[str]:
    """Play to the end, and return the record."""
    case = Case(game, number, seats=range(len(table)))
    told = [0] * len(table)

    def catch_up(seat: int) -> None:
        news = case.view(seat, told[seat])
        told[seat] += len(news)
        table[seat].tell(news)

    answers = 0
    while (seat := case.seat) is not None:
        if (answers := answers + 1) > MOST_ANSWERS:
            raise SleuthError(f"case {number} has not ended after {MOST_ANSWERS} answers")
        catch_up(seat)
        if fault := _take_answer(case, table[seat]):
            who = f"{table[seat].name} (seat {seat} in case {number})"
            raise SleuthError(f"{who} was asked '{case.question}' and {fault}")
    for seat in range(len(table)):
        catch_up(seat)
    return case.record()


def _take_answer(case: Case, entrant: Entrant) -> str | None:
    """Play the entrant's answer, or say what it did instead."""
    try:
        case.answer(answer := entrant.answer())
    except NoAnswerError as error:
        return str(error)
    except MalformedError as error:
        return f"answered {quote(answer)}, which is malformed: {error}"
    except IllegalError:
        return f"answered {quote(answer)}, which is illegal"
    return None
