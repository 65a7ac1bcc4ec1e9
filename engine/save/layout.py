"""Where each part of the saved record is. docs/saves.md describes the bytes."""

from engine.protocol import ACCUSE, GO, SHOW, SUGGEST

VERSION = 2

CHECKSUM_AT = 8  # after the signature
LENGTH_AT = 12  # the checksum covers the record from here
SETTINGS_AT = 15  # after the version. Up to here, every version is laid out alike
BEGUN_AT = 21  # by game, how many cases have begun: the story and the voices change with it
GUIDED_AT = 23  # 1 when the case is the guided one
TIPS_AT = 24  # a bit for each tip that its coach has given
GUIDED_STARS_AT = 26  # the most that it has earned
STATS_AT = 32
NAMES_AT = 72
PAWNS_AT = 120  # who last played each pawn
SCORES_AT = 128
CASEBOOK_AT = 192
CAREER_AT = 272
SPARE_AT = 292  # zeros, which this version keeps as it finds them
SETUP_AT = 320  # a record with no case to continue ends here
HELPED_AT = 339  # a mask of the seats that have had a hint or the Deductions setting
TOLD_AT = 340
MARKS_AT = 352
ANSWERS_AT = 604
SIZE = 2336  # which has room for the answers of any record of version 1

MOST_STARS = 3  # that one case or one puzzle can earn
SETUP_FIELDS = "<BIBB6s6s"  # game, number, device shows, mask of seats, players, pawns
WITH_VALUE = SUGGEST | ACCUSE | GO | SHOW  # these answers take two bytes, and the others one
VERB_SHIFT = 5  # the top three bits of an answer's first byte are its verb
CARD_BASE = 8  # named cards are a number with a digit for each kind

# What was wrong with the record that was found at power-on.
DAMAGED = 1
NEWER = 2
MENDED = 3  # it was whole, but held impossible values, which have been dropped
