"""Shortest walks within a roll, by breadth-first search. Each square is visited once."""

from array import array


class Flood:
    """`steps[square]` is the fewest steps that reach it, or 0 when the roll does not."""

    def __init__(self, grid: bytes, offsets: tuple[tuple[int, ...], ...]) -> None:
        self._grid = grid
        self._offsets = offsets
        self.steps = bytearray(len(grid))
        self._queue = array("H", [0] * min(len(grid), 188))  # no board has more floor
        self._reached = 0

    def plan(self, origin: int, pips: int, pawns: list[int]) -> bool:
        """Flood from a square. False when no step is possible."""
        return self.fill(self.beside(origin), pips, pawns)

    def beside(self, square: int) -> list[int]:
        return [square + offset for offset in self._offsets[self._grid[square] & 15]]

    def fill(self, first_steps: list[int], pips: int, blocked: list[int]) -> bool:
        grid, offsets, steps, queue = self._grid, self._offsets, self.steps, self._queue
        for square in self.destinations():
            steps[square] = 0
        for square in blocked:
            steps[square] = 1  # looks visited, which spares the inner loop a test
        head = tail = 0
        for square in first_steps:
            if not steps[square]:
                steps[square] = 1
                queue[tail] = square
                tail += 1
        while head < tail:
            square = queue[head]
            further = steps[square] + 1
            if further > pips:
                break
            head += 1
            for offset in offsets[grid[square] & 15]:
                if not steps[square + offset]:
                    steps[square + offset] = further
                    queue[tail] = square + offset
                    tail += 1
        for square in blocked:
            steps[square] = 0
        self._reached = tail
        return tail > 0

    def destinations(self) -> list[int]:
        """The squares reached, nearest first."""
        return list(self._queue[: self._reached])

    def walk_to(self, square: int) -> tuple[int, ...]:
        """A shortest walk, or () when there is none."""
        grid, offsets, steps = self._grid, self._offsets, self.steps
        if not (0 <= square < len(steps) and steps[square]):
            return ()
        walk = [square] * steps[square]
        for step in range(steps[square] - 1, 0, -1):
            for offset in offsets[grid[square] & 15]:
                if steps[square + offset] == step:
                    break
            square += offset
            walk[step - 1] = square
        return tuple(walk)
