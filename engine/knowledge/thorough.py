"""Everything that a view proves about every hand. Too slow for a turn, but not for a notepad."""

from engine.cards import members
from engine.knowledge.deals import find_deal, give

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.knowledge import Knowledge


def deduce_all(knowledge: "Knowledge") -> "Generator[int, object, None]":
    """Leave in `may_hold` only what some deal bears out, and in `holds` all that follows."""
    yield from knowledge.deduce()
    needs = knowledge.needs()
    may_hold = knowledge.may_hold[:]
    deal = [0] * len(may_hold)
    borne_out = deal[:]
    for owner in range(len(deal)):
        for card in members(may_hold[owner]):
            if borne_out[owner] >> card & 1:
                continue
            allowed = give(may_hold, owner, 1 << card)
            if (yield from find_deal(deal, allowed, needs, knowledge.hand_size())):
                borne_out = [before | hand for before, hand in zip(borne_out, deal)]
            else:
                may_hold[owner] ^= 1 << card
            yield 0
    once = twice = 0
    for cards in may_hold:
        twice |= once & cards
        once |= cards
    knowledge.may_hold = may_hold
    knowledge.holds = [cards & ~twice for cards in may_hold]
    knowledge.deduced = False  # so that a detective's choices never depend on an open notepad
