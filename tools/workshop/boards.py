"""Pack the readable maps in board_data/ into the modules that the device loads."""

from collections.abc import Callable, Iterable

from engine.cards import FIRST_PLACE
from workshop import CHECKOUT

FOLDER = CHECKOUT / "board_data"
ROOM_MARKS = "KBCDILOHS"
PASSAGES = {"K": "S", "S": "K", "C": "O", "O": "C"}
LOCATION_MARKS = "PFNBOCD"
RIVALS_KINDS = "#.SW" + LOCATION_MARKS + "@X"
ARROWS = "^>v<"  # also the order of the exit bits


class Map:
    def __init__(self, name: str, is_floor: Callable[[str], bool]) -> None:
        rows = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").split()
        self.marks = "".join(rows)
        self.width = len(rows[0])
        self.offsets = (-self.width, 1, self.width, -1)
        self.floor = [square for square, mark in enumerate(self.marks) if is_floor(mark)]

    def find(self, mark: str) -> tuple[int, ...]:
        return tuple(square for square, found in enumerate(self.marks) if found == mark)

    def beside(self, square: int) -> list[int]:
        return [
            square + offset
            for offset in self.offsets
            if square + offset in self.floor
            and abs((square + offset) % self.width - square % self.width) <= 1
        ]

    def steps_from(self, squares: Iterable[int]) -> dict[int, int]:
        steps = dict.fromkeys(squares, 0)
        queue = list(steps)
        for square in queue:
            for neighbour in self.beside(square):
                if neighbour not in steps:
                    steps[neighbour] = steps[square] + 1
                    queue.append(neighbour)
        return steps

    def packed(self, kind_of: Callable[[int], int], kinds: str) -> list[str]:
        """The constants that both boards have."""
        grid = bytearray(len(self.marks))
        for square in self.floor:
            exits = sum(1 << self.offsets.index(to - square) for to in self.beside(square))
            grid[square] = kind_of(square) << 4 | exits
        offsets = [
            tuple(offset for bit, offset in enumerate(self.offsets) if exits >> bit & 1)
            for exits in range(16)
        ]
        return [
            f"WIDTH = {self.width}\nHEIGHT = {len(self.marks) // self.width}",
            _bytes("GRID", grid, f"Low bits: exits north, east, south, west.\nHigh bits: {kinds}."),
            _rows("OFFSETS", offsets, "For each set of exits, what a step adds to a square."),
        ]


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for line in text.splitlines())


def _bytes(name: str, values: Iterable[int], comment: str) -> str:
    data = bytes(values)
    lines = [
        "".join(f"\\x{byte:02x}" for byte in data[at : at + 20]) for at in range(0, len(data), 20)
    ]
    return _comment(comment) + f"{name} = (\n" + "".join(f'    b"{line}"\n' for line in lines) + ")"


def _rows(name: str, rows: Iterable[tuple[int, ...]], comment: str) -> str:
    return _comment(comment) + f"{name} = (\n" + "".join(f"    {row},\n" for row in rows) + ")"


def _module(name: str, constants: list[str]) -> str:
    heading = f'"""Packed from {name}.txt by `make boards`. A square is y * WIDTH + x."""'
    return "\n\n".join([heading, *constants]) + "\n"


class Mansion(Map):
    def __init__(self) -> None:
        super().__init__("classic", lambda mark: mark in ".012345" + ARROWS)
        self.doorways = {
            square: square + self.offsets[ARROWS.index(self.marks[square])]
            for square in self.floor
            if self.marks[square] in ARROWS
        }
        self.room_of = {
            square: ROOM_MARKS.index(self.marks[way]) for square, way in self.doorways.items()
        }
        self.doorsteps = [
            tuple(step for step in self.doorways if self.room_of[step] == room)
            for room in range(len(ROOM_MARKS))
        ]


def pack_distances() -> bytes:
    """For each place, the steps to each room. Numbers that are no place have zeros."""
    board = Mansion()
    to_doorstep = [board.steps_from(steps) for steps in board.doorsteps]
    from_squares = [
        1 + steps[square] if square in steps else 0
        for square in range(len(board.marks) + FIRST_PLACE)
        for steps in to_doorstep
    ]
    from_rooms = [
        0 if to == room else 2 + min(steps[step] for step in doorsteps)
        for room, doorsteps in enumerate(board.doorsteps)
        for to, steps in enumerate(to_doorstep)
    ]
    return bytes(from_squares + from_rooms)


def pack_classic() -> str:
    board = Mansion()
    doorways, room_of, doorsteps = board.doorways, board.room_of, board.doorsteps
    passages = tuple(
        FIRST_PLACE + ROOM_MARKS.index(PASSAGES[mark]) if mark in PASSAGES else 0
        for mark in ROOM_MARKS
    )
    return _module(
        "classic",
        [
            *board.packed(
                lambda square: 2 + room_of.get(square, -1),
                "0 no way, 1 corridor, from 2 the doorstep of each room",
            ),
            f"STARTS = {tuple(board.marks.index(seat) for seat in '012345')}",
            _comment("By room, the card of the room that its passage leads to.")
            + f"PASSAGES = {passages}",
            _rows("DOORSTEPS", doorsteps, "By room, the squares outside its doors."),
            _rows(
                "DOORWAYS",
                [tuple(doorways[step] for step in steps) for steps in doorsteps],
                "And the squares just inside them.",
            ),
        ],
    )


def pack_rivals() -> str:
    board = Map("rivals", lambda mark: mark != "#")
    locations = tuple(board.marks.index(mark) for mark in LOCATION_MARKS)
    body = board.marks.index("X")
    landmarks = (*board.find("S"), *board.find("W"), *locations, body)
    floods = [board.steps_from([landmark]) for landmark in landmarks]
    return _module(
        "rivals",
        [
            *board.packed(
                lambda square: RIVALS_KINDS.index(board.marks[square]),
                f"the mark's place in {RIVALS_KINDS}",
            ),
            f"START = {board.marks.index('@')}\nBODY = {body}\n"
            f"SUSPECT_SPACES = {board.find('S')}\nWEAPON_SPACES = {board.find('W')}\n"
            f"LOCATION_SPACES = {locations}\nLANDMARKS = {landmarks}",
            _bytes(
                "STEPS",
                [steps.get(square, 0) for steps in floods for square in range(len(board.marks))],
                "For each landmark, the shortest walk to it from each square.",
            ),
        ],
    )


def packed_files() -> dict[str, bytes]:
    return {
        "classic.py": pack_classic().encode(),
        "classic_distances.bin": pack_distances(),
        "rivals.py": pack_rivals().encode(),
    }


if __name__ == "__main__":
    for file_name, content in packed_files().items():
        (FOLDER / file_name).write_bytes(content)
