"""The detective of Rivals."""

from board_data import rivals as parlour
from engine import protocol
from engine.cards import FIRST_PLACE, count, members
from engine.detectives import EASY
from engine.detectives.detective import Detective, any_of
from engine.knowledge import Knowledge
from engine.protocol import ACCUSE, END, GO, ROLL, SHOW, SUGGEST
from engine.rivals import Rivals, steps_between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.protocol import Answer, Event


class RivalsDetective(Detective):
    def __init__(self, level: int, seed: int = 0) -> None:
        super().__init__(level, seed, Knowledge(Rivals.KINDS, Rivals.SEATS))
        self._squares = bytearray(FIRST_PLACE) + bytes(parlour.LOCATION_SPACES)

    def observe(self, event: "Event") -> None:
        super().observe(event)
        if event[0] == protocol.PLACED:
            card, square = event[2]
            self._squares[card] = square

    def chances(self) -> "Generator[int, object, list[int]]":
        yield from self.knowledge.deduce()
        cards = self.knowledge.may_hold[-1]
        return [
            (cards >> card & 1) * 100 // count(cards & kind)
            for kind in Rivals.KINDS
            for card in members(kind)
        ]

    def decide(self, verbs: int, options: list[int]) -> "Generator[int, object, Answer]":
        knowledge = self.knowledge
        if verbs in (ROLL, END):
            return verbs, 0
        if verbs == SHOW:
            return SHOW, min(options)
        yield from knowledge.deduce()
        whims = self._whims()
        cards = knowledge.may_hold[-1]
        unsettled = cards & ~knowledge.holds[-1]
        if verbs == GO:
            goals = [self._squares[card] for card in members(unsettled)] or [parlour.BODY]
            return GO, min(
                [(steps_between(place, goal), place) for place in options for goal in goals]
            )[1]
        if verbs == SUGGEST:
            landed = 1 << list(self._squares).index(self._place)
            others = sum([kind for kind in Rivals.KINDS if not kind & landed])
            return SUGGEST, landed | any_of(
                (self.level > EASY and others & unsettled) or others, whims
            )
        if knowledge.solution or verbs == ACCUSE:
            return ACCUSE, sum([any_of(cards & kind, whims) for kind in Rivals.KINDS])
        return END, 0
