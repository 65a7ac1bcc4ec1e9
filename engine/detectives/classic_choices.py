"""How a classic detective plays its turn: when to accuse, where to go, and what to ask.

What only an Expert thinks with is imported where it is used, so the other levels never load it.
"""

from engine.cards import FIRST_PLACE, ROOMS, count, has, members, only
from engine.detectives import EXPERT, HARD
from engine.detectives.routes import place_worth, roll_worth
from engine.mansion import passage_from, room_at
from engine.protocol import ACCUSE, END, GO, PASSAGE, ROLL, SUGGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.detectives.classic import ClassicDetective, Plan
    from engine.protocol import Answer

_WAYS_TO_LEARN = ROLL | PASSAGE | GO | SUGGEST
_NERVE = 390  # of CERTAIN: the odds at which an Expert guesses, at the end of its turn
_LAPSES = (64, 25, 25)  # by level, the percentage of choices for which it ignores its notepad
_OPEN_ROOM_WORTH = 100
_STAYING_SIXTEENTHS = 15  # of a room's worth: on a near thing, moving on does better
_PLACES_A_SLICE = 32


def choose(
    detective: "ClassicDetective", verbs: int, options: list[int]
) -> "Generator[int, object, Answer]":
    if verbs & ACCUSE:
        cards = yield from _accusation(detective, verbs)
        if cards:
            return ACCUSE, cards
    if not verbs & _WAYS_TO_LEARN:
        return END, 0
    if not detective.plan:
        detective.plan = yield from _make_plan(detective)
    if verbs == GO:
        worths, _ = detective.plan
        return GO, (yield from _best_place(options, worths))
    return _best_play(verbs, detective.place, detective.plan)


def _accusation(detective: "ClassicDetective", verbs: int) -> "Generator[int, object, int]":
    """The cards to accuse now, or 0 to play on."""
    knowledge = detective.knowledge
    edition = knowledge.edition
    if verbs == ACCUSE:
        return (yield from _forced_guess(detective))
    if detective.level < EXPERT:
        cards = _open_cards(detective)
        return cards if count(cards) == len(edition.kinds) else 0
    yield from knowledge.deduce()
    is_last_in = len(knowledge.facts.wrong) == len(edition.seats) - 1  # with no race to lose
    if knowledge.solution or verbs & _WAYS_TO_LEARN or is_last_in:
        return knowledge.solution
    return (yield from _guess(detective, _NERVE))


def _guess(detective: "ClassicDetective", nerve: int) -> "Generator[int, object, int]":
    """The likeliest solution, if it is at least this likely and some deal bears it out; or 0."""
    from engine.knowledge.deals import find_deal, give, needs_of
    from engine.knowledge.odds import estimate

    knowledge = detective.knowledge
    _, cards, share = yield from estimate(knowledge, detective.leanings())
    if share < nerve:
        return 0
    limits = give(knowledge.may_hold, knowledge.edition.envelope, cards)
    return (yield from find_deal(knowledge, limits, needs_of(knowledge)))


def _forced_guess(detective: "ClassicDetective") -> "Generator[int, object, int]":
    """For a seat that may only accuse: the likeliest solution, or failing that any that fits."""
    from engine.knowledge.deals import find_deal, needs_of

    cards = yield from _guess(detective, 0)
    if cards:
        return cards
    knowledge = detective.knowledge
    return (yield from find_deal(knowledge, knowledge.may_hold, needs_of(knowledge)))


def _open_cards(detective: "ClassicDetective") -> int:
    """The cards that a level below Expert has not crossed off."""
    knowledge = detective.knowledge
    cards = knowledge.edition.deck & ~sum(knowledge.seen)
    guilty = knowledge.all_passed() if detective.level == HARD else detective.unanswered
    for kind in knowledge.edition.kinds:
        if guilty & kind:
            cards = (cards & ~kind) | (guilty & kind)
    return cards


def _make_plan(detective: "ClassicDetective") -> "Generator[int, object, Plan]":
    if detective.level < EXPERT:
        return _plain_plan(detective)
    from engine.knowledge.odds import estimate

    odds, _, _ = yield from estimate(detective.knowledge, detective.leanings())
    from engine.detectives.questions import best_questions

    return (yield from best_questions(detective.knowledge, odds, detective.whims()))


def _plain_plan(detective: "ClassicDetective") -> "Plan":
    """Any suspect and weapon that are not crossed off, in any room that is not."""
    knowledge, whims = detective.knowledge, detective.whims()
    cards = _open_cards(detective)
    if count(cards & ROOMS) == 1:  # then a room of its own is as good to ask from
        cards |= knowledge.hand & ROOMS
    named = 0
    for kind in knowledge.edition.kinds:
        if whims.below(100) < _LAPSES[detective.level]:
            cards |= kind
        if kind != ROOMS:
            choices = members(cards & kind)
            named |= only(choices[whims.below(len(choices))])
    rooms = members(ROOMS)
    worths = [_OPEN_ROOM_WORTH if has(cards, room) else 0 for room in rooms]
    return worths, [named | only(room) for room in rooms]


def _best_place(options: list[int], worths: list[int]) -> "Generator[int, object, int]":
    best = (0, 0)
    for number, place in enumerate(options, 1):
        best = max(best, (place_worth(place, worths), place))
        if number % _PLACES_A_SLICE == 0:
            yield 0
    _, place = best
    return place


def _best_play(verbs: int, here: int, plan: "Plan") -> "Answer":
    """Whichever is worth most of suggesting here, taking the passage, and rolling."""
    worths, questions = plan
    bids = []
    if verbs & SUGGEST:
        worth = place_worth(here, worths) * _STAYING_SIXTEENTHS // 16
        bids.append((worth, SUGGEST, questions[room_at(here) - FIRST_PLACE]))
    if verbs & PASSAGE:
        bids.append((place_worth(passage_from(here), worths), PASSAGE, 0))
    if verbs & ROLL:
        bids.append((roll_worth(here, worths), ROLL, 0))
    _, verb, value = max(bids)
    return verb, value
