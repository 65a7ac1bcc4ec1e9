"""The rules of the classic game: three to six seats in the mansion."""

from board_data.classic import STARTS
from engine import protocol
from engine.cards import ROOMS, WEAPONS, has, members, only
from engine.game import Game
from engine.mansion import INDOORS, passage_from, room_at
from engine.protocol import ACCUSE, END, GO, PASSAGE, ROLL, SHOW, SUGGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition
    from engine.paths import ExactWalks


class Classic(Game):
    """All six pawns are on the board, by suspect, whether or not their seats are taken."""

    def __init__(self, edition: "Edition", number: int) -> None:
        super().__init__(edition, number)
        self.pawns = list(STARTS)
        self._scatter(WEAPONS, [INDOORS + room for room in members(ROOMS)])
        self._begin_turn(edition.seats[0])

    def _begin_turn(self, seat: int) -> None:
        self.player = seat
        self._tell(protocol.TURN, seat)
        verbs = ROLL | ACCUSE
        if room_at(self.pawns[seat]):
            verbs |= SUGGEST | END
        if passage_from(self.pawns[seat]):
            verbs |= PASSAGE
        self._ask(seat, verbs)

    def _end_turn(self) -> None:
        for seat in self.edition.seats_after(self.player):
            if not has(self.out, seat):
                self._begin_turn(seat)
                return
        self._begin_turn(self.player)  # the last seat that is still in

    def new_search(self) -> "ExactWalks":
        from engine.paths import ExactWalks  # here, so that a handheld can unload it between rolls

        return ExactWalks()

    def _card_here(self) -> int:
        return room_at(self.pawns[self.player])

    def _carry_out(self, verb: int, value: int) -> None:
        player = self.player
        if verb == ROLL:
            can_move = self._roll()
            if not can_move:
                self._ask_after_moving()
        elif verb == GO:
            self._ask_after_moving()
        elif verb == PASSAGE:
            self.pawns[player] = passage_from(self.pawns[player])
            self._tell(protocol.TOOK_PASSAGE, player, self.pawns[player])
            self._ask_after_moving()
        elif verb == SUGGEST:
            suspect, weapon, _ = members(value)
            self.pawns[suspect] = self.tokens[weapon] = self.pawns[player]
            will_be_shown = self._suggest(value)
            if not will_be_shown:
                self._ask(player, ACCUSE | END)
        elif verb == SHOW:
            self._tell(protocol.SHOWED, self.seat, value, only(self.seat) | only(player))
            self._ask(player, ACCUSE | END)
        elif verb == ACCUSE:
            is_over = self._accuse(value)
            if not is_over:
                self._end_turn()
        elif verb == END:
            self._end_turn()

    def _ask_after_moving(self) -> None:
        verbs = ACCUSE | END
        if self._card_here():
            verbs |= SUGGEST
        self._ask(self.player, verbs)
