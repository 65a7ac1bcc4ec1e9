"""Regions of the stage, and the sizes of what goes into them. Everything here is in units.

A screen never names a coordinate. It takes a region, and cuts or divides it.
"""

LETTER = 6  # the width of one
LINE = 10
TINY_LETTER = 4
TINY_LINE = 6
ICON = 10
PICTURE = 32
FRAMED = PICTURE + 2  # a picture and its frame
ROW = 12  # of a menu
GAP = 2

# How text sits in its region. Each is the number of halves of the spare width on its left.
ALIGN_LEFT = 0
ALIGN_CENTRE = 1
ALIGN_RIGHT = 2


class Region:
    """A rectangle. The `cut` methods take a strip off it, and the others leave it whole."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height

    def cut_top(self, height: int) -> "Region":
        self.y += height
        self.height -= height
        return Region(self.x, self.y - height, self.width, height)

    def cut_bottom(self, height: int) -> "Region":
        self.height -= height
        return Region(self.x, self.y + self.height, self.width, height)

    def cut_left(self, width: int) -> "Region":
        self.x += width
        self.width -= width
        return Region(self.x - width, self.y, width, self.height)

    def cut_right(self, width: int) -> "Region":
        self.width -= width
        return Region(self.x + self.width, self.y, width, self.height)

    def copy(self) -> "Region":
        """One to cut, while this stays whole."""
        return Region(self.x, self.y, self.width, self.height)

    def centre(self, width: int, height: int) -> "Region":
        """A region of this size in the middle. It may be the larger of the two."""
        x = self.x + (self.width - width) // 2
        y = self.y + (self.height - height) // 2
        return Region(x, y, width, height)

    def inset(self, across: int, down: int = 0) -> "Region":
        return self.centre(self.width - 2 * across, self.height - 2 * down)

    def columns(self, count: int) -> "list[Region]":
        rest = self.centre(self.width - self.width % count, self.height)
        return [rest.cut_left(self.width // count) for _ in range(count)]

    def rows(self, count: int) -> "list[Region]":
        rest = self.centre(self.width, self.height - self.height % count)
        return [rest.cut_top(self.height // count) for _ in range(count)]

    def spread(self, *heights: int) -> "list[Region]":
        """Rows of these heights with equal gaps around them, so that a tall display is filled."""
        gap = (self.height - sum(heights)) // (len(heights) + 1)
        y = self.y + (self.height - sum(heights) - gap * (len(heights) - 1)) // 2
        rows = []
        for height in heights:
            rows.append(Region(self.x, y, self.width, height))
            y += height + gap
        return rows
