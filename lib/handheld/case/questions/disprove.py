"""Disprove the Suggestion. It looks, sounds and answers the same with one card to show or three."""

from engine.cards import has, lowest, members, only
from handheld.cast import CAPTION_LETTERS
from handheld.kit.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, step
from handheld.kit.colours import GOLD, INK, PAPER, SAND, SILVER, SLATE
from handheld.kit.layout import FRAMED, GAP, LINE, TINY_LINE
from handheld.kit.lettering import POINTER
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region
    from handheld.kit.stage import Stage
    from handheld.notebook.view import SeatView

_CURSOR = FRAMED + 2 * GAP
_LABEL = TINY_LINE + GAP
_MOST_NAMES = 3  # on a line

say = Wording("disprove")


class DisproveForm:
    def __init__(self, stage: "Stage", view: "SeatView", options: list[int]) -> None:
        self.stage = stage
        self.view = view
        self.options = options
        self.facts = view.knowledge.facts
        self.seen_before = view.knowledge.shown_to[self.facts.asker]
        # Showing a card again gives nothing away.
        again = [option for option in options if option & self.seen_before]
        self.at = options.index(again[0]) if again else 0

    def show(self) -> "Screen[int]":
        """The card, as a mask."""
        view, named = self.view, members(self.facts.named)
        cast = view.cast
        page = Dialog(self.stage, say("title"), say("footer"))
        top, middle, choice_row, note = page.body.spread(
            LINE + _LABEL, _CURSOR + 2 * _LABEL, LINE, TINY_LINE
        )
        page.text(top.cut_top(LINE), say("suggests", name=cast.full_seat_name(self.facts.asker)))
        asked = view.edition.seats_after(self.facts.asker)
        passers = [cast.seat_name(seat) for seat in asked[: asked.index(view.knowledge.me)]]
        if passers:
            page.text(top, _who_passed(passers), SILVER, tiny=True)
        if view.edition.shows_face_up:
            page.text(note, say("stays_face_up"), SAND, tiny=True)
        elif view.fetched_by == view.journal.length:
            page.text(note, say("fetched", room=cast.full_name(named[-1])), SAND, tiny=True)
        columns = middle.columns(len(named))
        frames = [column.cut_top(_CURSOR).centre(_CURSOR, _CURSOR) for column in columns]
        cursor = page.box(frames[0], GOLD)
        for card, frame, column in zip(named, frames, columns):
            page.picture(frame, cast.picture(card), INK, only(card) not in self.options)
            self.draw_labels(page, column, card)
        choice = page.field(choice_row, GOLD)
        while True:
            card = lowest(self.options[self.at])
            page.move(cursor, frames[named.index(card)])
            choice.show(POINTER + " " + say("show", card=cast.full_name(card)))
            button = yield BUTTON
            if button == A:
                page.footer.show(say("thinking"))  # seen only if there are deductions to make
                return only(card)
            self.at = (self.at + step(button, LEFT | UP, RIGHT | DOWN)) % len(self.options)

    def draw_labels(self, page: Dialog, column: "Region", card: int) -> None:
        is_held = only(card) in self.options
        if has(self.facts.face_up, card):
            state = "face_up"
        elif has(self.seen_before, card):
            state = "seen"
        else:
            state = "unseen" if is_held else "not_held"
        name = self.view.cast.full_name(card, CAPTION_LETTERS)
        page.text(column.cut_top(_LABEL), name, PAPER if is_held else SLATE, tiny=True)
        page.text(column, say(state), SAND if is_held else SLATE, tiny=True)


def _who_passed(names: list[str]) -> str:
    if len(names) > _MOST_NAMES:
        return say("many_passed", count=len(names))
    return say("passed", names=", ".join(names))
