"""A person's seat: what they have yet to be told, and what their notepad says."""

from engine.cards import count, members
from engine.journal import Journal, unpack
from engine.protocol import NOBODY
from handheld.console import ASSISTANT
from handheld.lettering import CROSS, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge
    from engine.protocol import Event
    from handheld.buttons import Screen
    from handheld.console import Console

DEDUCTIONS = 2  # the Assistant setting, after Off and Facts

_CROSSED = 1
_QUERIED = 2


class Person:
    """The masks are as of the latest `review`. All of it comes from this seat's view."""

    def __init__(
        self,
        console: "Console",
        seat: int,
        knowledge: "Knowledge",
        kinds: tuple[int, ...],
        seats: int,
    ) -> None:
        self._console = console
        self._kinds = kinds
        self.seat = seat
        self.knowledge = knowledge
        self.news = Journal(seats, 12)
        self.has_seen_hand = False
        self.notepad_at = (0, 0)  # card, column
        self.drew_silence = False  # nobody answered this seat's latest suggestion
        self._unanswered = 0

    def observe(self, event: "Event") -> None:
        if self.news.observe(event):
            asker, cards, answerer, _ = unpack(self.news.entries[-1])
            if asker == self.seat:
                self.drew_silence = answerer == NOBODY
                self._unanswered |= cards if self.drew_silence else 0

    def review(self) -> "Screen[None]":
        knowledge = self.knowledge
        self.seen = self.crossed = self._queried = self._proved = 0
        for cards in knowledge.seen:
            self.seen |= cards
        for card in members(sum(self._kinds)):
            mark = self._console.save.marks(self.seat, card) & 3
            self.crossed |= (mark == _CROSSED) << card
            self._queried |= (mark == _QUERIED) << card
        if self._console.settings[ASSISTANT] == DEDUCTIONS:
            yield from knowledge.deduce()
            self.crossed |= sum(self._kinds) & ~knowledge.may_hold[-1]
            self._proved = knowledge.holds[-1]
        self.crossed |= self.seen

    def open_cards(self, kind: int) -> int:
        """The cards of a kind that could be in the envelope, going by the notepad."""
        guilty = (self._unanswered & ~self.seen | self._proved) & kind
        return guilty or kind & ~self.crossed or kind & ~self.seen

    def best_guess(self, kind: int) -> int:
        cards = self.open_cards(kind)
        return members(cards & self._queried or cards)[0]

    def has_solved(self, kinds: int = 3) -> bool:
        return all(count(self.open_cards(kind)) == 1 for kind in self._kinds[:kinds])

    def sign(self, card: int) -> str:
        """One letter for a card's place in the notepad."""
        for cards, sign in (
            (self.knowledge.hand, "*"),
            (self.crossed, CROSS),
            (self._queried, "?"),
            (self._proved, TICK),
        ):
            if cards >> card & 1:
                return sign
        return " "
