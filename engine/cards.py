"""Cards are numbers, and a set of cards is a mask: an integer with a bit for each member.

0-5 are the suspects in turn order, 6-11 the weapons, and from 12 the places: nine rooms in
classic, seven locations in Rivals. A set of seats is a mask too. Masks combine as sets do:
`first & second` is what both have, `first | second` what either has, and `first & ~second`
what only the first has.
"""

FIRST_WEAPON = 6
FIRST_PLACE = 12
ROOM_COUNT = 9
MOST_CARDS = FIRST_PLACE + ROOM_COUNT  # in any deck

SUSPECTS = 0b000000000_000000_111111
WEAPONS = 0b000000000_111111_000000
ROOMS = 0b111111111_000000_000000
LOCATIONS = 0b001111111_000000_000000


def only(number: int) -> int:
    """The mask whose one member this is."""
    return 1 << number


def has(mask: int, number: int) -> bool:
    return mask & (1 << number) != 0


def mask_of(cards: "list[int] | tuple[int, ...]") -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def members(mask: int) -> list[int]:
    """The numbers in a mask, lowest first."""
    found = []
    number = 0
    while mask:
        if mask & 1:
            found.append(number)
        mask >>= 1
        number += 1
    return found


def lowest(mask: int) -> int:
    """The first number in a mask that is not empty."""
    return members(mask)[0]


def first_of(mask: int) -> int:
    """The mask of just the lowest member."""
    return mask & -mask  # negating flips every bit above the lowest that is set


def singles(mask: int) -> list[int]:
    """A mask for each member by itself, lowest first."""
    found = []
    while mask:
        found.append(first_of(mask))
        mask &= mask - 1  # drops the lowest member
    return found


def count(mask: int) -> int:
    total = 0
    while mask:
        mask &= mask - 1  # drops the lowest member
        total += 1
    return total
