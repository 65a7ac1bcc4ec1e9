"""Deriving a picture at one and a half times its size."""

from collections import Counter

from PIL import Image

from workshop.art.sources import INK, Picture

Rows = list[list[int]]


def half_as_big_again(picture: Picture) -> Picture:
    """Triple with Scale3x, which smooths diagonals (but here spares square corners), then halve."""
    pixels, width = picture.tobytes(), picture.width
    rows = [list(pixels[start : start + width]) for start in range(0, len(pixels), width)]
    halved = _halve(_triple(rows))
    return Image.frombytes("P", (len(halved[0]), len(halved)), b"".join(map(bytes, halved)))


def _triple(rows: Rows) -> Rows:
    padded = [[row[0], *row, row[-1]] for row in (rows[0], *rows, rows[-1])]
    tripled: Rows = []
    for top in range(len(rows)):
        blocks = [
            _scale3x([pixel for row in padded[top : top + 3] for pixel in row[left : left + 3]])
            for left in range(len(rows[0]))
        ]
        tripled += [[pixel for block in blocks for pixel in block[line]] for line in range(3)]
    return tripled


def _scale3x(neighbourhood: list[int]) -> Rows:
    """The nine pixels that stand for the centre of these nine."""
    north_west, north, north_east, west, centre, east, south_west, south, south_east = neighbourhood
    block = [[centre] * 3 for _ in range(3)]
    if north == south or west == east:
        return block
    for row, column, upright, level, past_upright, past_level in (
        (0, 0, north, west, north_east, south_west),
        (0, 2, north, east, north_west, south_east),
        (2, 0, south, west, south_east, north_west),
        (2, 2, south, east, south_west, north_east),
    ):
        is_square_corner = past_upright == past_level == upright
        if upright == level and not is_square_corner:
            block[row][column] = upright
            if past_upright != centre:
                block[row][1] = upright
            if past_level != centre:
                block[1][column] = upright
    return block


def _halve(rows: Rows) -> Rows:
    area = Counter(pixel for row in rows for pixel in row)

    def winner(*four: int) -> int:
        """The commonest. In a tie, ink and then details give way, so that lines stay thin."""
        return max(four, key=lambda pixel: (four.count(pixel), pixel != INK, area[pixel], pixel))

    return [
        list(map(winner, upper[::2], upper[1::2], lower[::2], lower[1::2]))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
