"""Shortest walks within a roll, by breadth-first search. Each square is visited once."""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FAR = 255
_RUN = 20  # squares
_FAR_RUN = bytes([FAR]) * _RUN
EXITS = 0b1111  # the part of a square's byte in a grid that says which ways lead on


class Flood:
    """`steps[square]` is the fewest steps that reach it, or FAR when the roll does not.

    In Rivals a move is any walk up to the roll, so a flood is the whole of its path search.
    """

    def __init__(self, grid: bytes, offsets: tuple[tuple[int, ...], ...]) -> None:
        self.grid = grid
        self.offsets = offsets
        self.steps = bytearray()
        self.reached = array("H")  # the squares that are not FAR, nearest first

    def plan(self, origin: int, pips: int, pawns: list[int]) -> bool:
        """Take a new roll. False when no step is possible."""
        self.fill(self.beside(origin), pips, pawns)
        return len(self.reached) > 0

    def beside(self, square: int) -> list[int]:
        return [square + offset for offset in self.offsets[self.grid[square] & EXITS]]

    def fill(self, beside: list[int], pips: int, pawns: list[int]) -> None:
        """From the squares that are `beside` the pawn."""
        grid, offsets = self.grid, self.offsets
        self.steps = steps = bytearray(len(grid))
        for start in range(0, len(grid), _RUN):  # a handheld may have no gap for a second copy
            steps[start : start + _RUN] = _FAR_RUN
        self.reached = reached = array("H")
        blocked = [place for place in pawns if place < len(grid)]  # not those in rooms
        for square in blocked:
            steps[square] = 0  # so that it looks visited, until the flood has gone round it
        for square in beside:
            if steps[square] == FAR:
                steps[square] = 1
                reached.append(square)
        for square in reached:  # which grows as the loop goes, like a queue
            further = steps[square] + 1
            if further > pips:
                break
            for offset in offsets[grid[square] & EXITS]:
                near = square + offset
                if steps[near] == FAR:
                    steps[near] = further
                    reached.append(near)
        for square in blocked:
            steps[square] = FAR

    def search(self) -> "Iterator[int]":
        """One empty slice: `plan` has left nothing to find."""
        yield 0

    def destinations(self) -> list[int]:
        return list(self.reached)

    def walk_to(self, square: int) -> tuple[int, ...]:
        """A shortest walk, or () when there is none."""
        steps = self.steps
        if not 0 <= square < len(steps) or steps[square] == FAR:
            return ()
        walk: tuple[int, ...] = (square,)
        while steps[square] > 1:
            for offset in self.offsets[self.grid[square] & EXITS]:
                if steps[square + offset] < steps[square]:
                    square += offset
                    break
            walk = (square,) + walk
        return walk
