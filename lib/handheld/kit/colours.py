"""The colours' places in the palette, which art/palette.txt defines."""

CLEAR = 0
INK = 1
NIGHT = 2
WALNUT = 3
OAK = 4
SAND = 5
PAPER = 6
SLATE = 7
SILVER = 8
RED = 9
GOLD = 10
GREEN = 11
BLUE = 12
PURPLE = 13
WINE = 14
TEAL = 15
PALETTE_SIZE = 16
