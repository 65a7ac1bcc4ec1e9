"""The detective of the classic game.

What it thinks with is imported where it is used, so that a board can unload it between thoughts.
"""

from engine.cards import FIRST_PLACE, ROOMS, SUSPECTS, WEAPONS, count, members
from engine.detectives import EXPERT, HARD
from engine.detectives.detective import Detective
from engine.detectives.reading import Reading
from engine.knowledge import Knowledge
from engine.knowledge.deals import give
from engine.knowledge.odds import CERTAIN, ENVELOPE
from engine.mansion import passage_from, room_at
from engine.protocol import ACCUSE, END, GO, PASSAGE, PASSED, ROLL, SHOW, SUGGEST, SUGGESTED, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.protocol import Answer, Event

_KINDS = (SUSPECTS, WEAPONS, ROOMS)
_NERVE = 390  # of CERTAIN: the odds at which an Expert guesses, at the end of its turn
_LAPSES = (64, 25, 25)  # by level, the percentage of choices for which it ignores its notepad


class ClassicDetective(Detective):
    def __init__(self, level: int, seed: int = 0) -> None:
        super().__init__(level, seed, Knowledge(_KINDS, 6))
        self._reading = Reading(self.knowledge, level == EXPERT)
        self._unanswered = 0  # what nobody could show for its own suggestions
        self._plan: tuple[list[int], list[int]] | None = None  # by room: worth, and cards to name

    def observe(self, event: "Event") -> None:
        kind, seat, _, _ = event
        knowledge = self.knowledge
        if kind == PASSED:
            self._reading.count_pass(seat)
            knowledge.observe(event)
            if knowledge.asker == knowledge.me == (seat + 1) % 6:
                self._unanswered |= knowledge.named & knowledge.all_passed()
        elif kind == TURN:
            self._turns += 1
        elif TURN < kind < SUGGESTED:  # a move proves nothing
            self._reading.observe(event)
            if seat == knowledge.me:
                return
        else:
            knowledge.observe(event)
            self._reading.observe(event)
        self._plan = None

    def chances(self) -> "Generator[int, object, list[int]]":
        """For each card, the rough percentage that it is in the envelope."""
        odds, _, _ = yield from self._estimate()
        return [(share * 100 + CERTAIN // 2) // CERTAIN for share in odds[ENVELOPE]]

    def decide(self, verbs: int, options: list[int]) -> "Generator[int, object, Answer]":
        """Yields between slices of thought, and returns the answer."""
        from engine.detectives.questions import best_questions
        from engine.detectives.routes import place_worth, roll_worth

        knowledge = self.knowledge
        if verbs == SHOW:
            again = [card for card in options if card & knowledge.shown_to[knowledge.asker]]
            return SHOW, min(again or options)  # rooms come last, and are the hardest to learn
        if verbs == ACCUSE:
            return ACCUSE, (yield from self._forced_guess())
        can_learn = verbs & (ROLL | PASSAGE | SUGGEST | GO)
        if verbs & ACCUSE:
            cards = yield from self._open_cards()
            if count(cards) > 3:
                cards = 0 if can_learn or self.level < EXPERT else (yield from self._guess())
            if cards:
                return ACCUSE, cards
        if not can_learn:
            return END, 0
        if not self._plan:
            if self.level >= EXPERT:
                odds, _, _ = yield from self._estimate()
                self._plan = yield from best_questions(knowledge, odds, self._whims())
            else:
                self._plan = self._plain_questions((yield from self._open_cards()))
        rooms, questions = self._plan
        here = self._reading.pawns[knowledge.me]
        bids: list[tuple[int, int, int]] = []
        for tried, place in enumerate(options, 1):
            bids = [max(bids + [(place_worth(place, rooms), GO, place)])]  # all would take 4 KB
            if not tried & 31:
                yield 0
        if verbs & SUGGEST:
            worth = place_worth(here, rooms) * 15 // 16  # on a near thing, moving on does better
            bids.append((worth, SUGGEST, questions[room_at(here) - FIRST_PLACE]))
        if verbs & PASSAGE:
            bids.append((place_worth(passage_from(here), rooms), PASSAGE, 0))
        if verbs & ROLL:
            bids.append((roll_worth(here, rooms), ROLL, 0))
        _, verb, value = max(bids)
        return verb, value

    def _estimate(self) -> "Generator[int, object, tuple[list[list[int]], int, int]]":
        from engine.knowledge.odds import estimate

        return estimate(self.knowledge, self._reading.leanings())

    def _open_cards(self) -> "Generator[int, object, int]":
        """The cards that this level has not crossed off."""
        knowledge = self.knowledge
        if self.level >= EXPERT:
            yield from knowledge.deduce()
            return knowledge.may_hold[ENVELOPE]
        cards = sum(_KINDS) - sum(knowledge.seen)
        guilty = knowledge.all_passed() if self.level == HARD else self._unanswered
        for kind in _KINDS:
            if guilty & kind:
                cards &= guilty | ~kind
        return cards

    def _guess(self) -> "Generator[int, object, int]":
        """The likeliest solution, if it is worth the risk and some deal bears it out."""
        knowledge = self.knowledge
        _, cards, odds = yield from self._estimate()
        if odds < _NERVE or len(knowledge.wrong) == 5:  # the last seat in has no race to lose
            return 0
        limits = give(knowledge.may_hold, ENVELOPE, cards)
        return (yield from knowledge.find(limits, knowledge.needs()))

    def _forced_guess(self) -> "Generator[int, object, int]":
        """The likeliest solution that some deal bears out, for a seat that may only accuse."""
        knowledge = self.knowledge
        _, cards, _ = yield from self._estimate()
        limits = give(knowledge.may_hold, ENVELOPE, cards)
        cards = yield from knowledge.find(limits, knowledge.needs())
        return cards or (yield from knowledge.find(knowledge.may_hold, knowledge.needs()))

    def _plain_questions(self, cards: int) -> tuple[list[int], list[int]]:
        """Any cards that are not crossed off, in any room that is not."""
        whims = self._whims()
        if count(cards & ROOMS) == 1:
            cards |= self.knowledge.hand & ROOMS
        named = 0
        for kind in _KINDS:
            if whims.below(100) < _LAPSES[self.level]:
                cards |= kind
            choices = members(cards & kind & ~ROOMS)
            if choices:
                named |= 1 << choices[whims.below(len(choices))]
        rooms = members(ROOMS)
        return [100 * (cards >> room & 1) for room in rooms], [named | 1 << room for room in rooms]
