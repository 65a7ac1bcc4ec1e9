"""A turn's choices, in the bar beside the board."""

from engine.cards import members
from handheld.buttons import A
from handheld.case import banner
from handheld.menu_list import MenuList
from handheld.stage import SAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.narrator import Narrator
    from handheld.case.person import Person
    from handheld.case.table import Table

_WORDS = ("Roll", "Passage", "Suggest", "Accuse", "End")
_HINTS = "{A}:Choose  {extras}"


def show(table: "Table", person: "Person", narrator: "Narrator", verb: int) -> "Screen[int]":
    """The verb chosen. The menu starts on `verb`, or on the likely one if that is 0."""
    allowed = members(table.game.verbs)
    scene = narrator.scene()
    scene.clear()
    if scene.has_room_below:
        y = scene.band(banner.HEIGHT, 0)
        banner.draw_band(scene, y)
        scene.centred(y + 6, "Your turn, " + table.seat_name(person.seat))
        scene.centred(y + 21, table.console.name_buttons(_HINTS), SAND, True)
        bottom = scene.board.height
    else:
        bottom = scene.hints(_HINTS, scene.stage.height - 1)
    top = bottom - 7 * len(allowed) - 2
    menu = MenuList(scene, scene.middle - 19, top, 38, len(allowed), 7, True)
    menu.label([_WORDS[bit] for bit in allowed])
    verb = (verb or table.likely_verb(person)) & table.game.verbs
    menu.select(table.kept[0] if table.kept else allowed.index(members(verb)[0]) if verb else 0)
    while (button := (yield from table.button(menu.at))) != A:
        menu.follow(button)
    return 1 << allowed[menu.at]
