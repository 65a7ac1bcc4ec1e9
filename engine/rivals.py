"""The rules of Rivals: two seats in the parlour. The younger player takes seat 0, and starts."""

from board_data import rivals as parlour
from engine import protocol
from engine.cards import FIRST_PLACE, SUSPECTS, WEAPONS
from engine.flood import Flood
from engine.game import Game
from engine.protocol import ACCUSE, END, GO, ROLL, SHOW, SUGGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition


def steps_between(square: int, landmark: int) -> int:
    """The shortest walk, with no pawn in the way, to an evidence space or the body."""
    row = parlour.LANDMARKS.index(landmark)
    return parlour.STEPS[row * len(parlour.GRID) + square]


class Rivals(Game):
    def __init__(self, edition: "Edition", number: int) -> None:
        super().__init__(edition, number)
        self.pawns = [parlour.START for _ in edition.seats]
        self._scatter(SUSPECTS, parlour.SUSPECT_SPACES)
        self._scatter(WEAPONS, parlour.WEAPON_SPACES)
        self.evidence = {square: card for card, square in self.tokens.items()}
        for card, square in enumerate(parlour.LOCATION_SPACES, FIRST_PLACE):
            self.evidence[square] = card
        self._begin_turn(edition.seats[0])

    def _begin_turn(self, seat: int) -> None:
        self.player = seat
        self._tell(protocol.TURN, seat)
        self._ask(seat, ROLL)

    def new_search(self) -> Flood:
        return Flood(parlour.GRID, parlour.OFFSETS)

    def _card_here(self) -> int:
        return self.evidence[self.pawns[self.player]]

    def _carry_out(self, verb: int, value: int) -> None:
        [rival] = self.edition.seats_after(self.player)
        if verb == ROLL:
            can_move = self._roll()
            if not can_move:
                self._begin_turn(rival)
        elif verb == GO:
            if value in self.evidence:
                self._ask(self.player, SUGGEST)
            elif value == parlour.BODY:
                self._ask(self.player, ACCUSE | END)
            else:
                self._begin_turn(rival)
        elif verb == SUGGEST:
            will_be_shown = self._suggest(value)
            if not will_be_shown:
                self._begin_turn(rival)
        elif verb == SHOW:
            self._hands[rival] &= ~value  # face up, it answers nothing again
            self._tell(protocol.SHOWED, rival, value)
            self._begin_turn(rival)
        elif verb == ACCUSE:
            is_over = self._accuse(value)
            if not is_over:
                self._ask(rival, ACCUSE)  # the last guess
        elif verb == END:
            self._begin_turn(rival)
