"""What the cards and the seats of one case are called, and what they look like."""

from engine.cards import FIRST_PLACE, members
from engine.edition import RIVALS
from engine.save.setup import FOX
from handheld.art import CARD_PICTURES, FIRST_HEAD, FIRST_LOCATION_PICTURE, FOX_PORTRAIT
from handheld.console import name_in
from handheld.kit.colours import OAK
from handheld.kit.layout import FRAMED, GAP, TINY_LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition
    from engine.save.setup import Setup
    from handheld.kit.layout import Region
    from handheld.kit.page import Page

SPREAD_HEIGHT = FRAMED + GAP + TINY_LINE


class Cast:
    def __init__(self, edition: "Edition", card_names: bytes, setup: "Setup") -> None:
        self.card_names = card_names
        self.first_place = FIRST_LOCATION_PICTURE if edition.game == RIVALS else FIRST_PLACE
        # Not the whole set-up: its case number would tell every hand.
        self.pawns = setup.pawns
        self.people_names = setup.names

    def picture(self, card: int) -> int:
        return card if card < FIRST_PLACE else self.first_place + card - FIRST_PLACE

    def name(self, card: int) -> str:
        return name_in(self.card_names, self.picture(card))

    def names(self, cards: int) -> list[str]:
        return [self.name(card) for card in members(cards)]

    def seat_name(self, seat: int) -> str:
        """The name that its person gave, or else its pawn's."""
        return self.people_names[seat] or self.pawn_name(seat)

    def pawn_name(self, seat: int) -> str:
        pawn = self.pawns[seat]
        return name_in(self.card_names, pawn if pawn < FOX else CARD_PICTURES + pawn - FOX)

    def portrait(self, seat: int) -> int:
        pawn = self.pawns[seat]
        return pawn if pawn < FOX else FOX_PORTRAIT + pawn - FOX

    def head(self, seat: int) -> int:
        """A seat's icon."""
        return FIRST_HEAD + self.pawns[seat]

    def draw_spread(self, page: "Page", region: "Region", cards: int) -> None:
        """Lay cards side by side, each with its name."""
        named = members(cards)
        for card, column in zip(named, region.columns(len(named))):
            page.picture(column.cut_top(FRAMED), self.picture(card), OAK)
            page.text(column.cut_bottom(TINY_LINE), self.name(card), tiny=True)
