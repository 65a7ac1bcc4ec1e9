"""Cards are numbers, and a set of cards is a bitmask.

0-5 are the suspects in turn order, 6-11 the weapons, and from 12 the places: nine rooms in
classic, seven locations in Rivals.
"""

FIRST_WEAPON = 6
FIRST_PLACE = 12

SUSPECTS = 0x00003F
WEAPONS = 0x000FC0
ROOMS = 0x1FF000
LOCATIONS = 0x07F000


def members(mask: int) -> list[int]:
    """The numbers of a mask's set bits, lowest first."""
    found = []
    number = 0
    while mask:
        if mask & 1:
            found.append(number)
        mask >>= 1
        number += 1
    return found


def mask_of(cards: "list[int] | tuple[int, ...]") -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def count(mask: int) -> int:
    total = 0
    while mask:
        mask &= mask - 1
        total += 1
    return total
