"""Reads the puzzles. `make casebook` writes their file, whose form docs/casebook.md describes."""

import struct

from engine.cards import FIRST_PLACE, FIRST_WEAPON, mask_of, members, only
from engine.edition import ALL_SEATS, CLASSIC, Edition
from engine.journal import Clue, Journal
from engine.knowledge.retelling import events_of, retell
from engine.save.casebook import PUZZLES
from engine.save.setup import PERSON, Settings, Setup
from handheld import HOME
from handheld.cast import Cast
from handheld.notebook.view import SeatView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import CardNames

    Puzzle = tuple[Edition, int, int, list[Clue]]  # the table, the solver's seat and hand, clues

CHAPTERS = 4
PER_CHAPTER = PUZZLES // CHAPTERS
FIRST_LESSON = 1 - CHAPTERS  # the lessons come before puzzle 1, so they are numbered up to 0
MOST_CLUES = 12

HEADER = "<BBI"  # the mask of seats, the solver's seat, and their hand
HEADER_BYTES = 6
CLUE_BYTES = 3
RECORD_BYTES = HEADER_BYTES + MOST_CLUES * CLUE_BYTES
NIBBLE = 16  # each byte of a clue is two numbers below this


def read_puzzle(number: int) -> "Puzzle":
    with open(HOME + "casebook/puzzles.bin", "rb") as file:
        file.seek((number - FIRST_LESSON) * RECORD_BYTES)
        record = file.read(RECORD_BYTES)
    seats, seat, hand = struct.unpack_from(HEADER, record)
    clues = []
    for at in range(HEADER_BYTES, RECORD_BYTES, CLUE_BYTES):
        asker, answerer = divmod(record[at], NIBBLE)
        suspect, weapon = divmod(record[at + 1], NIBBLE)
        room, shown = divmod(record[at + 2], NIBBLE)
        if asker == answerer:  # zeros fill the rest
            break
        named = (suspect, FIRST_WEAPON + weapon, FIRST_PLACE + room)
        clue = Clue(asker, mask_of(named), answerer)
        clue.shown = only(named[shown - 1]) if shown else 0
        clues.append(clue)
    return Edition(CLASSIC, members(seats)), seat, hand, clues


def view_of(number: int, card_names: "CardNames") -> SeatView:
    """As if its clues had been heard at a table. Its notepad has the facts, and no conclusion."""
    edition, seat, hand, clues = read_puzzle(number)
    cast = Cast(edition, card_names, Setup(CLASSIC, [PERSON] * len(ALL_SEATS)))
    view = SeatView(retell(edition, seat, hand, clues), Journal(edition), cast, Settings())
    for clue in clues:
        for event in events_of(edition, clue):
            view.journal.observe(event)
        view.note_answer(clue.shown)
    view.seen = view.innocent = sum(view.knowledge.seen)
    view.guilty = 0
    view.read_marks()
    return view
