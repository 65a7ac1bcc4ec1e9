"""How a Rivals detective plays. With two hands, a card that the rival lacks is in the folder."""

from board_data.rivals import BODY
from engine.cards import FIRST_PLACE, FIRST_WEAPON, has, mask_of, members
from engine.detectives import EASY, EXPERT, HARD
from engine.knowledge.likelihood import CERTAIN, entropy, factor, likeliest
from engine.protocol import ACCUSE, END, GO, SUGGEST
from engine.rivals import steps_between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.detectives.rivals import RivalsDetective
    from engine.protocol import Answer

    Questions = list[tuple[int, int]]  # by card: the most news that it promises, and with which

_LAPSES = (30, 30, 0, 0, 0)  # by level, the percentage of turns when it ignores its notepad
_EVENS = CERTAIN // 2
_WHIMS = 16  # different amounts are added to a card's news at random, to vary equal questions

_NERVE = 800  # of CERTAIN: the odds at which an Expert accuses, if the rival knows nothing
_HURRY_EIGHTHS = 7  # how much of the square of the rival's own chance comes off that

# What a place is worth, in the units of news.
_STEP_FROM_BODY = -20
_STEP_FROM_BODY_WHEN_SURE = -130  # is added in proportion to the odds of its best guess
_STEP_FROM_BODY_WHEN_READY = -300
_BODY_WHEN_READY = 9 * CERTAIN  # more than any question
_OUT_OF_REACH = 7  # steps: each one fewer is one more face of the die that gets there
_NEXT_TURN_DISCOUNT = 20  # news a turn later is divided by this, for each such face


def choose(
    detective: "RivalsDetective", verbs: int, options: list[int]
) -> "Generator[int, object, Answer]":
    odds = yield from folder_odds(detective)
    guess, share = _guess(detective, odds)
    is_ready = share >= (_nerve(detective, odds) if detective.level == EXPERT else CERTAIN)
    if verbs & ACCUSE:
        return (ACCUSE, guess) if is_ready or verbs == ACCUSE else (END, 0)
    questions = yield from _best_questions(detective, odds)
    if verbs == SUGGEST:
        landed_on = detective.squares.index(detective.pawns[detective.knowledge.me])
        _, partner = questions[landed_on]
        return SUGGEST, mask_of((landed_on, partner))
    bids = []
    for place in options:
        bids.append((_place_worth(detective, place, questions, share, is_ready), place))
        yield 0
    _, place = max(bids)
    return GO, place


def folder_odds(detective: "RivalsDetective") -> "Generator[int, object, list[int]]":
    """By card, out of CERTAIN. Never 0 for a card that may be in the folder."""
    knowledge, leanings = detective.knowledge, detective.leanings
    yield from knowledge.deduce()
    possible = knowledge.possible
    if detective.level == EASY:  # it goes by the cards that it has seen, and no pass
        possible = ~sum(knowledge.seen)
    odds = [0] * len(leanings)
    for kind in knowledge.edition.kinds:
        cards = members(possible & kind)
        total = sum([factor(leanings[card]) for card in cards])
        for card in cards:
            odds[card] = max(factor(leanings[card]) * CERTAIN // total, 1)
    return odds


def _guess(detective: "RivalsDetective", odds: list[int]) -> tuple[int, int]:
    """The likeliest solution, and its share."""
    halves = [(share + 1) // 2 for share in odds]  # three whole shares could multiply to 2**30
    cards, product = likeliest(detective.knowledge, halves)
    return cards, product // (_EVENS * _EVENS * _EVENS // CERTAIN)


def _nerve(detective: "RivalsDetective", odds: list[int]) -> int:
    """The odds at which to accuse: the nearer the rival is to the solution, the lower."""
    knowledge = detective.knowledge
    my_passes = knowledge.facts.passed[knowledge.me]
    rivals_chance = CERTAIN
    for kind in knowledge.edition.kinds:
        found = sum([odds[card] for card in members(my_passes & kind)])
        guessed = (CERTAIN - found) // detective.rivals_doubt(kind)
        rivals_chance = rivals_chance * (found + guessed) // CERTAIN
    return _NERVE - rivals_chance * rivals_chance // CERTAIN * _HURRY_EIGHTHS // 8


def _best_questions(
    detective: "RivalsDetective", odds: list[int]
) -> "Generator[int, object, Questions]":
    whims = detective.whims()
    is_lapse = whims.below(100) < _LAPSES[detective.level]
    held = [_EVENS] * len(odds) if is_lapse else _rivals_hand(detective, odds)
    tastes = [whims.below(_WHIMS) for _ in odds]
    questions = [(-CERTAIN, 0)] * len(odds)
    for first in range(FIRST_PLACE):
        next_kind = FIRST_WEAPON if first < FIRST_WEAPON else FIRST_PLACE
        for second in range(next_kind, len(odds)):
            news = _news(held[first], held[second]) + tastes[first] + tastes[second]
            questions[first] = max(questions[first], (news, second))
            questions[second] = max(questions[second], (news, first))
        yield 0
    return questions


def _rivals_hand(detective: "RivalsDetective", odds: list[int]) -> list[int]:
    """By card, how likely the rival is to have it in hand, as this level sees it."""
    if detective.level < HARD:
        return [_EVENS if 0 < share < CERTAIN else 0 for share in odds]
    placed = sum(detective.knowledge.seen)
    return [0 if has(placed, card) else CERTAIN - share for card, share in enumerate(odds)]


def _news(first: int, second: int) -> int:
    """The information in the answer, when the rival holds the two cards with these odds.

    With both it lays either, and the bit that goes into that choice tells nothing.
    """
    both = first * second // CERTAIN
    neither = CERTAIN - first - second + both
    return entropy(neither) + entropy(first - both // 2) + entropy(second - both // 2) - both


def _place_worth(
    detective: "RivalsDetective", place: int, questions: "Questions", share: int, is_ready: bool
) -> int:
    to_body = steps_between(place, BODY)
    if share == CERTAIN:
        return -to_body
    news = 0
    if place in detective.squares:
        news, _ = questions[detective.squares.index(place)]
    if is_ready:
        return _BODY_WHEN_READY if place == BODY else news + to_body * _STEP_FROM_BODY_WHEN_READY
    if detective.level < HARD:
        return news
    step = _STEP_FROM_BODY + _STEP_FROM_BODY_WHEN_SURE * share // CERTAIN
    return news + _next_turn(detective, place, questions) + to_body * step


def _next_turn(detective: "RivalsDetective", place: int, questions: "Questions") -> int:
    """What the best evidence within a roll of here is worth, a turn early."""
    best = 0
    for square, (news, _) in zip(detective.squares, questions):
        if square != place:
            faces = _OUT_OF_REACH - steps_between(place, square)
            best = max(best, news * faces // _NEXT_TURN_DISCOUNT)
    return best
