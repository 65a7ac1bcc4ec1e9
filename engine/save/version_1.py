"""Turns a record of version 1 into one of today's, in place."""

from engine.save import layout

_SOUND_AT = 16
_LIGHTS_AT = 17
_BRIGHTNESS_AT = 18
_STATS_AT = 20
_SETUP_AT = 60
_PLAYERS_AT = 66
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
    record[layout.STATS_AT : layout.SPARE_AT] = head[_STATS_AT:_SETUP_AT]
    if end == _SETUP_AT:
        return layout.SETUP_AT
    # It had no mask of seats, because none could be empty.
    setup = head[_SETUP_AT:_PLAYERS_AT] + bytes([_ALL_SIX]) + head[_PLAYERS_AT:]
    record[layout.SETUP_AT : layout.SETUP_AT + len(setup)] = setup
    return end + shift


def _translated(old: int, new_values: tuple[int, ...]) -> int:
    return new_values[old] if old < len(new_values) else _IMPOSSIBLE
