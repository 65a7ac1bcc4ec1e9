"""The clues of a case in order, as everyone at the table heard them."""

from array import array

from engine import protocol
from engine.protocol import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition
    from engine.protocol import Event

CAPACITY = 125  # five times an ordinary case. After that, each clue replaces the oldest

# In place of the seat that answered, where NOBODY means that all passed.
ACCUSED = 8  # it was an accusation, and wrong
WAITING = 9  # the suggestion has not been answered yet
# Notes of a real table may also say what a seat, which stands as the asker, has or lacks.
HELD = 10
LACKED = 11

_DIGIT = 16  # an entry has a digit for the asker, one for the answerer, and then the cards


class Clue:
    """A suggestion and its answer, or a wrong accusation."""

    def __init__(self, asker: int, cards: int, answerer: int) -> None:
        self.asker = asker
        self.cards = cards
        self.answerer = answerer
        self.shown = 0  # the card as a mask, in the view of a seat that saw it

    def was_shown(self) -> bool:
        return self.answerer < NOBODY

    def passers(self, edition: "Edition") -> list[int]:
        asked = edition.seats_after(self.asker)
        if self.answerer == NOBODY:
            return asked
        return asked[: asked.index(self.answerer)] if self.was_shown() else []


class Journal:
    """Clues are numbered from 0, and `length` counts all that there have been."""

    def __init__(self, edition: "Edition") -> None:
        self.length = 0
        self.waiting: Clue | None = None
        self.edition = edition
        self.entries = array("l", range(CAPACITY))  # each is overwritten before it is read
        self.last_asked = NOBODY

    def observe(self, event: "Event") -> None:
        kind, seat, cards, _ = event
        if kind == protocol.SUGGESTED:
            self.waiting = Clue(seat, cards, WAITING)
            self.last_asked = self.edition.seats_after(seat)[-1]
        elif kind == protocol.WRONG:
            self.add(seat, cards, ACCUSED)
        elif self.waiting and kind == protocol.SHOWED:
            self.add(self.waiting.asker, self.waiting.cards, seat)
        elif self.waiting and kind == protocol.PASSED and seat == self.last_asked:
            self.add(self.waiting.asker, self.waiting.cards, NOBODY)

    def oldest(self) -> int:
        """The number of the first clue that is still kept."""
        return max(self.length - CAPACITY, 0)

    def numbers(self) -> range:
        """Of all the clues that are kept."""
        return range(self.oldest(), self.length)

    def clue(self, number: int) -> Clue:
        rest, asker = divmod(self.entries[number % CAPACITY], _DIGIT)
        cards, answerer = divmod(rest, _DIGIT)
        return Clue(asker, cards, answerer)

    def add(self, asker: int, cards: int, answerer: int) -> None:
        self.entries[self.length % CAPACITY] = (cards * _DIGIT + answerer) * _DIGIT + asker
        self.length += 1
        self.waiting = None
