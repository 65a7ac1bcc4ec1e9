"""A person's seat. It is told events and asked questions, just as a detective's is."""

from engine import protocol
from engine.journal import ACCUSED
from engine.protocol import ACCUSE, GO, SHOW, SUGGEST
from handheld.kit.loader import visit
from handheld.notebook.view import SeatView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.detectives.classic import ClassicDetective
    from engine.detectives.rivals import RivalsDetective
    from engine.protocol import Answer, Event
    from handheld.case.table import Table
    from handheld.case.usher import Usher
    from handheld.kit.buttons import Screen


class Person:
    def __init__(
        self,
        table: "Table",
        usher: "Usher",
        seat: int,
        adviser: "ClassicDetective | RivalsDetective",
    ) -> None:
        self.seat = seat
        self.adviser = adviser  # keeps their knowledge, gives their hints, and may show for them
        self.view = SeatView(adviser.knowledge, table.journal, table.cast, table.console.settings)
        self.view.marks, self.view.told = table.console.save.notes(seat)
        self.is_being_asked = False
        self._table = table
        self._usher = usher
        self._has_seen_hand = False
        self._knows_save_is_full = False

    def observe(self, event: "Event") -> None:
        self.adviser.observe(event)
        kind, seat, cards, _ = event
        if kind == protocol.SHOWED:
            self.view.note_answer(cards)
            if seat == self.seat and not self.leaves_to_device(SHOW):
                self.view.told = max(self.view.told, self._table.journal.length)
        elif kind == protocol.PASSED and not self._table.journal.waiting:
            self.view.note_answer(0)

    def decide(self, verbs: int, options: list[int]) -> "Screen[Answer]":
        if self.leaves_to_device(verbs):
            return (yield from self.adviser.decide(verbs, options))
        yield from self.brief()
        self.is_being_asked = True
        answer = yield from self._ask(verbs, options)
        self.is_being_asked = False
        return answer

    def leaves_to_device(self, verbs: int) -> bool:
        table = self._table
        return verbs == SHOW and (table.setup.device_shows or not table.has_person_in())

    def assume_briefed(self) -> None:
        """A saved answer of theirs is being replayed, so they had been told all before it."""
        self._has_seen_hand = True
        self.view.told = max(self.view.told, self._table.journal.length)

    def assume_watched(self, number: int) -> None:
        """The clue with this number, if there is one, has been acted out in front of them."""
        if self.view.told == number < self._table.journal.length and not self._is_own_question(
            number
        ):
            self.view.told += 1

    def brief(self) -> "Screen[None]":
        """Get the device to this person, and tell them what happened since they last looked."""
        table, usher = self._table, self._usher
        yield from usher.hand_to(self)
        yield from self.view.review()
        yield from usher.settle()
        if not self._has_seen_hand:
            yield from usher.fill_in("case.hand", table.console, self.view)
            self._has_seen_hand = True
        yield from self.hear_answer()
        if self.view.told < table.journal.length:
            yield from usher.show("notebook.log:show_news", table.console.stage, self.view)
        if table.console.save.is_full() and not self._knows_save_is_full:
            self._knows_save_is_full = True
            yield from usher.show("case.notices:save_is_full", table.console.stage)

    def hear_answer(self) -> "Screen[None]":
        """The answer to their own suggestion, if they have not had it yet."""
        journal = self._table.journal
        self.view.told = max(self.view.told, journal.oldest())
        if self.view.told < journal.length and self._is_own_question(self.view.told):
            yield from self._usher.settle()
            yield from self._usher.fill_in(
                "case.shown", self._table.console, self.view, self.view.told
            )
            self.view.told += 1

    def open_notepad(self) -> "Screen[None]":
        before = bytes(self.view.marks)
        yield from visit("notebook.notepad", self._table.console.stage, self.view)
        if bytes(self.view.marks) != before:
            self._usher.saver.store()

    def _is_own_question(self, number: int) -> bool:
        clue = self._table.journal.clue(number)
        return clue.asker == self.seat and clue.answerer != ACCUSED

    def _ask(self, verbs: int, options: list[int]) -> "Screen[Answer]":
        table, usher, view = self._table, self._usher, self.view
        stage = table.console.stage
        if verbs == GO:
            return GO, (yield from usher.over_board("case.moving", view, options))
        if verbs == SHOW:
            return SHOW, (yield from usher.fill_in("case.disprove", stage, view, options))
        verb = verbs if verbs in (SUGGEST, ACCUSE) else 0  # Rivals can leave no choice
        while True:  # until they do not back out
            if verb != verbs:
                verb = yield from usher.over_board("case.turn", view, verb)
            if verb == SUGGEST:
                fixed = table.board.card_at(table.game.pawns[self.seat])
                cards = yield from usher.fill_in("case.suggestion", stage, view, fixed)
            elif verb == ACCUSE:
                cards = yield from usher.fill_in(
                    "notebook.accusation", stage, view, verbs == ACCUSE
                )
            else:
                return verb, 0
            if cards:
                return verb, cards
