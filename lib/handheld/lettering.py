"""Text as tiles of the font sheets. A screenful costs 400 bytes this way, and 33 KB as labels."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

CROSS = "\x7f"
TICK = "\x80"
POINTER = "\x81"
SIDEWAYS = "\x82\x83"
UPDOWN = "\x84\x85"
DOT = "\x86"


def wrap(text: str, columns: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        while len(paragraph) > columns:
            end = paragraph.rindex(" ", 0, columns + 1)
            lines.append(paragraph[:end])
            paragraph = paragraph[end + 1 :]
        lines.append(paragraph)
    return lines


def write(grid: "TileGrid", text: str, row: int = 0) -> None:
    """Replace one row. Only tiles that change are touched, as only those are sent again."""
    at = row * grid.width
    # Bytes, because a board makes a string of each letter. Our signs are 0xC2 and their code.
    for code in (text + " " * (grid.width - len(text))).encode():
        if code != 0xC2:
            if grid[at] != code - 32:
                grid[at] = code - 32
            at += 1
