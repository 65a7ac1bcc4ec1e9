"""The numbers of the pictures and icons, in the order that art/ has them."""

# Pictures. Before these come the cards: the classic ones, and then the locations of Rivals.
FIRST_LOCATION_PICTURE = 21
CARD_PICTURES = 28
CARD_BACK = 28
SEALED_ENVELOPE = 29
TORN_ENVELOPE = 30
OPEN_ENVELOPE = 31
LENS = 32
HAND_OVER = 34
FOX_PORTRAIT = 37  # the Owl follows the Fox, here and among the icons and pieces

# Icons.
NO_ICON = 0
FIRST_HEAD = 1
FIRST_DIE = 13
STRUCK_OUT = 19
PEN_CROSS = 20  # a player's own marks are in pen
PEN_QUERY = 21
PEN_TICK = 22
PRINT_CROSS = 23  # and the automatic ones in print
PRINT_TICK = 24
EMPTY_CELL = 26
ENVELOPE_ICON = 27
FOX_HEAD = 29
PEN_RING = 31
PRINT_GUILTY = 33
