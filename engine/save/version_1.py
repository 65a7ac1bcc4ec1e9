"""Turns a record of version 1 into one of today's, in place.

Its settings were speed, sound, lights, brightness and Assistant. Its set-up was the game, the case
number and who picks shown cards; then each seat's player, and each seat's suspect. Its stats, marks
and answers were as in version 2. With no case, it ended before the set-up.
"""

from engine.edition import RIVALS
from engine.save import layout
from engine.save.setup import FOX, NORMAL, OWL, TIMED_CLUES, WAITING_CLUES

_SPEED_AT = 15
_SOUND_AT = 16
_LIGHTS_AT = 17
_BRIGHTNESS_AT = 18
_CLUES_AT = 20  # today; the stats were here
_STATS_AT = 20
_SETUP_AT = 60
_PLAYERS_AT = 66
_PAWNS_AT = 72
_MARKS_AT = 78
SIZE = 2048

_ALL_SIX = 0b111111
_IMPOSSIBLE = 0xFF


def upgrade(record: memoryview, end: int) -> int:
    """Returns the record's new end. A value that was impossible still is."""
    head = bytes(record[:_MARKS_AT])
    shift = layout.MARKS_AT - _MARKS_AT
    for at in range(end - 1, _MARKS_AT - 1, -1):  # marks and answers, from the far end
        record[at + shift] = record[at]
    record[_STATS_AT : layout.MARKS_AT] = bytes(layout.MARKS_AT - _STATS_AT)

    # Version 1 counted each setting from its default, where today's count up from off.
    record[_SOUND_AT] = _translated(head[_SOUND_AT], (2, 0))
    record[_LIGHTS_AT] = _translated(head[_LIGHTS_AT], (1, 0))
    record[_BRIGHTNESS_AT] = _translated(head[_BRIGHTNESS_AT], (4, 3, 2, 1, 0))
    record[layout.STATS_AT : layout.NAMES_AT] = head[_STATS_AT:_SETUP_AT]
    # Whoever had asked for more speed would not want to be kept waiting.
    record[_CLUES_AT] = WAITING_CLUES if head[_SPEED_AT] == NORMAL else TIMED_CLUES
    if end == _SETUP_AT:
        return layout.SETUP_AT
    # It had no mask of seats, because none could be empty; and Rivals borrowed suspects' pawns.
    pawns = bytes([FOX, OWL]) if head[_SETUP_AT] == RIVALS else head[_PAWNS_AT:]
    setup = head[_SETUP_AT:_PLAYERS_AT] + bytes([_ALL_SIX]) + head[_PLAYERS_AT:_PAWNS_AT] + pawns
    record[layout.SETUP_AT : layout.SETUP_AT + len(setup)] = setup
    return end + shift


def _translated(old: int, new_values: tuple[int, ...]) -> int:
    return new_values[old] if old < len(new_values) else _IMPOSSIBLE
