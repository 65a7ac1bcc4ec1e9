"""Text as tiles of the font sheets. A screenful costs 400 bytes this way, and 33 KB as labels."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

# The fonts have printable ASCII, and then these signs.
CROSS = "\x7f"
TICK = "\x80"
POINTER = "\x81"
LEFT_ARROW = "\x82"
RIGHT_ARROW = "\x83"
UP_ARROW = "\x84"
DOWN_ARROW = "\x85"
RING = "\x87"

FIRST_LETTER = 32  # the code of a font's tile 0, the space
_SIGN_PREFIX = 0xC2  # in UTF-8, a sign is this byte and then its code


def wrap(text: str, columns: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        while len(paragraph) > columns:
            end = paragraph.rfind(" ", 0, columns + 1)
            if end <= 0:  # one word fills the line
                end = columns
            lines.append(paragraph[:end])
            paragraph = paragraph[end:].lstrip()
        lines.append(paragraph)
    return lines


def write(grid: "TileGrid", text: str, at: int = 0) -> None:
    """Only tiles that change are touched, because only those are drawn again."""
    for code in text.encode():  # as bytes, or a handheld would make a string of each letter
        if code != _SIGN_PREFIX:
            if grid[at] != code - FIRST_LETTER:
                grid[at] = code - FIRST_LETTER
            at += 1


class Field:
    """Room for text that changes. Text that does not fit ends in a tilde."""

    def __init__(self, grid: "TileGrid", align: int) -> None:
        self.grid = grid
        self.align = align
        self.text = ""

    def show(self, text: str) -> None:
        if text == self.text:
            return
        self.text = text
        columns, rows = self.grid.width, self.grid.height
        lines = wrap(text, columns)
        if len(lines) > rows:
            lines[rows - 1] = lines[rows - 1][: columns - 1] + "~"
        for row in range(rows):
            line = lines[row] if row < len(lines) else ""
            spare = columns - len(line)
            before = spare * self.align // 2
            write(self.grid, " " * before + line + " " * (spare - before), row * columns)
