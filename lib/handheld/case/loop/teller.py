"""Tells a person what has happened since they last looked."""

from engine.save.setup import INSTANT, TIMED_CLUES
from handheld.kit.loader import borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.loop.briefing import Briefing
    from handheld.case.loop.usher import Usher
    from handheld.kit.buttons import Screen


class Teller:
    def __init__(self, usher: "Usher", briefing: "Briefing") -> None:
        self.usher = usher
        self.briefing = briefing
        self.view = briefing.view
        self.public = usher.public

    def brief(self, is_secret: bool = False) -> "Screen[None]":
        """Tell this person all that they have yet to be told, before a question.

        Afterwards they have the device to themselves only if it `is_secret`, or they play alone.
        """
        usher, briefing = self.usher, self.briefing
        usher.loan.give_back()  # a person's screens need the room that the detectives think in
        yield from usher.review()
        if not briefing.has_seen_hand and not is_secret:
            yield from self._show_hand()
        yield from self.tell_news()
        if is_secret:
            yield from usher.hand_to(briefing)
        elif self.public.is_shared:
            usher.make_public()
            yield from usher.review()
        if not briefing.has_seen_hand:
            yield from self._show_hand()
        yield from usher.settle()
        if self.public.console.save.is_full() and not briefing.knows_save_is_full:
            briefing.knows_save_is_full = True
            with borrowed():
                from handheld.case.news import notices

                yield from usher.attend(lambda: notices.save_is_full(self.public.stage))

    def tell_news(self) -> "Screen[None]":
        """Every clue that they have yet to be told, each waiting for a press."""
        usher, briefing = self.usher, self.briefing
        while briefing.has_news():
            if briefing.is_owed_secret():
                yield from usher.hand_to(briefing)
            else:
                usher.make_public()
            yield from usher.settle()
            usher.narrator.make_way()
            first = briefing.next_clue()
            with borrowed():
                clues = yield from self._tell_clues(first)
            briefing.note_told(clues)
            for number in range(first, first + clues) if not usher.holder else ():
                usher.note_watched(number)

    def _tell_clues(self, number: int) -> "Screen[int]":
        """One screen of them, from this one. Returns how many it had."""
        public, view, settings = self.public, self.usher.view(), self.public.console.settings
        if self.briefing.is_owed_answer():
            from handheld.case.news.shown import Shown

            yield from self.usher.attend(Shown(public, view, number).show)
        elif settings.speed == INSTANT and settings.clues == TIMED_CLUES:
            from handheld.notebook import log

            return (yield from self.usher.attend(lambda: log.show_news(public.stage, view, number)))
        else:
            from handheld.case.news import announcement

            yield from self.usher.attend(lambda: announcement.show(public, view, number, True))
        return 1

    def _show_hand(self) -> "Screen[None]":
        yield from self.usher.hand_to(self.briefing)
        yield from self.usher.settle()
        self.usher.narrator.make_way()
        with borrowed():
            from handheld.case.news.hand import Hand

            yield from self.usher.attend(Hand(self.public.console, self.view).show)
        self.briefing.has_seen_hand = True
