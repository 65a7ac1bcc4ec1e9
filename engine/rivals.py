"""The rules of Rivals: two seats in the parlour. The younger player takes seat 0, and starts."""

from board_data import rivals as parlour
from engine import protocol
from engine.cards import FIRST_PLACE, LOCATIONS, SUSPECTS, WEAPONS
from engine.flood import Flood
from engine.game import Game
from engine.protocol import ACCUSE, END, GO, ROLL, SHOW, SUGGEST


def steps_between(square: int, landmark: int) -> int:
    """The shortest walk, with no pawn in the way, to an evidence space or the body."""
    return parlour.STEPS[parlour.LANDMARKS.index(landmark) * len(parlour.GRID) + square]


class Rivals(Game):
    SEATS = 2
    KINDS = (SUSPECTS, WEAPONS, LOCATIONS)

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.walks = Flood(parlour.GRID, parlour.OFFSETS)
        self.pawns = [parlour.START, parlour.START]
        self._scatter(SUSPECTS, parlour.SUSPECT_SPACES)
        self._scatter(WEAPONS, parlour.WEAPON_SPACES)
        self.evidence = {square: card for card, square in self.tokens.items()}
        for card, square in enumerate(parlour.LOCATION_SPACES, FIRST_PLACE):
            self.evidence[square] = card
        self._begin_turn(0)

    def _begin_turn(self, seat: int) -> None:
        self.player = seat
        self._tell(protocol.TURN, seat)
        self._ask(seat, ROLL)

    def _may_suggest(self, cards: int) -> bool:
        landed_on = self.evidence[self.pawns[self.seat]]
        return self._names_kinds(cards, 2) and cards >> landed_on & 1 == 1

    def _carry_out(self, verb: int, value: int) -> None:
        player = self.player
        if verb == GO and value in self.evidence:
            self._ask(player, SUGGEST)
        elif verb == GO and value == parlour.BODY:
            self._ask(player, ACCUSE | END)
        elif verb == ACCUSE:
            if not self._accuse(value):
                self._ask(1 - player, ACCUSE)  # the last guess
        elif not ((verb == ROLL and self._roll(1)) or (verb == SUGGEST and self._suggest(value))):
            if verb == SHOW:
                self._hands[self.seat] ^= value  # face up, it answers nothing again
                self._tell(protocol.SHOWED, self.seat, value)
            self._begin_turn(1 - player)
