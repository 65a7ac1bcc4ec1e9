"""Cases won and finished, by game and level."""

from engine.edition import CLASSIC, RIVALS
from engine.save import stats
from handheld.kit.buttons import A, B, wait_for
from handheld.kit.colours import GOLD, PAPER, SAND, SLATE
from handheld.kit.layout import GAP, LINE, TINY_LINE
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.lobby.grid import TOP_RIGHT, Grid
from handheld.lobby.labels import label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen

_GAMES = (CLASSIC, RIVALS)
_PITCH = LINE + GAP
_LONGEST_SCORE = 8  # letters

say = Wording("stats")


def show(console: "Console") -> "Screen[None]":
    stage = console.stage
    page = Dialog(stage, say("title"), say("footer"))
    table, legend = page.body.spread(_PITCH * (1 + stats.ROWS), 2 * TINY_LINE + GAP)
    grid = Grid(page, table.inset(2 * GAP), 1 + len(_GAMES), 1 + stats.ROWS)
    for game in _GAMES:
        grid.put(label(stage, say.one("games", game), GOLD), 1 + game, 0, TOP_RIGHT)
    for row, name in enumerate(say.all("rows")):
        grid.put(label(stage, name, SAND), 0, 1 + row)
        for game in _GAMES:
            finished, won = stats.score(console.save, game, row)
            score = label(stage, _score_text(row, finished, won), PAPER if finished else SLATE)
            grid.put(score, 1 + game, 1 + row, TOP_RIGHT)
    grid.finish()
    page.text(legend, say("legend"), SAND, tiny=True)
    yield from wait_for(A | B)


def _score_text(row: int, finished: int, won: int) -> str:
    if not finished:
        return "-"
    if row == stats.FRIENDS:
        return str(finished)
    score = f"{won}/{finished}"
    return score if len(score) <= _LONGEST_SCORE else f"{100 * won // finished}%"
