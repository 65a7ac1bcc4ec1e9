"""Cards laid side by side, each with its name."""

from engine.cards import members
from handheld.stage import OAK, PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table
    from handheld.page import Page
    from handheld.stage import Sheet


def middles(cards: int) -> tuple[int, ...]:
    return (27, 80, 133) if cards == 3 else (50, 110)


def draw_name(page: "Page", middle: int, y: int, name: str, colour: int = PAPER) -> None:
    page.text(max(1, min(middle - 2 * len(name), 160 - 4 * len(name))), y, name, colour, True)


def draw_spread(page: "Page", y: int, table: "Table", cards: int) -> "list[Sheet]":
    """Two or three cards, 42 units high in all."""
    pictures = []
    for middle, card in zip(middles(len(members(cards))), members(cards)):
        pictures.append(page.picture(middle - 16, y + 1, table.picture(card), OAK))
        draw_name(page, middle, y + 36, table.name(card))
    return pictures
