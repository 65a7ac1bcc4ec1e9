"""Which suggestion would tell an Expert most, in each room.

A suggestion goes round the seats, so a card has a prospect: two lists in the order of asking.
Its news is what asking that seat about the card should tell, in bits times CERTAIN. Its reach is
the chance, out of _FULL_REACH, that the card does not keep the seat from answering about another.
"""

from engine.cards import FIRST_PLACE, FIRST_WEAPON, MOST_CARDS, ROOM_COUNT, has, only
from engine.knowledge.likelihood import CERTAIN, entropy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.chance import Chance
    from engine.detectives.classic import Plan
    from engine.knowledge import Knowledge

    Prospect = tuple[list[int], list[int]]

_FULL_REACH = 64
_CURIOSITY_SIXTEENTHS = 5  # what news of a hand is worth, beside news of the envelope
_ROOM_EIGHTHS = 17  # what news of a room is worth: it is the hardest kind to ask about
_FIRST_SEAT_EIGHTHS = 12  # and one less for each seat after, since a pass tells the whole table
_SHOWS_ANOTHER_EIGHTHS = 3  # how often a seat that holds this card still tells about another
_LEAST_NEWS = 2  # however lopsided the odds, it asks on until it has proof

# A liking multiplies a question's worth. Padding with a placed card does worse than its news
# suggests. So does a card of an unseen show: the answer tells whoever saw that one even more.
_USUAL_LIKING = 64
_PLACED_DISLIKE = 28
_OVERHEARD_DISLIKE = 8
_WHIMS = 2  # different amounts are added at random, to vary equal questions
_ROOM_LIKING_BASE = 128  # is added to a room's, which has to be named anyway

# Products are divided by these, to stay far below 2**30.
_PAIR_SCALE = 2048
_WORTH_SCALE = 16384

_CARDS_A_SLICE = 7


def best_questions(
    knowledge: "Knowledge", odds: list[list[int]], whims: "Chance"
) -> "Generator[int, object, Plan]":
    """By room, what its best suggestion is worth, and the cards of it."""
    asked = knowledge.edition.seats_after(knowledge.me)
    prospects = []
    for card in range(MOST_CARDS):
        prospects.append(_prospect(knowledge, odds, card, asked))
        if len(prospects) % _CARDS_A_SLICE == 0:
            yield 0
    likings = _likings(knowledge, whims)
    worths = [-1] * ROOM_COUNT
    questions = [0] * ROOM_COUNT
    rooms = prospects[FIRST_PLACE:]
    pair = ([0] * len(asked), [0] * len(asked))  # made once: new lists are slow on a handheld
    for suspect in range(FIRST_WEAPON):
        for weapon in range(FIRST_WEAPON, FIRST_PLACE):
            liking = likings[suspect] + likings[weapon]
            _combine(prospects[suspect], prospects[weapon], liking, pair)
            _try_in_each_room(only(suspect) | only(weapon), pair, rooms, (worths, questions))
        yield 0
    for index in range(ROOM_COUNT):
        liking = _ROOM_LIKING_BASE + likings[FIRST_PLACE + index]
        worths[index] = worths[index] * liking // _WORTH_SCALE
    return worths, questions


def _combine(first: "Prospect", second: "Prospect", liking: int, pair: "Prospect") -> None:
    """Write two prospects into `pair` as one: a card's news counts as far as the other reaches."""
    first_news, first_reach = first
    second_news, second_reach = second
    news, reach = pair
    for turn in range(len(news)):
        both = first_news[turn] * second_reach[turn] + second_news[turn] * first_reach[turn]
        news[turn] = both * liking // _PAIR_SCALE
        reach[turn] = first_reach[turn] * second_reach[turn] * liking // _PAIR_SCALE


def _try_in_each_room(cards: int, pair: "Prospect", rooms: "list[Prospect]", plan: "Plan") -> None:
    """Put a suspect and a weapon into the plan for each room where they beat the best so far."""
    pair_news, pair_reach = pair
    worths, questions = plan
    turns = range(len(pair_news))
    for index in range(ROOM_COUNT):
        room_news, room_reach = rooms[index]
        worth = 0
        for turn in turns:
            worth += pair_news[turn] * room_reach[turn] + room_news[turn] * pair_reach[turn]
        if worth > worths[index]:
            worths[index] = worth
            questions[index] = cards | only(FIRST_PLACE + index)


def _likings(knowledge: "Knowledge", whims: "Chance") -> list[int]:
    placed = sum(knowledge.seen)
    likings = []
    for card in range(MOST_CARDS):
        liking = _USUAL_LIKING + whims.below(_WHIMS)
        if has(placed, card):
            liking -= _PLACED_DISLIKE
        if has(knowledge.overheard, card):
            liking -= _OVERHEARD_DISLIKE
        likings.append(liking)
    return likings


def _prospect(
    knowledge: "Knowledge", odds: list[list[int]], card: int, asked: list[int]
) -> "Prospect":
    mask = only(card)
    guilty = odds[knowledge.edition.envelope][card]
    news_by_turn = [0] * len(asked)
    reach_by_turn = [0] * len(asked)
    unfound = CERTAIN  # the chance that no seat asked so far holds the card
    for turn in range(len(asked)):
        seat = asked[turn]
        held = odds[seat][card]
        news = _news(card, held, unfound, guilty) if held else 0
        if mask & knowledge.may_hold[seat] & ~knowledge.holds[seat]:
            news = max(news, 0) + _LEAST_NEWS
        news_by_turn[turn] = news * (_FIRST_SEAT_EIGHTHS - turn) // 8
        unfound -= held
        reach = unfound
        if not mask & knowledge.seen[seat]:
            reach += held * _SHOWS_ANOTHER_EIGHTHS // 8
        reach_by_turn[turn] = reach // (CERTAIN // _FULL_REACH)
    return news_by_turn, reach_by_turn


def _news(card: int, held: int, unfound: int, guilty: int) -> int:
    """What it is worth to learn whether the next seat holds a card that is still unfound."""
    still_unfound = unfound - held
    narrowing = entropy(still_unfound) - entropy(unfound)
    of_the_hand = narrowing + entropy(held)
    # Less what would be left to learn from the answer by someone who knew the envelope.
    of_the_envelope = narrowing + entropy(unfound - guilty) - entropy(still_unfound - guilty)
    if card >= FIRST_PLACE:
        of_the_envelope = of_the_envelope * _ROOM_EIGHTHS // 8
    return of_the_envelope + of_the_hand * _CURIOSITY_SIXTEENTHS // 16
