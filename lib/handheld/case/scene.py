"""The screen that a case returns to: the board, the bar beside it, and a banner over them."""

from displayio import Group

from handheld.case.board import CROSS_ICON, Board
from handheld.lettering import write
from handheld.page import Page
from handheld.stage import GOLD, NIGHT, SAND, WINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table

_BEFORE_DICE = 12  # in the icons


class Scene(Page):
    """`clear` takes away whatever was added since it was made."""

    def __init__(self, table: "Table", player: int) -> None:
        stage = table.console.stage
        super().__init__(stage)
        self._table = table
        self.board = board = Board(table)
        stage.display.root_group = root = Group()
        root.append(stage.rectangle(0, 0, stage.display.width, stage.display.height, NIGHT))
        root.append(board.group)
        root.append(self.group)
        self.has_room_below = stage.height - board.height > 36
        self.middle = middle = (board.width + 161) // 2
        self._name = self.field(0, 0, 7, GOLD, True)
        self.box(middle - 17, 9, 34, 34, GOLD)
        self._portrait = self.picture(middle - 16, 10, 0)
        self._seat_mark = self.box(0, 0, 12, 11, WINE)
        for seat in range(table.game.SEATS):
            x, y = self._chip(seat)
            self.icons(x + 1, y, [table.head(seat)])
            if table.game.out >> seat & 1:
                self.icons(x + 1, y, [CROSS_ICON])
        self._dice = [self.icons(middle - 11 + 12 * die, 67, [0]) for die in (0, 1)]
        if table.face_up:
            self.icons(middle - 20, 55, [CROSS_ICON])
            self.text(middle - 9, 58, "Face up", SAND, True)
        self._parts = len(self.group)
        self.show_turn(player)
        self.show_dice(table.dice)

    def _chip(self, seat: int) -> tuple[int, int]:
        across = min(self._table.game.SEATS, 3)
        return self.middle - 6 * across + seat % 3 * 12, 44 + seat // 3 * 11

    def clear(self) -> None:
        self.trim(self._parts)
        self.cover(0)

    def cover(self, parts: int) -> None:
        """Hide what a band across the top would cut: 1 for the name, 3 with the portrait."""
        for part in range(3):
            if self.group[part].hidden != (part < parts):
                self.group[part].hidden = part < parts

    def show_turn(self, seat: int) -> None:
        table = self._table
        name = table.seat_name(seat)
        write(self.move(self._name, self.middle - 2 * len(name), 2), name)
        self._portrait.load(table.setup.pawns[seat])
        self.move(self._seat_mark, *self._chip(seat))
        self.show_dice(())

    def show_dice(self, faces: "list[int] | tuple[int, ...]") -> None:
        for die, grid in enumerate(self._dice):
            grid[0] = _BEFORE_DICE + faces[die] if die < len(faces) else 0
        self.move(self._dice[0], self.middle - (5 if len(faces) == 1 else 11), 67)

    def hints(self, text: str, bottom: int) -> int:
        """What the buttons do, at the foot of the bar. Returns the y of its top."""
        text = self._table.console.name_buttons(text).replace("  ", "\n")
        top = bottom - 6 * (text.count("\n") + 1)
        self.text(self.middle - 19, top, text, SAND, True)
        return top

    def band(self, height: int, action: int) -> int:
        """The y for a band that keeps clear of a place: at the foot, or else 0."""
        top = self.stage.height - height
        if self.has_room_below:
            return (self.board.height + top) // 2 + 1
        return 0 if self.board.depth_of(action) + height // 2 > top + 9 else top
