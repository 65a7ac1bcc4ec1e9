"""Rough odds of who holds what in the classic game, by belief propagation. Never a proof.

Each owner has a claim on each card that it may hold, and a card's odds are the shares of its
claims. An owner in turn weighs all the hands that it could have, a card counting for less the
more the others claim it, and renews its own claims from the result.
"""

from engine.cards import members
from engine.knowledge.deals import hand_shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.knowledge import Knowledge

ENVELOPE = 6
CERTAIN = 1024
NEUTRAL = 24  # a leaning that tells nothing. Four more double the odds
MOST = 47
_SWEEPS = 2


def estimate(
    knowledge: "Knowledge", leanings: bytearray
) -> "Generator[int, object, tuple[list[list[int]], int, int]]":
    """The odds by owner and card, the likeliest solution, and its odds, all out of CERTAIN.

    `leanings` has 21 for each owner in turn, from 0 to MOST.
    """
    yield from knowledge.deduce()
    holds, may_hold = knowledge.holds, knowledge.may_hold
    needs = knowledge.needs()
    unplaced = [members(may_hold[owner] & ~holds[owner]) for owner in range(7)]
    claims = [[0] * 21 for _ in range(7)]
    totals = [0] * 21
    for owner in range(7):
        for card in unplaced[owner]:
            claims[owner][card] = claim = factor(leanings[owner * 21 + card]) * 2
            totals[card] += claim
    for _ in range(_SWEEPS):
        for owner, cards in enumerate(unplaced):
            claim_on = claims[owner]
            weights = [0] * 21
            for card in cards:
                totals[card] -= claim_on[card]
                weights[card] = (factor(leanings[owner * 21 + card]) << 14) // (totals[card] + 1)
            unit = sum(weights) // 1500 + 1  # which keeps sums of products of three below 2**30
            for card in cards:
                weights[card] = weights[card] // unit + 1
            ways = [0] * 21
            if owner < ENVELOPE:
                shapes = hand_shapes(holds[owner], may_hold[owner], needs[owner], 3)
                total = _weigh_hands(shapes, cards, weights, ways)
            else:
                total = _weigh_envelopes(knowledge, weights, ways)
            unit = total // 2048 + 1
            for card in cards:
                claim = totals[card] * (ways[card] // unit) // ((total - ways[card]) // unit + 1)
                claim_on[card] = claim = min(claim + 2, 0xFFFF)
                totals[card] += claim
            if owner & 1:
                yield 0
    for owner, claim_on in enumerate(claims):
        for card in unplaced[owner]:
            claim_on[card] = claim_on[card] * CERTAIN // totals[card]
        for card in members(holds[owner]):
            claim_on[card] = CERTAIN
    guess, weight = likeliest(knowledge, weights)
    if total < 99999:
        return claims, guess, weight * CERTAIN // total
    return claims, guess, weight // (total // CERTAIN)  # the same, without passing 2**30


def likeliest(knowledge: "Knowledge", weights: list[int]) -> tuple[int, int]:
    """The solution whose cards' weights have the greatest product, and that product."""
    best = (0, 0)
    suspects, weapons, places = [members(knowledge.may_hold[-1] & kind) for kind in knowledge.kinds]
    for suspect in suspects:
        for weapon in weapons:
            for place in places:
                weight = weights[suspect] * weights[weapon] * weights[place]
                if weight > best[1]:
                    cards = 1 << suspect | 1 << weapon | 1 << place
                    if cards not in knowledge.wrong:
                        best = (cards, weight)
    return best


def entropy(share: int) -> int:
    """-p * log2(p), with both p and the result out of CERTAIN."""
    if share <= 0:
        return 0
    bits = 0
    scaled = share
    while scaled < CERTAIN:
        scaled *= 2
        bits += CERTAIN
    scaled -= CERTAIN
    return share * (bits - scaled - (scaled * (CERTAIN - scaled) * 11 >> 15)) >> 10


def factor(leaning: int) -> int:
    """What a leaning multiplies odds by, in 64ths."""
    return (4 + (leaning & 3)) << (leaning >> 2) >> 2


def _weigh_hands(
    shapes: list[tuple[int, int, int]], cards: list[int], weights: list[int], ways: list[int]
) -> int:
    """The weight of all hands. That of the hands with each card is added to `ways`."""
    total = 0
    for held, free, spare in shapes:
        fixed = 1
        singles = pairs = triples = 0
        for card in cards:
            if free >> card & 1:
                weight = weights[card]
                triples += pairs * weight
                pairs += singles * weight
                singles += weight
            elif held >> card & 1:
                fixed *= weights[card]
        fewest, fewer, others, whole = (0, 0, 0, 1, singles, pairs, triples)[spare : spare + 4]
        whole *= fixed
        total += whole
        for card in cards:
            if free >> card & 1:
                weight = weights[card]
                ways[card] += fixed * weight * (others - weight * (fewer - weight * fewest))
            elif held >> card & 1:
                ways[card] += whole
    return total


def _weigh_envelopes(knowledge: "Knowledge", weights: list[int], ways: list[int]) -> int:
    for card in members(knowledge.holds[-1]):
        weights[card] = 1
    sums = (sum(weights[:6]), sum(weights[6:12]), sum(weights[12:]))
    total = sums[0] * sums[1] * sums[2]
    for card in range(21):
        ways[card] = total // sums[min(card // 6, 2)] * weights[card]
    for accusation in set(knowledge.wrong):
        cards = members(accusation)
        weight = weights[cards[0]] * weights[cards[1]] * weights[cards[2]]
        total -= weight
        for card in cards:
            ways[card] -= weight
    return total
