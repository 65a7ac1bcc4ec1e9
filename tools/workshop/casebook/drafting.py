"""Drafts one puzzle: deals, asks until the case is solved, and takes out what is not needed."""

from typing import TYPE_CHECKING

from engine.cards import mask_of, members, singles
from engine.chance import Chance
from engine.edition import ALL_SEATS, CLASSIC, Edition
from engine.journal import Clue
from engine.knowledge import steps
from engine.knowledge.retelling import retell
from engine.protocol import NOBODY
from handheld.casebook.puzzles import MOST_CLUES
from pocket_sleuth.seat.thinking import conclusion

if TYPE_CHECKING:
    from handheld.casebook.puzzles import Puzzle

HARDEST = 4

_GRADES = {
    steps.ONLY_OWNER: 1,
    steps.LAST_OF_KIND: 1,
    steps.ONLY_SHOW: 2,
    steps.NO_CHOICE: 3,
    steps.FULL_HAND: 3,
}
_SUGGESTIONS = 40  # in a draft, before any are taken out
_GUILTY_PERCENTS = [5, 15, 30]  # how often a draft names the guilty card of a kind
_FEWEST_CLUES = 5


def grade_of(kind: int) -> int:
    """Of a kind of step. A puzzle's grade is that of its hardest step."""
    return _GRADES.get(kind, HARDEST)


def draft(chance: Chance, players: int, grade: int) -> "Puzzle | None":
    """A puzzle that steps of this grade or lower solve, and that has no clue to spare."""
    edition = Edition(CLASSIC, sorted(chance.shuffled(ALL_SEATS)[:players]))
    seat = _pick(chance, list(edition.seats))
    solution, hands = _deal(chance, edition)
    clues = _ask_around(chance, edition, seat, solution, hands)
    if not is_solved((edition, seat, hands[seat], clues), grade):
        return None
    # Clues that tell most go first, or one unanswered suggestion would be the whole puzzle.
    order = [clues[at] for at in chance.shuffled(list(range(len(clues))))]
    for clue in sorted(order, key=lambda clue: clue.answerer != NOBODY):
        others = [other for other in clues if other is not clue]
        if is_solved((edition, seat, hands[seat], others), grade):
            clues = others
    return (
        (edition, seat, hands[seat], clues) if _FEWEST_CLUES <= len(clues) <= MOST_CLUES else None
    )


def is_solved(puzzle: "Puzzle", grade: int) -> bool:
    knowledge = retell(*puzzle)
    if grade == HARDEST:
        conclusion(knowledge.deduce())
        return bool(knowledge.solution)
    notes = steps.Notes(knowledge)
    while (step := steps.next_step(notes)) and grade_of(step.kind) <= grade:
        notes.take(step)
    return all(kind & notes.holds[notes.edition.envelope] for kind in notes.edition.kinds)


def _pick(chance: Chance, items: list[int]) -> int:
    return items[chance.below(len(items))]


def _deal(chance: Chance, edition: Edition) -> tuple[int, list[int]]:
    solution = sum(_pick(chance, singles(kind)) for kind in edition.kinds)
    deck = chance.shuffled(members(edition.deck & ~solution))
    return solution, [mask_of([deck.pop() for _ in range(size)]) for size in edition.hand_sizes]


def _ask_around(
    chance: Chance, edition: Edition, solver: int, solution: int, hands: list[int]
) -> list[Clue]:
    """Each seat suggests in turn, and is answered by the rules."""
    percents = [_pick(chance, _GUILTY_PERCENTS) for _ in edition.kinds]
    clues = []
    for turn in range(_SUGGESTIONS):
        asker = edition.seats[turn % len(edition.seats)]
        named = 0
        for kind, percent in zip(edition.kinds, percents, strict=True):
            is_guilty = chance.below(100) < percent
            named |= kind & solution if is_guilty else _pick(chance, singles(kind & ~solution))
        holders = [seat for seat in edition.seats_after(asker) if hands[seat] & named]
        clue = Clue(asker, named, holders[0] if holders else NOBODY)
        if holders and solver in (asker, clue.answerer):
            clue.shown = _pick(chance, singles(hands[clue.answerer] & named))
        clues.append(clue)
    return clues
