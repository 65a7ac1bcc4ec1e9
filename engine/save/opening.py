"""Reads the record from memory, and keeps what is sound of it.

A right checksum only says that the bytes are as they were written. So every value is checked
too, except whether the answers are legal: only replaying them can tell.
"""

import struct
from binascii import crc32

from engine.cards import has
from engine.edition import ALL_SEATS, CLASSIC, LAST_CASE, RIVALS
from engine.save import SIGNATURE, roster, stats
from engine.save.layout import (
    ANSWERS_AT,
    CHECKSUM_AT,
    DAMAGED,
    GUIDED_AT,
    GUIDED_STARS_AT,
    LENGTH_AT,
    MENDED,
    MOST_STARS,
    NEWER,
    SETTINGS_AT,
    SETUP_AT,
    SETUP_FIELDS,
    SIZE,
    VERSION,
)
from engine.save.setup import EMPTY, FOX, OWL, PERSON, SETTINGS, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save

_PIECE = 256  # a slice of the memory is a copy, so it is read a piece at a time
_RIVALS_SEATS = 2


def open_record(save: "Save", memory: bytearray) -> None:
    """Fill the save from memory, and set its `fault` if anything is wrong."""
    save.is_open = False
    save.fault = 0
    save.end = ANSWERS_AT
    end = _copy_record(save, memory) if _is_ours(memory) else 0
    if end:
        _read_settings(save)
        _check_stats(save)
        if roster.drop_impossible(save):
            save.fault = MENDED
        if end != SETUP_AT:
            _read_case(save, end)
    else:
        save.record[:ANSWERS_AT] = bytes(ANSWERS_AT)
        for name, _, default in SETTINGS:
            setattr(save.settings, name, default)
    save.stored = save.seal()


def _is_ours(memory: bytearray) -> bool:
    """One wrong byte in the signature is damage to our record, not another program's data."""
    found = memory[0 : len(SIGNATURE)]
    wrong = [at for at, byte in enumerate(SIGNATURE) if found[at] != byte]
    return len(wrong) <= 1


def _copy_record(save: "Save", memory: bytearray) -> int:
    """Copy a whole record in today's form, and return its end. Or set the fault, and return 0."""
    checksum, end, version = struct.unpack("<IHB", memory[CHECKSUM_AT:SETTINGS_AT])
    is_whole = memory[0:CHECKSUM_AT] == SIGNATURE and SETTINGS_AT <= end <= len(memory)
    if not is_whole or _checksum(memory, end) != checksum:
        save.fault = DAMAGED
    elif version > VERSION:
        save.fault = NEWER
    elif version == 0 or end > SIZE:
        save.fault = DAMAGED
    if save.fault:
        return 0
    save.record[:ANSWERS_AT] = bytes(ANSWERS_AT)
    for start in range(0, end, _PIECE):
        stop = min(start + _PIECE, end)
        save.record[start:stop] = memory[start:stop]
    if version == 1:
        from engine.save import version_1

        if end > version_1.SIZE:
            save.fault = DAMAGED
            return 0
        return version_1.upgrade(save.record, end)
    return int(end)


def _checksum(memory: bytearray, end: int) -> int:
    checksum = 0
    for start in range(LENGTH_AT, end, _PIECE):
        checksum = crc32(memory[start : min(start + _PIECE, end)], checksum)
    return checksum


def _read_settings(save: "Save") -> None:
    for at, (name, values, default) in enumerate(SETTINGS, SETTINGS_AT):
        value = save.record[at]
        if value >= values:
            value = default
            save.fault = MENDED
        setattr(save.settings, name, value)


def _check_stats(save: "Save") -> None:
    if save.record[GUIDED_STARS_AT] > MOST_STARS:
        save.record[GUIDED_STARS_AT] = 0
        save.fault = MENDED
    for game in (CLASSIC, RIVALS):
        for row in range(stats.ROWS):
            finished, won = stats.score(save, game, row)
            if won > finished:
                stats.set_score(save, game, row, finished, finished)
                save.fault = MENDED


def _read_case(save: "Save", end: int) -> None:
    setup = _read_setup(save) if end >= ANSWERS_AT else None
    if not setup:
        save.fault = MENDED
        return
    can_be_guided = setup.game == CLASSIC and len(setup.people()) == 1
    if save.record[GUIDED_AT] > int(can_be_guided):
        save.record[GUIDED_AT] = 0
        save.fault = MENDED
    roster.name_people(save, setup)
    save.setup = setup
    save.is_open = True
    save.end = end


def _read_setup(save: "Save") -> "Setup | None":
    fields = struct.unpack_from(SETUP_FIELDS, save.record, SETUP_AT)
    game, number, device_shows, seats, players, pawns = fields
    if game not in (CLASSIC, RIVALS) or not 1 <= number <= LAST_CASE or device_shows > 1:
        return None
    setup = Setup(game, [EMPTY] * (_RIVALS_SEATS if game == RIVALS else len(ALL_SEATS)))
    setup.number = number
    setup.device_shows = device_shows == 1
    for seat in range(len(setup.players)):
        if has(seats, seat):
            if players[seat] > PERSON:
                return None
            setup.players[seat] = players[seat]
    if game == RIVALS:
        setup.pawns = list(pawns[:_RIVALS_SEATS])
        if EMPTY in setup.players or sorted(setup.pawns) != [FOX, OWL]:
            return None
    try:
        setup.edition()
    except ValueError:  # too few seats
        return None
    return setup if setup.people() else None
