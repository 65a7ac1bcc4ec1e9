"""The guided case. The Owl gives each tip when it is first needed, and the others wait."""

from engine.cards import SUSPECTS, first_of, has, lowest
from engine.protocol import ACCUSE, END, GO, PASSAGE, ROLL, SHOW, SUGGEST
from engine.save.setup import ASSISTANT_OFF
from handheld import art
from handheld.case.loop.person import Person
from handheld.case.loop.teller import Teller
from handheld.kit.loader import borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.protocol import Answer, Event
    from handheld.case.loop.table import Seat
    from handheld.case.public import PublicView
    from handheld.kit.buttons import Screen

# The keys of the tips. A save has a bit for each, in this order, and one is spare.
_TIPS = (
    "goal hand rolling moving suggesting numbers shown -"
    " silence ending others showing again passage hint"
)
_ROUNDS_OF_PATIENCE = 12  # four times what it takes
_CLUES_BEFORE_HINT = 5  # by then the first tips have sunk in
_MUSTARD = 1  # his picture. He plays next


class Patient:
    """A detective that keeps its accusation to itself while the pupil is in, for many rounds."""

    def __init__(self, public: "PublicView", detective: "Seat") -> None:
        self.public = public
        self.detective = detective

    def observe(self, event: "Event") -> None:
        self.detective.observe(event)

    def decide(self, verbs: int, options: list[int]) -> "Screen[Answer]":
        if self.public.has_person_in() and self.public.rounds <= _ROUNDS_OF_PATIENCE:
            verbs &= ~ACCUSE
        return self.detective.decide(verbs, options)


class Owl(Teller):
    def tip(self, key: str, picture: int) -> "Screen[None]":
        """Give a tip, unless it has been given. If its picture is a card's, it may name that."""
        if not self.has_given(key):
            yield from self.speak(lambda: key, picture)
            self.public.console.save.note_tip(_TIPS.split().index(key))

    def has_given(self, key: str) -> bool:
        return has(self.public.console.save.tips_given(), _TIPS.split().index(key))

    def speak(self, key: "Callable[[], str]", picture: int) -> "Screen[None]":
        """`key` is asked for again after a look at the notepad."""
        public = self.public
        yield from self.usher.settle()
        name = public.cast.name(picture) if picture < art.FIRST_LOCATION_PICTURE else ""
        with borrowed():
            from handheld.case.news import tips

            yield from self.usher.attend(lambda: tips.show(public.stage, key(), picture, name))

    def brief(self, is_secret: bool = False) -> "Screen[None]":
        yield from self.tip("goal", art.SEALED_ENVELOPE)
        yield from super().brief(is_secret)
        yield from self.tip("hand", self.briefing.seat)

    def tell_news(self) -> "Screen[None]":
        if self.briefing.has_news() and not self.briefing.is_owed_answer():
            yield from self.tip("others", art.LENS)
        yield from super().tell_news()

    def explain(self, verbs: int, is_evident: bool) -> "Screen[None]":
        """The tips before a turn's menu. A case `is_evident` once the notepad shows its answer."""
        view = self.view
        clue = view.clue(view.journal.length - 1) if view.journal.length else None
        if clue and clue.asker == self.briefing.seat and verbs == ACCUSE | END:
            if clue.shown:
                yield from self.tip("shown", lowest(clue.shown))
            else:
                yield from self.tip("silence", art.OPEN_ENVELOPE)
        if is_evident:  # at every turn, until they have done it
            view.cursor = (view.best_guess(SUSPECTS), 0)
            yield from self.speak(
                lambda: "accusing" if view.is_solved() else "circling", art.OPEN_ENVELOPE
            )
        elif verbs & ROLL:
            yield from self.point_at_number()
            yield from self.tip("again" if clue and verbs & SUGGEST else "rolling", art.DICE)
            if verbs & PASSAGE:
                yield from self.tip("passage", art.STUDY)
            if view.journal.length > _CLUES_BEFORE_HINT:
                yield from self.tip("hint", art.LENS)
        elif verbs & SUGGEST:
            yield from self.tip("suggesting", art.LENS)
        else:
            yield from self.tip("ending", _MUSTARD)

    def point_at_number(self) -> "Screen[None]":
        """At the first show that the notepad numbers, it opens on one of the three cells."""
        view = self.view
        if self.has_given("numbers") or view.settings.assistant == ASSISTANT_OFF:
            return
        for clue in map(view.clue, view.journal.numbers()):
            if clue.was_shown() and not clue.cards & view.held_by(clue.answerer):
                cards = clue.cards & ~view.lacked_by(clue.answerer)
                view.cursor = (lowest(cards), 1 + view.edition.seats.index(clue.answerer))
                yield from self.tip("numbers", art.NOTEPAD)
                return


class Pupil(Person):
    teller: Owl

    def ask(self, verbs: int, options: list[int], verb: int = 0) -> "Screen[Answer]":
        if verbs == GO:
            yield from self.teller.tip("moving", art.DICE)
        elif verbs == SHOW:
            yield from self.teller.tip("showing", art.CARD_BACK)
        else:
            return (yield from self._take_turn(verbs))
        return (yield from super().ask(verbs, options))

    def _take_turn(self, verbs: int) -> "Screen[Answer]":
        view = self.view
        with borrowed():
            yield from view.knowledge.deduce()
        solution = view.knowledge.solution
        is_evident = sum([view.open_cards(kind) for kind in view.edition.kinds]) == solution
        yield from self.teller.explain(verbs, is_evident)
        # The cursor starts on End even if their own marks say otherwise.
        verb = END if not is_evident and verbs == ACCUSE | END else 0
        while True:
            verb, cards = yield from super().ask(verbs, [], verb)
            if verb != ACCUSE or cards == solution or (yield from self._insists()):
                return verb, cards
            verb = first_of(verbs & ~ACCUSE)

    def _insists(self) -> "Screen[bool]":
        with borrowed():
            from handheld.case.news import tips

            stage = self.table.public.stage
            return (yield from self.usher.attend(lambda: tips.query_accusation(stage)))
