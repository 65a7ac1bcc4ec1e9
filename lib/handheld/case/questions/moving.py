"""Choosing where to walk: hopping between good places, or with a cursor free to reach any."""

from handheld.case.board.board import NO_CARD
from handheld.case.board.picture import CURSOR, FOOTSTEP
from handheld.kit.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B, step
from handheld.kit.colours import SAND
from handheld.kit.layout import ALIGN_LEFT, GAP, TINY_LINE
from handheld.kit.lettering import POINTER
from handheld.kit.sheet import ASSETS
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.case.board.board import Route
    from handheld.case.board.narrator import Narrator
    from handheld.case.board.picture import BoardPicture
    from handheld.kit.buttons import Screen
    from handheld.notebook.view import SeatView

_KEY_LINES = 4
_FROM_THE_END = 2  # of a file

say = Wording("moving")


class MoveForm:
    def __init__(
        self,
        narrator: "Narrator",
        view: "SeatView",
        options: list[int],
        walk_to: "Callable[[int], tuple[int, ...]]",
    ) -> None:
        self.narrator = narrator
        self.board = narrator.board
        self.view = view
        self.walk_to = walk_to
        self.origin = self.board.pawns[view.knowledge.me]
        options.sort(key=self.square)  # into reading order. There is no room to spare for a copy
        self.places = options
        self.routes = self.board.routes(view, options)
        self.hop = self.routes.index(min(self.routes, key=lambda route: route.rank))
        self.free_place: int | None = None  # where the cursor is, once it has been freed

    def show(self) -> "Screen[int]":
        self.walk_to(self.places[0])  # if the walks were forgotten, they get first pick of the heap
        scene = self.narrator.scene()
        footsteps = Footsteps(scene.map, self.origin, self.places)
        # No roll reaches both ends of the board, so the band can stay where it starts.
        lowest = max(self.places[-1], self.origin, key=scene.map.depth_of)
        caption = scene.caption(lowest, ALIGN_LEFT)
        if scene.footer:
            keys = scene.keys.field(scene.footer, SAND, tiny=True)
            layout = "wide_"
        else:
            bar = scene.spare.copy().cut_top(_KEY_LINES * TINY_LINE + GAP)
            keys = scene.keys.field(bar, SAND, ALIGN_LEFT, tiny=True)
            layout = "narrow_"
        while True:
            route = self.route()
            footsteps.show(self.walk_to(route.place))
            caption.show(self.caption(route))
            keys.show(say(layout + ("hopping" if self.free_place is None else "free")))
            button = yield BUTTON
            if button == A:
                break
            self.follow(button, route.place)
        scene.map.trim(footsteps.parts)
        return route.place

    def route(self) -> "Route":
        if self.free_place is None:
            return self.routes[self.hop]
        return self.board.route_to(self.free_place)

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
        board = self.board
        columns = board.columns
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
            elif board.gap(other, place) < board.gap(nearest, place):
                nearest = other
        return nearest

    def square(self, place: int) -> int:
        return self.board.squares(place)[0]


class Footsteps:
    """The move on the board: the squares in reach, footsteps and a cursor."""

    def __init__(self, picture: "BoardPicture", origin: int, places: list[int]) -> None:
        self.picture = picture
        self.board = picture.board
        self.origin = origin
        self.places = places
        self.parts = picture.count()
        self.light()
        self.steps = [picture.piece(FOOTSTEP) for _ in range(sum(picture.public.dice) - 1)]
        self.cursor = picture.piece(CURSOR)

    def light(self) -> None:
        """Swap the squares that are in reach for their lit tiles."""
        board = self.board
        squares = board.columns * board.rows
        with open(ASSETS + board.tiles.name + ".map", "rb") as file:
            start = file.seek(-squares, _FROM_THE_END)
            for place in self.places:
                for square in board.squares(place):
                    file.seek(start + square)
                    self.picture.lay(square, file.read(1))

    def show(self, walk: tuple[int, ...]) -> None:
        board, picture, on_the_way = self.board, self.picture, walk[:-1]
        for number, footstep in enumerate(self.steps):
            if number < len(on_the_way):
                picture.put(footstep, on_the_way[number])
            picture.reveal(footstep, number < len(on_the_way))
        # Of a room's doorways, the cursor marks the one that the walk goes through.
        before = on_the_way[-1] if on_the_way else self.origin
        doorway = min(board.squares(walk[-1]), key=lambda square: board.gap(square, before))
        picture.put(self.cursor, doorway)
