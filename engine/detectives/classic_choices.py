"""How a classic detective plays its turn: when to accuse, where to go, and what to ask.

What a level thinks with is imported where it is used, so a table loads only what its levels need.
"""

from board_data.distances import steps_to_rooms
from engine.cards import FIRST_PLACE, ROOM_COUNT, members
from engine.detectives import ADVISER, EXPERT
from engine.mansion import INDOORS, passage_from, room_at
from engine.protocol import ACCUSE, END, GO, PASSAGE, ROLL, SUGGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.detectives.classic import ClassicDetective, Plan
    from engine.knowledge import Knowledge
    from engine.protocol import Answer

_WAYS_TO_LEARN = ROLL | PASSAGE | GO | SUGGEST
_NERVE = 750  # of CERTAIN: the odds at which an Expert guesses, if the table has learnt nothing
_HURRY = 100  # comes off that for each rival still in, by the time that all is public
_STAYING_SIXTEENTHS = 15  # of a room's worth: on a near thing, moving on does better
_PLACES_A_SLICE = 32

# A suggestion counts 100% if it can be made now. One in another room counts 50% at most, and
# half of that when the room is ten steps away.
_NOW = 100
_LATER = 50
_HALVING_STEPS = 10
_FALL_OFF = _HALVING_STEPS * _HALVING_STEPS

_FALLING_SHORT = 3  # a roll that reaches no room is worth the best room divided by this
_WAYS_TO_ROLL = (0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)  # by the total of two dice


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
    return _best_play(verbs, detective.pawns[detective.knowledge.me], detective.plan)


def _accusation(detective: "ClassicDetective", verbs: int) -> "Generator[int, object, int]":
    """The cards to accuse now, or 0 to play on."""
    knowledge = detective.knowledge
    edition = knowledge.edition
    if verbs == ACCUSE:
        return (yield from _forced_guess(detective))
    rivals = len(edition.seats) - 1 - len(knowledge.facts.wrong)  # that are still in
    may_guess = rivals > 0 and not verbs & _WAYS_TO_LEARN  # the last seat in has no race to lose
    if detective.level < EXPERT:
        from engine.detectives.habits import plain_accusation

        return plain_accusation(detective, may_guess)
    yield from knowledge.deduce()
    if knowledge.solution or not may_guess or detective.level == ADVISER:
        return knowledge.solution
    return (yield from _guess(detective, _nerve(knowledge, rivals)))


def _nerve(knowledge: "Knowledge", rivals: int) -> int:
    """The odds at which to guess: the more rivals, and the closer they are, the lower.

    They are as close as the passes on the most suspicious card of each kind bring them.
    """
    edition, passes = knowledge.edition, knowledge.facts.passes
    heard = sum([max([passes[card] for card in members(kind)]) for kind in edition.kinds])
    return _NERVE - _HURRY * rivals * heard // (len(edition.seats) * len(edition.kinds))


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


def _make_plan(detective: "ClassicDetective") -> "Generator[int, object, Plan]":
    if detective.level < EXPERT:
        from engine.detectives.habits import plain_plan

        return plain_plan(detective)
    from engine.knowledge.odds import estimate

    odds, _, _ = yield from estimate(detective.knowledge, detective.leanings())
    from engine.detectives.questions import best_questions

    return (yield from best_questions(detective, odds))


def _best_place(options: list[int], worths: list[int]) -> "Generator[int, object, int]":
    best = (0, 0)
    for number, place in enumerate(options, 1):
        best = max(best, (place_worth(place, worths), place))
        if number % _PLACES_A_SLICE == 0:
            yield 0
    _, place = best
    return place


def _best_play(verbs: int, place: int, plan: "Plan") -> "Answer":
    """Whichever is worth most of suggesting here, taking the passage, and rolling."""
    worths, questions = plan
    bids = []
    if verbs & SUGGEST:
        worth = place_worth(place, worths) * _STAYING_SIXTEENTHS // 16
        bids.append((worth, SUGGEST, questions[room_at(place) - FIRST_PLACE]))
    if verbs & PASSAGE:
        bids.append((place_worth(passage_from(place), worths), PASSAGE, 0))
    if verbs & ROLL:
        bids.append((roll_worth(place, worths), ROLL, 0))
    _, verb, value = max(bids)
    return verb, value


def place_worth(place: int, worths: list[int]) -> int:
    """A suggestion here, and one in the best other room, which counts less the further it is."""
    later = 0
    distances = steps_to_rooms(place)
    for index in range(ROOM_COUNT):
        steps = distances[index]
        if steps > 0:
            from_here = worths[index] * (_LATER * _FALL_OFF) // (_FALL_OFF + steps * steps)
            if from_here > later:
                later = from_here
    room = room_at(place)
    if room:
        return later + worths[room - FIRST_PLACE] * _NOW
    return later


def roll_worth(place: int, worths: list[int]) -> int:
    """The best place that two dice reach, on average."""
    other_rooms = [
        (steps, place_worth(INDOORS + room, worths))
        for room, steps in enumerate(steps_to_rooms(place), FIRST_PLACE)
        if steps > 0
    ]
    best = max([worth for _, worth in other_rooms]) // _FALLING_SHORT
    total = 0
    for pips, ways in enumerate(_WAYS_TO_ROLL):
        for steps, worth in other_rooms:
            if steps == pips:  # and this room stays in reach of every higher roll
                best = max(best, worth)
        total += best * ways
    return total // sum(_WAYS_TO_ROLL)
