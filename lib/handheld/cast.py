"""What the cards and the seats of one case are called, and what they look like."""

from engine.cards import FIRST_PLACE, members
from engine.edition import RIVALS
from handheld.art import FIRST_HEAD, FIRST_LOCATION_PICTURE
from handheld.kit.colours import OAK
from handheld.kit.layout import FRAMED, GAP, TINY_LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition
    from handheld.kit.layout import Region
    from handheld.kit.page import Page

SPREAD_HEIGHT = FRAMED + GAP + TINY_LINE


class Cast:
    def __init__(self, edition: "Edition", card_names: list[str], pawns: list[int]) -> None:
        self._card_names = card_names
        self._first_place = FIRST_LOCATION_PICTURE if edition.game == RIVALS else FIRST_PLACE
        self.pawns = pawns  # by seat

    def picture(self, card: int) -> int:
        return card if card < FIRST_PLACE else self._first_place + card - FIRST_PLACE

    def name(self, card: int) -> str:
        return self._card_names[self.picture(card)]

    def names(self, cards: int) -> list[str]:
        return [self.name(card) for card in members(cards)]

    def seat_name(self, seat: int) -> str:
        return self._card_names[self.pawns[seat]]

    def portrait(self, seat: int) -> int:
        return self.pawns[seat]

    def head(self, seat: int) -> int:
        """A seat's icon."""
        return FIRST_HEAD + self.pawns[seat]

    def draw_spread(self, page: "Page", region: "Region", cards: int) -> None:
        """Lay cards side by side, each with its name."""
        named = members(cards)
        for card, column in zip(named, region.columns(len(named))):
            page.picture(column.cut_top(FRAMED), self.picture(card), OAK)
            page.text(column.cut_bottom(TINY_LINE), self.name(card), tiny=True)
