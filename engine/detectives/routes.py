"""What places in the mansion are worth, given what a suggestion in each room is worth."""

from board_data.distances import steps_to_rooms
from engine.cards import FIRST_PLACE, ROOM_COUNT
from engine.mansion import INDOORS, room_at

# A suggestion counts 100% if it can be made now. One in another room counts 50% at most, and
# half of that when the room is ten steps away.
_NOW = 100
_LATER = 50
_HALVING_STEPS = 10
_FALL_OFF = _HALVING_STEPS * _HALVING_STEPS

_FALLING_SHORT = 3  # a roll that reaches no room is worth the best room divided by this
_WAYS_TO_ROLL = (0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)  # by the total of two dice


def place_worth(place: int, worths: list[int]) -> int:
    """A suggestion here, and one in the best other room, which counts less the further it is."""
    later = 0
    distances = steps_to_rooms(place)
    for index in range(ROOM_COUNT):
        steps = distances[index]
        if steps > 0:
            from_here = worths[index] * (_LATER * _FALL_OFF) // (_FALL_OFF + steps * steps)
            if from_here > later:
                later = from_here
    room = room_at(place)
    if room:
        return later + worths[room - FIRST_PLACE] * _NOW
    return later


def roll_worth(place: int, worths: list[int]) -> int:
    """The best place that two dice reach, on average."""
    other_rooms = [
        (steps, place_worth(INDOORS + room, worths))
        for room, steps in enumerate(steps_to_rooms(place), FIRST_PLACE)
        if steps > 0
    ]
    best = max([worth for _, worth in other_rooms]) // _FALLING_SHORT
    total = 0
    for pips, ways in enumerate(_WAYS_TO_ROLL):
        for steps, worth in other_rooms:
            if steps == pips:  # and this room stays in reach of every higher roll
                best = max(best, worth)
        total += best * ways
    return total // sum(_WAYS_TO_ROLL)
