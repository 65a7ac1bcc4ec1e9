"""What an Expert reads into the other seats' choices in the classic game: leanings, not facts.

People ask about what they do not know. So a card that a seat names again is not the one that it
was shown, a card that it drops may well be, and a promising card that it ignores may be its own.
The sizes of the leanings were fitted to recorded cases, bluffers' among them.
"""

from board_data.classic import STARTS
from engine.cards import FIRST_PLACE, FIRST_WEAPON, ROOMS, members
from engine.knowledge.odds import ENVELOPE, MOST, NEUTRAL
from engine.mansion import INDOORS, steps_to_rooms
from engine.protocol import MOVED, ROLLED, SHOWED, SUGGESTED, TOOK_PASSAGE, WRONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge
    from engine.protocol import Event

_UNANSWERED = 7
_JUST_NOW = 8


class Reading:
    """One that is not alert only follows the pawns, which spares a board time and memory."""

    def __init__(self, knowledge: "Knowledge", is_alert: bool) -> None:
        self.pawns = list(STARTS)
        self._knowledge = knowledge
        self._is_alert = is_alert
        self._pips = 0
        self._leanings = bytearray([NEUTRAL] * (7 * 21 * is_alert))
        self._passes = bytearray(21 * is_alert)  # by card, how many seats
        # By asker and card, the seat that last answered: plus _JUST_NOW, until it asks again.
        self._answers = bytearray([_UNANSWERED] * (6 * 21 * is_alert))

    def leanings(self) -> bytearray:
        return self._leanings or bytearray([NEUTRAL] * (7 * 21))

    def count_pass(self, seat: int) -> None:
        """Call this before the knowledge is told of the pass."""
        if not self._is_alert:
            return
        knowledge, passes = self._knowledge, self._passes
        fresh = ~knowledge.passed[seat]
        for card in knowledge.named_cards:
            passes[card] += fresh >> card & 1
        if (seat + 1) % 6 == knowledge.asker:  # if play goes on, the asker held one of them
            for card in knowledge.named_cards:
                self._lean(ENVELOPE, card, -3)

    def observe(self, event: "Event") -> None:
        """Call this after the knowledge is told of the event."""
        kind, seat, value, _ = event
        knowledge = self._knowledge
        if kind == ROLLED:
            self._pips = sum(value)
        elif kind == MOVED:
            self._move(seat, value[-1], self._pips)
        elif kind == TOOK_PASSAGE:
            self._move(seat, value, 0)
        elif kind == SUGGESTED:
            self._suggestion(seat, knowledge.named_cards)
        elif not self._is_alert:
            return
        elif kind == SHOWED:
            for card in knowledge.named_cards:
                self._answers[knowledge.asker * 21 + card] = seat + _JUST_NOW
                if value:  # given a choice it might have shown another, and hardly a room
                    self._lean(seat, card, -11 if value & ROOMS else -3)
        elif kind == WRONG and seat != knowledge.me:
            for card in members(value):
                self._lean(seat, card, -16)
                self._lean(ENVELOPE, card, 11)

    def _move(self, seat: int, place: int, pips: int) -> None:
        origin = self.pawns[seat]
        self.pawns[seat] = place
        if seat == self._knowledge.me or not self._is_alert:
            return
        for room, steps in enumerate(steps_to_rooms(origin), FIRST_PLACE):
            if steps <= pips and INDOORS + room != place:
                shower = self._answers[seat * 21 + room] & 7
                if steps or shower == _UNANSWERED:
                    self._lean(seat, room, -3)  # it would like a room of its own, to ask from
                else:
                    self._lean(shower, room, 7)

    def _suggestion(self, seat: int, cards: list[int]) -> None:
        suspect, weapon, room = cards
        self.pawns[seat] = self.pawns[suspect] = INDOORS + room  # a view may leave out walks
        if seat == self._knowledge.me or not self._is_alert:
            return
        answers, passes, row = self._answers, self._passes, seat * 21
        for card in cards:
            shower = answers[row + card] = answers[row + card] & 7
            if card == room:
                if shower == _UNANSWERED:
                    self._lean(seat, card, 3)
                else:
                    self._lean(shower, card, -6)
            elif shower == _UNANSWERED:
                self._lean(seat, card, -7 - 2 * passes[card])
            else:
                self._lean(shower, card, -10)
                self._lean(seat, card, 3 - 2 * passes[card])
        for card in range(FIRST_PLACE):
            promise = passes[card] - passes[suspect if card < FIRST_WEAPON else weapon]
            if promise > 0:
                self._lean(seat, card, promise * 7 // 4)
                if passes[card] > 2:
                    self._lean(ENVELOPE, card, -1)
            if answers[row + card] & _JUST_NOW:
                answers[row + card] -= _JUST_NOW
                self._lean(answers[row + card], card, 5)

    def _lean(self, owner: int, card: int, change: int) -> None:
        leaning = self._leanings[owner * 21 + card] + change
        self._leanings[owner * 21 + card] = (
            0 if leaning < 0 else MOST if leaning > MOST else leaning
        )
