"""Which suggestion would tell an Expert most, in each room."""

from engine.cards import FIRST_PLACE, FIRST_WEAPON
from engine.knowledge.odds import CERTAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.knowledge import Knowledge

_CURIOSITY = 3  # sixteenths: what news of a hand is worth, beside news of the envelope


def best_questions(
    knowledge: "Knowledge", odds: list[list[int]]
) -> "Generator[int, object, list[int]]":
    """By room, the best suggestion's worth * 64 + its suspect * 8 + its weapon, from 0.

    A card's news from a seat counts as far as the other two cards let the question get there.
    """
    prospects = [_prospect(knowledge, odds, card) for card in range(21)]
    best = [0] * 9
    for suspect in range(FIRST_WEAPON):
        yield 0
        for weapon in range(FIRST_WEAPON, FIRST_PLACE):
            first, second = prospects[suspect], prospects[weapon]
            pair = [0] * 10
            for step in range(0, 10, 2):
                pair[step] = first[step] * second[step + 1] + second[step] * first[step + 1] >> 6
                pair[step + 1] = first[step + 1] * second[step + 1] >> 6
            for room in range(9):
                third = prospects[FIRST_PLACE + room]
                worth = 0
                for step in (0, 2, 4, 6, 8):
                    worth += pair[step] * third[step + 1] + pair[step + 1] * third[step]
                worth = worth & ~63 | suspect << 3 | weapon - FIRST_WEAPON
                if worth > best[room]:
                    best[room] = worth
    return best


def _prospect(knowledge: "Knowledge", odds: list[list[int]], card: int) -> list[int]:
    """For each seat as asked: the news in asking it, and the 64ths that let other news by."""
    prospect = []
    guilty = odds[6][card]
    left = CERTAIN
    for offset in range(1, 6):
        seat = (knowledge.me + offset) % 6
        held = odds[seat][card]
        after = left - held
        spread = _entropy(after) - _entropy(left)
        news = spread + _entropy(left - guilty) - _entropy(after - guilty)
        news += (spread + _entropy(held)) * _CURIOSITY >> 4
        if (knowledge.may_hold[seat] & ~knowledge.holds[seat]) >> card & 1:
            news = max(news, 0) + 2
        prospect.append(news)
        prospect.append((after if knowledge.seen[seat] >> card & 1 else after + held // 2) >> 4)
        left = after
    return prospect


def _entropy(share: int) -> int:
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
