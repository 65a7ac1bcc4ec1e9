"""Writes puzzles as the bytes that `handheld.casebook.puzzles` reads."""

import struct
from pathlib import Path
from typing import TYPE_CHECKING

from engine.cards import FIRST_PLACE, FIRST_WEAPON, mask_of, members, singles
from engine.journal import WAITING, Clue
from engine.protocol import NOBODY
from handheld.casebook.puzzles import HEADER, NIBBLE, RECORD_BYTES
from pocket_sleuth.explain.scribe import Scribe

if TYPE_CHECKING:
    from handheld.casebook.puzzles import Puzzle

_LESSONS = Path(__file__).with_name("lessons.txt")


def pack(puzzle: "Puzzle") -> bytes:
    edition, seat, hand, clues = puzzle
    record = bytearray(struct.pack(HEADER, mask_of(edition.seats), seat, hand))
    for clue in clues:
        suspect, weapon, room = members(clue.cards)
        shown = singles(clue.cards).index(clue.shown) + 1 if clue.shown else 0
        record.append(clue.asker * NIBBLE + clue.answerer)
        record.append(suspect * NIBBLE + weapon - FIRST_WEAPON)
        record.append((room - FIRST_PLACE) * NIBBLE + shown)
    return bytes(record).ljust(RECORD_BYTES, b"\0")


def lessons() -> "list[Puzzle]":
    """They are written by hand, in the notation."""
    _, *views = _LESSONS.read_text(encoding="utf-8").split("\n\n")
    puzzles = []
    for view in views:
        scribe = Scribe()
        for line in view.splitlines():
            scribe.hear(line)
        clues: list[Clue] = [*scribe.clues]
        for clue in clues:
            if clue.answerer == WAITING:  # everyone passed
                clue.answerer = NOBODY
        knowledge = scribe.knowledge
        puzzles.append((knowledge.edition, knowledge.me, knowledge.hand, clues))
    return puzzles
