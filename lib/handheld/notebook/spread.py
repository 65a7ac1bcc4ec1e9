"""Cards laid side by side, each with its name."""

from engine.cards import members
from handheld.kit.colours import OAK
from handheld.kit.layout import FRAMED, GAP, TINY_LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.cast import Cast
    from handheld.kit.layout import Region
    from handheld.kit.page import Page

HEIGHT = FRAMED + GAP + TINY_LINE


def draw_spread(page: "Page", region: "Region", cast: "Cast", cards: int) -> None:
    named = members(cards)
    for card, column in zip(named, region.columns(len(named))):
        page.picture(column.cut_top(FRAMED), cast.picture(card), OAK)
        page.text(column.cut_bottom(TINY_LINE), cast.name(card), tiny=True)
