"""A turn's choices, beside the board."""

from board_data.rivals import BODY, START
from engine.cards import has, singles
from engine.protocol import ACCUSE, END, PASSAGE, ROLL, SUGGEST
from handheld.case.board.board import NO_CARD
from handheld.kit.buttons import BUTTON, A
from handheld.kit.colours import INK, SAND
from handheld.kit.layout import GAP, LETTER, ROW
from handheld.kit.menu import INDENT, text_menu
from handheld.kit.page import FOOTER_HEIGHT
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.board.narrator import Narrator
    from handheld.kit.buttons import Screen
    from handheld.notebook.view import SeatView

_KEYS = {ROLL: "roll", PASSAGE: "passage", SUGGEST: "suggest", ACCUSE: "accuse", END: "end"}

say = Wording("turn")


class TurnForm:
    """It starts on `verb`, or on the likely choice if that is 0."""

    def __init__(
        self, narrator: "Narrator", view: "SeatView", verbs: int, verb: int, was_fetched: bool
    ) -> None:
        self.narrator = narrator
        self.view = view
        self.was_fetched = was_fetched  # to another room, since their last move
        self.place = narrator.board.pawns[view.knowledge.me]
        self.verbs = singles(verbs)
        if not verb and narrator.public.is_shared and verbs & ROLL and not was_fetched:
            verb = ROLL  # in the open, there are no notes to say whether to stay
        verb = verb or _likely_verb(view, verbs, self.place)
        self.row = self.verbs.index(verb) if verb in self.verbs else 0
        self.was_solved = view.is_solved()

    def show(self) -> "Screen[int]":
        scene, place = self.narrator.scene(), self.place
        if self.view.is_solved() and not self.was_solved and ACCUSE in self.verbs:
            self.was_solved = True  # by the marks that they have just made
            self.row = self.verbs.index(ACCUSE)
        news = self.news()
        if news:
            scene.caption(place).show(news)
        if scene.footer:
            scene.show_buttons(say("footer"))
        elif not news:
            band = scene.band(FOOTER_HEIGHT + GAP, place)
            scene.words.text(band, say("footer"), SAND, tiny=True)
        items = [say(_KEYS[verb]) for verb in self.verbs]
        width = INDENT + LETTER * max([len(item) for item in items]) + GAP
        # It keeps to the bar. Where that is too narrow, only the chosen row lies over the rooms.
        area = scene.stage.whole()
        area.cut_bottom(max(scene.below.height, ROW))
        bar = area.cut_right(max(area.width - scene.map.width, width - 1))
        panel = bar.cut_bottom((ROW - 1) * len(items)).centre(width, (ROW - 1) * len(items))
        panel.x = max(panel.x, bar.x)
        scene.reveal_bar(panel.y >= scene.spare.y)
        if panel.x + INDENT <= scene.map.width:
            scene.panel.box(panel.copy().cut_right(width - INDENT + 1), INK)
        menu = text_menu(scene.panel, panel, items, self.row)
        while (button := (yield BUTTON)) != A:
            menu.follow(button)
            self.row = menu.at
        return self.verbs[self.row]

    def news(self) -> str:
        """Where they have been fetched to; or in Rivals, where the other went."""
        view, board = self.view, self.narrator.board
        if self.was_fetched:
            return say("fetched", room=view.cast.name(board.card_at(self.place)))
        if view.edition.has_rooms or ROLL not in self.verbs:
            return ""
        from engine.rivals import steps_between

        (rival,) = view.edition.seats_after(view.knowledge.me)
        name, place = view.cast.seat_name(rival), board.pawns[rival]
        if board.card_at(place) != NO_CARD:
            return say("at_evidence", name=name, card=view.cast.name(board.card_at(place)))
        steps = steps_between(place, BODY)
        key = ("at_body", "by_body", "near_body")[min(steps, 2)]
        return "" if place == START else say(key, name=name, count=steps)


def _likely_verb(view: "SeatView", verbs: int, place: int) -> int:
    """What a person who follows their notepad would choose, if it is offered."""
    if view.is_solved():
        return ACCUSE
    if not view.edition.has_rooms:
        return END
    from engine.mansion import passage_from, room_at

    if verbs & ROLL:
        useful = view.useful_rooms()
        if has(useful, room_at(place)):
            return SUGGEST
        return PASSAGE if has(useful, room_at(passage_from(place))) else ROLL
    return SUGGEST if verbs & SUGGEST else END
