"""The rules of the classic game: six seats in the mansion."""

from board_data.classic import STARTS
from engine import protocol
from engine.cards import ROOMS, SUSPECTS, WEAPONS, members
from engine.game import Game
from engine.mansion import INDOORS, passage_from, room_at
from engine.paths import ExactWalks
from engine.protocol import ACCUSE, END, PASSAGE, ROLL, SHOW, SUGGEST


class Classic(Game):
    SEATS = 6
    KINDS = (SUSPECTS, WEAPONS, ROOMS)

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.walks = ExactWalks()
        self.pawns = list(STARTS)
        self._scatter(WEAPONS, [INDOORS + room for room in members(ROOMS)])
        self._begin_turn(0)

    def _begin_turn(self, seat: int) -> None:
        while self.out >> seat % 6 & 1:
            seat += 1
        self.player = seat = seat % 6
        self._tell(protocol.TURN, seat)
        place = self.pawns[seat]
        staying = SUGGEST | END if room_at(place) else 0
        self._ask(seat, ROLL | ACCUSE | staying | (PASSAGE if passage_from(place) else 0))

    def _may_suggest(self, cards: int) -> bool:
        return self._names_kinds(cards, 3) and cards & ROOMS == 1 << room_at(self.pawns[self.seat])

    def _carry_out(self, verb: int, value: int) -> None:
        player = self.player
        if verb == END:
            self._begin_turn(player + 1)
        elif verb == ACCUSE:
            if not self._accuse(value):
                self._begin_turn(player + 1)
        elif verb == SUGGEST:
            suspect, weapon, _ = members(value)
            self.pawns[suspect] = self.tokens[weapon] = self.pawns[player]
            if not self._suggest(value):
                self._ask(player, ACCUSE | END)
        elif verb == SHOW:
            self._tell(protocol.SHOWED, self.seat, value, 1 << self.seat | 1 << player)
            self._ask(player, ACCUSE | END)
        elif verb == PASSAGE:
            self.pawns[player] = passage_from(self.pawns[player])
            self._tell(protocol.TOOK_PASSAGE, player, self.pawns[player])
            self._ask_after_moving()
        elif verb != ROLL or not self._roll(2):
            self._ask_after_moving()

    def _ask_after_moving(self) -> None:
        indoors = room_at(self.pawns[self.player])
        self._ask(self.player, ACCUSE | END | (SUGGEST if indoors else 0))
