"""Puts a new case in the record, in place of the old one."""

import struct

from engine.cards import mask_of
from engine.save.layout import ANSWERS_AT, BEGUN_AT, GUIDED_AT, SETUP_AT, SETUP_FIELDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save
    from engine.save.setup import Setup

_CYCLE = 240  # the count of cases wraps here, where a list of up to six lines starts again too


def begin(save: "Save", setup: "Setup", is_guided: bool = False) -> None:
    save.record[SETUP_AT:ANSWERS_AT] = bytes(ANSWERS_AT - SETUP_AT)
    shows, seats = int(setup.device_shows), mask_of(setup.seats())
    fields = (setup.game, setup.number, shows, seats, bytes(setup.players), bytes(setup.pawns))
    struct.pack_into(SETUP_FIELDS, save.record, SETUP_AT, *fields)
    struct.pack_into("<BH", save.record, GUIDED_AT, int(is_guided), 0)  # with no tips given
    save.record[BEGUN_AT + setup.game] = (save.record[BEGUN_AT + setup.game] + 1) % _CYCLE
    save.note_help()
    save.setup = setup
    save.is_open = True
    save.fault = 0
    save.end = ANSWERS_AT
