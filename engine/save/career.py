"""Stars, streaks and bests, and the ranks that stars earn."""

import struct

from engine.edition import CLASSIC, RIVALS
from engine.save import casebook, stats
from engine.save.layout import CAREER_AT, GUIDED_STARS_AT, MOST_STARS, UNDECIDED
from engine.save.setup import GUIDED, RANKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save

RANKS = (0, 3, 12, 30, 60, 110, 180, 270, 380, 500)  # the stars that each takes

_FIELDS = "<5H"
_GAME_BYTES = 10
_MOST = 0xFFFF


def score(save: "Save", game: int) -> tuple[int, ...]:
    """(stars, three-star wins, streak, best streak, fewest suggestions or 0).

    The star for winning is counted from the stats, so a win in any earlier release has one.
    """
    at = CAREER_AT + _GAME_BYTES * game
    stars, flawless, streak, best, fewest = struct.unpack_from(_FIELDS, save.record, at)
    for row in range(stats.ROWS):
        _, won = stats.score(save, game, row)
        stars += won
    if game == CLASSIC:
        stars += save.record[GUIDED_STARS_AT]
    return stars, flawless, streak, best, fewest


def total_stars(save: "Save") -> int:
    total = casebook.total_stars(save)
    for game in (CLASSIC, RIVALS):
        stars, _, _, _, _ = score(save, game)
        total += stars
    return total


def rank(stars: int) -> int:
    """A place in RANKS."""
    return len([needed for needed in RANKS if needed <= stars]) - 1


def close_case(save: "Save", winner: int, stars: int, asked: int) -> None:
    """`stars` is 0 unless a person won. `asked` is their suggestions, or 0 if they only guessed."""
    setup = save.setup
    save.is_open = False  # its answers stay at hand, but are stored no more
    save.outcome = UNDECIDED
    if setup.kind == GUIDED:  # it is the same case every time, so only its best counts
        save.record[GUIDED_STARS_AT] = max(save.record[GUIDED_STARS_AT], stars)
    elif setup.kind == RANKED:
        stats.count_case(save, winner)
        _add_to_career(save, stars, asked)
        if stars and setup.is_head_to_head():
            from engine.save import head_to_head

            head_to_head.add_win(save, setup, winner)


def _add_to_career(save: "Save", stars: int, asked: int) -> None:
    at = CAREER_AT + _GAME_BYTES * save.setup.game
    extra_stars, flawless, streak, best, fewest = struct.unpack_from(_FIELDS, save.record, at)
    extra_stars += max(stars - 1, 0)
    if stars == MOST_STARS:
        flawless += 1
    if len(save.setup.people()) == 1:  # among friends, a run of wins would be nobody's
        streak = streak + 1 if stars else 0
        if asked:
            fewest = min(fewest or asked, asked)
    counts = (extra_stars, flawless, streak, max(best, streak), fewest)
    struct.pack_into(_FIELDS, save.record, at, *[min(count, _MOST) for count in counts])
