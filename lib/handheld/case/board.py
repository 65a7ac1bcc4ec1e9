"""The board with its pieces."""

from displayio import Group

from engine.cards import FIRST_PLACE, FIRST_WEAPON
from handheld.stage import ASSETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from handheld.case.table import Table

CROSS_ICON = 19

_FIRST_PAWN = 2


class Board:
    def __init__(self, table: "Table") -> None:
        self._table = table
        stage = table.console.stage
        self.columns, self.rows = table.BOARD
        self.tiles, self._pieces = table.tiles, table.pieces
        self._size = size = self.tiles.width
        scale = stage.largest_square(self.columns, self.rows) // size
        self.width = stage.units(self.columns * size * scale)
        self.height = stage.units(self.rows * size * scale)
        self.group = Group(scale=scale, y=int(stage.display.height > self.rows * size * scale))
        floor = self.tiles.grid(stage.palette, self.columns, self.rows)
        with open(ASSETS + self.tiles.name + ".map", "rb") as file:
            for square, tile in enumerate(file.read(self.columns * self.rows)):
                floor[square] = tile
            self._slots = file.read()  # where each piece stands in each room
        self.group.append(floor)
        # The sheet has the pawns, then the weapons, then the suspects' tokens.
        self._tokens = {
            card: self.piece(_FIRST_PAWN + card + (12 if card < FIRST_WEAPON else 0))
            for card in table.game.tokens
        }
        self._pawns = [self.piece(_FIRST_PAWN + pawn) for pawn in table.setup.pawns]
        self._crossed = 0
        self.place_pieces()

    def piece(self, tile: int) -> "TileGrid":
        piece = self._pieces.grid(self._table.console.stage.palette, tile=tile)
        self.group.append(piece)
        return piece

    def put(self, piece: "TileGrid", place: int, slot: int = 0) -> None:
        room = place - self.columns * self.rows - FIRST_PLACE
        if room >= 0:
            at = 2 * (12 * room + slot)
            piece.x, piece.y = self._slots[at], self._slots[at + 1]
        else:
            piece.x = place % self.columns * self._size - 1
            piece.y = place // self.columns * self._size - 1

    def put_pawn(self, seat: int, place: int) -> None:
        self.put(self._pawns[seat], place, seat)

    def place_pieces(self) -> None:
        table = self._table
        pawns = table.game.pawns
        for card, piece in self._tokens.items():
            self.put(piece, table.game.tokens[card], card)
        for seat, place in enumerate(pawns):
            self.put_pawn(seat, place)
        if pawns == pawns[:1] * 2:  # both Rivals begin on one square
            self._pawns[0].x -= 3
            self._pawns[1].x += 3
        if table.face_up != self._crossed:
            self._cross_out(table.face_up ^ self._crossed)
            self._crossed = table.face_up

    def _cross_out(self, cards: int) -> None:
        """Face-up cards are crossed out where they lie, under the pawns."""
        stage = self._table.console.stage
        for square in range(self.columns * self.rows):
            card = self._table.card_at(square)
            if card >= 0 and cards >> card & 1:
                cross = stage.icons.grid(stage.palette, tile=CROSS_ICON)
                self.put(cross, square)
                cross.x += 2
                cross.y += 2
                self.group.insert(1 + len(self._tokens), cross)

    def depth_of(self, place: int) -> int:
        """How far down the stage a place is, in units."""
        row = self._table.squares(place)[0] // self.columns
        return (row + 1) * self.height // self.rows
