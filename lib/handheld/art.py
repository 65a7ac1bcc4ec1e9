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
FOX_PORTRAIT = 37  # the Owl follows the Fox, here and among the pieces
OWL_PORTRAIT = 38
VICTIM = 39

# Icons.
NO_ICON = 0
FIRST_HEAD = 1  # by pawn
FIRST_DIE = 9
STRUCK_OUT = 15
PEN_CROSS = 16  # a player's own marks are in pen
PEN_QUERY = 17
PEN_TICK = 18
PEN_RING = 19
PRINT_CROSS = 20  # and the automatic ones in print
PRINT_TICK = 21
PRINT_GUILTY = 22
EMPTY_CELL = 23
ENVELOPE_ICON = 24
STAR = 25
NO_STAR = 26  # hollow
