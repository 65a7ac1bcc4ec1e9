"""Hands and whole deals that fit what is known.

A need is a set of cards of which an owner holds at least one: the cards of an unseen show, a
kind for the envelope, or everything but a wrong accusation.
"""

from engine.cards import count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_STEPS_A_SLICE = 12


def hand_shapes(
    certain: int, possible: int, needs: list[int], size: int
) -> list[tuple[int, int, int]]:
    """Every hand that meets the needs, once, as (held, free, spare).

    A shape's hands are the `held` cards and any `spare` of the `free` ones. Each need that
    splits a shape adds a held card, so a hand of three has at most 27.
    """
    shapes = []
    untried = [(certain, possible & ~certain, size - count(certain))]
    while untried:
        held, free, spare = untried.pop()
        for need in needs:
            if not need & held:
                need &= free
                while need and spare:
                    card = need & -need
                    need ^= card
                    free ^= card
                    untried.append((held | card, free, spare - 1))
                break
        else:
            choice = count(free) - spare if spare else 1
            if choice > 0:
                shapes.append((held, spare and free, spare))
            elif not choice:
                shapes.append((held | free, 0, 0))
    return shapes


def find_deal(
    deal: list[int], may_hold: list[int], needs: list[list[int]], size: int
) -> "Generator[int, object, int]":
    """Rearrange `deal` until it fits, and return its envelope, or 0 when nothing fits.

    Depth first: deal the cards with no regard to the needs, take the tightest need that is
    not met, and try one of its cards with its owner, and then without.
    """
    deck = 0
    for cards in may_hold:
        deck |= cards
    untried = [may_hold[:]]
    steps = 0
    while untried:
        steps += 1
        if not steps % _STEPS_A_SLICE:
            yield 0
        allowed = untried.pop()
        if not _redeal(deal, deck, allowed, size):
            continue
        fewest = 99
        for owner, hand in enumerate(deal):
            for need in needs[owner]:
                if not need & hand and count(need & allowed[owner]) < fewest:
                    wanting, cards = owner, need & allowed[owner]
                    fewest = count(cards)
        if fewest == 99:
            return deal[-1]
        if cards:
            card = cards & -cards
            given = give(allowed, wanting, card)
            if fewest > 1:
                allowed[wanting] ^= card
                untried.append(allowed)
            untried.append(given)
    return 0


def give(may_hold: list[int], owner: int, cards: int) -> list[int]:
    """The same limits, with these cards denied to everyone else."""
    allowed = [mask & ~cards for mask in may_hold]
    allowed[owner] = may_hold[owner]
    return allowed


def _redeal(deal: list[int], deck: int, allowed: list[int], size: int) -> bool:
    """Find each misplaced card an owner, by a chain of exchanges that ends in a short hand."""
    owners = range(len(deal))
    loose = deck
    short = [size] * (len(deal) - 1) + [3]
    for owner in owners:
        deal[owner] &= allowed[owner]
        loose ^= deal[owner]
        short[owner] -= count(deal[owner])
    while loose:
        takes = [0] * len(deal)
        movable = loose
        taker = -1
        while taker < 0:
            before = movable
            for owner in owners:
                cards = allowed[owner] & movable
                if cards and not takes[owner]:
                    takes[owner] = cards & -cards
                    if short[owner]:
                        taker = owner
                        break
                    movable |= deal[owner]
            else:
                if movable == before:
                    return False
        short[taker] -= 1
        while not takes[taker] & loose:
            card = takes[taker]
            giver = 0
            while not deal[giver] & card:
                giver += 1
            deal[giver] ^= card
            deal[taker] |= card
            taker = giver
        deal[taker] |= takes[taker]
        loose ^= takes[taker]
    return True
