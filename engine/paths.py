"""Classic moves: the exact total along corridors, or fewer steps into a room.

Listing every walk takes seconds on a handheld, so this looks for just one walk to each square.
A flood from the pawn tells how far away each square is. Then a trail is laid backwards from the
square, and never strays further from the pawn than it has steps left to return.

The bound: a trail is at most 12 squares long, and no trail is tried twice. The hardest roll known
tries fewer than 4,500.
"""

from array import array

from board_data.classic import DOORSTEPS, GRID, OFFSETS, WIDTH
from engine.cards import FIRST_PLACE, ROOM_COUNT
from engine.flood import EXITS, FAR, Flood
from engine.mansion import INDOORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FIRST_ROOM = INDOORS + FIRST_PLACE
_PAST_THE_ROOMS = _FIRST_ROOM + ROOM_COUNT
_SQUARES_A_SLICE = 128
_ON_TRAIL = 64  # added to a square's steps, which puts it out of reach


class ExactWalks:
    """The walks of one roll."""

    def __init__(self) -> None:
        # Every step changes a square's colour, as on a chessboard, so an exact roll can end on
        # only one colour. But a room's doorsteps may differ in colour: each colour has its flood.
        self.floods = (Flood(GRID, OFFSETS), Flood(GRID, OFFSETS))
        self.found: array[int] | None = None  # every destination, once a search has finished

    def plan(self, origin: int, pips: int, pawns: list[int]) -> bool:
        """Take a new roll. False when it has no legal walk."""
        self.origin = origin
        self.pips = pips
        self.found = None
        if origin < INDOORS:
            exits = self.floods[0].beside(origin)
        else:
            exits = list(DOORSTEPS[origin - _FIRST_ROOM])
        for colour, flood in enumerate(self.floods):
            flood.fill([square for square in exits if _colour(square) == colour], pips, pawns)
        for flood in self.floods:
            if flood.reached and flood.steps[flood.reached[-1]] == pips:
                return True  # the shortest walk to the furthest square takes the whole roll
        return len(self.destinations()) > 0

    def search(self) -> "Iterator[int]":
        """Find every destination, and yield between slices of the work."""
        if self.found is not None:
            return
        rooms = range(_FIRST_ROOM, _PAST_THE_ROOMS)
        found = array("H", [room for room in rooms if self._walk_into(room)])
        for flood in self.floods:
            targets = [square for square in flood.reached if self._may_end_on(flood, square)]
            for trail in _trace_back(targets, self.pips, flood.steps):
                if trail:
                    found.append(trail[-1])
                else:
                    yield 0
        self.found = found

    def destinations(self) -> list[int]:
        for _ in self.search():
            pass
        return list(self.found or ())

    def walk_to(self, place: int) -> tuple[int, ...]:
        """A legal walk, or () when there is none."""
        if _FIRST_ROOM <= place < _PAST_THE_ROOMS:
            return self._walk_into(place)
        for flood in self.floods:
            if 0 <= place < INDOORS and self._may_end_on(flood, place):
                for trail in _trace_back([place], self.pips, flood.steps):
                    if trail:
                        return flood.walk_to(trail[0]) + tuple(trail[1:])
        return ()

    def _may_end_on(self, flood: Flood, square: int) -> bool:
        """Whether it is in reach, and of the right colour: any detour adds steps in pairs."""
        spare = self.pips - flood.steps[square]
        return spare >= 0 and spare % 2 == 0

    def _walk_into(self, room: int) -> tuple[int, ...]:
        """The shortest walk through any of its doors, or () when the roll is too small."""
        if room == self.origin:
            return ()
        walk: tuple[int, ...] = ()
        to_beat = self.pips  # the door itself takes a step
        for doorstep in DOORSTEPS[room - _FIRST_ROOM]:
            if doorstep == self.origin:
                return (room,)
            for flood in self.floods:
                if flood.steps[doorstep] < to_beat:
                    to_beat = flood.steps[doorstep]
                    walk = flood.walk_to(doorstep) + (room,)
        return walk


def _colour(square: int) -> int:
    row, column = divmod(square, WIDTH)
    return (row + column) % 2


def _trace_back(squares: list[int], pips: int, steps: bytearray) -> "Iterator[list[int] | None]":
    """Search depth first for an exact walk to each target, from the target backwards.

    This yields the trail of each that has one, in walking order: any shortest walk to its first
    square makes up the roll. In between it yields None now and then, for the caller to pause.
    The trail is marked in `steps` itself, as a handheld may have no gap for another such array.
    """
    walk = [0] * (pips + 1)  # by step, its square: the trail is from `step` to the end
    closest = [FAR] * (pips + 2)  # by step, how near to the pawn the trail comes from there on
    tried = 0
    for target in squares:
        step = pips + 1
        stack = [target]
        while stack:
            square = stack[-1]
            distance = steps[square]
            if distance >= _ON_TRAIL:  # we are back, so every way into it was a dead end
                steps[square] = distance - _ON_TRAIL
                stack.pop()
                step += 1
                continue
            steps[square] = distance + _ON_TRAIL
            step -= 1
            walk[step] = square
            closest[step] = distance if distance < closest[step + 1] else closest[step + 1]
            tried += 1
            if tried % _SQUARES_A_SLICE == 0:
                set_mark(steps, walk[step:], -_ON_TRAIL)  # the caller may not come back
                yield None
                set_mark(steps, walk[step:], _ON_TRAIL)
            if closest[step] == step:
                # A shortest walk here takes just these steps, all nearer the pawn than the trail.
                trail = walk[step:]
                set_mark(steps, trail, -_ON_TRAIL)
                yield trail
                break
            # The top of the stack is tried first. Going away from the pawn uses up the spare
            # steps early, and leaves the squares near the pawn clear for the way back.
            underneath = len(stack)
            for offset in OFFSETS[GRID[square] & EXITS]:
                near = square + offset
                if steps[near] < step:
                    if steps[near] > distance:
                        stack.append(near)
                    else:
                        stack.insert(underneath, near)


def set_mark(steps: bytearray, squares: list[int], change: int) -> None:
    for square in squares:
        steps[square] += change
