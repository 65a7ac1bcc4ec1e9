"""Everything that a view proves about every hand. Too slow for a turn, but not for a notepad."""

from engine.cards import singles
from engine.knowledge.deals import find_deal, give, needs_of
from engine.knowledge.deduction import conclude, disputed_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.knowledge import Knowledge


def deduce_all(knowledge: "Knowledge") -> "Generator[int, object, None]":
    """Leave in `may_hold` only what some deal bears out, and in `holds` all that follows."""
    yield from knowledge.deduce()
    needs = needs_of(knowledge)
    may_hold = knowledge.may_hold[:]
    borne_out = [0] * len(may_hold)  # by owner, what it held in any deal found so far
    for owner in range(len(may_hold)):
        for card in singles(may_hold[owner]):
            if card & borne_out[owner]:
                continue
            fits = yield from find_deal(knowledge, give(may_hold, owner, card), needs)
            if fits:
                borne_out = [cards | hand for cards, hand in zip(borne_out, knowledge.last_deal)]
            else:
                may_hold[owner] &= ~card
            yield 0
    disputed = disputed_cards(may_hold)
    conclude(knowledge, [cards & ~disputed for cards in may_hold], may_hold)
    knowledge.is_deduced = False  # so that a detective's choices never depend on an open notepad


def possible_cards(knowledge: "Knowledge") -> "Generator[int, object, int]":
    """The cards that are in the envelope in some deal that fits: one column of `deduce_all`."""
    yield from knowledge.deduce()
    needs = needs_of(knowledge)
    envelope = knowledge.edition.envelope
    borne_out = 0
    for card in singles(knowledge.possible):
        if not card & borne_out:
            fits = yield from find_deal(knowledge, give(knowledge.may_hold, envelope, card), needs)
            if fits:
                borne_out |= knowledge.last_deal[envelope]
            yield 0
    return borne_out
