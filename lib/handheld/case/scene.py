"""The screen that a case returns to: the board, the bar beside it, and a caption."""

from displayio import Group

from engine.cards import has
from handheld.art import FIRST_DIE, NO_ICON, STRUCK_OUT
from handheld.case.board_picture import BoardPicture
from handheld.case.narrator import say
from handheld.kit.colours import GOLD, INK, NIGHT, OAK, PAPER, SAND, WINE
from handheld.kit.layout import ALIGN_CENTRE, FRAMED, GAP, ICON, LINE, ROW, TINY_LINE, Region
from handheld.kit.page import FOOTER_HEIGHT, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table
    from handheld.kit.lettering import Field

_HEADS_A_ROW = 3
_HEAD_ROW = ICON + 1  # its height
_BAR_CONTENT = 38  # the width of what stands in the bar


class Scene(Page):
    """`clear` takes away whatever was added since it was made."""

    def __init__(self, table: "Table", player: int) -> None:
        stage = table.console.stage
        super().__init__(stage)
        self.table = table
        self.board = BoardPicture(table)
        root = Group()
        root.append(self.board.group)
        root.append(self.group)
        stage.show(root)

        bar = stage.whole()
        self.below = bar.cut_bottom(bar.height - self.board.height)
        bar.cut_left(self.board.width)
        self.spare = bar.centre(_BAR_CONTENT, bar.height)  # less what is cut from it here
        name = self.spare.cut_top(ROW).centre(_BAR_CONTENT, TINY_LINE)
        self.name = self.field(name, GOLD, tiny=True)
        self.portrait = self.picture(self.spare.cut_top(FRAMED), table.cast.portrait(player), GOLD)
        self.first_hideable = len(self.group)
        self._draw_heads()
        row = self.spare.cut_top(ROW).centre(ROW * table.edition.dice, ROW)
        self.dice = [self.icons(die, [NO_ICON]) for die in row.columns(table.edition.dice)]
        self.last_hideable = len(self.group)
        self._draw_panel()
        self.parts = len(self.group)
        self.footer: Region | None = self.panel_footer
        self.show_turn(player)
        self.show_dice(table.dice)

    def _draw_heads(self) -> None:
        table, seats = self.table, self.table.edition.seats
        rows = (len(seats) + _HEADS_A_ROW - 1) // _HEADS_A_ROW
        across = (len(seats) + rows - 1) // rows
        self.heads = self.spare.cut_top(_HEAD_ROW * rows).centre(ROW * across, _HEAD_ROW * rows)
        self.mark = self.box(self._cell(seats[0]), WINE)
        for seat in seats:
            self.icons(self._cell(seat), [table.cast.head(seat)])
            if has(table.game.out, seat):
                self.icons(self._cell(seat), [STRUCK_OUT])

    def _cell(self, seat: int) -> Region:
        """Where a seat's head is."""
        row, column = divmod(self.table.edition.seats.index(seat), self.heads.width // ROW)
        return Region(self.heads.x + ROW * column, self.heads.y + _HEAD_ROW * row, ROW, _HEAD_ROW)

    def _draw_panel(self) -> None:
        """Where the board leaves room below, a panel has the buttons, and perhaps the caption."""
        self.status: Field | None = None
        self.panel_footer: Region | None = None
        below = self.below
        if below.height < TINY_LINE + 1:
            return
        self.box(below, NIGHT)
        self.panel_footer = below.inset(GAP)
        if below.height >= LINE + FOOTER_HEIGHT:
            line, self.panel_footer = self.panel_footer.spread(LINE, TINY_LINE)
            self.status = self.field(line)

    def clear(self) -> None:
        # A display redraws one rectangle round all that is removed, but each hidden part alone.
        for at in range(len(self.group) - 1, self.parts - 1, -1):
            if self.group[at].hidden:
                self.group.pop(at)
            else:
                self.group[at].hidden = True
        self.footer = self.panel_footer  # None while there is no room for one
        self.hide_bar(False)
        if self.name.grid.hidden:
            self.name.grid.hidden = False
        if self.status:
            self.status.show(say("turn", name=self.table.cast.seat_name(self.player)))

    def hide_bar(self, is_hidden: bool) -> None:
        """The heads and the dice, to make way for something else."""
        for at in range(self.first_hideable, self.last_hideable):
            if self.group[at].hidden != is_hidden:
                self.group[at].hidden = is_hidden

    def show_turn(self, seat: int) -> None:
        table = self.table
        self.player = seat
        self.name.show(table.cast.seat_name(seat))
        self.portrait.load(table.cast.portrait(seat))
        self.move(self.mark, self._cell(seat))
        self.show_dice(())
        if self.status:
            self.status.show(say("turn", name=table.cast.seat_name(seat)))
        if seat in table.people:
            self.board.point_at(seat)
        elif table.is_shared:
            self.board.point_at(None)

    def show_dice(self, faces: "list[int] | tuple[int, ...]") -> None:
        for die, grid in enumerate(self.dice):
            grid[0] = FIRST_DIE + faces[die] - 1 if faces else NO_ICON

    def show_buttons(self, text: str) -> None:
        """What the buttons do: below the board, or else in the bar."""
        if self.footer:
            self.text(self.footer, text, SAND, tiny=True)
        else:
            self.text(self.spare.inset(0).cut_top(LINE), text, SAND, tiny=True)

    def caption(self, place: int, align: int = ALIGN_CENTRE) -> "Field":
        """A line of text across the stage, which keeps clear of a place on the board."""
        if self.status:
            return self.status
        return self.field(self.band(ROW, place).inset(GAP, 1), PAPER, align)

    def band(self, height: int, place: int) -> Region:
        """A dark strip over the foot of the stage, or over its top if the place is down there."""
        whole = self.stage.whole()
        if self.board.depth_of(place) <= whole.height - height:
            band = whole.cut_bottom(height)
            edge = band.inset(0).cut_top(1)
            self.footer = None
        else:
            band = whole.cut_top(height)
            edge = band.inset(0).cut_bottom(1)
            self.name.grid.hidden = True
        self.box(band, INK)
        self.box(edge, OAK)
        return band
