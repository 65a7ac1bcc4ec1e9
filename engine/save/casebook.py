"""The casebook's part of the record: each puzzle's stars, and the puzzle in hand."""

import struct
from array import array

from engine.cards import MOST_CARDS
from engine.save.layout import CASEBOOK_AT, MOST_STARS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save

PUZZLES = 120  # numbered from 1

_STAR_BITS = 2
_STAR_MASK = 3
_PUZZLES_A_BYTE = 4
_IN_HAND_AT = CASEBOOK_AT + PUZZLES // _PUZZLES_A_BYTE
_IN_HAND_FIELDS = "<BB21H"  # its number, the stars lost, and the marks


def stars_of(save: "Save", number: int) -> int:
    """The most that a puzzle has earned, or 0 if it is unsolved."""
    byte, slot = divmod(number - 1, _PUZZLES_A_BYTE)
    return save.record[CASEBOOK_AT + byte] >> (_STAR_BITS * slot) & _STAR_MASK


def total_stars(save: "Save") -> int:
    return sum([stars_of(save, number) for number in range(1, PUZZLES + 1)])


def solved(save: "Save") -> int:
    return len([number for number in range(1, PUZZLES + 1) if stars_of(save, number)])


def in_hand(save: "Save") -> "tuple[int, int, array[int]]":
    """The unfinished puzzle's number or 0, the stars that it can still earn, and its marks."""
    number, lost, *marks = struct.unpack_from(_IN_HAND_FIELDS, save.record, _IN_HAND_AT)
    return number if number <= PUZZLES else 0, max(MOST_STARS - lost, 1), array("H", marks)


def keep_notes(save: "Save", number: int, stars: int, marks: "array[int]") -> None:
    """Make this the puzzle in hand."""
    struct.pack_into(_IN_HAND_FIELDS, save.record, _IN_HAND_AT, number, MOST_STARS - stars, *marks)


def add_win(save: "Save", number: int, stars: int) -> None:
    """The puzzle in hand is solved. It keeps its best result."""
    byte, slot = divmod(number - 1, _PUZZLES_A_BYTE)
    gained = max(stars - stars_of(save, number), 0)
    save.record[CASEBOOK_AT + byte] += gained << (_STAR_BITS * slot)
    keep_notes(save, 0, MOST_STARS, array("H", [0] * MOST_CARDS))
