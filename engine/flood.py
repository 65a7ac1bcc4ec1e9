"""Shortest walks within a roll, by breadth-first search. Each square is visited once."""

from array import array

FAR = 255


class Flood:
    """`steps[square]` is the fewest steps that reach it, or FAR when the roll does not."""

    def __init__(self, grid: bytes, offsets: tuple[tuple[int, ...], ...]) -> None:
        self._grid = grid
        self._offsets = offsets
        self.steps = bytearray(b"\xff" * len(grid))
        self._queue = array("H", [0] * min(len(grid), 188))  # no board has more floor
        self._reached = 0

    def plan(self, origin: int, pips: int, pawns: list[int]) -> bool:
        """Flood from a square. False when no step is possible."""
        return self.fill(self.beside(origin), pips, pawns) > 0

    def beside(self, square: int) -> list[int]:
        return [square + offset for offset in self._offsets[self._grid[square] & 15]]

    def fill(self, first_steps: list[int], pips: int, pawns: list[int]) -> int:
        """Returns the steps to the furthest square reached."""
        grid, offsets, steps, queue = self._grid, self._offsets, self.steps, self._queue
        for square in self.destinations():
            steps[square] = FAR
        for square in pawns:
            steps[square] = 0  # looks visited, which spares the inner loop a test
        head = tail = step = 0
        for square in first_steps:
            if steps[square]:
                steps[square] = 1
                queue[tail] = square
                tail += 1
        while head < tail:
            step += 1
            if step == pips:
                break
            further = step + 1
            ring, head = queue[head:tail], tail
            for square in ring:
                for near in offsets[grid[square] & 15]:
                    near += square
                    if steps[near] > further:
                        steps[near] = further
                        queue[tail] = near
                        tail += 1
        for square in pawns:
            steps[square] = FAR
        self._reached = tail
        return step

    def destinations(self) -> list[int]:
        """The squares reached, nearest first."""
        return list(self._queue[: self._reached])

    def walk_to(self, square: int) -> tuple[int, ...]:
        """A shortest walk, or () when there is none."""
        grid, offsets, steps = self._grid, self._offsets, self.steps
        if not 0 <= square < len(steps) or steps[square] == FAR:
            return ()
        step = steps[square]
        walk = [square] * step
        while step := step - 1:
            for near in offsets[grid[square] & 15]:
                near += square
                if steps[near] == step:
                    break
            walk[step - 1] = square = near
        return tuple(walk)
