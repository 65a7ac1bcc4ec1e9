"""Choosing where to walk: hopping between good places, or with a cursor free to reach any."""

from handheld.case.board_picture import CURSOR, FOOTSTEP
from handheld.case.route import NO_CARD
from handheld.kit.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B, step
from handheld.kit.colours import SAND
from handheld.kit.layout import ALIGN_LEFT, GAP, TINY_LINE
from handheld.kit.lettering import POINTER
from handheld.kit.loader import load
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

say = Wording("moving")


class Form:
    def __init__(
        self, table: "Table", narrator: "Narrator", view: "SeatView", options: list[int]
    ) -> None:
        self._table = table
        self._narrator = narrator
        self._view = view
        self._origin = table.game.pawns[view.knowledge.me]
        self._places = sorted(options, key=self._square)  # in reading order
        self._guide = load(f"case.{table.edition.board}_routes")
        self._routes: list[Route] = self._guide.routes(table.board, view, options)
        self._hop = self._routes.index(min(self._routes, key=lambda route: route.rank))
        self._free_place: int | None = None  # where the cursor is, once it has been freed

    def show(self) -> "Screen[int]":
        scene = self._narrator.scene()
        picture = scene.board
        layers = len(picture.group)
        picture.light(self._places, True)
        footsteps = [picture.piece(FOOTSTEP) for _ in range(sum(self._table.dice) - 1)]
        cursor = picture.piece(CURSOR)
        # No roll reaches both ends of the board, so the band can stay where it starts.
        lowest = max(self._places[-1], self._origin, key=picture.depth_of)
        caption = scene.caption(lowest, ALIGN_LEFT)
        if scene.status and scene.footer:
            keys = scene.field(scene.footer, SAND, tiny=True)
            layout = "wide_"
        else:
            bar = scene.spare.inset(0).cut_top(_KEY_LINES * TINY_LINE + GAP)
            keys = scene.field(bar, SAND, ALIGN_LEFT, tiny=True)
            layout = "narrow_"
        while True:
            route = self._route()
            self._draw_walk(picture, route.place, footsteps, cursor)
            caption.show(self._caption(route))
            keys.show(say(layout + ("hopping" if self._free_place is None else "free")))
            button = yield BUTTON
            if button == A:
                break
            self._follow(button, route.place)
        picture.light(self._places, False)
        while len(picture.group) > layers:
            picture.group.pop()
        return route.place

    def _route(self) -> "Route":
        if self._free_place is None:
            return self._routes[self._hop]
        free: Route = self._guide.route_to(self._table.board, self._free_place)
        return free

    def _caption(self, route: "Route") -> str:
        if route.card == NO_CARD:
            return POINTER + " " + say(route.wording)
        caption = say(route.wording, card=self._view.cast.name(route.card))
        return f"{POINTER} {caption} {self._view.sign(route.card)}"

    def _follow(self, button: int, place: int) -> None:
        across = step(button, LEFT, RIGHT)
        if button & (UP | DOWN):
            self._free_place = self._in_next_row(place, step(button, UP, DOWN))
        elif button == B:
            self._free_place = None
        elif self._free_place is None:
            self._hop = (self._hop + across) % len(self._routes)
        else:
            at = self._places.index(place) + across
            self._free_place = self._places[at % len(self._places)]

    def _in_next_row(self, place: int, direction: int) -> int:
        """The nearest destination in the next row that has any. The rows wrap."""
        columns = self._table.board.columns
        row = self._square(place) // columns
        at = self._places.index(place)
        nearest = place
        for _ in self._places:
            at = (at + direction) % len(self._places)
            other = self._places[at]
            other_row = self._square(other) // columns
            if nearest == place:
                if other_row != row:
                    nearest, row = other, other_row
            elif other_row != row:
                break
            elif self._gap(other, place) < self._gap(nearest, place):
                nearest = other
        return nearest

    def _draw_walk(
        self, picture: "BoardPicture", place: int, footsteps: "list[TileGrid]", cursor: "TileGrid"
    ) -> None:
        walk = self._table.game.walks.walk_to(place)
        on_the_way = walk[:-1]
        for number, footstep in enumerate(footsteps):
            is_spare = number >= len(on_the_way)
            if not is_spare:
                picture.put(footstep, on_the_way[number])
            if footstep.hidden != is_spare:
                footstep.hidden = is_spare
        # Of a room's doorways, the cursor marks the one that the walk goes through.
        before = on_the_way[-1] if on_the_way else self._origin
        squares = self._table.board.squares(place)
        picture.put(cursor, min(squares, key=lambda square: self._gap(square, before)))

    def _square(self, place: int) -> int:
        return self._table.board.squares(place)[0]

    def _gap(self, place: int, other: int) -> int:
        """How many columns and rows apart two places are."""
        row, column = divmod(self._square(place), self._table.board.columns)
        other_row, other_column = divmod(self._square(other), self._table.board.columns)
        return abs(row - other_row) + abs(column - other_column)
