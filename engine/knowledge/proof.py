"""Proves cards guilty or innocent by a chain of steps, and keeps only the steps that it needs.

Where no plain step is left, it supposes a card and follows it to a contradiction. Suppositions are
never nested, as nobody could follow them, so a few of the proofs that `deduction` finds are missed.
"""

from engine.cards import singles
from engine.knowledge.steps import REFUTED, SUPPOSED, Notes, Step, next_step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.knowledge import Knowledge


def prove(knowledge: "Knowledge", cards: int) -> "Generator[int, object, list[Step] | None]":
    """The steps that settle whether each of these cards is guilty, or None if no steps do."""
    notes = Notes(knowledge)
    envelope = knowledge.edition.envelope
    while cards & notes.may_hold[envelope] & ~notes.holds[envelope]:
        step = next_step(notes)
        if step:
            notes.take(step)
            yield 0
            continue
        argument = yield from _shortest_argument(notes, cards)
        if not argument:
            return None
        notes.steps += argument[:-1]
        notes.take(argument[-1])
    return _needed(notes.steps, notes.rest_on(Step(REFUTED, envelope, 0), envelope, cards))


def _shortest_argument(notes: Notes, wanted: int) -> "Generator[int, object, list[Step]]":
    """It tries the cells nearest to the point first: the envelope's, and the wanted cards'."""
    edition = notes.edition
    near = [wanted] * edition.envelope + [sum([kind for kind in edition.kinds if kind & wanted])]
    shortest: list[Step] = []
    for is_near in (True, False):
        for owner, cards in enumerate(near):
            open_cards = notes.may_hold[owner] & ~notes.holds[owner]
            for card in singles(open_cards & (cards if is_near else ~cards)):
                argument = _refute(notes, owner, card)
                if argument and (not shortest or len(argument) <= len(shortest)):
                    shortest = argument
                yield 0
        if shortest:
            break
    return shortest


def _refute(notes: Notes, owner: int, card: int) -> list[Step]:
    """The steps from supposing that an owner holds a card to its lacking it; or none."""
    before = notes.holds, notes.may_hold, notes.cells, notes.steps
    notes.holds = notes.holds[:]
    notes.may_hold = notes.may_hold[:]
    notes.cells = notes.cells.copy()
    supposed: list[Step] = []
    notes.steps = supposed
    step: Step | None = Step(SUPPOSED, owner, card)
    while step and step.cards:
        notes.take(step)
        step = next_step(notes)
    notes.holds, notes.may_hold, notes.cells, notes.steps = before
    if not step:
        return []
    conclusion = Step(REFUTED, owner, card)
    conclusion.needs[step] = 0
    return _needed(supposed + [step], conclusion) + [conclusion]


def _needed(steps: list[Step], last: Step) -> list[Step]:
    """Those of the steps that the last one rests on, each cut down to the cards that are used."""
    used = last.needs.copy()
    for step in reversed(steps):
        if step in used:
            # A guilty card may be there only to clear the rest of its kind.
            step.cards = step.cards & used[step] or step.cards
            for earlier, cards in step.needs.items():
                used[earlier] = used.get(earlier, 0) | cards
    return [step for step in steps if step in used]
