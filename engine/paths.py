"""Classic moves: the exact total along corridors, or fewer steps into a room.

Listing every walk takes seconds on a board, so this looks for just one walk to each square.
A flood gives the shortest, and side-steps stretch it to the roll, two steps at a time. Only
where there is no room for those does a search decide.
"""

from board_data.classic import DOORSTEPS, GRID, OFFSETS, WIDTH
from engine.cards import FIRST_PLACE
from engine.flood import Flood
from engine.mansion import INDOORS, room_at

_FIRST_ROOM = INDOORS + FIRST_PLACE


def _colour(square: int) -> int:
    """As on a chessboard. Every step changes it."""
    return (square // WIDTH + square % WIDTH) & 1


class ExactWalks:
    """The walks of one roll.

    The work is bounded: two floods of at most 188 squares, and for each square that they reach
    at most one search, 12 steps deep.
    """

    def __init__(self) -> None:
        # A room's doorsteps differ in colour, and so lead to different squares: a flood for each.
        self._floods = (Flood(GRID, OFFSETS), Flood(GRID, OFFSETS))
        self._trail: list[int] = []

    def plan(self, origin: int, pips: int, pawns: list[int]) -> bool:
        """Take a new roll. False when it has no legal walk."""
        self._origin, self._pips = origin, pips
        blocked = [place for place in pawns if place < INDOORS]
        exits = (
            DOORSTEPS[origin - _FIRST_ROOM] if room_at(origin) else self._floods[0].beside(origin)
        )
        self._exits = exits
        for colour, flood in enumerate(self._floods):
            first_steps = [step for step in exits if _colour(step) == colour]
            flood.fill(first_steps, pips, blocked)
        for flood in self._floods:
            for square in reversed(flood.destinations()):  # the furthest needs no stretching
                if (pips - flood.steps[square]) & 1 == 0 and self._find(flood, square):
                    return True
        return bool(self._rooms())

    def destinations(self) -> list[int]:
        found = set(self._rooms())
        pips = self._pips
        for flood in self._floods:
            steps = flood.steps
            squares = [near for near in flood.destinations() if not (pips - steps[near]) & 1]
            for find in (self._stretch, self._search):
                for square in squares:
                    if steps[square] == pips:
                        found.add(square)
                    elif square not in found and find(flood, square):
                        found.add(square)
                        if pips > 3:
                            self._add_other_endings(steps, found)
        return sorted(found)

    def walk_to(self, place: int) -> tuple[int, ...]:
        """A legal walk, or () when there is none."""
        if 0 <= place < INDOORS:
            flood = self._floods[(_colour(place) + self._pips - 1) & 1]
            if flood.steps[place] and self._find(flood, place):
                return tuple(self._trail)
        elif 0 <= place - _FIRST_ROOM < len(DOORSTEPS):
            steps, doorstep, colour = self._nearest_door(place)
            if steps < self._pips:
                return self._floods[colour].walk_to(doorstep) + (place,)
        return ()

    def _rooms(self) -> list[int]:
        rooms = range(_FIRST_ROOM, _FIRST_ROOM + len(DOORSTEPS))
        return [place for place in rooms if self._nearest_door(place)[0] < self._pips]

    def _nearest_door(self, place: int) -> tuple[int, int, int]:
        """(steps, doorstep, colour) for a room. Out of reach, the steps are the whole roll."""
        nearest = (self._pips, 0, 0)
        if place != self._origin:
            for doorstep in DOORSTEPS[place - _FIRST_ROOM]:
                if doorstep == self._origin:
                    return (0, doorstep, 0)
                for colour in (0, 1):
                    steps = self._floods[colour].steps[doorstep]
                    if 0 < steps < nearest[0]:
                        nearest = (steps, doorstep, colour)
        return nearest

    def _find(self, flood: Flood, target: int) -> bool:
        """Leave a walk of the exact length in the trail, if there is one."""
        return self._stretch(flood, target) or self._search(flood, target)

    def _stretch(self, flood: Flood, target: int) -> bool:
        steps, trail, pips = flood.steps, self._trail, self._pips
        trail[:] = list(flood.walk_to(target))
        step = len(trail) - 1
        while step and len(trail) < pips:
            before, after = trail[step - 1], trail[step]
            for side in OFFSETS[GRID[before] & GRID[after] & 15]:
                out, back = before + side, after + side
                if out not in trail and back not in trail and steps[out] and steps[back]:
                    trail[step:step] = [out, back]
                    step += 2
                    break
            else:
                step -= 1
        return len(trail) == pips

    def _search(self, flood: Flood, target: int) -> bool:
        """Try every walk that keeps off the target, and within reach of it, until the last step."""
        steps, trail = flood.steps, self._trail
        target_x, target_y = target % WIDTH, target // WIDTH
        untried = [(0, square) for square in self._exits if steps[square] == 1]
        while untried:
            step, square = untried.pop()
            left = self._pips - 1 - step
            if square == target and left:
                continue
            if abs(square % WIDTH - target_x) + abs(square // WIDTH - target_y) <= left:
                trail[step:] = [square]
                if not left:
                    return True
                for offset in OFFSETS[GRID[square] & 15]:
                    if steps[square + offset] and square + offset not in trail:
                        untried.append((step + 1, square + offset))
        return False

    def _add_other_endings(self, steps: bytearray, found: set[int]) -> None:
        """One walk proves many: its last three steps could as well go anywhere free."""
        grid, offsets = GRID, OFFSETS
        stem = self._trail[:-3]
        for first in offsets[grid[stem[-1]] & 15]:
            first += stem[-1]
            if not steps[first] or first in stem:
                continue
            for second in offsets[grid[first] & 15]:
                second += first
                if not steps[second] or second in stem:
                    continue
                for end in offsets[grid[second] & 15]:
                    end += second
                    if end not in found and end != first and steps[end] and end not in stem:
                        found.add(end)
