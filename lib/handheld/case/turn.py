"""A turn's choices, over the edge of the board."""

from engine.cards import lowest, singles
from handheld.kit.buttons import BUTTON, A
from handheld.kit.colours import INK, OAK, SAND
from handheld.kit.layout import GAP, LETTER, LINE, ROW, TINY_LINE
from handheld.kit.menu import INDENT, text_menu
from handheld.kit.page import FOOTER_HEIGHT
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.narrator import Narrator
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen
    from handheld.notebook.view import SeatView

say = Wording("turn")


class Form:
    """It starts on `verb`, or on the likely choice if that is 0."""

    def __init__(self, table: "Table", narrator: "Narrator", view: "SeatView", verb: int) -> None:
        self._narrator = narrator
        self._name = table.cast.seat_name(view.knowledge.me)
        self._verbs = singles(table.game.verbs)
        verb = verb or table.board.likely_verb(view)
        self._row = self._verbs.index(verb) if verb in self._verbs else 0

    def show(self) -> "Screen[int]":
        scene = self._narrator.scene()
        items = [say.one("verbs", lowest(verb)) for verb in self._verbs]
        whole = scene.stage.whole()
        if scene.below.height >= 3 * LINE:
            whole.cut_bottom(scene.below.height)
            greeting, footer = scene.below.spread(LINE, TINY_LINE)
            scene.text(greeting, say("greeting", name=self._name))
        else:
            footer = whole.cut_bottom(FOOTER_HEIGHT)
            scene.box(footer, INK)
        scene.text(footer, say("footer"), SAND, tiny=True)
        width = INDENT + LETTER * max([len(item) for item in items]) + 2 * GAP
        panel = whole.cut_right(width).cut_bottom((ROW - 1) * len(items) + GAP)
        scene.make_way(panel)
        scene.box(panel, OAK)
        scene.box(panel.inset(1, 1), INK)
        menu = text_menu(scene, panel.inset(1, 1), items, self._row)
        while (button := (yield BUTTON)) != A:
            menu.follow(button)
            self._row = menu.at
        return self._verbs[self._row]
