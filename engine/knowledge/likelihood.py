"""Chances in whole numbers, which come out the same on every machine, as floats would not.

A share is a chance out of CERTAIN. A leaning is a hunch about one card, in a byte: it says how
many times likelier than usual the card seems, on a scale where adding multiplies.
"""

from engine.cards import mask_of, members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge

CERTAIN = 1024

NEUTRAL = 24  # the leaning that tells nothing
STRONGEST = 47
_TO_DOUBLE = 4  # so much more leaning doubles the odds

# Between 1 and 2, log2(1 + x) is close to x + 11/32 * x * (1 - x).
_BULGE = 11
_BULGE_SCALE = 32 * CERTAIN


def factor(leaning: int) -> int:
    """What a leaning multiplies odds by, in 64ths: a straight line between each two doublings."""
    doublings = leaning // _TO_DOUBLE
    return ((_TO_DOUBLE + leaning % _TO_DOUBLE) << doublings) // _TO_DOUBLE


def entropy(share: int) -> int:
    """An outcome's part in the news of an answer: -p * log2(p), in bits times CERTAIN."""
    if share <= 0:
        return 0
    surprise = 0  # -log2(p): a whole bit for each doubling, less the overshoot's logarithm
    doubled = share
    while doubled < CERTAIN:
        doubled *= 2
        surprise += CERTAIN
    over = doubled - CERTAIN
    surprise -= over + over * (CERTAIN - over) * _BULGE // _BULGE_SCALE
    return share * surprise // CERTAIN


def percentages(shares: list[int]) -> list[int]:
    return [(share * 100 + CERTAIN // 2) // CERTAIN for share in shares]


def likeliest(knowledge: "Knowledge", weights: list[int]) -> tuple[int, int]:
    """The possible solution whose cards' weights have the greatest product, and that product."""
    suspects, weapons, places = [
        members(knowledge.possible & kind) for kind in knowledge.edition.kinds
    ]
    best = greatest = 0
    for suspect in suspects:
        for weapon in weapons:
            for place in places:
                product = weights[suspect] * weights[weapon] * weights[place]
                if product > greatest:
                    cards = mask_of((suspect, weapon, place))
                    if cards not in knowledge.facts.wrong:
                        best, greatest = cards, product
    return best, greatest
