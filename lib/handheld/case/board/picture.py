"""The board with its pieces. Positions here are in the pixels of the board's own art."""

from engine.cards import FIRST_PLACE, ROOM_COUNT, has
from handheld.art import STRUCK_OUT
from handheld.kit.sheet import ASSETS
from handheld.kit.tile_map import TileMap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.board.board import Board
    from handheld.case.public import PublicView
    from handheld.kit.sheet import Sheet
    from handheld.kit.tile_map import Sprite

# The sheet of pieces, as art/README.md numbers it.
FOOTSTEP = 0
CURSOR = 1

_SLOTS_A_ROOM = FIRST_PLACE  # one for each pawn and each weapon
_SLOT_BYTES = 2 * _SLOTS_A_ROOM * ROOM_COUNT
_OVERHANG = 1  # a piece is this much larger than a square, on every side
_SHOULDER = 3  # how far apart two pawns stand on one square


class BoardPicture(TileMap):
    # `scenery` sets these up.
    public: "PublicView"
    board: "Board"
    width: int  # in the stage's units
    height: int
    pieces: "Sheet"
    tokens: "dict[int, Sprite]"  # by card
    pawns: "list[Sprite]"
    spots: list[tuple[int, int]]  # the pawns' top left corners
    under_pawns: int  # so many parts
    arrow: "Sprite"
    pointed_at: "int | None"
    crossed: int  # the cards that have been crossed out

    def lay_floor(self) -> None:
        """With no square lit."""
        board = self.board
        with open(ASSETS + board.tiles.name + ".map", "rb") as file:
            for row in range(board.rows):  # the heap may have no gap for the whole map
                self.lay(row * board.columns, file.read(board.columns))
            self.slots = file.read(_SLOT_BYTES)  # where each piece stands in each room

    def piece(self, tile: int) -> "Sprite":
        return self.sprite(self.pieces, tile)

    def spot(self, place: int, slot: int = 0) -> tuple[int, int]:
        """Where a piece stands in a place. A room has a slot for each."""
        board = self.board
        squares = board.columns * board.rows
        if place < squares:
            row, column = divmod(place, board.columns)
            return column * board.size - _OVERHANG, row * board.size - _OVERHANG
        at = 2 * (_SLOTS_A_ROOM * (place - squares - FIRST_PLACE) + slot)
        return self.slots[at], self.slots[at + 1]

    def put(self, piece: "Sprite", place: int, slot: int = 0) -> None:
        left, top = self.spot(place, slot)
        self.place(piece, left, top)

    def put_pawn(self, seat: int, place: int, across: int = 0) -> None:
        left, top = self.spot(place, seat)
        self.spots[seat] = left + across, top
        self.place(self.pawns[seat], left + across, top)
        if seat == self.pointed_at:
            self.point_at(seat)

    def point_at(self, seat: "int | None") -> None:
        """Hang the arrow over a person's pawn."""
        self.pointed_at = seat
        self.reveal(self.arrow, seat is not None)
        if seat is not None:
            left, top = self.spots[seat]
            reach = self.pieces.height - 1
            is_below = top < reach  # at the top edge, it points up from below
            self.place(self.arrow, left, top + reach if is_below else top - reach, is_below)

    def place_pieces(self) -> None:
        board = self.board
        for card, piece in self.tokens.items():
            self.put(piece, board.tokens[card], card)
        for seat, place in enumerate(board.pawns):
            self.put_pawn(seat, place)
        if self.spots[0] == self.spots[1]:  # as both Rivals are at the start
            self.put_pawn(0, board.pawns[0], -_SHOULDER)
            self.put_pawn(1, board.pawns[1], _SHOULDER)
        self.point_at(self.pointed_at)
        face_up = self.public.facts.face_up
        if face_up != self.crossed:
            self._cross_out(face_up & ~self.crossed)
            self.crossed = face_up

    def _cross_out(self, cards: int) -> None:
        """Face-up cards are crossed out where they lie, over the tokens and under the pawns."""
        icons = self.stage.icons
        inset = _OVERHANG + (self.board.size - icons.width) // 2
        for square, card in self.board.evidence.items():
            if has(cards, card):
                left, top = self.spot(square)
                cross = self.sprite(icons, STRUCK_OUT, self.under_pawns)
                self.place(cross, left + inset, top + inset)

    def depth_of(self, place: int) -> int:
        """How far down the stage a place is, in units."""
        board = self.board
        row = board.squares(place)[0] // board.columns
        return (row + 1) * self.height // board.rows
