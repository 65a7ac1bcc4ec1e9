"""Places in the mansion. A place is a square's index, or INDOORS plus a room's card."""

from board_data import classic
from engine.cards import FIRST_PLACE

INDOORS = len(classic.GRID)


def room_at(place: int) -> int:
    """The card of the room that a place is, or 0 for a corridor."""
    return max(place - INDOORS, 0)


def passage_from(place: int) -> int:
    """The place that a secret passage leads to from here, or 0."""
    room = room_at(place) and classic.PASSAGES[room_at(place) - FIRST_PLACE]
    return room and INDOORS + room


def steps_to_rooms(place: int) -> bytes:
    """The shortest walk to each of the nine rooms, with no pawn in the way."""
    row = 9 * (classic.ROWS[place] if place < INDOORS else place - INDOORS - FIRST_PLACE)
    return classic.STEPS[row : row + 9]
