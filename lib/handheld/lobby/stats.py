"""Stats: cases won and finished, by game and level; and then stars, streaks and bests."""

from engine.edition import CLASSIC, RIVALS
from engine.save import career, casebook, stats
from handheld.art import STAR
from handheld.kit.buttons import BUSY, DIRECTIONS, A, B, wait_for
from handheld.kit.colours import GOLD, PAPER, SAND, SLATE
from handheld.kit.layout import ALIGN_LEFT, ALIGN_RIGHT, GAP, ICON, LINE, TINY_LETTER, TINY_LINE
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.lobby.labels import TOP_RIGHT, Grid, label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save
    from handheld.console import Console
    from handheld.kit.buttons import Screen

_GAMES = ((CLASSIC, "classic"), (RIVALS, "rivals"))
_ROWS = ("easy", "medium", "hard", "expert", "friends")
_BESTS = ("stars", "flawless", "streak", "best_streak", "fewest_asks")
_PITCH = LINE + GAP
_LONGEST_SCORE = 8  # letters
_COUNT_WIDTH = 7 * TINY_LETTER + GAP

say = Wording("stats")
ranks = Wording("ranks")


def show(console: "Console") -> "Screen[None]":
    is_first = True
    while True:
        page = Dialog(console.stage, say("title"), say("footer", page=1 if is_first else 2))
        _draw_heading(page, console.save)
        if is_first:
            yield BUSY  # its labels are slow to make
            _draw_cases(page, console.save)
        else:
            _draw_bests(page, console.save)
        button = yield from wait_for(A | B | DIRECTIONS)
        if button == B or (button == A and not is_first):
            return
        is_first = not is_first


def _draw_heading(page: Dialog, save: "Save") -> None:
    """The rank, and all the stars."""
    stars = career.total_stars(save)
    row = page.body.cut_top(LINE + 2 * GAP).inset(2 * GAP)
    page.box(page.body.cut_top(1).inset(2 * GAP), SLATE)
    page.text(row, ranks(f"rank_{career.rank(stars) + 1}"), GOLD, ALIGN_LEFT)
    page.icons(row.cut_right(ICON + 1), [STAR])
    page.text(row, str(stars), GOLD, ALIGN_RIGHT)


def _draw_cases(page: Dialog, save: "Save") -> None:
    stage = page.stage
    table, legend = page.body.spread(_PITCH * (1 + stats.ROWS), TINY_LINE)
    grid = Grid(page, table.inset(2 * GAP), 1 + len(_GAMES), 1 + stats.ROWS)
    for game, key in _GAMES:
        grid.put(label(stage, say(key), GOLD), 1 + game, 0, TOP_RIGHT)
    for row, name in enumerate(say.each(_ROWS)):
        grid.put(label(stage, name, SAND), 0, 1 + row)
        for game, _ in _GAMES:
            finished, won = stats.score(save, game, row)
            score = label(stage, _score_text(row, finished, won), PAPER if finished else SLATE)
            grid.put(score, 1 + game, 1 + row, TOP_RIGHT)
    grid.finish()
    page.text(legend, say("legend"), SAND, tiny=True)


def _score_text(row: int, finished: int, won: int) -> str:
    if not finished:
        return "-"
    if row == stats.FRIENDS:
        return str(finished)
    score = f"{won}/{finished}"
    return score if len(score) <= _LONGEST_SCORE else f"{100 * won // finished}%"


def _draw_bests(page: Dialog, save: "Save") -> None:
    names = say.each(_BESTS)
    heading, table, puzzles, goal = page.body.inset(2 * GAP).spread(
        TINY_LINE, (LINE + 1) * len(names), LINE, TINY_LINE
    )
    for game, key in reversed(_GAMES):
        page.text(heading.cut_right(_COUNT_WIDTH), say(key), GOLD, ALIGN_RIGHT, True)
        column = table.cut_right(_COUNT_WIDTH)
        for count, cell in zip(career.score(save, game), column.rows(len(names))):
            page.text(cell, str(count or "-"), PAPER if count else SLATE, ALIGN_RIGHT)
    for name, cell in zip(names, table.rows(len(names))):
        page.text(cell, name, SAND, ALIGN_LEFT)
    solved = say("puzzles", won=casebook.solved(save), count=casebook.total_stars(save))
    page.text(puzzles, solved, SAND, ALIGN_LEFT)
    stars = career.total_stars(save)
    rank = career.rank(stars) + 1
    if rank < len(career.RANKS):
        page.text(goal, ranks("next", count=stars, most=career.RANKS[rank]), GOLD, tiny=True)
