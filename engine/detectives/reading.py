"""What an Expert reads into the other seats' choices in the classic game: leanings, not facts."""

from engine import protocol
from engine.cards import ROOMS, members
from engine.knowledge.odds import MOST, NEUTRAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge
    from engine.protocol import Event

_ENVELOPE = 6


class Reading:
    def __init__(self) -> None:
        self.leanings = bytearray([NEUTRAL] * (7 * 21))
        self._latest = [0] * 6  # each seat's last suggestion * 8 + who answered it

    def observe(self, event: "Event", knowledge: "Knowledge") -> None:
        kind, seat, cards, _ = event
        if kind == protocol.SHOWED:
            self._latest[knowledge.asker] = knowledge.named << 3 | seat
        elif seat == knowledge.me:
            return
        elif kind == protocol.SUGGESTED:
            self._lean(seat, cards & ~ROOMS, -5)
            self._lean(_ENVELOPE, cards & ~ROOMS, 1)
            self._lean(self._latest[seat] & 7, self._latest[seat] >> 3 & cards, -9)
            self._latest[seat] = 0
        elif kind == protocol.WRONG:
            self._lean(seat, cards, -16)
            self._lean(_ENVELOPE, cards, 4)

    def _lean(self, owner: int, cards: int, change: int) -> None:
        for card in members(cards):
            index = owner * 21 + card
            self.leanings[index] = max(0, min(self.leanings[index] + change, MOST))
