"""The one saved record: settings, stats, and a case as its set-up, marks and answers.

This module is what a case needs as it is played. `opening` reads a record, and `stats` counts.
"""

import struct
from array import array
from binascii import crc32

from engine.cards import FIRST_PLACE, FIRST_WEAPON, lowest, mask_of, members, only
from engine.protocol import ACCUSE, GO, SHOW, SUGGEST
from engine.save.layout import (
    ANSWERS_AT,
    CHECKSUM_AT,
    DAMAGED,
    LENGTH_AT,
    MARKS_AT,
    MOST_CARDS,
    NEWER,
    SETTINGS_AT,
    SETUP_AT,
    SIZE,
    TOLD_AT,
    VERSION,
)
from engine.save.setup import SETTINGS, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.protocol import Answer
    from engine.save.setup import Setup

SIGNATURE = b"PktSleut"
SETUP_FIELDS = "<BIBB6s6s"  # game, number, device shows, mask of seats, players, pawns

_WITH_VALUE = SUGGEST | ACCUSE | GO | SHOW  # these verbs take two bytes, and the others one
_VERB_SHIFT = 5  # the top three bits of an answer's first byte are its verb
_HIGH_VALUE_BITS = (1 << _VERB_SHIFT) - 1
_BASE = 8  # named cards are a number with a digit for each kind
_MARKS_FIELDS = "<21H"


class Save:
    """`record` is the working copy. `is_open` says whether `setup` is a case to continue."""

    setup: "Setup"

    def __init__(self) -> None:
        self.record = memoryview(bytearray(SIZE))
        self.settings = Settings()
        self.is_open = False
        self.fault = 0
        self.end = ANSWERS_AT  # of the answers
        self.stored = 0  # the checksum of what was last read or written

    def store(self, memory: bytearray) -> None:
        """Write the record if it has changed, in one go: each write wears the whole memory.

        A record that could not be read is left alone until a case begins.
        """
        checksum = self.seal()
        if checksum != self.stored and self.fault not in (DAMAGED, NEWER):
            memory[0 : self._length()] = self.record[: self._length()]
            self.stored = checksum

    def seal(self) -> int:
        """Bring the settings and the header up to date, and return the checksum."""
        for at, (name, _, _) in enumerate(SETTINGS, SETTINGS_AT):
            self.record[at] = getattr(self.settings, name)
        struct.pack_into("<8sIHB", self.record, 0, SIGNATURE, 0, self._length(), VERSION)
        checksum = crc32(self.record[LENGTH_AT : self._length()])
        struct.pack_into("<I", self.record, CHECKSUM_AT, checksum)
        return checksum

    def _length(self) -> int:
        return self.end if self.is_open else SETUP_AT

    def begin(self, setup: "Setup") -> None:
        """Replace the case with a new one."""
        self.record[SETUP_AT:ANSWERS_AT] = bytes(ANSWERS_AT - SETUP_AT)
        shows, seats = int(setup.device_shows), mask_of(setup.seats())
        fields = (setup.game, setup.number, shows, seats, bytes(setup.players), bytes(setup.pawns))
        struct.pack_into(SETUP_FIELDS, self.record, SETUP_AT, *fields)
        self.setup = setup
        self.is_open = True
        self.fault = 0
        self.end = ANSWERS_AT

    def notes(self, seat: int) -> "tuple[array[int], int]":
        """A person's marks by card, and how many clues they have been told."""
        marks = struct.unpack_from(_MARKS_FIELDS, self.record, _marks_at(seat))
        (told,) = struct.unpack_from("<H", self.record, TOLD_AT + 2 * seat)
        return array("H", marks), told

    def keep_notes(self, seat: int, marks: "array[int]", told: int) -> None:
        struct.pack_into(_MARKS_FIELDS, self.record, _marks_at(seat), *marks)
        struct.pack_into("<H", self.record, TOLD_AT + 2 * seat, told)

    def is_full(self) -> bool:
        return self.end + 2 > SIZE

    def add(self, verb: int, value: int) -> None:
        """Keep an answer, while there is room."""
        if self.is_full():
            return
        code = value if verb == GO else _code_of(value)
        high, low = divmod(code, 256)
        self.record[self.end] = (lowest(verb) << _VERB_SHIFT) + high
        self.record[self.end + 1] = low
        self.end += answer_bytes(verb)

    def answers(self) -> "Iterator[Answer]":
        record = self.record
        at = ANSWERS_AT
        while at < self.end:
            verb = only(record[at] >> _VERB_SHIFT)
            if verb & _WITH_VALUE:
                if at + 1 == self.end:  # half an answer, which `opening` cuts off
                    return
                code = (record[at] & _HIGH_VALUE_BITS) * 256 + record[at + 1]
                yield verb, (code if verb == GO else _cards_of(code))
            else:
                yield verb, 0
            at += answer_bytes(verb)


def answer_bytes(verb: int) -> int:
    return 2 if verb & _WITH_VALUE else 1


def _marks_at(seat: int) -> int:
    return MARKS_AT + 2 * MOST_CARDS * seat


def _code_of(cards: int) -> int:
    """Each card is a digit: its place within its kind, from 1. A kind with no card is 0."""
    code = 0
    for card in members(cards):
        if card >= FIRST_PLACE:
            code += (card - FIRST_PLACE + 1) * _BASE * _BASE
        elif card >= FIRST_WEAPON:
            code += (card - FIRST_WEAPON + 1) * _BASE
        else:
            code += card + 1
    return code


def _cards_of(code: int) -> int:
    code, suspect = divmod(code, _BASE)
    place, weapon = divmod(code, _BASE)
    cards = only(suspect - 1) if suspect else 0
    if weapon:
        cards |= only(FIRST_WEAPON + weapon - 1)
    if place:
        cards |= only(FIRST_PLACE + place - 1)
    return cards
