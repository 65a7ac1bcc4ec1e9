"""The loop of a case: ask a seat, apply its answer, and tell everyone what came of it."""

from engine import protocol
from engine.detectives import ADVISER
from engine.knowledge import Knowledge
from engine.protocol import ACCUSE, GO
from engine.save.layout import ANSWERS_AT
from engine.save.setup import PERSON
from handheld.case.narrator import Narrator
from handheld.case.person import Person
from handheld.case.saver import Saver
from handheld.case.table import Table
from handheld.case.usher import LeaveError, Usher
from handheld.kit.loader import visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.protocol import Event
    from handheld.console import Console
    from handheld.kit.buttons import Screen


def show(console: "Console") -> "Screen[bool]":
    """Play the save's case on to its end. True when a rematch has been set up."""
    try:
        return (yield from Play(console).run())
    except LeaveError:
        return False
    finally:
        console.light(0)


class Play:
    def __init__(self, console: "Console") -> None:
        self._table = table = Table(console)
        self._saver = Saver(table)
        self._narrator = Narrator(table)
        self._usher = Usher(table, self._narrator, self._saver)
        for seat in table.edition.seats:
            self._fill_seat(seat, table.setup.players[seat])
        self._usher.begin()

    def _fill_seat(self, seat: int, player: int) -> None:
        table = self._table
        level = ADVISER if player == PERSON else player
        detective = table.board.detective(level, Knowledge(table.facts))
        if player == PERSON:
            table.seats[seat] = table.people[seat] = Person(table, self._usher, seat, detective)
        else:
            table.seats[seat] = detective

    def run(self) -> "Screen[bool]":
        table, game, usher = self._table, self._table.game, self._usher
        table.tell(game.events)
        if table.console.save.end > ANSWERS_AT:
            yield from visit("case.replay", table)
            usher.expect_stray_presses()
        self._narrator.turn_to(game.player)
        if usher.holder and game.verbs:
            yield from usher.holder.brief()
        # A last guess follows at once, so there is nothing to choose to watch.
        while game.verbs and (table.has_person_in() or game.verbs == ACCUSE):
            yield from self._take_answer()
        if game.verbs:
            self._narrator.is_skipping = yield from usher.show(
                "case.notices:off_the_case", table.console.stage, table.is_shared
            )
        while game.verbs:
            yield from self._take_answer()
        table.console.light(0)
        table.seats.clear()  # the debrief needs the room
        usher.make_room()
        return bool((yield from visit("case.closed", table)))

    def _take_answer(self) -> "Screen[None]":
        table, game = self._table, self._table.game
        seat, asker, clues = game.seat, game.player, table.journal.length
        if seat not in table.people:
            self._usher.expect_stray_presses()
        if game.verbs == GO:
            yield from game.walks.search()
        verb, value = yield from table.seats[seat].decide(game.verbs, game.options())
        events = table.tell(game.answer(verb, value))
        self._saver.record(seat, asker, verb, value)
        for event in events:
            yield from self._present(event)
        if not table.is_shared and not self._narrator.is_instant():
            for person in table.people.values():
                person.assume_watched(clues)

    def _present(self, event: "Event") -> "Screen[None]":
        table, usher, narrator = self._table, self._usher, self._narrator
        kind, seat, cards, _ = event
        if kind == protocol.TURN:
            if usher.holder:
                yield from usher.holder.hear_answer()  # before the device moves on
            if usher.holder is not table.people.get(seat):
                usher.make_public()
            if not narrator.is_skipping:
                self._saver.begin_turn()
        elif kind == protocol.SUGGESTED:
            usher.expect_stray_presses()
        elif kind == protocol.SHOWED and narrator.player not in table.people:
            usher.make_public()
        elif kind in (protocol.RIGHT, protocol.WRONG):
            usher.make_public()
            narrator.strike()  # it is set up again with that seat crossed out
            if not narrator.is_skipping:
                yield from usher.fill_in("case.verdict", table, seat, cards, kind == protocol.RIGHT)
        yield from usher.attend(narrator.tell, event)
