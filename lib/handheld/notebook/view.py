"""All that one person may know, and what their notepad makes of it."""

from array import array

from engine.cards import MOST_CARDS, ROOMS, count, has, lowest, members, only
from engine.journal import CAPACITY
from engine.save.setup import ASSISTANT_OFF, DEDUCTIONS, FACTS
from handheld.kit.buttons import BUSY
from handheld.kit.lettering import CROSS, RING, TICK
from handheld.kit.loader import borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.journal import Clue, Journal
    from engine.knowledge import Knowledge
    from engine.knowledge.evidence import Explained
    from engine.save.setup import Settings
    from handheld.cast import Cast
    from handheld.kit.buttons import Screen

# A person's own marks. Each card has one under the envelope, and one under each seat.
BLANK = 0
CROSSED = 1
QUERIED = 2
TICKED = 3  # this owner has the card. Under the envelope it is drawn as a ring
_MARK_BITS = 2
_MARK_MASK = 3


class SeatView:
    """Its masks of cards are as of the latest `review`.

    `seen`, `innocent` and `guilty` are what the Assistant vouches for. `crossed`, `ticked`,
    `queried` and `circled` take in the person's own marks.
    """

    def __init__(
        self, knowledge: "Knowledge", journal: "Journal", cast: "Cast", settings: "Settings"
    ) -> None:
        self.knowledge = knowledge
        self.edition = knowledge.edition
        self.journal = journal
        self.cast = cast
        self.settings = settings
        self.marks = array("H", [BLANK] * MOST_CARDS)  # by card, packed as in the save
        self.cursor = (0, 0)  # in the notepad: the card, and the column, counted from the envelope
        self.fetched_by = -1  # the number of the latest clue that moved this person's pawn
        self.details = bytearray(CAPACITY)  # beside the journal: the card shown, counted from 1
        self.deduced_at = -1  # the journal's length when `possible` was worked out

    def note_answer(self, shown: int) -> None:
        """The journal's latest suggestion has been answered, with this card or an unseen one."""
        self.details[(self.journal.length - 1) % CAPACITY] = lowest(shown) + 1 if shown else 0

    def clue(self, number: int) -> "Clue":
        """After the journal's last comes the suggestion that is still being answered."""
        if self.journal.waiting and number == self.journal.length:
            return self.journal.waiting
        clue = self.journal.clue(number)
        shown = self.details[number % CAPACITY]
        if clue.was_shown() and shown:
            clue.shown = only(shown - 1)
        return clue

    def explain(self, cards: int) -> "Screen[list[Explained]]":
        """The steps by which the clues prove these cards guilty, or innocent."""
        with borrowed():
            from engine.knowledge.evidence import explain

            yield BUSY
            return (yield from explain(self.knowledge, cards, self.journal.numbers(), self.clue))

    def held_by(self, seat: int) -> int:
        """The cards that the Assistant says a seat holds."""
        if self.settings.assistant == DEDUCTIONS:
            return self.knowledge.holds[seat] | self.knowledge.seen[seat]
        return self.knowledge.seen[seat]

    def lacked_by(self, seat: int) -> int:
        """And those that it says a seat does not hold."""
        knowledge, assistant = self.knowledge, self.settings.assistant
        if assistant == ASSISTANT_OFF:
            return 0
        lacking = knowledge.facts.passed[seat] | self.seen | self.guilty
        if seat == knowledge.me:
            lacking = self.edition.deck
        elif assistant == DEDUCTIONS:
            lacking |= self.edition.deck & ~knowledge.may_hold[seat]
        return lacking & ~self.held_by(seat)

    def mark(self, card: int, owner: int) -> int:
        return self.marks[card] >> self._shift(owner) & _MARK_MASK

    def set_mark(self, card: int, owner: int, mark: int) -> None:
        others = self.marks[card] & ~(_MARK_MASK << self._shift(owner))
        self.marks[card] = others | mark << self._shift(owner)

    def _shift(self, owner: int) -> int:
        return 0 if owner == self.edition.envelope else _MARK_BITS * (owner + 1)

    def review(self) -> "Screen[None]":
        """Take in the latest clues, marks and settings."""
        knowledge, deck = self.knowledge, self.edition.deck
        self.seen = self.innocent = sum(knowledge.seen) | knowledge.facts.face_up
        self.guilty = 0
        if self.settings.assistant == FACTS:
            self.guilty = knowledge.all_passed()
        elif self.settings.assistant == DEDUCTIONS:
            if self.deduced_at != self.journal.length:
                from engine.knowledge.thorough import possible_cards

                self.possible = yield from possible_cards(knowledge)
                self.deduced_at = self.journal.length
            self.innocent = deck & ~self.possible
            for kind in self.edition.kinds:
                if count(kind & self.possible) == 1:
                    self.guilty |= kind & self.possible
        self.read_marks()

    def read_marks(self) -> None:
        """A fact outranks a mark, and a ring outranks a tick under a seat."""
        self.crossed = self.innocent
        self.ticked = self.queried = self.circled = 0
        for card in members(self.edition.deck & ~self.innocent):
            mark = self.mark(card, self.edition.envelope)
            if mark == TICKED:
                self.circled |= only(card)
            elif not self.marks[card] or has(self.guilty, card):
                continue
            elif self._is_ticked(card):
                self.ticked |= only(card)
            elif mark == CROSSED:
                self.crossed |= only(card)
            elif mark == QUERIED:
                self.queried |= only(card)
        self.crossed |= self.ticked

    def _is_ticked(self, card: int) -> bool:
        for seat in self.edition.seats:
            if self.mark(card, seat) == TICKED and not has(self.lacked_by(seat), card):
                return True
        return False

    def open_cards(self, kind: int) -> int:
        """The cards of a kind that could be in the envelope, going by the notepad."""
        for cards in (self.guilty, self.circled, ~self.crossed):
            if kind & cards:
                return kind & cards
        return kind & ~self.innocent  # they are all crossed off, so some cross is a mistake

    def best_guess(self, kind: int) -> int:
        cards = self.open_cards(kind)
        return lowest(cards & self.queried or cards)

    def conclusion(self, kind: int) -> int:
        """The card of a kind that the person has settled on, as a mask, or 0.

        It takes a mark of their own. Only on Deductions does the Assistant conclude for them.
        """
        cards = kind & self.circled
        if self.settings.assistant == DEDUCTIONS:
            cards = self.open_cards(kind)
        elif not cards and kind & self.crossed & ~self.innocent:
            cards = kind & ~self.crossed
        return cards if count(cards) == 1 else 0

    def is_solved(self) -> bool:
        return all([self.conclusion(kind) for kind in self.edition.kinds])

    def useful_rooms(self) -> int:
        """Those in doubt; and one's own, where an answer must be a suspect or a weapon."""
        suspects, weapons, _ = self.edition.kinds
        if self.conclusion(suspects) and self.conclusion(weapons):
            return self.open_cards(ROOMS)
        return self.open_cards(ROOMS) | (self.knowledge.hand & ROOMS)

    def sign(self, card: int) -> str:
        """One letter for a card's place in the notepad."""
        if has(self.knowledge.hand, card):
            return "*"
        if has(self.crossed, card):
            return CROSS
        if has(self.circled, card):
            return RING
        if has(self.queried, card):
            return "?"
        return TICK if has(self.guilty, card) else " "
