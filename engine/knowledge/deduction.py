"""What follows from one seat's clues. Nothing here guesses: `odds` does that."""

from engine.cards import count
from engine.knowledge.deals import find_deal, hand_shapes, limits_of, needs_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.knowledge import Knowledge

_SHAPES_A_SLICE = 24


def deduce(knowledge: "Knowledge") -> "Generator[int, object, None]":
    """Mark what follows simply, and the solution whenever the view proves it at all.

    It is proved when one deal fits the clues, and none fits with another envelope.
    """
    edition = knowledge.edition
    needs = needs_of(knowledge)
    yield from _narrow(knowledge, needs)
    if not knowledge.solution:
        candidate = yield from find_deal(knowledge, knowledge.may_hold, needs)
        if not candidate:
            raise ValueError("no deal fits the clues")
        needs[edition.envelope].append(edition.deck & ~candidate)
        alternative = yield from find_deal(knowledge, knowledge.may_hold, needs)
        if not alternative:
            knowledge.solution = candidate
            yield from _narrow(knowledge, needs)
    knowledge.is_deduced = True


def conclude(knowledge: "Knowledge", holds: list[int], may_hold: list[int]) -> None:
    knowledge.holds = holds
    knowledge.may_hold = may_hold
    knowledge.guilty = holds[knowledge.edition.envelope]
    knowledge.possible = may_hold[knowledge.edition.envelope]


def disputed_cards(may_hold: list[int]) -> int:
    """The cards that more than one owner may hold."""
    once = twice = 0
    for cards in may_hold:
        twice |= once & cards
        once |= cards
    return twice


def _narrow(knowledge: "Knowledge", needs: list[list[int]]) -> "Generator[int, object, None]":
    """Take each card by itself, and each owner by itself, until nothing more follows."""
    edition = knowledge.edition
    holds = knowledge.seen + [knowledge.solution]
    may_hold = limits_of(knowledge)
    placed = sum(holds)
    examined = [(0, 0)] * len(holds)  # by owner, how it was last left
    shapes_listed = 0
    has_changed = True
    while has_changed:
        has_changed = False
        disputed = disputed_cards(may_hold)
        for owner in range(len(holds)):
            # A card has one owner: not this one if another has it, and this one if no other can.
            possible = holds[owner] | (may_hold[owner] & ~placed)
            certain = holds[owner] | (possible & ~disputed)
            if (certain, possible) == examined[owner]:
                continue
            if owner == edition.envelope:
                certain, possible = _narrow_envelope(certain, possible, edition.kinds)
            else:
                shapes = hand_shapes(certain, possible, needs[owner], edition.hand_sizes[owner])
                certain, possible = _narrow_hand(shapes)
                shapes_listed += len(shapes)
            holds[owner] = certain
            may_hold[owner] = possible
            examined[owner] = (certain, possible)
            placed |= certain
            has_changed = True
            if shapes_listed > _SHAPES_A_SLICE:
                shapes_listed = 0
                yield 0
    conclude(knowledge, holds, may_hold)
    yield 0


def _narrow_envelope(certain: int, possible: int, kinds: tuple[int, ...]) -> tuple[int, int]:
    """It holds exactly one card of each kind."""
    for kind in kinds:
        if certain & kind:
            possible = (possible & ~kind) | (certain & kind)
        elif count(possible & kind) == 1:
            certain |= possible & kind
    return certain, possible


def _narrow_hand(shapes: list[tuple[int, int, int]]) -> tuple[int, int]:
    """The cards that all these hands have, and the cards that any of them has."""
    if not shapes:
        raise ValueError("no deal fits the clues")
    certain, _, _ = shapes[0]
    possible = 0
    for held, free, _ in shapes:
        certain &= held
        possible |= held | free
    return certain, possible
