"""Classic moves: the exact total along corridors, or fewer steps into a room.

Listing every walk takes seconds on a board, so this looks for just one walk to each square.
A flood gives the shortest, and side-steps stretch it to the roll, two steps at a time. What is
left, mostly squares near the pawn, is searched for backwards.

The bound, for each of two floods: at most 188 squares, one stretch and one search a square, and
6 passes over them to guide the searches, which go at most 9 steps deep.
"""

from board_data.classic import DOORSTEPS, GRID, OFFSETS, ROWS, WIDTH
from engine.cards import FIRST_PLACE, count
from engine.flood import FAR, Flood
from engine.mansion import INDOORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FIRST_ROOM = INDOORS + FIRST_PLACE

# Working space, allocated once. Nothing in it outlasts a call, so every game shares it.
_FOUND = bytearray(INDOORS)  # 1 for each square that is known to have a walk
_FREE = [0] * 197  # by a square's row in ROWS: 9 rooms and 188 squares
_LAYERS = (_FREE[:], _FREE[:], _FREE[:])


class ExactWalks:
    """The walks of one roll."""

    def __init__(self) -> None:
        # Every step changes a square's colour, as on a chessboard. A room's doorsteps may differ
        # in colour, and then lead to different squares: each colour has its flood.
        self._floods = (Flood(GRID, OFFSETS), Flood(GRID, OFFSETS))

    def plan(self, origin: int, pips: int, pawns: list[int]) -> bool:
        """Take a new roll. False when it has no legal walk."""
        self._origin, self._pips = origin, pips
        floods = self._floods
        exits = floods[0].beside(origin) if origin < INDOORS else DOORSTEPS[origin - _FIRST_ROOM]
        pawns = [place for place in pawns if place < INDOORS]
        reached = False
        for colour, flood in enumerate(floods):
            first_steps = [square for square in exits if (square + square // WIDTH) & 1 == colour]
            reached |= flood.fill(first_steps, pips, pawns) == pips
        return reached or bool(self.destinations())

    def destinations(self) -> list[int]:
        pips = self._pips
        found = _FOUND
        places = [room for room in range(_FIRST_ROOM, _FIRST_ROOM + 9) if self.walk_to(room)]
        for flood in self._floods:
            steps = flood.steps
            doubtful = []
            reached = flood.destinations()
            for square in reached:
                found[square] = 0
            for square in reached:
                spare = pips - steps[square]
                if spare & 1:
                    continue
                if spare and not found[square]:
                    if spare < 8:  # a longer stretch seldom fits
                        _add_endings(steps, pips, _stretch(flood, pips, square), found)
                    doubtful.append(square)
                else:
                    places.append(square)
            _search(flood, pips, doubtful, found)
            places += [square for square in doubtful if found[square]]
        return places

    def walk_to(self, place: int) -> tuple[int, ...]:
        """A legal walk, or () when there is none."""
        pips = self._pips
        walk: tuple[int, ...] = ()
        for flood in self._floods:
            if 0 <= place < INDOORS:
                spare = pips - flood.steps[place]
                if spare >= 0 and not spare & 1:
                    walk = _stretch(flood, pips, place)
                    _FOUND[place] = 0
                    return walk if len(walk) == pips else _search(flood, pips, [place], _FOUND)
            elif 0 <= place - _FIRST_ROOM < 9 and place != self._origin:
                for doorstep in DOORSTEPS[place - _FIRST_ROOM]:
                    if doorstep == self._origin:
                        return (place,)
                    if flood.steps[doorstep] < pips:
                        pips = flood.steps[doorstep]  # another door must be nearer still
                        walk = flood.walk_to(doorstep) + (place,)
        return walk


def _stretch(flood: Flood, pips: int, target: int) -> tuple[int, ...]:
    """The shortest walk with side-steps added, until it uses the roll or has no more room."""
    grid, offsets, steps = GRID, OFFSETS, flood.steps
    walk = flood.walk_to(target)
    step = len(walk) - 1
    spare = pips - len(walk)
    while spare and step:
        before, after = walk[step - 1], walk[step]
        sideways = 0b0101 if (after - before) & 1 else 0b1010  # a mask of exits
        for side in offsets[grid[before] & grid[after] & sideways]:
            out, back = before + side, after + side
            if out not in walk and back not in walk and steps[out] | steps[back] < FAR:
                walk = walk[:step] + (out, back) + walk[step:]
                step += 1
                spare -= 2
                break
        else:
            step -= 1
    return walk


def _add_endings(steps: bytearray, pips: int, walk: tuple[int, ...], found: bytearray) -> None:
    """One walk proves many: the roll's last three steps could as well go anywhere free."""
    if not 0 < pips - 3 <= len(walk):
        return
    grid, offsets, far = GRID, OFFSETS, FAR
    stem = walk[: pips - 3]
    last = stem[-1]
    for first in offsets[grid[last] & 15]:
        first += last
        if first not in stem and steps[first] < far:
            for second in offsets[grid[first] & 15]:
                second += first
                if second != last and steps[second] < far and second not in stem:
                    for end in offsets[grid[second] & 15]:
                        end += second
                        if not found[end] and end != first and steps[end] < far and end not in stem:
                            found[end] = 1


def _search(flood: Flood, pips: int, targets: list[int], found: bytearray) -> tuple[int, ...]:
    """Mark in `found` each target that has a walk, and return one of the walks.

    A trail grows back from the target for as long as it might still meet an opening that it does
    not cross. That spares it the dead ends, which it would otherwise try in every order.
    """
    grid, offsets, rows = GRID, OFFSETS, ROWS
    walk: tuple[int, ...] = ()
    layers = None
    for target in targets:
        if found[target]:
            continue
        if not layers:
            openings = _openings(flood, pips)
            layers = _follow(flood, pips, openings)
        # A linked stack, which a board runs faster than a list.
        untried: Any = (target, (), len(layers) - 1, layers[-1][rows[target]], None)
        while untried:
            square, trail, left, fitting, untried = untried
            if not left:
                walk = openings[count((fitting & -fitting) - 1)] + trail
                found[target] = 1
                _add_endings(flood.steps, pips, walk, found)
                break
            left -= 1
            layer, longer = layers[left], None  # made only if needed: most trails end here
            for near in offsets[grid[square] & 15]:
                near += square
                still = layer[rows[near]] & fitting
                if still and near not in trail:
                    longer = longer or (square,) + trail
                    untried = (near, longer, left, still, untried)
    return walk


def _openings(flood: Flood, pips: int) -> list[tuple[int, ...]]:
    """Every way to take the first four steps, or fewer where a mask could not number them."""
    steps = flood.steps
    walks = [flood.walk_to(near) for near in flood.destinations()[:4] if steps[near] == 1]
    for _ in range(min(3, pips - 2)):
        longer = []
        for walk in walks:
            for near in flood.beside(walk[-1]):
                if steps[near] < FAR and near not in walk:
                    longer.append(walk + (near,))
        if not 0 < len(longer) < 30:
            break
        walks = longer
    return walks


def _follow(flood: Flood, pips: int, openings: list[tuple[int, ...]]) -> list[list[int]]:
    """A layer for each step, from the openings' last to the roll's.

    By a square's row in ROWS, it has the mask of openings that might lead there at that step:
    what follows an opening keeps off it, though here it may cross itself.
    """
    rows, steps = ROWS, flood.steps
    width, south = WIDTH, WIDTH - INDOORS  # counted from the end, so as not to pass it
    layer, free = _LAYERS[0], _FREE
    for row in range(197):
        free[row] = 0
    layer[:] = free
    by_colour: tuple[list[int], list[int]] = ([], [])
    for square in flood.destinations():
        by_colour[steps[square] & 1].append(square)
        free[rows[square]] = -1
    for number, walk in enumerate(openings):
        for square in walk:
            free[rows[square]] ^= 1 << number
        layer[rows[square]] |= 1 << number
    layers = [layer]
    for step in range(len(walk) + 1, pips - 2):
        # Two steps share a list, since their squares differ in colour. Further steps share the
        # last one, which is safe: a mask only gains openings, as a walk here may turn back.
        if len(layers) in (2, 4):
            _LAYERS[len(layers) // 2][:] = layer
            layer = _LAYERS[len(layers) // 2]
        layers.append(layer)
        for square in by_colour[step & 1]:
            if steps[square] > step:
                break
            row = rows[square]
            layer[row] = free[row] & (
                layer[rows[square - width]]
                | layer[rows[square - 1]]
                | layer[rows[square + 1]]
                | layer[rows[square + south]]
            )
    # By the last three steps nearly everything is in reach, so those are not worked out.
    return layers + [free] * min(3, pips - len(walk))
