"""The casebook's part of the record: each puzzle's stars, and the puzzle in hand."""

import struct
from array import array

from engine.cards import MOST_CARDS
from engine.save.layout import CASEBOOK_AT, IN_HAND_AT, LOST_STARS_AT, MOST_STARS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save

PUZZLES = 120  # numbered from 1

_STAR_BITS = 2
_STAR_MASK = 3
_PUZZLES_A_BYTE = 4
_IN_HAND_FIELDS = "<BB21H"  # its number, a spare byte, and the marks


def stars_of(save: "Save", number: int) -> int:
    """The most that a puzzle has earned, or 0 if it is unsolved."""
    return _read_stars(save, CASEBOOK_AT, number)


def stars_left(save: "Save", number: int) -> int:
    """What solving a puzzle would earn now."""
    return max(MOST_STARS - _read_stars(save, LOST_STARS_AT, number), 1)


def set_stars_left(save: "Save", number: int, stars: int) -> None:
    _write_stars(save, LOST_STARS_AT, number, MOST_STARS - stars)


def total_stars(save: "Save") -> int:
    return sum([stars_of(save, number) for number in range(1, PUZZLES + 1)])


def solved(save: "Save") -> int:
    return len([number for number in range(1, PUZZLES + 1) if stars_of(save, number)])


def in_hand(save: "Save") -> "tuple[int, array[int]]":
    """The unfinished puzzle's number or 0, and its marks."""
    number, _, *marks = struct.unpack_from(_IN_HAND_FIELDS, save.record, IN_HAND_AT)
    return number if number <= PUZZLES else 0, array("H", marks)


def keep_notes(save: "Save", number: int, marks: "array[int]") -> None:
    """Make this the puzzle in hand."""
    struct.pack_into(_IN_HAND_FIELDS, save.record, IN_HAND_AT, number, 0, *marks)


def add_win(save: "Save", number: int, stars: int) -> None:
    """The puzzle in hand is solved. It keeps its best result, and a new attempt starts afresh."""
    _write_stars(save, CASEBOOK_AT, number, max(stars, stars_of(save, number)))
    set_stars_left(save, number, MOST_STARS)
    keep_notes(save, 0, array("H", [0] * MOST_CARDS))


def _read_stars(save: "Save", start: int, number: int) -> int:
    byte, slot = divmod(number - 1, _PUZZLES_A_BYTE)
    return save.record[start + byte] >> (_STAR_BITS * slot) & _STAR_MASK


def _write_stars(save: "Save", start: int, number: int, stars: int) -> None:
    byte, slot = divmod(number - 1, _PUZZLES_A_BYTE)
    change = stars - _read_stars(save, start, number)
    save.record[start + byte] += change << (_STAR_BITS * slot)
