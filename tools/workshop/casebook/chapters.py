"""Chooses a chapter's puzzles from many drafts, so that they differ and grow harder."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from typing import TYPE_CHECKING, NamedTuple

from engine.cards import lowest
from engine.chance import Chance
from engine.edition import Edition
from engine.knowledge.proof import prove
from engine.knowledge.retelling import retell
from engine.knowledge.steps import SUPPOSED, Step
from pocket_sleuth.seat.thinking import conclusion
from workshop.casebook.drafting import HARDEST, draft, grade_of

if TYPE_CHECKING:
    from handheld.casebook.puzzles import Puzzle

_TABLE_SIZES = (3, 4, 5, 6)
_DRAFTS_A_PLACE = 4  # how many there are to choose from
_MOST_STEPS = 15  # so that it can be solved in a few minutes


class Candidate(NamedTuple):
    puzzle: "Puzzle"
    solution: int
    trick: tuple[
        tuple[int, int], ...
    ]  # the kind of each step, and the kind of card that it settles
    effort: int


def make_chapter(seed: int, grade: int, size: int, answers_taken: set[int]) -> list[Candidate]:
    """The table sizes take turns. Each answer is added to those that are taken."""
    places = -(-size // len(_TABLE_SIZES))  # for each table size, rounded up
    pools = {}
    for players in _TABLE_SIZES:
        drafts = _candidates(Chance(seed, 10 * grade + players), players, grade)
        pools[players] = sorted(islice(drafts, places * _DRAFTS_A_PLACE), key=lambda it: it.effort)
    chosen: list[Candidate] = []
    for place in range(size):
        round_number, turn = divmod(place, len(_TABLE_SIZES))
        # Each round starts further along, among harder drafts.
        pool = pools[_TABLE_SIZES[turn]]
        start = round_number * _DRAFTS_A_PLACE
        nearest = pool[start:] + pool[:start][::-1]
        fresh = [it for it in nearest if it.solution not in answers_taken][:_DRAFTS_A_PLACE]
        uses = Counter(it.trick for it in chosen)
        chosen.append(min(fresh, key=lambda it: uses[it.trick]))
        answers_taken.add(chosen[-1].solution)
    return sorted(chosen, key=lambda it: it.effort)


def _candidates(chance: Chance, players: int, grade: int) -> Iterator[Candidate]:
    """In the last chapter two in three need a supposition. The rest need only careful counting."""
    must_suppose = cycle((True, True, False) if grade == HARDEST else (False,))
    wants_supposition = next(must_suppose)
    while True:
        puzzle = draft(chance, players, grade)
        if not puzzle:
            continue
        knowledge = retell(*puzzle)
        conclusion(knowledge.deduce())
        steps = conclusion(prove(knowledge, knowledge.solution))
        if not steps or len(steps) > _MOST_STEPS:
            continue
        grades = [grade_of(step.kind) for step in steps]
        supposes = any(step.kind == SUPPOSED for step in steps)
        if max(grades) == grade and supposes == wants_supposition:
            wants_supposition = next(must_suppose)
            *_, clues = puzzle
            trick = tuple((step.kind, _kind_settled(knowledge.edition, step)) for step in steps)
            yield Candidate(puzzle, knowledge.solution, trick, sum(grades) + len(clues))


def _kind_settled(edition: Edition, step: Step) -> int:
    """A contradiction settles no card, and counts as a kind of its own."""
    return edition.kind_of(lowest(step.cards)) if step.cards else len(edition.kinds)
