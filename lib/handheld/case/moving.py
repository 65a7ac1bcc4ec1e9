"""Choosing where to walk: hopping between good places, or with a cursor free to reach any."""

from handheld.case.board_picture import CURSOR, FOOTSTEP
from handheld.case.route import NO_CARD
from handheld.kit.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B, step
from handheld.kit.colours import SAND
from handheld.kit.layout import ALIGN_LEFT, GAP, TINY_LINE
from handheld.kit.lettering import POINTER
from handheld.kit.loader import load
from handheld.kit.sheet import ASSETS
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from handheld.case.board_picture import BoardPicture
    from handheld.case.narrator import Narrator
    from handheld.case.route import Route
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen
    from handheld.notebook.view import SeatView

_KEY_LINES = 4
_FROM_THE_END = 2  # of a file

say = Wording("moving")


class Form:
    def __init__(
        self, table: "Table", narrator: "Narrator", view: "SeatView", options: list[int]
    ) -> None:
        self.table = table
        self.narrator = narrator
        self.view = view
        self.origin = table.game.pawns[view.knowledge.me]
        self.places = sorted(options, key=self.square)  # in reading order
        self.guide = load(f"case.{table.edition.board}_routes")
        self.routes: list[Route] = self.guide.routes(table.board, view, options)
        self.hop: int = self.routes.index(min(self.routes, key=lambda route: route.rank))
        self.free_place: int | None = None  # where the cursor is, once it has been freed

    def show(self) -> "Screen[int]":
        scene = self.narrator.scene()
        picture = scene.board
        layers = len(picture.group)
        self.light(picture, True)
        footsteps = [picture.piece(FOOTSTEP) for _ in range(sum(self.table.dice) - 1)]
        cursor = picture.piece(CURSOR)
        # No roll reaches both ends of the board, so the band can stay where it starts.
        lowest = max(self.places[-1], self.origin, key=picture.depth_of)
        caption = scene.caption(lowest, ALIGN_LEFT)
        if scene.footer:
            keys = scene.field(scene.footer, SAND, tiny=True)
            layout = "wide_"
        else:
            bar = scene.spare.inset(0).cut_top(_KEY_LINES * TINY_LINE + GAP)
            keys = scene.field(bar, SAND, ALIGN_LEFT, tiny=True)
            layout = "narrow_"
        while True:
            route = self.route()
            self.draw_walk(picture, route.place, footsteps, cursor)
            caption.show(self.caption(route))
            keys.show(say(layout + ("hopping" if self.free_place is None else "free")))
            button = yield BUTTON
            if button == A:
                break
            self.follow(button, route.place)
        self.light(picture, False)
        while len(picture.group) > layers:
            picture.group.pop()
        return route.place

    def light(self, picture: "BoardPicture", is_lit: bool) -> None:
        """Swap the squares that are in reach for their lit tiles, or back again."""
        board = self.table.board
        squares = board.columns * board.rows
        with open(ASSETS + board.tiles.name + ".map", "rb") as file:
            if is_lit:
                file.seek(-squares, _FROM_THE_END)
            tiles = file.read(squares)
        for place in self.places:
            for square in board.squares(place):
                picture.floor[square] = tiles[square]

    def route(self) -> "Route":
        if self.free_place is None:
            return self.routes[self.hop]
        route: Route = self.guide.route_to(self.table.board, self.free_place)
        return route

    def caption(self, route: "Route") -> str:
        if route.card == NO_CARD:
            return POINTER + " " + say(route.wording)
        caption = say(route.wording, card=self.view.cast.name(route.card))
        return f"{POINTER} {caption} {self.view.sign(route.card)}"

    def follow(self, button: int, place: int) -> None:
        across = step(button, LEFT, RIGHT)
        if button & (UP | DOWN):
            self.free_place = self.in_next_row(place, step(button, UP, DOWN))
        elif button == B:
            self.free_place = None
        elif self.free_place is None:
            self.hop = (self.hop + across) % len(self.routes)
        else:
            at = self.places.index(place) + across
            self.free_place = self.places[at % len(self.places)]

    def in_next_row(self, place: int, direction: int) -> int:
        """The nearest destination in the next row that has any. The rows wrap."""
        columns = self.table.board.columns
        row = self.square(place) // columns
        at = self.places.index(place)
        nearest = place
        for _ in self.places:
            at = (at + direction) % len(self.places)
            other = self.places[at]
            other_row = self.square(other) // columns
            if nearest == place:
                if other_row != row:
                    nearest, row = other, other_row
            elif other_row != row:
                break
            elif self.gap(other, place) < self.gap(nearest, place):
                nearest = other
        return nearest

    def draw_walk(
        self, picture: "BoardPicture", place: int, footsteps: "list[TileGrid]", cursor: "TileGrid"
    ) -> None:
        walk = self.table.game.walks.walk_to(place)
        on_the_way = walk[:-1]
        for number, footstep in enumerate(footsteps):
            is_spare = number >= len(on_the_way)
            if not is_spare:
                picture.put(footstep, on_the_way[number])
            if footstep.hidden != is_spare:
                footstep.hidden = is_spare
        # Of a room's doorways, the cursor marks the one that the walk goes through.
        before = on_the_way[-1] if on_the_way else self.origin
        squares = self.table.board.squares(place)
        picture.put(cursor, min(squares, key=lambda square: self.gap(square, before)))

    def square(self, place: int) -> int:
        return self.table.board.squares(place)[0]

    def gap(self, place: int, other: int) -> int:
        """How many columns and rows apart two places are."""
        row, column = divmod(self.square(place), self.table.board.columns)
        other_row, other_column = divmod(self.square(other), self.table.board.columns)
        return abs(row - other_row) + abs(column - other_column)
