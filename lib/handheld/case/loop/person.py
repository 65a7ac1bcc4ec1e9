"""A person's seat. It is told events and asked questions, just as a detective's is."""

from engine import protocol
from engine.protocol import ACCUSE, GO, SHOW, SUGGEST
from handheld.kit.loader import borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.protocol import Answer, Event
    from handheld.case.loop.table import AnyDetective
    from handheld.case.loop.teller import Teller
    from handheld.kit.buttons import Screen


class Person:
    def __init__(self, teller: "Teller", adviser: "AnyDetective") -> None:
        self.teller = teller
        self.adviser = adviser  # keeps their knowledge, gives their hints, and may show for them
        self.briefing = teller.briefing
        self.seat = teller.briefing.seat
        self.view = teller.view
        self.usher = teller.usher
        self.table = teller.usher.table
        self.was_fetched = False  # to another room, since their last move

    def observe(self, event: "Event") -> None:
        self.adviser.observe(event)
        kind, seat, cards, _ = event
        if kind in (protocol.TURN, protocol.ROLLED):
            return
        view = self.view
        place = self.table.board.pawns[self.seat]
        if kind == protocol.SUGGESTED and seat != self.seat and place != self.place:
            view.fetched_by = view.journal.length
            self.was_fetched = True
        elif kind == protocol.SHOWED:
            view.note_answer(cards)
            if seat == self.seat and not self.table.is_left_to_device(SHOW):
                self.briefing.note_all_told()
        self.place: int = place

    def decide(self, verbs: int, options: list[int]) -> "Screen[Answer]":
        if self.table.is_left_to_device(verbs):
            return (yield from self.adviser.decide(verbs, options))
        self.usher.asked = self.briefing
        yield from self.teller.brief(is_secret=verbs == SHOW)
        self.usher.view().knowledge.me = self.seat  # in the open, that is the bystanders' view
        self.table.question = self.adviser, verbs, options
        with borrowed():
            verb, value = yield from self.ask(verbs, options)
        self.table.question = self.usher.asked = None
        self.note_answered(verb)
        return verb, value

    def note_answered(self, verb: int) -> None:
        """Now, or in a save that is being replayed. Either way they had been told all before."""
        self.briefing.has_seen_hand = True
        self.briefing.note_all_told()
        if verb != SHOW:
            self.was_fetched = False

    def ask(self, verbs: int, options: list[int], verb: int = 0) -> "Screen[Answer]":
        """A turn's menu starts on `verb`, or on the likely choice if that is 0."""
        if verbs in (GO, SHOW):
            return verbs, (yield from self._fill_in(verbs, verbs, options))
        is_forced = verbs in (SUGGEST, ACCUSE)  # Rivals can leave no choice
        while True:  # until they do not back out
            verb = verbs if is_forced else (yield from self._choose_verb(verbs, verb))
            if verb not in (SUGGEST, ACCUSE):
                return verb, 0
            if cards := (yield from self._fill_in(verb, verbs, options)):
                return verb, cards

    def _choose_verb(self, verbs: int, verb: int) -> "Screen[int]":
        from handheld.kit import menu  # noqa: F401  (out here, it stays for the form that follows)

        with borrowed():
            from handheld.case.questions.turn import TurnForm

            form = TurnForm(self.usher.narrator, self.usher.view(), verbs, verb, self.was_fetched)
            return (yield from self.usher.attend(form.show))

    def _fill_in(self, verb: int, verbs: int, options: list[int]) -> "Screen[int]":
        """The value that goes with a verb, or 0 if they back out."""
        table, view, stage = self.table, self.usher.view(), self.table.public.stage
        if verb == GO:
            from handheld.case.questions.moving import MoveForm

            form = MoveForm(self.usher.narrator, view, options, table.game.walk_to).show
        elif verb == SHOW:
            self.usher.narrator.make_way()
            from handheld.case.questions.disprove import DisproveForm

            form = DisproveForm(stage, view, options).show
        elif verb == SUGGEST:
            picks: list[int] = []
            return (yield from self.usher.attend(lambda: self.suggest(picks)))
        else:
            self.usher.narrator.pack_away()  # after a verdict it is set up anew anyway
            from handheld.notebook.accusation import AccusationForm

            form = AccusationForm(stage, view, is_last_guess=verbs == ACCUSE).show
        return (yield from self.usher.attend(form))

    def suggest(self, picks: list[int]) -> "Screen[int]":
        """Only the picks are kept while the notepad is open, which needs the form's room."""
        self.usher.narrator.make_way()
        with borrowed():
            from handheld.case.questions.suggestion import SuggestionForm

            stage, fixed = self.table.public.stage, self.table.board.card_at(self.place)
            return (yield from SuggestionForm(stage, self.usher.view(), fixed, picks).show())
