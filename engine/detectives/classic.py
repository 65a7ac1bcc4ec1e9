"""The detective of the classic game."""

from board_data.classic import STARTS
from engine import protocol
from engine.cards import FIRST_PLACE, FIRST_WEAPON, ROOMS, SUSPECTS, WEAPONS, count
from engine.detectives import EASY, EXPERT, HARD
from engine.detectives.detective import Detective, any_of
from engine.detectives.questions import best_questions
from engine.detectives.reading import Reading
from engine.knowledge import Knowledge
from engine.knowledge.deals import give
from engine.knowledge.odds import CERTAIN, estimate
from engine.mansion import INDOORS, passage_from, room_at, steps_to_rooms
from engine.protocol import ACCUSE, END, GO, PASSAGE, ROLL, SHOW, SUGGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.protocol import Answer, Event

_NERVE = 380


class ClassicDetective(Detective):
    def __init__(self, level: int, seed: int = 0) -> None:
        super().__init__(level, seed, Knowledge((SUSPECTS, WEAPONS, ROOMS), 6))
        self._reading = Reading()
        self._plan: list[int] | None = None

    def observe(self, event: "Event") -> None:
        kind, seat, value, _ = event
        knowledge = self.knowledge
        super().observe(event)
        if kind == protocol.DEALT:
            self._place = STARTS[seat]
        elif kind == protocol.TOOK_PASSAGE and seat == knowledge.me:
            self._place = value
        elif kind == protocol.TURN or kind >= protocol.SUGGESTED:
            self._plan = None
            self._reading.observe(event, knowledge)
            if kind == protocol.SUGGESTED and value >> knowledge.me & 1:
                self._place = INDOORS + count((value & ROOMS) - 1)

    def chances(self) -> "Generator[int, object, list[int]]":
        """For each card, the rough percentage that it is in the envelope."""
        odds, _, _ = yield from estimate(self.knowledge, self._reading.leanings)
        return [(share * 100 + CERTAIN // 2) // CERTAIN for share in odds[-1]]

    def decide(self, verbs: int, options: list[int]) -> "Generator[int, object, Answer]":
        knowledge = self.knowledge
        if verbs == SHOW:
            return SHOW, max(options, key=self._exposure)
        if verbs & ACCUSE:
            cards = yield from self._accusation(not verbs & (ROLL | SUGGEST))
            if cards:
                return ACCUSE, cards
        if not verbs & (ROLL | SUGGEST | GO):
            return END, 0
        if not self._plan:
            if self.level == EXPERT:
                odds, _, _ = yield from estimate(knowledge, self._reading.leanings)
                self._plan = yield from best_questions(knowledge, odds)
            else:
                self._plan = self._plain_questions((yield from self._open_cards()))
        plan, here = self._plan, self._place
        yield 0
        if verbs == GO:
            return GO, max([(_worth(place, plan), place) for place in options])[1]
        bids = []
        if verbs & SUGGEST:
            bids.append((_worth(here, plan), SUGGEST))
        if verbs & PASSAGE:
            bids.append((_worth(passage_from(here), plan), PASSAGE))
        if verbs & ROLL:
            bids.append((_roll_worth(here, plan), ROLL))
        verb = max(bids)[1]
        if verb != SUGGEST:
            return verb, 0
        room = room_at(here)
        question = plan[room - FIRST_PLACE]
        return SUGGEST, 1 << (question >> 3 & 7) | 1 << FIRST_WEAPON + (question & 7) | 1 << room

    def _exposure(self, card: int) -> tuple[int, int, int]:
        shown_to = self.knowledge.shown_to
        return (
            shown_to[self.knowledge.asker] & card,
            sum(shown_to) and sum([1 for cards in shown_to if cards & card]),
            -card,
        )

    def _open_cards(self) -> "Generator[int, object, int]":
        knowledge = self.knowledge
        if self.level >= HARD:
            yield from knowledge.deduce()
            return knowledge.may_hold[-1]
        cards = sum(knowledge.kinds) - sum(knowledge.seen)
        if self.level >= EASY:
            guilty = cards
            for seat, passed in enumerate(knowledge.passed):
                if seat != knowledge.me:
                    guilty &= passed
            for kind in knowledge.kinds:
                if guilty & kind:
                    cards &= guilty | ~kind
        return cards

    def _accusation(self, last_chance: bool) -> "Generator[int, object, int]":
        knowledge = self.knowledge
        cards = yield from self._open_cards()
        if count(cards) == 3:
            return cards
        if self.level == EXPERT and last_chance and len(knowledge.wrong) < 5:
            _, cards, odds = yield from estimate(knowledge, self._reading.leanings)
            if odds >= _NERVE:
                return (
                    yield from knowledge.find(give(knowledge.may_hold, 6, cards), knowledge.needs())
                )
        return 0

    def _plain_questions(self, cards: int) -> list[int]:
        whims = self._whims()
        suspect = count(any_of(cards & SUSPECTS, whims) - 1)
        weapon = count(any_of(cards & WEAPONS, whims) - 1) - FIRST_WEAPON
        wanted = cards | (self.knowledge.hand if count(cards & ROOMS) == 1 else 0)
        return [
            (1000 if wanted >> room & 1 else 0) << 6 | suspect << 3 | weapon
            for room in range(FIRST_PLACE, FIRST_PLACE + 9)
        ]


def _worth(place: int, plan: list[int]) -> int:
    later = 0
    for steps, question in zip(steps_to_rooms(place), plan):
        if steps:
            later = max(later, (question >> 6) * 3000 // (60 + steps * steps))
    return later + (room_at(place) and plan[room_at(place) - FIRST_PLACE] >> 6) * 100


def _roll_worth(here: int, plan: list[int]) -> int:
    rooms = [
        (steps, _worth(INDOORS + room, plan))
        for room, steps in enumerate(steps_to_rooms(here), FIRST_PLACE)
        if steps
    ]
    missed = max([worth for _, worth in rooms]) * 5 // 16
    total = 0
    for pips in range(2, 13):
        best = missed
        for steps, worth in rooms:
            if steps <= pips and worth > best:
                best = worth
        total += best * (6 - abs(pips - 7))
    return total // 36
