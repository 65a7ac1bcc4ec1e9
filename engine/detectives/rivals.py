"""The detective of Rivals. With two hands, a card that the rival lacks is in the folder."""

from board_data import rivals as parlour
from engine import protocol
from engine.cards import FIRST_PLACE, count, members
from engine.detectives import EXPERT, HARD
from engine.detectives.detective import Detective
from engine.knowledge import Knowledge
from engine.knowledge.odds import CERTAIN, MOST, NEUTRAL, entropy, factor, likeliest
from engine.protocol import ACCUSE, END, GO, ROLL, SHOW, SUGGEST
from engine.rivals import Rivals, steps_between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.protocol import Answer, Event

_CARDS = 19
_LAPSES = (70, 30, 0, 0, 0)  # by level, the percentage of turns when it ignores its notepad
# How far a card that the rival names freely leans to the folder, by how many of its kind the
# rival cannot place. With one it has nothing to ask, and with many it pads its questions.
_NAMED = (0, -5, 10, 7, 2, 2, 2, 2)
_LANDED = 5


class RivalsDetective(Detective):
    def __init__(self, level: int, seed: int = 0) -> None:
        super().__init__(level, seed, Knowledge(Rivals.KINDS, Rivals.SEATS))
        self._squares = [0] * FIRST_PLACE + list(parlour.LOCATION_SPACES)  # by card
        self._leanings = bytearray([NEUTRAL] * _CARDS)
        self._pawns = [parlour.START, parlour.START]

    def observe(self, event: "Event") -> None:
        self.knowledge.observe(event)
        kind, seat, value, _ = event
        if kind == protocol.TURN:
            self._turns += 1
        elif kind == protocol.PLACED:
            self._squares[value[0]] = value[1]
        elif kind == protocol.MOVED:
            self._pawns[seat] = value[-1]
        elif kind == protocol.SUGGESTED and seat != self.knowledge.me and self.level == EXPERT:
            for card in members(value & ~self.knowledge.passed[1 - seat]):
                landed = self._squares[card] == self._pawns[seat]
                change = _LANDED if landed else _NAMED[self._rivals_doubt(1 << card)]
                self._leanings[card] = max(0, min(self._leanings[card] + change, MOST))

    def chances(self) -> "Generator[int, object, list[int]]":
        """For each card, the rough percentage that it is in the folder."""
        odds = yield from self._odds()
        return [(share * 100 + CERTAIN // 2) // CERTAIN for share in odds]

    def decide(self, verbs: int, options: list[int]) -> "Generator[int, object, Answer]":
        """Yields between slices of thought, and returns the answer."""
        if verbs in (ROLL, END):
            return verbs, 0
        if verbs == SHOW:
            return SHOW, min(options)
        odds = yield from self._odds()
        guess, weight = likeliest(self.knowledge, [(share + 1) // 2 for share in odds])
        ready = self.knowledge.solution or (
            self.level == EXPERT and weight >> 17 >= self._nerve(odds)
        )
        if verbs & ACCUSE:
            return (ACCUSE, guess) if ready or verbs == ACCUSE else (END, 0)
        questions = yield from self._questions(odds)
        if verbs == SUGGEST:
            card = self._squares.index(self._pawns[self.knowledge.me])
            return SUGGEST, 1 << card | 1 << questions[card][1]
        bids = []
        for place in options:
            to_body = steps_between(place, parlour.BODY)
            worth = questions[self._squares.index(place)][0] if place in self._squares else 0
            if self.knowledge.solution:
                worth = -to_body
            elif ready:
                worth = worth - 300 * to_body if to_body else 9 * CERTAIN
            else:
                worth += self._next_turn(place, questions) - 30 * to_body * (self.level >= HARD)
            bids.append((worth, place))
            yield 0
        return GO, max(bids)[1]

    def _odds(self) -> "Generator[int, object, list[int]]":
        """By card, out of CERTAIN. Never 0 for a card that may be in the folder."""
        yield from self.knowledge.deduce()
        odds = [0] * _CARDS
        for kind in Rivals.KINDS:
            cards = members(self.knowledge.may_hold[-1] & kind)
            total = sum([factor(self._leanings[card]) for card in cards])
            for card in cards:
                odds[card] = max(factor(self._leanings[card]) * CERTAIN // total, 1)
        return odds

    def _rivals_doubt(self, cards: int) -> int:
        """How many cards of this kind the rival has not seen."""
        knowledge = self.knowledge
        kind = sum([kind for kind in Rivals.KINDS if kind & cards])
        return 1 + count(knowledge.hand & kind & ~sum(knowledge.shown_to))

    def _nerve(self, odds: list[int]) -> int:
        """The odds at which to accuse: the nearer the rival is to the solution, the lower."""
        rivals_odds = CERTAIN
        passed = self.knowledge.passed[self.knowledge.me]
        for kind in Rivals.KINDS:
            found = sum([odds[card] for card in members(passed & kind)])
            rivals_odds *= found + (CERTAIN - found) // self._rivals_doubt(kind)
            rivals_odds //= CERTAIN
        return 990 - rivals_odds * 5 // 8

    def _questions(self, odds: list[int]) -> "Generator[int, object, list[tuple[int, int]]]":
        """By card, the most news that a suggestion with it promises, and the card to add."""
        whims = self._whims()
        placed = sum(self.knowledge.seen)
        # How likely the rival is to have each card in hand, as the level sees it.
        held = [0 if placed >> card & 1 else CERTAIN - odds[card] for card in range(_CARDS)]
        if whims.below(100) < _LAPSES[self.level]:
            held = [CERTAIN // 2] * _CARDS
        elif self.level < HARD:
            held = [CERTAIN // 2 * (0 < share < CERTAIN) for share in odds]
        tastes = [whims.below(16) for _ in held]
        questions = [(-CERTAIN, 0)] * _CARDS
        for first in range(FIRST_PLACE):
            for second in range(first // 6 * 6 + 6, _CARDS):
                news = _news(held[first], held[second]) + tastes[first] + tastes[second]
                questions[first] = max(questions[first], (news, second))
                questions[second] = max(questions[second], (news, first))
            yield 0
        return questions

    def _next_turn(self, place: int, questions: list[tuple[int, int]]) -> int:
        """What the best evidence within a roll of here is worth, a turn early."""
        best = 0
        if self.level >= HARD:
            for square, (news, _) in zip(self._squares, questions):
                if square != place:
                    best = max(best, news * (7 - steps_between(place, square)) // 20)
        return best


def _news(first: int, second: int) -> int:
    """The information in the answer, when the rival holds the two cards with these odds."""
    both = first * second // CERTAIN
    neither = CERTAIN - first - second + both
    return entropy(neither) + entropy(first - both // 2) + entropy(second - both // 2) - both
