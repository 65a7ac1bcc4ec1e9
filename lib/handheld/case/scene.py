"""The screen that a case returns to: the board, the bar beside it, and a band over them."""

from displayio import Group

from engine.cards import has
from handheld.art import FIRST_DIE, NO_ICON, STRUCK_OUT
from handheld.case.board_picture import BoardPicture
from handheld.kit.colours import GOLD, INK, NIGHT, OAK, SAND, WINE
from handheld.kit.layout import ALIGN_LEFT, FRAMED, GAP, ICON, ROW, TINY_LINE
from handheld.kit.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.case.table import Table
    from handheld.kit.layout import Region

_HEADS_A_ROW = 3
_BAR_CONTENT = 40  # the width of what stands in the bar


class Scene(Page):
    """`clear` takes away whatever was added since it was made. `spare` is the bar's empty part."""

    def __init__(self, table: "Table", player: int) -> None:
        stage = table.console.stage
        super().__init__(stage)
        self._table = table
        self.board = BoardPicture(table)
        backdrop = Page(stage)
        backdrop.box(stage.whole(), NIGHT)
        root = Group()
        for layer in (backdrop.group, self.board.group, self.group):
            root.append(layer)
        stage.show(root)

        bar = stage.whole()
        self.below = bar.cut_bottom(bar.height - self.board.height)
        bar.cut_left(self.board.width)
        self.spare = bar = bar.centre(_BAR_CONTENT, bar.height)
        self._bar_rows: list[tuple[Region, int]] = []  # each with the end of its parts in `group`
        self._hidden: list[Any] = []
        row = bar.cut_top(ROW)
        self._name = self.field(row.centre(row.width, TINY_LINE), GOLD, tiny=True)
        self._end_row(row)
        row = bar.cut_top(FRAMED)
        self._portrait = self.picture(row, table.cast.portrait(player), GOLD)
        self._end_row(row)
        self._draw_heads(bar)
        row = bar.cut_top(ROW).centre(ROW * table.edition.dice, ROW)
        self._dice = [self.icons(die, [NO_ICON]) for die in row.columns(table.edition.dice)]
        self._end_row(row)
        self._parts = len(self.group)
        self.show_turn(player)
        self.show_dice(table.dice)

    def _end_row(self, row: "Region") -> None:
        self._bar_rows.append((row, len(self.group)))

    def _draw_heads(self, bar: "Region") -> None:
        table, seats = self._table, self._table.edition.seats
        rows = (len(seats) + _HEADS_A_ROW - 1) // _HEADS_A_ROW
        across = (len(seats) + rows - 1) // rows
        block = bar.cut_top((ICON + 1) * rows).centre(ROW * across, (ICON + 1) * rows)
        self._head_cells = [cell for row in block.rows(rows) for cell in row.columns(across)]
        self._turn_mark = self.box(self._head_cells[0], WINE)
        for seat, cell in zip(seats, self._head_cells):
            self.icons(cell, [table.cast.head(seat)])
            if has(table.game.out, seat):
                self.icons(cell, [STRUCK_OUT])
        self._end_row(block)

    def clear(self) -> None:
        self.trim(self._parts)
        for part in self._hidden:
            part.hidden = False
        self._hidden.clear()

    def show_turn(self, seat: int) -> None:
        self._name.show(self._table.cast.seat_name(seat))
        self._portrait.load(self._table.cast.portrait(seat))
        self.move(self._turn_mark, self._head_cells[self._table.edition.seats.index(seat)])
        self.show_dice(())

    def show_dice(self, faces: "list[int] | tuple[int, ...]") -> None:
        for die, grid in enumerate(self._dice):
            grid[0] = FIRST_DIE + faces[die] - 1 if faces else NO_ICON

    def show_buttons(self, region: "Region", text: str) -> None:
        """What the buttons do, one to a line. It takes its room from the foot of the region."""
        lines = text.split("  ")
        region = region.cut_bottom((TINY_LINE + 1) * len(lines))
        self.text(region, "\n".join(lines), SAND, ALIGN_LEFT, tiny=True)

    def band(self, height: int, place: int) -> "Region":
        """Room across the stage, clear of a place: at the foot if it can be, or else at the top."""
        whole = self.stage.whole()
        if self.below.height >= height:
            return self.below.centre(whole.width, height)
        if self.board.depth_of(place) <= whole.height - height:
            return whole.cut_bottom(height)
        band = whole.cut_top(height)
        self.make_way(band)
        return band

    def draw_band(self, height: int, place: int) -> "Region":
        """Returns the room inside it."""
        band = self.band(height, place)
        self.box(band, OAK)
        self.box(band.inset(0, 1), INK)
        return band.inset(GAP, 1)

    def make_way(self, region: "Region") -> None:
        """Until the scene is cleared, hide each part of the bar that a region would cut into."""
        first = 0
        for row, end in self._bar_rows:
            if row.y < region.y + region.height and region.y < row.y + row.height:
                for at in range(first, end):
                    self.group[at].hidden = True
                    self._hidden.append(self.group[at])
            first = end
