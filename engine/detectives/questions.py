"""Which suggestion would tell an Expert most, in each room.

A suggestion goes round the seats, so a card has a prospect at each, in the order of asking.
Its news is what asking that seat about the card should tell, in bits times CERTAIN. Its reach is
the chance, out of _FULL_REACH, that the card does not keep the seat from answering about another.
"""

from array import array

from engine.cards import FIRST_PLACE, FIRST_WEAPON, MOST_CARDS, ROOM_COUNT, has, only
from engine.knowledge.likelihood import CERTAIN, entropy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.detectives.classic import ClassicDetective, Plan
    from engine.knowledge import Knowledge

    # News and reach. Every card's are in one block, a row for each, to spare a handheld's memory.
    Prospects = tuple[array[int], bytearray]
    Pair = tuple[list[int], list[int]]  # the same for a suspect and a weapon together

_FULL_REACH = 64
_CURIOSITY_SIXTEENTHS = 11  # what news of a hand is worth, beside news of the envelope
_ROOM_EIGHTHS = 21  # what news of a room is worth: it is the hardest kind to ask about
_LATENESS_64THS = 9  # comes off news for each seat asked before, as a pass tells the whole table
_SHOWS_ANOTHER_EIGHTHS = 5  # how often a seat that holds this card still tells about another
_LEAST_NEWS = 2  # however lopsided the odds, it asks on until it has proof

# A liking multiplies a question's worth. An answer about the favourites may let it accuse at
# once, so those do better than their news suggests. Padding with a placed card does worse. So
# does a card of an unseen show: the answer tells whoever saw that one even more.
_USUAL_LIKING = 64
_FAVOURITE_LIKING = 130  # for a card that is certainly guilty, and less in proportion
_FAVOURITE_ROOM_LIKING = 220
_PLACED_DISLIKE = 25
_OVERHEARD_DISLIKE = 4
_WHIMS = 2  # different amounts are added at random, to vary equal questions
_ROOM_LIKING_BASE = 128  # is added to a room's, which has to be named anyway

# Products are divided by these, to stay below 2**30.
_PAIR_SCALE = 2048
_WORTH_SCALE = 128

_CARDS_A_SLICE = 7


def best_questions(
    detective: "ClassicDetective", odds: list[list[int]]
) -> "Generator[int, object, Plan]":
    """By room, what its best suggestion is worth, and the cards of it."""
    knowledge = detective.knowledge
    asked = knowledge.edition.seats_after(knowledge.me)
    prospects = (array("h"), bytearray())
    for card in range(MOST_CARDS):
        _prospect(knowledge, odds, card, asked, prospects)
        if (card + 1) % _CARDS_A_SLICE == 0:
            yield 0
    likings = _likings(detective, odds[knowledge.edition.envelope])
    worths = [-1] * ROOM_COUNT
    questions = [0] * ROOM_COUNT
    pair = ([0] * len(asked), [0] * len(asked))  # made once: new lists are slow on a handheld
    for suspect in range(FIRST_WEAPON):
        for weapon in range(FIRST_WEAPON, FIRST_PLACE):
            _combine(prospects, suspect, weapon, likings[suspect] + likings[weapon], pair)
            _try_in_each_room(only(suspect) | only(weapon), pair, prospects, (worths, questions))
        yield 0
    for index in range(ROOM_COUNT):
        liking = _ROOM_LIKING_BASE + likings[FIRST_PLACE + index]
        worths[index] = worths[index] // _WORTH_SCALE * liking // _WORTH_SCALE
    return worths, questions


def _combine(prospects: "Prospects", suspect: int, weapon: int, liking: int, pair: "Pair") -> None:
    """Write two cards into `pair` as one: a card's news counts as far as the other reaches."""
    news, reach = prospects
    pair_news, pair_reach = pair
    seats = len(pair_news)
    for turn in range(seats):
        first = suspect * seats + turn
        second = weapon * seats + turn
        both = news[first] * reach[second] + news[second] * reach[first]
        pair_news[turn] = both * liking // _PAIR_SCALE
        pair_reach[turn] = reach[first] * reach[second] * liking // _PAIR_SCALE


def _try_in_each_room(cards: int, pair: "Pair", prospects: "Prospects", plan: "Plan") -> None:
    """Put a suspect and a weapon into the plan for each room where they beat the best so far."""
    news, reach = prospects
    pair_news, pair_reach = pair
    worths, questions = plan
    turns = range(len(pair_news))
    at = FIRST_PLACE * len(turns)
    for index in range(ROOM_COUNT):
        worth = 0
        for turn in turns:
            worth += pair_news[turn] * reach[at] + news[at] * pair_reach[turn]
            at += 1
        if worth > worths[index]:
            worths[index] = worth
            questions[index] = cards | only(FIRST_PLACE + index)


def _likings(detective: "ClassicDetective", guilty: list[int]) -> list[int]:
    knowledge, whims = detective.knowledge, detective.whims()
    placed = sum(knowledge.seen)
    likings = []
    for card in range(MOST_CARDS):
        favour = _FAVOURITE_LIKING if card < FIRST_PLACE else _FAVOURITE_ROOM_LIKING
        liking = _USUAL_LIKING + favour * guilty[card] // CERTAIN + whims.below(_WHIMS)
        if has(placed, card):
            liking -= _PLACED_DISLIKE
        if has(knowledge.overheard, card):
            liking -= _OVERHEARD_DISLIKE
        if has(detective.repeated, card) and card < FIRST_PLACE:
            liking = 0  # naming it a third time running would point it out to the table
        likings.append(liking)
    return likings


def _prospect(
    knowledge: "Knowledge",
    odds: list[list[int]],
    card: int,
    asked: list[int],
    prospects: "Prospects",
) -> None:
    """Add a card's row to the prospects."""
    all_news, all_reach = prospects
    mask = only(card)
    guilty = odds[knowledge.edition.envelope][card]
    unfound = CERTAIN  # the chance that no seat asked so far holds the card
    for turn in range(len(asked)):
        seat = asked[turn]
        held = odds[seat][card]
        news = _news(card, held, unfound, guilty) if held else 0
        if mask & knowledge.may_hold[seat] & ~knowledge.holds[seat]:
            news = max(news, 0) + _LEAST_NEWS
        all_news.append(news - news * turn * _LATENESS_64THS // 64)
        unfound -= held
        reach = unfound
        if not mask & knowledge.seen[seat]:
            reach += held * _SHOWS_ANOTHER_EIGHTHS // 8
        all_reach.append(reach // (CERTAIN // _FULL_REACH))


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
