"""What the cards and the seats of one case are called, and what they look like."""

from engine.cards import FIRST_PLACE, members
from engine.edition import RIVALS
from handheld.art import FIRST_HEAD, FIRST_LOCATION_PICTURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition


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
