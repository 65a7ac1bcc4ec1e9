"""Which suggestion would tell an Expert most, in each room."""

from engine.cards import FIRST_PLACE, FIRST_WEAPON
from engine.knowledge.odds import CERTAIN, ENVELOPE, entropy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.chance import Chance
    from engine.knowledge import Knowledge

_CURIOSITY = 5  # sixteenths: what news of a hand is worth, beside news of the envelope


def best_questions(
    knowledge: "Knowledge", odds: list[list[int]], whims: "Chance"
) -> "Generator[int, object, tuple[list[int], list[int]]]":
    """By room, what its best suggestion is worth, and the cards of it.

    A card's news from a seat counts as far as the other two cards let the question get there.
    """
    prospects = []
    for card in range(21):
        prospects.append(_prospect(knowledge, odds, card))
        if card % 7 == 6:
            yield 0
    likings = _likings(knowledge, whims)
    worths = [-1] * 9
    questions = [0] * 9
    pair = [0] * 10  # a suspect's and a weapon's prospects, as those of one card
    for suspect in range(FIRST_WEAPON):
        for weapon in range(FIRST_WEAPON, FIRST_PLACE):
            first, second = prospects[suspect], prospects[weapon]
            liking = likings[suspect] + likings[weapon]
            for step in (0, 2, 4, 6, 8):
                news = first[step] * second[step + 1] + second[step] * first[step + 1]
                pair[step] = news * liking >> 11
                pair[step + 1] = first[step + 1] * second[step + 1] * liking >> 11
            for room in range(9):
                third = prospects[FIRST_PLACE + room]
                worth = 0
                for step in (0, 2, 4, 6, 8):
                    worth += pair[step] * third[step + 1] + pair[step + 1] * third[step]
                if worth > worths[room]:
                    worths[room] = worth
                    questions[room] = 1 << suspect | 1 << weapon | 1 << FIRST_PLACE + room
        yield 0
    for room in range(9):
        worths[room] = worths[room] * (128 + likings[FIRST_PLACE + room]) >> 14
    return worths, questions


def _likings(knowledge: "Knowledge", whims: "Chance") -> list[int]:
    """By card, about 64, with a whim to vary equal questions.

    Padding with a placed card does worse than its news suggests. So does asking about a card of
    an unseen show, since the answer tells whoever saw that one even more.
    """
    placed = sum(knowledge.seen)
    discussed = 0
    for cards in knowledge.showed_for:
        discussed |= cards
    return [
        64 - 28 * (placed >> card & 1) - 8 * (discussed >> card & 1) + whims.below(2)
        for card in range(21)
    ]


def _prospect(knowledge: "Knowledge", odds: list[list[int]], card: int) -> list[int]:
    """Two numbers for each seat, in the order of asking.

    The news, in 1,024ths of a bit, in asking that seat about the card. Then the chance, in 64ths,
    that the card does not keep the seat from answering about another.
    """
    prospect = []
    guilty = odds[ENVELOPE][card]
    left = CERTAIN
    for offset in range(1, 6):
        seat = (knowledge.me + offset) % 6
        held = odds[seat][card]
        after = left - held
        spread = entropy(after) - entropy(left)
        news = spread + entropy(left - guilty) - entropy(after - guilty)
        if card >= FIRST_PLACE:  # the hardest kind to ask about
            news += news * 9 // 8
        news += (spread + entropy(held)) * _CURIOSITY >> 4
        if (knowledge.may_hold[seat] & ~knowledge.holds[seat]) >> card & 1:
            news = max(news, 0) + 2  # however lopsided the odds, it asks on until it has proof
        prospect.append(news * (13 - offset) // 8)  # every pass on the way tells the whole table
        prospect.append((after if knowledge.seen[seat] >> card & 1 else after + held * 3 // 8) >> 4)
        left = after
    return prospect
