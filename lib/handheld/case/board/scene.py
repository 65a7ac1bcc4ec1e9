"""The screen that a case returns to: the board, the bar beside it, and a caption."""

from handheld.art import FIRST_DIE, NO_ICON
from handheld.kit.colours import INK, OAK, PAPER, SAND
from handheld.kit.layout import ALIGN_CENTRE, GAP, ICON, LINE, ROW, Region
from handheld.kit.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.board.picture import BoardPicture
    from handheld.case.public import PublicView
    from handheld.kit.lettering import Field
    from handheld.kit.page import Box
    from handheld.kit.sheet import Sheet
    from handheld.kit.tile_map import Sprite
    from handheld.kit.wording import Wording

HEAD_ROW = ICON + 1  # its height


class Scene(Page):
    """What comes and goes is drawn on its pages `words`, `keys` and `panel`.

    They are three because a display redraws one rectangle round all that leaves a page.
    """

    # `scenery` sets these up.
    public: "PublicView"
    say: "Wording"
    map: "BoardPicture"
    words: Page
    keys: Page
    panel: Page
    below: Region  # the board
    spare: Region  # what is left of the bar
    heads: Region
    name: "Field"
    portrait: "Sheet"
    mark: "Box"  # behind the head of whoever's turn it is
    faces: "list[Sprite]"
    dice: "list[Sprite]"
    status: "Field | None"
    panel_footer: "Region | None"

    def cell(self, seat: int) -> Region:
        """Where a seat's head is."""
        row, column = divmod(self.public.edition.seats.index(seat), self.heads.width // ROW)
        return Region(self.heads.x + ROW * column, self.heads.y + HEAD_ROW * row, ROW, HEAD_ROW)

    def clear(self, player: int) -> None:
        """Show it with nothing over it, in this seat's turn."""
        for page in self.words, self.keys, self.panel:
            page.trim(0)
        self.footer = self.panel_footer  # None while there is no room for one
        self.reveal_bar(True)
        self.reveal(self.name.grid, True)
        if not self.is_showing():
            self.show_turn(player)
            self.show_dice(self.public.dice)
            self.map.show()
        if self.status:
            self.status.show(self.say("turn", name=self.public.cast.seat_name(player)))

    def is_showing(self) -> bool:
        return self.stage.page is self.map

    def reveal_bar(self, is_on: bool) -> None:
        """The heads and the dice can make way for something else."""
        self.reveal(self.mark, is_on)
        for icons in self.faces + self.dice:
            self.reveal(icons, is_on)

    def show_turn(self, seat: int) -> None:
        public = self.public
        self.name.show(public.cast.seat_name(seat))
        self.portrait.load(public.cast.portrait(seat))
        self.move(self.mark, self.cell(seat))
        self.show_dice(())
        self.map.place_pieces()  # a clue that was not shown here may have moved some
        if seat in public.people:
            self.map.point_at(seat)
        elif public.is_shared:
            self.map.point_at(None)

    def show_dice(self, faces: "list[int] | tuple[int, ...]") -> None:
        for die, icon in enumerate(self.dice):
            self.change_icons(icon, [FIRST_DIE + faces[die] - 1 if faces else NO_ICON])

    def show_buttons(self, text: str) -> None:
        """What the buttons do: below the board, or else in the bar."""
        if self.footer:
            self.keys.text(self.footer, text, SAND, tiny=True)
        else:
            self.keys.text(self.spare.copy().cut_top(LINE), text, SAND, tiny=True)

    def caption(self, place: int, align: int = ALIGN_CENTRE) -> "Field":
        """A line of text across the stage, which keeps clear of a place on the board."""
        if self.status:
            return self.status
        return self.words.field(self.band(ROW, place).inset(GAP, 1), PAPER, align)

    def band(self, height: int, place: int) -> Region:
        """A dark strip over the foot of the stage, or over its top if the place is down there."""
        whole = self.stage.whole()
        if self.map.depth_of(place) <= whole.height - height:
            band = whole.cut_bottom(height)
            edge = band.copy().cut_top(1)
            self.footer = None
        else:
            band = whole.cut_top(height)
            edge = band.copy().cut_bottom(1)
            self.reveal(self.name.grid, False)
        self.words.box(band, INK)
        self.words.box(edge, OAK)
        return band
