"""Suggestions and wrong accusations as one seat saw them, each packed into one small integer."""

from engine import protocol
from engine.cards import members
from engine.protocol import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.protocol import Event

ACCUSED = 6  # in place of the seat that answered


def unpack(entry: int) -> tuple[int, int, int, int]:
    """(asker, cards, who answered or NOBODY or ACCUSED, the shown card's mask if it was seen)."""
    cards, which = entry >> 8, entry >> 6 & 3
    return entry & 7, cards, entry >> 3 & 7, which and 1 << members(cards)[which - 1]


class Journal:
    """`entries` holds the latest `limit` of them, oldest first."""

    def __init__(self, seats: int, limit: int) -> None:
        self.entries: list[int] = []
        self._seats = seats
        self._limit = limit
        self._asker = self._cards = 0

    def observe(self, event: "Event") -> bool:
        """True when the event completes an entry."""
        kind, seat, value, _ = event
        if kind == protocol.SUGGESTED:
            self._asker, self._cards = seat, value
            return False
        if kind == protocol.SHOWED:
            which = value and members(self._cards).index(members(value)[0]) + 1
            entry = self._cards << 8 | which << 6 | seat << 3 | self._asker
        elif kind == protocol.PASSED and (seat + 1) % self._seats == self._asker:
            entry = self._cards << 8 | NOBODY << 3 | self._asker
        elif kind == protocol.WRONG:
            entry = value << 8 | ACCUSED << 3 | seat
        else:
            return False
        self.entries.append(entry)
        if len(self.entries) > self._limit:
            self.entries.pop(0)
        return True
