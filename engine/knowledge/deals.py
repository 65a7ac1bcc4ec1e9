"""Hands and whole deals that fit what is known.

A deal is a mask of cards for each owner. Its limits are the cards that each owner may hold. A
need is a set of cards of which an owner holds at least one.
"""

from engine.cards import count, first_of, singles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.edition import Edition
    from engine.knowledge import Knowledge

_DEALS_A_SLICE = 12


def limits_of(knowledge: "Knowledge") -> list[int]:
    """By owner, the cards that it has not passed on, and that were not seen with another."""
    edition = knowledge.edition
    limits = [0] * edition.envelope + [edition.deck]
    for seat in edition.seats:
        limits[seat] = edition.deck & ~knowledge.facts.passed[seat]
    for seat in edition.seats:
        if knowledge.seen[seat]:
            limits = give(limits, seat, knowledge.seen[seat])
    return limits


def needs_of(knowledge: "Knowledge") -> list[list[int]]:
    """By owner. A seat needs a card of each suggestion that it answered.

    The envelope needs a card of each kind, and a card from outside each wrong accusation.
    """
    edition = knowledge.edition
    needs: list[list[int]] = [[] for _ in range(edition.envelope)]
    for seat in edition.seats_after(knowledge.me):
        needs[seat] = knowledge.unseen_shows(seat)
    not_accused = [edition.deck & ~cards for cards in knowledge.facts.wrong]
    return needs + [list(edition.kinds) + not_accused]


def give(limits: list[int], owner: int, cards: int) -> list[int]:
    """The same limits, with these cards denied to everyone else."""
    narrower = limits[:]
    for other in range(len(limits)):
        if other != owner:
            narrower[other] &= ~cards
    return narrower


def hand_shapes(
    certain: int, possible: int, needs: list[int], size: int
) -> list[tuple[int, int, int]]:
    """Every hand that meets the needs, once, as shapes: (held, free, spare).

    A shape's hands are the `held` cards and any `spare` of the `free` ones. A need splits a
    shape in three at most, and adds a held card to each, so there are at most 3**size shapes.
    """
    shapes = []
    untried = [(certain, possible & ~certain, size - count(certain))]
    while untried:
        held, free, spare = untried.pop()
        need = _first_unmet(needs, held)
        if need:
            if spare > 0:
                for card in singles(need & free):
                    free &= ~card  # the hands that have it are all in this one shape
                    untried.append((held | card, free, spare - 1))
        elif spare == 0:
            shapes.append((held, 0, 0))
        elif spare > 0:
            choice = count(free)
            if choice > spare:
                shapes.append((held, free, spare))
            elif choice == spare:
                shapes.append((held | free, 0, 0))
    return shapes


def _first_unmet(needs: list[int], hand: int) -> int:
    for need in needs:
        if not need & hand:
            return need
    return 0


def find_deal(
    knowledge: "Knowledge", limits: list[int], needs: list[list[int]]
) -> "Generator[int, object, int]":
    """The envelope of a deal that is within the limits and meets the needs, or 0 if none does.

    Depth first: deal the cards with no regard to the needs, take the tightest need that is
    not met, and try one of its cards with its owner, and then without.
    """
    edition, deal = knowledge.edition, knowledge.last_deal
    untried = [limits[:]]
    tried = 0
    while untried:
        tried += 1
        if tried % _DEALS_A_SLICE == 0:
            yield 0
        limits = untried.pop()
        if not _redeal(deal, limits, edition):
            continue
        unmet = _tightest_need(deal, limits, needs)
        if not unmet:
            return deal[edition.envelope]
        owner, cards = unmet
        if cards:
            card = first_of(cards)
            with_it = give(limits, owner, card)
            if cards != card:
                limits[owner] &= ~card
                untried.append(limits)
            untried.append(with_it)
    return 0


def _tightest_need(
    deal: list[int], limits: list[int], needs: list[list[int]]
) -> "tuple[int, int] | None":
    """Of the needs that a deal does not meet, the one that the fewest cards could meet.

    Returns its owner and those cards, or None when every need is met.
    """
    tightest = None
    fewest = 0
    for owner in range(len(deal)):
        hand = deal[owner]
        for need in needs[owner]:
            if not need & hand:
                cards = need & limits[owner]
                if not tightest or count(cards) < fewest:
                    tightest = (owner, cards)
                    fewest = count(cards)
    return tightest


def _redeal(deal: list[int], limits: list[int], edition: "Edition") -> bool:
    """Change a deal, as little as may be, to keep within the limits. False when none can."""
    lacking = edition.hand_sizes + [len(edition.kinds)]  # by owner, how many cards
    loose = edition.deck
    for owner in range(len(deal)):
        deal[owner] &= limits[owner]
        loose &= ~deal[owner]
        lacking[owner] -= count(deal[owner])
    while loose:
        takes = [0] * len(deal)
        taker = _find_exchanges(deal, limits, loose, lacking, takes)
        if taker is None:
            return False
        lacking[taker] -= 1
        # Back along the chain: each owner takes its card from one who then needs another.
        while not takes[taker] & loose:
            card = takes[taker]
            giver = 0
            while not deal[giver] & card:
                giver += 1
            deal[giver] &= ~card
            deal[taker] |= card
            taker = giver
        deal[taker] |= takes[taker]
        loose &= ~takes[taker]
    return True


def _find_exchanges(
    deal: list[int], limits: list[int], loose: int, lacking: list[int], takes: list[int]
) -> "int | None":
    """Find a chain of exchanges from a loose card to an owner who lacks one, and return that owner.

    A full hand that can take a card on offer can then offer any of its own. The card that each
    owner would take is written into `takes`.
    """
    offered = loose
    offered_before = 0
    while offered != offered_before:
        offered_before = offered
        for owner in range(len(deal)):
            acceptable = limits[owner] & offered
            if acceptable and not takes[owner]:
                takes[owner] = first_of(acceptable)
                if lacking[owner]:
                    return owner
                offered |= deal[owner]
    return None
