"""The names of things, by their number in the sheet of pictures."""

# fmt: off
NAMES = [  # a list, since a board gives each string in a constant tuple 32 bytes of its own
    "Scarlet", "Mustard", "White", "Green", "Peacock", "Plum",
    "Candlestick", "Dagger", "Lead Pipe", "Revolver", "Rope", "Wrench",
    "Kitchen", "Ballroom", "Conservatory", "Dining Room", "Billiard Room",
    "Library", "Lounge", "Hall", "Study",
    "Piano", "Fireplace", "Window", "Bookcase", "Sofa", "Coffee Table", "Desk",
]
# fmt: on
LEVELS = ("Easy", "Medium", "Hard", "Expert")

CARD_BACK = 28
ENVELOPE = 29  # sealed; the next two open it
LENS = 32
HAND_OVER = 34


def listed(names: list[str]) -> str:
    return ", ".join(names[:-1]) + " and " + names[-1] if len(names) > 1 else names[0]
