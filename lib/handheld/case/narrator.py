"""Events acted out on the board. They are a bystander's, so anyone may be watching."""

from engine import protocol
from engine.protocol import NOBODY
from handheld import cues
from handheld.buttons import SELECT, START
from handheld.case import banner
from handheld.case.scene import Scene
from handheld.case.table import SetAsideError
from handheld.console import SPEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.protocol import Event
    from handheld.buttons import Screen
    from handheld.case.table import Table

_INSTANT = 2  # the Speed setting
_PAWN_COLOURS = (9, 10, 6, 11, 12, 13)  # in the palette


class Narrator:
    """`player` is whose turn is being told, which the game may already have left behind."""

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._scene: Scene | None = None
        self._hurried = False
        self._turn_to(table.game.player)

    def scene(self) -> Scene:
        """The board on the display, set up anew if it was struck."""
        if not self._scene:
            self._table.console.stage.blank()
            self._scene = Scene(self._table, self.player)
        return self._scene

    def strike(self) -> None:
        """Take the board down, to make room for another screen."""
        self._scene = None
        self._table.console.stage.blank()

    def is_instant(self) -> bool:
        return self._table.is_skipping or self._table.console.settings[SPEED] == _INSTANT

    def tell(self, event: "Event") -> "Screen[None]":
        kind, seat, value, _ = event
        table = self._table
        if kind == protocol.TURN:
            self._hurried = False
            self._turn_to(seat)
            if self._scene or seat not in table.people:
                self._clear().show_turn(seat)
                yield 0  # the screen stays alive however fast the turns go by
        elif kind == protocol.ROLLED:
            yield from self._roll(value)
        elif kind == protocol.MOVED:
            board = self._clear().board
            for place in value:
                board.put_pawn(seat, place)
                yield from self._pause(60, cues.STEP)
            board.place_pieces()
        elif kind in (protocol.STUCK, protocol.TOOK_PASSAGE):
            text = " takes the secret passage." if value else " has no way to move that far."
            self.scene().centred(self._open_banner() + 7, table.seat_name(seat) + text)
            yield from self._pause(900, cues.STEP)
        elif kind == protocol.SUGGESTED:
            self._show_question()
            yield from self._pause(500 if seat in table.people else 1000, cues.QUESTION)
        elif kind == protocol.SHOWED:
            yield from self._show_answer(seat, value)
        elif kind == protocol.PASSED and (seat + 1) % table.game.SEATS == self.player:
            yield from self._show_answer(NOBODY, 0)

    def _turn_to(self, seat: int) -> None:
        self.player = seat
        console = self._table.console
        console.light(console.stage.rgb(_PAWN_COLOURS[self._table.setup.pawns[seat]]))

    def _pause(self, milliseconds: int, cue: bytes = b"") -> "Screen[None]":
        table = self._table
        if self._hurried or self.is_instant():
            return
        if cue:
            table.console.sound(cue)
        button = yield milliseconds >> table.console.settings[SPEED]
        if button == START or (button == SELECT and not table.is_shared):
            raise SetAsideError(button)
        self._hurried = button != 0

    def _roll(self, faces: tuple[int, ...]) -> "Screen[None]":
        scene = self._clear()
        for tumble in (4, 1, 5, 2):
            scene.show_dice([1 + (face + tumble + die) % 6 for die, face in enumerate(faces)])
            yield from self._pause(60, cues.DICE if tumble == 4 else b"")
        scene.show_dice(faces)
        if self.player not in self._table.people:
            yield from self._pause(300)

    def _clear(self) -> Scene:
        scene = self.scene()
        scene.clear()
        scene.hints("{A}:Skip", 85)
        return scene

    def _open_banner(self) -> int:
        scene = self._clear()
        scene.board.place_pieces()
        y = scene.band(banner.HEIGHT, self._table.game.pawns[self.player])
        scene.cover(0 if y else 3)
        banner.draw_band(scene, y)
        return y

    def _show_question(self) -> int:
        y = self._open_banner()
        banner.draw_question(self.scene(), y, self._table, self.player, self._table.game.named)
        return y

    def _show_answer(self, answerer: int, shown: int) -> "Screen[None]":
        if self.player not in self._table.people:  # a person is told on a screen of their own
            self._hurried = False
            y = self._show_question()
            banner.draw_answer(self.scene(), y, self._table, self.player, answerer, shown)
            yield from self._pause(1700, cues.SILENCE if answerer == NOBODY else cues.CARD)
