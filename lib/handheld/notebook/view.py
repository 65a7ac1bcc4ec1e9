"""All that one person may know, and what their notepad makes of it."""

from engine.cards import count, has, lowest, members, only
from engine.journal import CAPACITY
from engine.protocol import NOBODY
from engine.save.setup import DEDUCTIONS
from handheld.kit.lettering import CROSS, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.journal import Clue, Journal
    from engine.knowledge import Knowledge
    from engine.save.setup import Settings
    from handheld.cast import Cast
    from handheld.kit.buttons import Screen

# A person's own marks. Each card has one under the envelope, and one under each seat.
BLANK = 0
CROSSED = 1
QUERIED = 2
TICKED = 3
_MARK_BITS = 2
_MARK_MASK = 3


class SeatView:
    """The masks `seen`, `crossed`, `queried` and `guilty` are as of the latest `review`."""

    marks: "array[int]"  # by card, packed as in the save
    told: int  # how many of the journal's clues this person has had the chance to read

    def __init__(
        self, knowledge: "Knowledge", journal: "Journal", cast: "Cast", settings: "Settings"
    ) -> None:
        self.knowledge = knowledge
        self.edition = knowledge.edition
        self.journal = journal
        self.cast = cast
        self.settings = settings
        self.cursor = (0, 0)  # in the notepad: the card, and the column
        self._shown = bytearray(CAPACITY)  # beside the journal: the card plus one, if it was seen
        self._unanswered = 0  # what nobody could show for this seat's own suggestions

    def note_answer(self, shown: int) -> None:
        """The journal's latest suggestion has been answered, with this card or an unseen one."""
        number = self.journal.length - 1
        self._shown[number % CAPACITY] = lowest(shown) + 1 if shown else 0
        clue = self.journal.clue(number)
        if clue.asker == self.knowledge.me and clue.answerer == NOBODY:
            self._unanswered |= clue.cards

    def clue(self, number: int) -> "Clue":
        clue = self.journal.clue(number)
        card = self._shown[number % CAPACITY]
        if card and clue.was_shown():
            clue.shown = only(card - 1)
        return clue

    def mark(self, card: int, owner: int) -> int:
        return self.marks[card] >> self._shift(owner) & _MARK_MASK

    def set_mark(self, card: int, owner: int, mark: int) -> None:
        others = self.marks[card] & ~(_MARK_MASK << self._shift(owner))
        self.marks[card] = others | mark << self._shift(owner)

    def _shift(self, owner: int) -> int:
        return 0 if owner == self.edition.envelope else _MARK_BITS * (owner + 1)

    def review(self) -> "Screen[None]":
        """Take in the latest clues, marks and settings."""
        knowledge = self.knowledge
        self.seen = sum(knowledge.seen)
        self.crossed = self.seen
        self.queried = 0
        self.guilty = 0
        for card in members(self.edition.deck):
            mark = self.mark(card, self.edition.envelope)
            if mark == CROSSED:
                self.crossed |= only(card)
            elif mark == QUERIED:
                self.queried |= only(card)
        if self.settings.assistant == DEDUCTIONS:
            yield from knowledge.deduce()
            self.crossed |= self.edition.deck & ~knowledge.possible
            self.guilty = knowledge.guilty

    def open_cards(self, kind: int) -> int:
        """The cards of a kind that could be in the envelope, going by the notepad."""
        guilty = self.guilty | (self._unanswered & ~self.seen)
        if kind & guilty:
            return kind & guilty
        if kind & ~self.crossed:
            return kind & ~self.crossed
        return kind & ~self.seen  # they are all crossed off, so some cross is a mistake

    def best_guess(self, kind: int) -> int:
        cards = self.open_cards(kind)
        return lowest(cards & self.queried or cards)

    def is_settled(self, cards: int) -> bool:
        """Whether the notepad has one card left of each kind that these cards belong to."""
        kinds = [kind for kind in self.edition.kinds if kind & cards]
        return all([count(self.open_cards(kind)) == 1 for kind in kinds])

    def sign(self, card: int) -> str:
        """One letter for a card's place in the notepad."""
        if has(self.knowledge.hand, card):
            return "*"
        if has(self.crossed, card):
            return CROSS
        if has(self.queried, card):
            return "?"
        return TICK if has(self.guilty, card) else " "
