"""Choosing where to walk: hopping between good places, or with a cursor free to reach any."""

from handheld.case.route import NO_CARD, gap, route_to
from handheld.kit.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B, step
from handheld.kit.colours import SAND
from handheld.kit.layout import ALIGN_LEFT, GAP, TINY_LINE
from handheld.kit.lettering import POINTER
from handheld.kit.loader import load, loaded, unload, unload_all_but
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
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
        self.table = table
        self.narrator = narrator
        self.view = view
        self.origin = table.game.pawns[view.knowledge.me]
        options.sort(key=self.square)  # into reading order. There is no room to spare for a copy
        self.places = options
        self.hop = -1  # which of the routes the cursor is on, once they have been found
        self.free_place: int | None = None  # where the cursor is, once it has been freed

    def routes(self) -> "list[Route]":
        """The module that finds them is let go at once, since no screen leaves less room."""
        resident = loaded()
        module = load(f"case.{self.table.edition.board}_routes")
        routes: list[Route] = module.routes(self.table.board, self.view, self.places)
        unload_all_but(resident)
        return routes

    def show(self) -> "Screen[int]":
        unload("handheld.kit.menu")  # the walks have more need of the room
        scene = self.narrator.scene()
        # The routes and the footsteps go when this form is set aside: a hint may need the room.
        routes = self.routes()
        if self.hop < 0:
            self.hop = routes.index(min(routes, key=lambda route: route.rank))
        footsteps = load("case.footsteps").Footsteps(scene.board, self.origin, self.places)
        # No roll reaches both ends of the board, so the band can stay where it starts.
        lowest = max(self.places[-1], self.origin, key=scene.board.depth_of)
        caption = scene.caption(lowest, ALIGN_LEFT)
        if scene.footer:
            keys = scene.field(scene.footer, SAND, tiny=True)
            layout = "wide_"
        else:
            bar = scene.spare.inset(0).cut_top(_KEY_LINES * TINY_LINE + GAP)
            keys = scene.field(bar, SAND, ALIGN_LEFT, tiny=True)
            layout = "narrow_"
        while True:
            route = self.route(routes)
            footsteps.walk_to(route.place)
            caption.show(self.caption(route))
            keys.show(say(layout + ("hopping" if self.free_place is None else "free")))
            button = yield BUTTON
            if button == A:
                break
            self.follow(button, route.place, len(routes))
        footsteps.clear()
        return route.place

    def route(self, routes: "list[Route]") -> "Route":
        if self.free_place is None:
            return routes[self.hop]
        return route_to(self.table.board, self.free_place)

    def caption(self, route: "Route") -> str:
        if route.card == NO_CARD:
            return POINTER + " " + say(route.wording)
        caption = say(route.wording, card=self.view.cast.name(route.card))
        return f"{POINTER} {caption} {self.view.sign(route.card)}"

    def follow(self, button: int, place: int, hops: int) -> None:
        across = step(button, LEFT, RIGHT)
        if button & (UP | DOWN):
            self.free_place = self.in_next_row(place, step(button, UP, DOWN))
        elif button == B:
            self.free_place = None
        elif self.free_place is None:
            self.hop = (self.hop + across) % hops
        else:
            at = self.places.index(place) + across
            self.free_place = self.places[at % len(self.places)]

    def in_next_row(self, place: int, direction: int) -> int:
        """The nearest destination in the next row that has any. The rows wrap."""
        board = self.table.board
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
            elif gap(board, other, place) < gap(board, nearest, place):
                nearest = other
        return nearest

    def square(self, place: int) -> int:
        return self.table.board.squares(place)[0]
