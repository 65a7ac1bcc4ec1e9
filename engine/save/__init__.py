"""The one saved record: settings, stats, and a case as its set-up, marks and answers.

This module is what a case needs as it is played. The others are loaded only while they are used.
"""

import struct
from array import array
from binascii import crc32

from engine.cards import FIRST_PLACE, FIRST_WEAPON, MOST_CARDS, lowest, members
from engine.protocol import EVERYONE, GO
from engine.save.layout import (
    ANSWERS_AT,
    CARD_BASE,
    CHECKSUM_AT,
    DAMAGED,
    HELPED_AT,
    LENGTH_AT,
    MARKS_AT,
    NEWER,
    SETTINGS_AT,
    SETUP_AT,
    SIZE,
    TOLD_AT,
    VERB_SHIFT,
    VERSION,
    WITH_VALUE,
)
from engine.save.setup import DEDUCTIONS, SETTINGS, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.setup import Setup

SIGNATURE = b"PktSleut"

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

    def notes(self, seat: int) -> "tuple[array[int], int]":
        """A person's marks by card, and how many clues they have been told."""
        marks = struct.unpack_from(_MARKS_FIELDS, self.record, _marks_at(seat))
        (told,) = struct.unpack_from("<H", self.record, TOLD_AT + 2 * seat)
        return array("H", marks), told

    def keep_notes(self, seat: int, marks: "array[int]", told: int) -> None:
        struct.pack_into(_MARKS_FIELDS, self.record, _marks_at(seat), *marks)
        struct.pack_into("<H", self.record, TOLD_AT + 2 * seat, told)

    def note_help(self, seats: int = 0) -> None:
        """These seats have had a hint. The Deductions setting, if it is on, helps them all."""
        self.record[HELPED_AT] |= EVERYONE if self.settings.assistant == DEDUCTIONS else seats

    def is_full(self) -> bool:
        return self.end + 2 > SIZE

    def add(self, verb: int, value: int) -> None:
        """Keep an answer, while there is room."""
        if self.is_full():
            return
        code = value if verb == GO else _code_of(value)
        high, low = divmod(code, 256)
        self.record[self.end] = (lowest(verb) << VERB_SHIFT) + high
        self.record[self.end + 1] = low
        self.end += 2 if verb & WITH_VALUE else 1


def _marks_at(seat: int) -> int:
    return MARKS_AT + 2 * MOST_CARDS * seat


def _code_of(cards: int) -> int:
    """Each card is a digit: its place within its kind, from 1. A kind with no card is 0."""
    code = 0
    for card in members(cards):
        if card >= FIRST_PLACE:
            code += (card - FIRST_PLACE + 1) * CARD_BASE * CARD_BASE
        elif card >= FIRST_WEAPON:
            code += (card - FIRST_WEAPON + 1) * CARD_BASE
        else:
            code += card + 1
    return code
