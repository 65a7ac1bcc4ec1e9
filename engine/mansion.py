"""Places in the mansion. A place is a square's index, or INDOORS plus a room's card."""

from board_data.classic import HEIGHT, PASSAGES, WIDTH
from engine.cards import FIRST_PLACE

INDOORS = WIDTH * HEIGHT


def room_at(place: int) -> int:
    """The card of the room that a place is, or 0 for a corridor."""
    return place - INDOORS if place > INDOORS else 0


def passage_from(place: int) -> int:
    """The place that a secret passage leads to from here, or 0."""
    room = room_at(place)
    if not room:
        return 0
    far_room = PASSAGES[room - FIRST_PLACE]
    return INDOORS + far_room if far_room else 0
