"""Choosing where to walk: hopping between good places, or with a cursor free to reach any."""

from handheld.buttons import DOWN, LEFT, RIGHT, UP, A, B
from handheld.case.banner import draw_band
from handheld.lettering import POINTER, SIDEWAYS, UPDOWN, write
from handheld.stage import SAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.narrator import Narrator
    from handheld.case.person import Person
    from handheld.case.scene import Scene
    from handheld.case.table import Table

_LIT = 1  # in the board's tiles
_FOOTSTEP, _CURSOR = 0, 1  # in its pieces
_BAND = 12


def show(table: "Table", person: "Person", narrator: "Narrator") -> "Screen[int]":
    scene = narrator.scene()
    board = scene.board
    options = table.game.options()
    yield 0  # the dice are seen while the routes are worked out
    lights = board.tiles.grid(scene.stage.palette, board.columns, board.rows)
    for place in options:
        for square in table.squares(place):
            lights[square] = _LIT
    parts = len(board.group)
    board.group.insert(1, lights)
    place = yield from _Chooser(table, person, scene, options).choose()
    board.group.pop(1)
    while len(board.group) > parts:
        board.group.pop()
    return place


class _Chooser:
    def __init__(
        self, table: "Table", person: "Person", scene: "Scene", options: list[int]
    ) -> None:
        self._table = table
        self._person = person
        self._scene = scene
        self._routes = table.routes(person, options)
        options.sort(key=lambda place: table.squares(place)[0])
        self._places = options
        self._footsteps = [scene.board.piece(_FOOTSTEP) for _ in range(sum(table.dice) - 1)]
        self._cursor = scene.board.piece(_CURSOR)
        scene.clear()
        # No roll reaches both ends of the board, so the band can stay where it starts.
        lowest = max(self._places[-1], table.game.pawns[person.seat], key=scene.board.depth_of)
        y = scene.band(_BAND, lowest)
        scene.cover(0 if y else 1)
        y = y or -1  # at the top it has no upper border, and ends above the rooms' names
        draw_band(scene, y, _BAND)
        self._caption = scene.field(2, y + 1, 26)
        top = scene.hints("{A}:Go  {extras}", min(scene.stage.height - _BAND, 118))
        self._keys = scene.field(scene.middle - 19, top - 12, 9, SAND, True, 2)
        self._was_free = -1

    def choose(self) -> "Screen[int]":
        routes, places = self._routes, self._places
        offered = routes.index(min(routes, key=lambda route: route[3]))
        at, place, is_free = self._table.kept or (offered, 0, False)
        while True:
            if is_free:
                self._draw(place, self._table.caption(place), self._table.card_at(place), True)
            else:
                place, caption, card, _ = routes[at]
                self._draw(place, caption, card, False)
            button = yield from self._table.button(at, place, is_free)
            step = (button == RIGHT) - (button == LEFT)
            if button == A:
                return place
            if button & (UP | DOWN):
                is_free = True
                place = self._in_next_row(place, 1 if button == DOWN else -1)
            elif button == B:
                is_free = False
            elif is_free:
                place = places[(places.index(place) + step) % len(places)]
            else:
                at = (at + step) % len(routes)

    def _in_next_row(self, place: int, direction: int) -> int:
        """The nearest destination in the next row that has any. The rows wrap."""
        places, squares, columns = self._places, self._table.squares, self._scene.board.columns
        row, column = divmod(squares(place)[0], columns)
        at = places.index(place)
        next_row, nearest = row, columns
        for _ in places:
            at = (at + direction) % len(places)
            other_row, other_column = divmod(squares(places[at])[0], columns)
            if next_row == row:
                next_row = other_row
            if other_row != next_row:
                break
            if next_row != row and abs(other_column - column) < nearest:
                place, nearest = places[at], abs(other_column - column)
        return place

    def _draw(self, place: int, caption: str, card: int, is_free: int) -> None:
        table, scene = self._table, self._scene
        walk = (table.game.pawns[self._person.seat],) + table.game.walks.walk_to(place)
        for step, footstep in enumerate(self._footsteps, 1):
            is_spare = step >= len(walk) - 1
            if not is_spare:
                scene.board.put(footstep, walk[step])
            if footstep.hidden != is_spare:
                footstep.hidden = is_spare
        # Of a room's doorways, the one that the walk goes through.
        scene.board.put(
            self._cursor,
            min(table.squares(place), key=lambda way: table.gap(way, walk[-2])),
        )
        if is_free != self._was_free:
            self._was_free = is_free
            write(self._keys, SIDEWAYS + UPDOWN + ":Move" if is_free else SIDEWAYS + ":Hop")
            write(
                self._keys,
                table.console.name_buttons("{B}:Hop" if is_free else UPDOWN + ":Free"),
                1,
            )
        sign = self._person.sign(card) if card >= 0 else ""
        write(self._caption, f"{POINTER} {caption} {sign}")
