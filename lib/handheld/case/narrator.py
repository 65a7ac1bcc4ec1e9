"""Events acted out on the board. They are a bystander's, so anyone may be watching."""

from engine import protocol
from engine.protocol import NOBODY
from handheld import cues
from handheld.case import banner
from handheld.console import SPEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.protocol import Event
    from handheld.buttons import Screen
    from handheld.case.scene import Scene
    from handheld.case.table import Table

INSTANT = 2  # the Speed setting


class Narrator:
    def __init__(self, table: "Table", scene: "Scene") -> None:
        self._table = table
        self._scene = scene
        self._hurried = False
        self._asker = table.game.player

    def is_instant(self) -> bool:
        return self._table.is_skipping or self._table.console.settings[SPEED] == INSTANT

    def _pause(self, milliseconds: int, cue: bytes = b"") -> "Screen[None]":
        table = self._table
        if self._hurried or self.is_instant():
            return
        if cue:
            table.console.sound(cue)
        milliseconds >>= table.console.settings[SPEED]
        while True:
            button = yield milliseconds
            person = None if table.is_shared else table.holder
            if not button or (yield from table.open_extras(button, person)):
                break
        self._hurried = button != 0

    def tell(self, event: "Event") -> "Screen[None]":
        kind, seat, value, _ = event
        table, scene = self._table, self._scene
        if kind == protocol.TURN:
            self._hurried = False
            self._clear()
            scene.show_turn(seat)
        elif kind == protocol.ROLLED:
            self._clear()
            for tumble in range(1, 5):
                scene.show_dice(
                    tuple([1 + (face + tumble * 4 + die) % 6 for die, face in enumerate(value)])
                )
                yield from self._pause(60, cues.DICE if tumble == 1 else b"")
            scene.show_dice(value)
            if seat not in table.people:
                yield from self._pause(300)
        elif kind == protocol.MOVED:
            self._clear()
            for place in value:
                scene.board.put_pawn(seat, place)
                yield from self._pause(60, cues.STEP)
            scene.board.place_pieces()
        elif kind == protocol.STUCK:
            yield from self._remark(seat, " has no way to move that far.")
        elif kind == protocol.TOOK_PASSAGE:
            scene.board.place_pieces()
            yield from self._remark(seat, " takes the secret passage.")
        elif kind == protocol.SUGGESTED:
            scene.board.place_pieces()
            self._hurried = False
            self._asker = seat
            self._ask()
            yield from self._pause(500 if seat in table.people else 1000, cues.QUESTION)
        elif kind == protocol.SHOWED:
            scene.board.place_pieces()
            yield from self._answer(seat, value)
        elif kind == protocol.PASSED and (seat + 1) % table.game.SEATS == self._asker:
            yield from self._answer(NOBODY, 0)

    def _clear(self) -> None:
        self._scene.clear()
        self._scene.hints("{A}:Skip", 85)

    def _open_banner(self, seat: int) -> int:
        self._clear()
        y = self._scene.band(banner.HEIGHT, self._table.game.pawns[seat])
        banner.draw_band(self._scene, y)
        return y

    def _remark(self, seat: int, text: str) -> "Screen[None]":
        self._scene.centred(self._open_banner(seat) + 7, self._table.seat_name(seat) + text)
        yield from self._pause(900, cues.STEP)

    def _ask(self) -> int:
        y = self._open_banner(self._asker)
        banner.draw_question(
            self._scene, y, self._table, self._asker, self._table.game.named, "asks"
        )
        return y

    def _answer(self, answerer: int, shown: int) -> "Screen[None]":
        if self._asker not in self._table.people:  # a person is told on a screen of their own
            self._hurried = False
            banner.draw_answer(self._scene, self._ask(), self._table, self._asker, answerer, shown)
            yield from self._pause(1700, cues.SILENCE if answerer == NOBODY else cues.CARD)
