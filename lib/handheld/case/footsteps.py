"""A move that is being chosen, on the board: the squares in reach, footsteps and a cursor."""

from handheld.case.board_picture import CURSOR, FOOTSTEP
from handheld.case.route import gap
from handheld.kit.sheet import ASSETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.board_picture import BoardPicture

_FROM_THE_END = 2  # of a file


class Footsteps:
    def __init__(self, picture: "BoardPicture", origin: int, places: list[int]) -> None:
        self.picture = picture
        self.table = picture.table
        self.origin = origin
        self.places = places
        self.parts = len(picture.group)
        self.light(True)
        self.steps = [picture.piece(FOOTSTEP) for _ in range(sum(self.table.dice) - 1)]
        self.cursor = picture.piece(CURSOR)

    def clear(self) -> None:
        self.light(False)
        while len(self.picture.group) > self.parts:
            self.picture.group.pop()

    def light(self, is_lit: bool) -> None:
        """Swap the squares that are in reach for their lit tiles, or back again."""
        board = self.table.board
        squares = board.columns * board.rows
        with open(ASSETS + board.tiles.name + ".map", "rb") as file:
            if is_lit:
                file.seek(-squares, _FROM_THE_END)
            tiles = file.read(squares)
        for place in self.places:
            for square in board.squares(place):
                self.picture.floor[square] = tiles[square]

    def walk_to(self, place: int) -> None:
        on_the_way = self.table.game.walks.walk_to(place)[:-1]
        for number, footstep in enumerate(self.steps):
            is_spare = number >= len(on_the_way)
            if not is_spare:
                self.picture.put(footstep, on_the_way[number])
            if footstep.hidden != is_spare:
                footstep.hidden = is_spare
        # Of a room's doorways, the cursor marks the one that the walk goes through.
        board = self.table.board
        before = on_the_way[-1] if on_the_way else self.origin
        doorway = min(board.squares(place), key=lambda square: gap(board, square, before))
        self.picture.put(self.cursor, doorway)
