"""The loop of a case: ask a seat, apply its answer, and tell everyone what came of it."""

from engine import protocol
from engine.detectives import EXPERT
from engine.protocol import ACCUSE, END, ROLL
from engine.save.setup import WAITING_CLUES
from handheld.case import news, questions  # noqa: F401  (so that they are looked for only once)
from handheld.case.board.narrator import Narrator
from handheld.case.loop.saver import Saver
from handheld.case.loop.table import LeaveError, Table
from handheld.case.loop.usher import Usher
from handheld.kit.buttons import BUSY
from handheld.kit.loader import borrowed, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.protocol import Event
    from handheld.case.public import PublicView
    from handheld.kit.buttons import Screen
    from handheld.notebook.view import SeatView


def show(public: "PublicView") -> "Screen[tuple[type[Game], list[SeatView]] | None]":
    """None if the case is left. Otherwise its rules, to replay it with, and its people's views."""
    try:
        yield BUSY  # loading a case takes a PyGamer half a second, so it is done in parts
        play = Play(Table(public))
        yield BUSY
        with borrowed() as play.usher.loan:
            yield from play.run()
    except LeaveError:
        return None
    finally:
        public.console.light(0)
        public.stage.blank()
    return type(play.table.game), [play.people[seat].view for seat in public.people]


class Play:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.public = table.public
        self.saver = Saver(table)
        self.narrator = Narrator(table.public, table.board, table.game.search)
        self.usher = Usher(table, self.narrator, self.saver)
        with borrowed():
            from handheld.case.loop import seats

            self.people = seats.fill(self.usher)

    def run(self) -> "Screen[None]":
        game, console, usher = self.table.game, self.table.console, self.usher
        self.table.tell(game.events)
        if console.save.has_answers():
            yield from self._replay()
            usher.expects_stray_presses = True
        self.narrator.turn_to(game.player)
        self.narrator.unpack()
        yield BUSY
        if console.is_new_case:
            yield from self.open_case()
        if usher.holder and game.verbs:
            yield from self.people[usher.holder.seat].teller.brief()
        # A last guess follows at once, so there is nothing to choose to watch.
        while game.verbs and (self.public.has_person_in() or game.verbs == ACCUSE):
            yield from self._take_answer()
        if game.verbs:
            self.narrator.is_skipping = yield from self._offer_to_skip()
            self.narrator.scene()
        while game.verbs:
            yield from self._take_answer()

    def _replay(self) -> "Screen[None]":
        with borrowed():
            from handheld.case.loop import replay

            yield from replay.show(self.table, self.people)

    def open_case(self) -> "Screen[None]":
        with borrowed():
            from handheld.case.news import prologue

            yield from self.usher.attend(lambda: prologue.show(self.table.console))

    def _offer_to_skip(self) -> "Screen[bool]":
        stage, is_shared = self.public.stage, self.public.is_shared
        with borrowed():
            from handheld.case.news import notices

            return (yield from self.usher.attend(lambda: notices.off_the_case(stage, is_shared)))

    def _take_answer(self) -> "Screen[None]":
        table, game = self.table, self.table.game
        seat, verbs = game.seat, game.verbs
        is_expert = table.setup.players[seat] == EXPERT
        if is_expert and verbs == ACCUSE | END and not self.narrator.is_skipping:
            self.narrator.watch()  # it is slow to weigh a guess, so the board comes back first
            yield BUSY
        if seat not in self.people:
            self.usher.expects_stray_presses = True
            if seat == game.player:
                tidy()
        yield from game.search()
        verb, value = yield from table.seats[seat].decide(verbs, game.options())
        # The thinking makes way for the path search, and an Expert's for any screen.
        if verb == ROLL or is_expert:
            self.usher.loan.give_back()
            tidy()
        if verb == ROLL:
            self.narrator.make_way_for_roll()
        with borrowed():
            events = table.tell(game.answer(verb, value))
        self.saver.record(seat, verbs, verb, value)
        for event in events:
            yield from self._present(event)

    def _present(self, event: "Event") -> "Screen[None]":
        usher = self.usher
        kind, seat, cards, _ = event
        if kind == protocol.TURN:
            usher.make_public()
            usher.expects_stray_presses |= self.public.is_shared  # the last player's press too many
            if not self.narrator.is_skipping:
                self.saver.begin_turn()
        is_last_pass = kind == protocol.PASSED and seat == self.public.facts.last_asked
        if kind == protocol.SHOWED or is_last_pass:
            yield from self._present_clue()
        elif kind in (protocol.RIGHT, protocol.WRONG):
            yield from self._present_verdict(seat, cards, kind == protocol.RIGHT)
        elif kind not in (protocol.SUGGESTED, protocol.PASSED):
            yield from usher.attend(lambda: self.narrator.tell(event))

    def _present_clue(self) -> "Screen[None]":
        """A suggestion has had its answer. Whoever is not told now is told before they play."""
        public, usher = self.public, self.usher
        usher.make_public()
        alone, asker = usher.holder, self.people.get(public.facts.asker)
        if asker and (alone or not asker.briefing.is_owed_secret()):
            yield from asker.teller.tell_news()
            return
        if alone and not alone.has_news():  # it was they who showed
            return
        waits = public.has_person_in() and public.console.settings.clues == WAITING_CLUES
        if alone and waits:
            yield from self.people[alone.seat].teller.tell_news()
        elif waits or not self.narrator.is_instant():
            if waits:
                yield from usher.settle()
            self.narrator.make_way()
            view, number = usher.view(), public.journal.length - 1
            with borrowed():
                from handheld.case.news import announcement

                yield from usher.attend(lambda: announcement.show(public, view, number, waits))
            usher.note_watched(number)

    def _present_verdict(self, seat: int, cards: int, is_right: bool) -> "Screen[None]":
        usher = self.usher
        usher.make_public()
        self.narrator.pack_away()  # the board is set up again with that seat crossed out
        if self.narrator.is_skipping:
            return
        usher.loan.give_back()
        with borrowed():
            from handheld.case.news.verdict import Verdict

            yield from usher.attend(Verdict(self.public, seat, cards, is_right).show)
        if not is_right:
            usher.note_watched(self.public.journal.length - 1)
