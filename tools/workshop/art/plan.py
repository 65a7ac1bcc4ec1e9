"""Painting a board by following its plans, a command a line. `art/README.md` lists them."""

import re
from pathlib import Path

from PIL import Image, ImageDraw

from workshop.art import pix
from workshop.art.sources import CLEAR, ArtError, Pair, Picture, numbered_lines

SLOTS_A_ROOM = 12
_OUTSIDE = "#"


class Painter:
    """A board's picture in the making, and where pieces stand in its rooms."""

    def __init__(self, rows: list[str], size: int, stamps: dict[str, Picture], marks: str) -> None:
        self.picture = Image.new("P", (len(rows[0]) * size, len(rows) * size), CLEAR)
        self.slots: dict[str, list[Pair]] = {}
        self.inked: dict[str, tuple[int, int, int, int]] = {}  # by stamp: left, top, width, height
        self._squares = {
            (column, row): mark for row, line in enumerate(rows) for column, mark in enumerate(line)
        }
        self._size = size
        self._stamps = stamps
        self._colours = marks

    def follow(self, path: Path) -> None:
        """Carry out a plan."""
        commands = {
            "annex": self._annex,
            "cover": self._cover,
            "put": self._put,
            "walls": self._walls,
            "slots": self._slots,
        }
        for number, line in numbered_lines(path):
            command, *words = line.split()
            if command not in commands:
                raise ArtError(path, number, f"{command!r} is not one of {', '.join(commands)}")
            if len(words) < 2:
                raise ArtError(path, number, f"{command} needs two or more words after it")
            try:
                commands[command](words[0], words[1:])
            except ValueError as error:
                raise ArtError(path, number, str(error)) from error

    def _annex(self, mark: str, places: list[str]) -> None:
        for square in self._spans(places):
            if self._squares[square] != _OUTSIDE:
                raise ValueError("only a wall square can be annexed, not {},{}".format(*square))
            self._squares[square] = mark

    def _cover(self, name: str, marks: list[str]) -> None:
        stamp = self._stamp(name)
        across, down = ((length - self._size) // 2 for length in stamp.size)
        if missing := set(marks) - set(self._squares.values()):
            raise ValueError(f"no square is marked {min(missing)!r}")
        for (column, row), mark in self._squares.items():
            if mark in marks:
                corner = column * self._size - across, row * self._size - down
                pix.overlay(self.picture, stamp, corner)

    def _put(self, name: str, places: list[str]) -> None:
        for column, row in self._spans(places):
            pix.overlay(self.picture, self._stamp(name), (column * self._size, row * self._size))
            left, top, right, bottom = self._stamp(name).getbbox() or (0, 0, 0, 0)
            corner = column * self._size + left, row * self._size + top
            self.inked[name] = (*corner, right - left, bottom - top)

    def _walls(self, colour: str, words: list[str]) -> None:
        if colour not in set(self._colours) or len(words) != 1 or not words[0].isdecimal():
            raise ValueError("expected a colour's mark and a thickness: walls k 2")
        thickness, pen = int(words[0]), ImageDraw.Draw(self.picture)
        for column, row in self._squares:
            left, top = column * self._size, row * self._size
            right, bottom = left + self._size, top + self._size
            for neighbour, start, end in (
                ((column, row - 1), (left, top), (right, top)),
                ((column, row + 1), (left, bottom), (right, bottom)),
                ((column - 1, row), (left, top), (left, bottom)),
                ((column + 1, row), (right, top), (right, bottom)),
            ):
                if self._zone(neighbour) != self._zone((column, row)):
                    # Walls lie above and left of their line, so that rooms share more tiles.
                    first = [max(place - thickness, 0) for place in start]
                    last = [max(place, thickness) - 1 for place in end]
                    pen.rectangle(first + last, self._colours.index(colour))

    def _slots(self, room: str, corners: list[str]) -> None:
        if len(corners) != SLOTS_A_ROOM:
            raise ValueError(f"a room has {SLOTS_A_ROOM} slots, not {len(corners)}")
        self.slots[room] = [_pair(corner) for corner in corners]
        for left, top in self.slots[room]:
            middle = left + 1 + self._size // 2, top + 1 + self._size // 2
            if self._squares.get((middle[0] // self._size, middle[1] // self._size)) != room:
                raise ValueError(f"a piece at {left},{top} is not in room {room}")

    def _zone(self, square: Pair) -> str:
        """A room's letter, the outside, or "." for any kind of corridor square."""
        mark = self._squares.get(square, _OUTSIDE)
        return mark if mark.isupper() or mark == _OUTSIDE else "."

    def _stamp(self, name: str) -> Picture:
        if name not in self._stamps:
            raise ValueError(f"the board's stamps have no {name!r}")
        return self._stamps[name]

    def _spans(self, places: list[str]) -> list[Pair]:
        """The squares in places such as `3,4` and the rectangle `3,4-6,5`."""
        squares = []
        for place in places:
            first, _, last = place.partition("-")
            (left, top), (right, bottom) = _pair(first), _pair(last or first)
            if left > right or top > bottom or (right, bottom) not in self._squares:
                raise ValueError(f"{place} is not a square or a rectangle of the board")
            rows, columns = range(top, bottom + 1), range(left, right + 1)
            squares += [(column, row) for row in rows for column in columns]
        return squares


def _pair(word: str) -> Pair:
    numbers = re.fullmatch(r"(\d+),(\d+)", word)
    if not numbers:
        raise ValueError(f"expected x,y, not {word!r}")
    return int(numbers[1]), int(numbers[2])
