"""Turns a record of version 2 into one of today's, in place.

It was at most 2,336 bytes long. It had no count of saves, shelved case or Companion's notes, and
those bytes were spare. The rest differs only as the constants here say.
"""

import struct

from engine.cards import MOST_CARDS
from engine.save import casebook, layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save

_STARS_LOST_AT = 223  # only the puzzle in hand could lose any
_CAREER_AT = 272
_CAREER_END = 292
_PUZZLE_MARKS_AT = 224
_CIRCLE = 1 << 14  # it was a mark of its own, and is now the envelope's highest
_ENVELOPES_TICK = 3


def upgrade(save: "Save") -> None:
    record = save.record
    career = bytes(record[_CAREER_AT:_CAREER_END])
    record[layout.CAREER_AT : layout.LOST_STARS_AT] = career
    record[layout.LOST_STARS_AT : layout.SETUP_AT] = bytes(layout.SETUP_AT - layout.LOST_STARS_AT)
    number, _ = casebook.in_hand(save)
    if number:
        stars = max(layout.MOST_STARS - record[_STARS_LOST_AT], 1)
        casebook.set_stars_left(save, number, stars)
    record[_STARS_LOST_AT] = 0
    _fold_circles(record, _PUZZLE_MARKS_AT, _PUZZLE_MARKS_AT + 2 * MOST_CARDS)
    _fold_circles(record, layout.MARKS_AT, layout.TAIL_AT)


def _fold_circles(record: memoryview, start: int, end: int) -> None:
    for at in range(start, end, 2):
        (marks,) = struct.unpack_from("<H", record, at)
        if marks & _CIRCLE:
            struct.pack_into("<H", record, at, marks & ~_CIRCLE | _ENVELOPES_TICK)
