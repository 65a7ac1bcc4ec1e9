"""Rough odds of who holds what in the classic game, by belief propagation. Never a proof.

Each owner has a claim on each card that it may hold, and a card's odds are the shares of its
claims. An owner in turn weighs all the hands that it could have, a card counting for less the
more the others claim it, and renews its own claims from the result.

A hand weighs the product of its cards' weights. The scaling here keeps every number below 2**30.
"""

from engine.cards import MOST_CARDS, count, members, only
from engine.knowledge.deals import hand_shapes, needs_of
from engine.knowledge.likelihood import CERTAIN, STRONGEST, factor, likeliest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.knowledge import Knowledge

_SWEEPS = 2
_FIRST_CLAIM = 2  # times the leaning's factor
_LEAST_CLAIM = 2
_MOST_CLAIM = 65535
_WEIGHT_SCALE = 16384  # a factor is multiplied by this before the others' claims divide it
_WAYS_SCALE = 2048  # the weight of all an owner's hands is brought down to this
_SMALL_TOTAL = 99999  # a part of this can be multiplied by CERTAIN
# By how many cards of a hand are unknown, what its cards' weights are scaled to add up to.
# Only a real table has larger hands, whose numbers outgrow 2**30: slower, but still right.
_WEIGHT_SUMS = (1500, 1500, 1500, 1500, 400, 170, 100)
_SHAPES_A_SLICE = 12

# The inner loops look these up, which is quicker than a call.
_MASKS = [only(card) for card in range(MOST_CARDS)]
_FACTORS = [factor(leaning) for leaning in range(STRONGEST + 1)]


def estimate(
    knowledge: "Knowledge", leanings: bytearray
) -> "Generator[int, object, tuple[list[list[int]], int, int]]":
    """The shares by owner and card, the likeliest solution, and that solution's share.

    `leanings` has a row of MOST_CARDS for each owner.
    """
    yield from knowledge.deduce()
    edition, holds, may_hold = knowledge.edition, knowledge.holds, knowledge.may_hold
    claims = _Claims(knowledge, leanings)
    needs = needs_of(knowledge)
    open_seats = [seat for seat in edition.seats if holds[seat] != may_hold[seat]]
    kinds = [members(knowledge.possible & kind) for kind in edition.kinds]
    for _ in range(_SWEEPS):
        for seat in open_seats:
            size = edition.hand_sizes[seat]
            weights = claims.withdraw(seat, size - count(holds[seat]))
            shapes = hand_shapes(holds[seat], may_hold[seat], needs[seat], size)
            total, ways = yield from _weigh_hands(shapes, claims.cards[seat], weights)
            claims.renew(seat, total, ways)
        weights = claims.withdraw(edition.envelope, len(edition.kinds))
        for card in members(knowledge.guilty):
            weights[card] = 1
        total, ways = _weigh_envelopes(knowledge, kinds, weights)
        claims.renew(edition.envelope, total, ways)
        yield 0
    guess, weight = likeliest(knowledge, weights)
    return claims.shares(holds), guess, share(weight, total)


class _Claims:
    """Every owner's claim on each card that it may hold, but is not known to."""

    def __init__(self, knowledge: "Knowledge", leanings: bytearray) -> None:
        self.cards = [
            members(possible & ~certain)
            for certain, possible in zip(knowledge.holds, knowledge.may_hold)
        ]
        self.leanings = leanings
        self.claims = [[0] * MOST_CARDS for _ in self.cards]  # by owner and card
        self.totals = [0] * MOST_CARDS  # by card
        for owner, cards in enumerate(self.cards):
            for card in cards:
                claim = _FIRST_CLAIM * _FACTORS[leanings[owner * MOST_CARDS + card]]
                self.claims[owner][card] = claim
                self.totals[card] += claim

    def withdraw(self, owner: int, unknown: int) -> list[int]:
        """Take back an owner's claims, and return each card's weight in its hands."""
        claims, totals = self.claims[owner], self.totals
        weights = [0] * MOST_CARDS
        for card in self.cards[owner]:
            totals[card] -= claims[card]
            liking = _FACTORS[self.leanings[owner * MOST_CARDS + card]]
            weights[card] = liking * _WEIGHT_SCALE // (totals[card] + 1)
        unit = sum(weights) // _WEIGHT_SUMS[min(unknown, len(_WEIGHT_SUMS) - 1)] + 1
        for card in self.cards[owner]:
            weights[card] = weights[card] // unit + 1
        return weights

    def renew(self, owner: int, total: int, ways: list[int]) -> None:
        """Claim each card against the others as its hands with it weigh against those without."""
        claims, totals = self.claims[owner], self.totals
        unit = total // _WAYS_SCALE + 1
        for card in self.cards[owner]:
            with_it = ways[card] // unit
            without_it = (total - ways[card]) // unit + 1
            claims[card] = min(totals[card] * with_it // without_it + _LEAST_CLAIM, _MOST_CLAIM)
            totals[card] += claims[card]

    def shares(self, holds: list[int]) -> list[list[int]]:
        """By owner and card. They are written over the claims, to spare a handheld's memory."""
        for owner, claims in enumerate(self.claims):
            for card in self.cards[owner]:
                claims[card] = claims[card] * CERTAIN // self.totals[card]
            for card in members(holds[owner]):
                claims[card] = CERTAIN
        return self.claims


def _weigh_hands(
    shapes: list[tuple[int, int, int]], cards: list[int], weights: list[int]
) -> "Generator[int, object, tuple[int, list[int]]]":
    """The weight of all the hands of these shapes, and by card, of the hands that have it."""
    total = 0
    ways = [0] * MOST_CARDS
    for number, shape in enumerate(shapes, 1):
        total += _weigh_shape(shape, cards, weights, ways)
        if number % _SHAPES_A_SLICE == 0:
            yield 0
    return total, ways


def _weigh_shape(
    shape: tuple[int, int, int], cards: list[int], weights: list[int], ways: list[int]
) -> int:
    """The weight of one shape's hands. That of its hands with each card is added to `ways`."""
    held, free, spare = shape
    held_weight = 1
    picks = [0] * (spare + 1)  # by size, the weight of all ways to pick so many free cards
    picks[0] = 1
    for card in cards:
        mask = _MASKS[card]
        if mask & held:
            held_weight *= weights[card]
        elif mask & free:
            # The card completes each pick that is one short. Largest first, so it is used once.
            weight = weights[card]
            for size in range(spare, 0, -1):
                picks[size] += picks[size - 1] * weight
    total = held_weight * picks.pop()
    for card in cards:
        mask = _MASKS[card]
        if mask & held:
            ways[card] += total
        elif mask & free:
            # Undoing that sum, size by size, leaves the picks of the other cards to go with it.
            weight = weights[card]
            others = 0
            for pick in picks:
                others = pick - weight * others
            ways[card] += held_weight * weight * others
    return total


def _weigh_envelopes(
    knowledge: "Knowledge", kinds: list[list[int]], weights: list[int]
) -> tuple[int, list[int]]:
    """The weight of all possible solutions, and by card, of the solutions that have it."""
    sums = [sum([weights[card] for card in cards]) for cards in kinds]
    total = 1
    for kind_sum in sums:
        total *= kind_sum
    ways = [0] * MOST_CARDS
    for cards, kind_sum in zip(kinds, sums):
        for card in cards:
            ways[card] = total // kind_sum * weights[card]
    for accusation in set(knowledge.facts.wrong):
        suspect, weapon, room = members(accusation)
        weight = weights[suspect] * weights[weapon] * weights[room]
        total -= weight
        for card in (suspect, weapon, room):
            ways[card] -= weight
    return total, ways


def share(part: int, total: int) -> int:
    if total < _SMALL_TOTAL:
        return part * CERTAIN // total
    return part // (total // CERTAIN)
