"""Cases finished and won, by game and level."""

import struct

from engine.save.layout import STATS_AT
from engine.save.setup import EMPTY, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save

FRIENDS = 4  # after the four levels: cases with several people
ROWS = 5

_FIELDS = "<HH"
_MOST_CASES = 0xFFFF


def score(save: "Save", game: int, row: int) -> tuple[int, ...]:
    """(cases finished, cases that a person won)."""
    return struct.unpack_from(_FIELDS, save.record, score_at(game, row))


def set_score(save: "Save", game: int, row: int, finished: int, won: int) -> None:
    struct.pack_into(_FIELDS, save.record, score_at(game, row), finished, won)


def count_case(save: "Save", winner: int) -> None:
    """It counts under its weakest level."""
    setup = save.setup
    people = setup.people()
    if len(people) > 1:
        row = FRIENDS
    else:
        row = min([level for level in setup.players if level not in (PERSON, EMPTY)])
    finished, won = score(save, setup.game, row)
    if finished < _MOST_CASES:
        set_score(save, setup.game, row, finished + 1, won + 1 if winner in people else won)


def score_at(game: int, row: int) -> int:
    return STATS_AT + 4 * (ROWS * game + row)
