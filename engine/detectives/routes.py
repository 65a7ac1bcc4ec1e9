"""What places in the mansion are worth, given what a suggestion in each room is worth."""

from engine.cards import FIRST_PLACE
from engine.mansion import INDOORS, room_at, steps_to_rooms


def place_worth(place: int, rooms: list[int]) -> int:
    """A suggestion here, and one in the best other room, which counts less the further it is."""
    later = 0
    for steps, worth in zip(steps_to_rooms(place), rooms):
        if steps and worth:
            later = max(later, worth * 3600 // (100 + steps * steps))
    return later + (room_at(place) and rooms[room_at(place) - FIRST_PLACE] * 100)


def roll_worth(place: int, rooms: list[int]) -> int:
    """The best place that two dice reach, on average."""
    best = [0] * 13  # by the roll
    missed = 0
    for room, steps in enumerate(steps_to_rooms(place), FIRST_PLACE):
        if steps:
            worth = place_worth(INDOORS + room, rooms)
            missed = max(missed, worth // 4)
            if steps < 13:
                best[steps] = max(best[steps], worth)
    total = 0
    for pips in range(1, 13):
        missed = max(missed, best[pips])
        total += missed * (6 - abs(pips - 7))
    return total // 36
