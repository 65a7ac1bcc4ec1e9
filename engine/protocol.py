"""What the rules and the seats say to each other: answers go in, and events come out.

An answer is a verb and a value. An event is (kind, seat, value, audience), where the audience
is the mask of seats that may know the value.
"""

from engine.cards import has

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Answer = tuple[int, int]
    Event = tuple[int, int, Any, int]

# Verbs. A question is the mask of those allowed now.
ROLL = 1
PASSAGE = 2
SUGGEST = 4  # a mask of cards
ACCUSE = 8  # a mask of cards
END = 16
GO = 32  # a place
SHOW = 64  # a mask of one card

# Kinds of event, with their values.
DEALT = 0  # the hand
PLACED = 1  # (card, place), by NOBODY
TURN = 2
ROLLED = 3  # a tuple of dice
MOVED = 4  # a tuple of places, without the start
STUCK = 5
TOOK_PASSAGE = 6  # the place it leads to
SUGGESTED = 7  # the cards
PASSED = 8
SHOWED = 9  # the card, as a mask; 0 in the view of a seat that did not see it
RIGHT = 10  # the cards of an accusation
WRONG = 11  # the same
CLOSED = 12  # the solution; the seat is the winner, or NOBODY

NOBODY = 7
EVERYONE = 0xFF


class IllegalAnswerError(ValueError):
    """The rules do not allow this answer now. Nothing has changed."""


def view(event: "Event", me: int) -> "Event | None":
    """The event as one seat may know it, or as a bystander may (NOBODY).

    This is the only way out for hidden cards: every player, notepad and screen is fed from it.
    """
    kind, seat, _, audience = event
    if audience == EVERYONE or has(audience, me):
        return event
    return (kind, seat, 0, audience) if kind == SHOWED else None
