"""The one saved record: settings, stats, and a case as its set-up, notes and answers.

docs/saves.md describes the bytes. They live in one buffer, which is also the working copy.
"""

import struct
from binascii import crc32

from engine.cards import members
from engine.protocol import ACCUSE, GO, SHOW, SUGGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.protocol import Answer

CLASSIC = 0
RIVALS = 1
PERSON = 4  # in a seat, where 0-3 are the computer's levels; in the stats, several people

# What `load` found, other than a good record or a new device.
DAMAGED = 1
NEWER = 2

_SIGNATURE = b"PktSleut"
_FORMAT = 1
_CHECKSUM = 8
_LENGTH = 12
_SETTINGS = 15
_STATS = 20
_SETUP = 60
_NOTES = 78
_ANSWERS = 330
_SIZE = 2048
_SETUP_FIELDS = "<BIB6s6s"
_WITH_VALUE = SUGGEST | ACCUSE | GO | SHOW


class Setup:
    """Who plays what. `players` and `pawns` go by seat."""

    def __init__(self, game: int, players: list[int], pawns: list[int]) -> None:
        self.game = game
        self.players = players
        self.pawns = pawns
        self.number = 0  # not chosen yet
        self.device_shows = False  # the device picks the cards that people show


class Save:
    """`is_open` says whether there is a case to continue, and `setup` is the latest case's."""

    setup: Setup

    def __init__(self) -> None:
        self._record = memoryview(bytearray(_SIZE))
        self.settings = self._record[_SETTINGS:_STATS]  # a byte each, 0 for the default
        self._end = _ANSWERS
        self._stored = 0  # the checksum of what the memory holds
        self.is_open = False
        self.fault = 0

    def load(self, memory: bytearray) -> None:
        """Read the record. After a `fault`, the memory is left alone until a case begins."""
        self._clear(0)
        self.is_open = False
        self.fault = 0
        # One wrong byte in the signature is damage to our record, not another program's data.
        if sum([1 for found, ours in zip(memory[0:8], _SIGNATURE) if found == ours]) >= 7:
            self._read(memory)
        self._stored = self._seal()

    def _read(self, memory: bytearray) -> None:
        record = self._record
        checksum, end, version = struct.unpack("<IHB", memory[_CHECKSUM:_SETTINGS])
        if _SETTINGS <= end <= _SIZE:
            for start in range(0, end, 256):  # in pieces, since each slice is a copy
                record[start : start + 256] = memory[start : start + 256]
        if bytes(record[:8]) != _SIGNATURE or crc32(record[_LENGTH:end]) != checksum:
            self.fault = DAMAGED
        elif version > _FORMAT:
            self.fault = NEWER
        if self.fault:
            self._clear(0)
        elif end >= _ANSWERS:
            game, number, shows, players, pawns = struct.unpack_from(_SETUP_FIELDS, record, _SETUP)
            seats = 2 if game == RIVALS else 6
            self.setup = Setup(game, list(players[:seats]), list(pawns[:seats]))
            self.setup.number, self.setup.device_shows = number, shows == 1
            self._end = end
            self.is_open = True

    def store(self, memory: bytearray) -> None:
        """Write the record if it has changed, in one go: each write wears the whole memory."""
        checksum = self._seal()
        if checksum != self._stored and not self.fault:
            end = self._end if self.is_open else _SETUP
            memory[0:end] = self._record[:end]
            self._stored = checksum

    def _seal(self) -> int:
        end = self._end if self.is_open else _SETUP
        struct.pack_into("<8sIHB", self._record, 0, _SIGNATURE, 0, end, _FORMAT)
        checksum = crc32(self._record[_LENGTH:end])
        struct.pack_into("<I", self._record, _CHECKSUM, checksum)
        return checksum

    def _clear(self, start: int) -> None:
        for at in range(start, _ANSWERS):
            self._record[at] = 0
        self._end = _ANSWERS

    def begin(self, setup: Setup) -> None:
        self._clear(_NOTES)
        seats = bytes(setup.players + [0] * 4)[:6], bytes(setup.pawns + [0] * 4)[:6]
        fields = (setup.game, setup.number, int(setup.device_shows)) + seats
        struct.pack_into(_SETUP_FIELDS, self._record, _SETUP, *fields)
        self.setup = setup
        self.is_open = True
        self.fault = 0

    def close(self, won: bool) -> None:
        """Count the case in the stats. Its answers stay at hand, but are stored no more."""
        players = self.setup.players
        levels = [level for level in players if level != PERSON]
        level = min(levels) if len(levels) == len(players) - 1 else PERSON
        played, wins = self.stats(self.setup.game, level)
        if played < 0xFFFF:
            at = _STATS + 4 * (5 * self.setup.game + level)
            struct.pack_into("<HH", self._record, at, played + 1, wins + int(won))
        self.is_open = False

    def stats(self, game: int, level: int) -> tuple[int, ...]:
        """(cases finished, cases that a person won)."""
        return struct.unpack_from("<HH", self._record, _STATS + 4 * (5 * game + level))

    def marks(self, seat: int, card: int) -> int:
        """A row of a person's notepad: two bits for the card, then two for each seat."""
        at = _NOTES + 2 * (21 * seat + card)
        return self._record[at] | self._record[at + 1] << 8

    def set_marks(self, seat: int, card: int, marks: int) -> None:
        struct.pack_into("<H", self._record, _NOTES + 2 * (21 * seat + card), marks)

    def is_full(self) -> bool:
        return self._end > _SIZE - 2

    def add(self, verb: int, value: int) -> None:
        """Keep an answer, while there is room."""
        if self.is_full():
            return
        code = value if verb == GO else 0
        for card in members(value if verb != GO else 0):
            kind = min(card // 6, 2)
            code |= (card - 6 * kind + 1) << 3 * kind
        self._record[self._end] = members(verb)[0] << 5 | code >> 8
        self._record[self._end + 1] = code & 0xFF
        self._end += 2 if verb & _WITH_VALUE else 1

    def answers(self) -> "Iterator[Answer]":
        record, at = self._record, _ANSWERS
        while at < self._end:
            verb, value = 1 << (record[at] >> 5), 0
            if verb & _WITH_VALUE:
                value = code = (record[at] & 31) << 8 | record[at + 1]
                at += 1
                if verb != GO:
                    # A digit a kind: 0 for no card, which the shift right drops.
                    value = 1 << (code & 7) >> 1
                    value |= 1 << (code >> 3 & 7) >> 1 << 6 | 1 << (code >> 6) >> 1 << 12
            at += 1
            yield verb, value
