"""The course of a case: who is asked next, who may look, and when it is saved."""

from engine import protocol
from engine.journal import ACCUSED, unpack
from engine.protocol import ACCUSE, GO, ROLL, SHOW, SUGGEST
from handheld.buttons import START
from handheld.case.narrator import Narrator
from handheld.case.table import LeaveError, SetAsideError
from handheld.loader import loaded, unload_all_but, visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.protocol import Answer, Event
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Table

_SETTLE_MS = 300  # longer than the gap between impatient presses


class Play:
    """One thing at a time is in memory: the board, a question, or what Select or Start opens."""

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._resident = loaded()
        self._was_watching = self._has_warned = self._has_retired = self._is_asking = False

    def run(self) -> "Screen[Any]":
        """Play on to the end. True when a rematch has been set up."""
        table = self._table
        for verb, value in table.console.save.answers():
            table.answer(verb, value)
            if verb == GO:
                yield 0
        if table.holder and table.game.verbs & ROLL:  # all was told before this turn began
            table.holder.news.entries.clear()
        self._narrator = Narrator(table)
        yield 0
        try:
            if table.holder and not table.holder.has_seen_hand:
                yield from self._brief(table.holder)
            while table.game.verbs:
                yield from self._take_answer()
        except LeaveError:
            return False
        finally:
            table.console.light(0)
        table.detectives.clear()  # the debrief needs the room
        _, winner, solution, _ = table.game.events[-1]
        return (yield from self._visit("closed", winner, solution))

    def _take_answer(self) -> "Screen[None]":
        table = self._table
        game, save = table.game, table.console.save
        if not (table.has_person_in() or self._has_retired or game.SEATS == 2):
            self._has_retired = True
            table.is_skipping = yield from self._visit("retired")
        if table.is_answered_by_device():
            self._was_watching = True
            self._narrator.scene()
            verb, value = yield from table.detectives[game.seat].decide(game.verbs, game.options())
        else:
            yield from self._brief(table.people[game.seat])
            self._is_asking = True
            verb, value = yield from self._ask(table.people[game.seat])
            self._is_asking = False
        events = table.answer(verb, value)
        save.add(verb, value)
        if not game.verbs:
            save.close(events[-1][1] in table.people)
            table.console.store()
        elif verb == ACCUSE:
            table.store()
        for event in events:
            yield from self._present(event)

    def _present(self, event: "Event") -> "Screen[None]":
        table = self._table
        kind, seat, cards, _ = event
        is_verdict = kind in (protocol.RIGHT, protocol.WRONG)
        if kind == protocol.TURN and table.holder:
            yield from self._show_answer(table.holder)
        # A verdict, another's turn and the rest of a computer's are for everyone to watch.
        is_public = (
            is_verdict
            or (kind == protocol.TURN and table.holder is not table.people.get(seat))
            or (kind == protocol.SHOWED and self._narrator.player not in table.people)
        )
        if is_public and table.is_shared:
            table.holder = None
        if is_verdict:
            self._narrator.strike()  # it is set up again with that seat crossed out
            if not table.is_skipping:
                yield from self._visit("verdict", seat, cards, kind == protocol.RIGHT)
        if kind == protocol.TURN and seat in table.people:
            table.store()
        self._was_watching |= kind == protocol.SUGGESTED
        while True:
            try:
                return (yield from self._narrator.tell(event))
            except SetAsideError as error:
                button = error.args[0]
            yield from self._open_extra(button, None if table.is_shared else table.holder)

    def _visit(self, screen: str, *arguments: "Any") -> "Screen[Any]":
        """Show a screen, and again from where it was each time that it is set aside."""
        table = self._table
        table.kept = ()
        while True:
            unload_all_but(self._resident)  # what the detectives think with
            if screen not in ("turn", "moving"):
                self._narrator.strike()
            try:
                return (yield from visit(screen, table, *arguments))
            except SetAsideError as error:
                button = error.args[0]
            yield from self._open_extra(button, table.holder)

    def _open_extra(self, button: int, person: "Person | None") -> "Screen[None]":
        table = self._table
        if person:
            yield from person.review()
        self._narrator.strike()
        unload_all_but(self._resident)
        screen = "notepad"
        if button == START:
            table.store()
            screen = yield from visit("menu", table, person, self._is_asking)
        if screen in ("howto", "settings"):
            yield from visit(screen, table.console)
        elif screen:
            yield from visit(screen, table, person)
        if person:
            yield from person.review()

    def _settle(self) -> "Screen[None]":
        """Wait for a gap in the presses: one meant to hurry the computer must answer nothing."""
        while self._was_watching:
            self._was_watching = bool((yield _SETTLE_MS))

    def _brief(self, person: "Person") -> "Screen[None]":
        """Get the device to a person, and tell them what happened since they last looked."""
        table = self._table
        if table.holder is not person:
            table.holder = None
            yield from self._settle()
            yield from self._visit("curtain", person.seat)
            table.holder = person
        yield from person.review()
        yield from self._settle()
        if not person.has_seen_hand:
            yield from self._visit("hand", person)
            person.has_seen_hand = True
        yield from self._show_answer(person)
        if person.news.entries and (table.is_shared or self._narrator.is_instant()):
            yield from self._visit("news", person)
        person.news.entries.clear()
        if table.console.save.is_full() and not self._has_warned:
            self._has_warned = True
            yield from self._visit("too_long")

    def _show_answer(self, person: "Person") -> "Screen[None]":
        """The answer to a person's own suggestion, if they have not had it yet."""
        entries = person.news.entries
        if entries:
            asker, _, answerer, _ = unpack(entries[0])
            if asker == person.seat and answerer != ACCUSED:
                yield from self._settle()
                yield from self._visit("shown", entries.pop(0))

    def _ask(self, person: "Person") -> "Screen[Answer]":
        verbs = self._table.game.verbs
        if verbs == GO:
            return GO, (yield from self._visit("moving", person, self._narrator))
        if verbs == SHOW:
            return SHOW, (yield from self._visit("disprove", person))
        verb = 0
        while True:
            if verbs in (SUGGEST, ACCUSE):
                verb = verbs
            else:
                verb = yield from self._visit("turn", person, self._narrator, verb)
            if not verb & (SUGGEST | ACCUSE):
                return verb, 0
            cards = yield from self._visit("suggest" if verb == SUGGEST else "accuse", person)
            if cards:
                return verb, cards
