"""The course of a case: who is asked next, who may look, and when it is saved."""

from engine import protocol
from engine.journal import ACCUSED, unpack
from engine.protocol import ACCUSE, GO, SHOW, SUGGEST
from handheld.case.narrator import Narrator
from handheld.case.scene import Scene
from handheld.case.table import LeaveError
from handheld.loader import visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.protocol import Answer, Event
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Table

_SETTLE_MS = 300  # longer than the gap between impatient presses


class Play:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._was_watching = False
        self._has_warned = False
        self._has_retired = False

    def run(self) -> "Screen[bool]":
        """Play from the saved answers to the end. True when a rematch has been set up."""
        table = self._table
        for verb, value in table.console.save.answers():
            table.answer(verb, value)
        self._scene = Scene(table)
        self._narrator = Narrator(table, self._scene)
        try:
            if table.holder and not table.holder.has_seen_hand:
                yield from self._brief(table.holder)
            self._scene.clear()
            while table.game.verbs:
                yield from self._take_answer()
        except LeaveError:
            return False
        finally:
            table.console.light(0)
        del self._scene, self._narrator  # the debrief needs the room
        return bool((yield from visit("closed", table, *table.game.events[-1][1:3])))

    def _take_answer(self) -> "Screen[None]":
        table = self._table
        game, save = table.game, table.console.save
        if not (table.has_person_in() or self._has_retired or game.SEATS == 2):
            self._has_retired = True
            table.is_skipping = yield from visit("retired", table)
            self._scene.clear()
        if table.is_answered_by_device():
            self._was_watching = True
            verb, value = yield from table.detectives[game.seat].decide(game.verbs, game.options())
        else:
            yield from self._brief(table.people[game.seat])
            table.is_asking = True
            verb, value = yield from self._ask(table.people[game.seat])
            table.is_asking = False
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
        if kind == protocol.RIGHT or kind == protocol.WRONG:
            if not table.is_skipping:
                yield from visit("verdict", table, seat, cards, kind == protocol.RIGHT)
            if kind == protocol.WRONG and table.is_shared:
                table.holder = None
            self._scene.show_turn(seat)
            return
        if kind == protocol.TURN:
            if table.holder:
                yield from self._show_answer(table.holder)
            if table.is_shared and table.holder is not table.people.get(seat):
                table.holder = None
            if seat in table.people:
                table.store()
        self._was_watching |= kind == protocol.SUGGESTED
        yield from self._narrator.tell(event)
        if kind == protocol.TURN:
            yield 0  # the screen stays alive however fast the turns go by

    def _settle(self) -> "Screen[None]":
        """Wait for a gap in the presses: one meant to hurry the computer must answer nothing."""
        while self._was_watching:
            self._was_watching = bool((yield _SETTLE_MS))

    def _brief(self, person: "Person") -> "Screen[None]":
        """Get the device to a person, and tell them what happened since they last looked."""
        table = self._table
        yield from self._settle()
        if table.holder is not person:
            table.holder = None
            yield from visit("curtain", table, person.seat)
            table.holder = person
        yield from person.review()
        if not person.has_seen_hand:
            yield from visit("hand", table, person)
            person.has_seen_hand = True
        yield from self._show_answer(person)
        if person.news.entries and (table.is_shared or self._narrator.is_instant()):
            yield from visit("news", table, person)
        person.news.entries.clear()
        if table.console.save.is_full() and not self._has_warned:
            self._has_warned = True
            yield from visit("too_long", table.console)

    def _show_answer(self, person: "Person") -> "Screen[None]":
        """The answer to a person's own suggestion, if they have not had it yet."""
        entries = person.news.entries
        if entries:
            asker, _, answerer, _ = unpack(entries[0])
            if asker == person.seat and answerer != ACCUSED:
                yield from self._settle()
                yield from visit("shown", self._table, entries.pop(0))

    def _ask(self, person: "Person") -> "Screen[Answer]":
        table = self._table
        verbs = table.game.verbs
        if verbs == GO:
            return GO, (yield from visit("moving", table, person, self._scene))
        if verbs == SHOW:
            return SHOW, (yield from visit("disprove", table, person))
        verb = 0
        while True:
            forced = verbs in (SUGGEST, ACCUSE)
            verb = verbs if forced else (yield from visit("turn", table, person, self._scene, verb))
            if not verb & (SUGGEST | ACCUSE):
                return verb, 0
            cards = yield from visit("suggest" if verb == SUGGEST else "accuse", table, person)
            if cards:
                return verb, cards
