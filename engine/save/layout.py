"""Where each part of the saved record is. docs/saves.md describes the bytes."""

from engine.protocol import ACCUSE, GO, SHOW, SUGGEST

VERSION = 2

CHECKSUM_AT = 8  # after the signature
LENGTH_AT = 12  # the checksum covers the record from here
SETTINGS_AT = 15  # after the version. Up to here, every version is laid out alike
STATS_AT = 32
NAMES_AT = 72
PAWNS_AT = 120  # who last played each pawn
SCORES_AT = 128
CASEBOOK_AT = 192
SPARE_AT = 272  # zeros, which this version keeps as it finds them
SETUP_AT = 320  # a record with no case to continue ends here
TOLD_AT = 340
MARKS_AT = 352
ANSWERS_AT = 604
SIZE = 2336  # which has room for the answers of any record of version 1

SETUP_FIELDS = "<BIBB6s6s"  # game, number, device shows, mask of seats, players, pawns
WITH_VALUE = SUGGEST | ACCUSE | GO | SHOW  # these answers take two bytes, and the others one
VERB_SHIFT = 5  # the top three bits of an answer's first byte are its verb
CARD_BASE = 8  # named cards are a number with a digit for each kind

# What was wrong with the record that was found at power-on.
DAMAGED = 1
NEWER = 2
MENDED = 3  # it was whole, but held impossible values, which have been dropped
