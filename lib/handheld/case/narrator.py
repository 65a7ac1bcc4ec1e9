"""Events acted out on the board. They are a bystander's, so anyone may be watching."""

from engine import protocol
from engine.journal import WAITING, Clue
from engine.protocol import GO, NOBODY
from engine.save.setup import BRISK, INSTANT
from handheld import cues
from handheld.case.scene import Scene
from handheld.kit import colours
from handheld.kit.buttons import BUSY, GLANCE
from handheld.kit.layout import LINE, ROW
from handheld.kit.loader import load
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.protocol import Event
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen

# How long each thing is shown at normal speed, in milliseconds.
_FRAME_MS = 60
_DICE_MS = 300
_REMARK_MS = 900
_OWN_QUESTION_MS = 500
_QUESTION_MS = 1000
_ANSWER_MS = 1700

_TUMBLES = (4, 1, 5, 2)  # how far from the roll the dice are, frame by frame
_FACES = 6
_GLOWS = (colours.RED, colours.GOLD, colours.PAPER, colours.GREEN, colours.BLUE, colours.PURPLE)

say = Wording("narrator")


class Narrator:
    """`player` is whose turn is being told, which the game may already have left behind."""

    def __init__(self, table: "Table") -> None:
        self.is_skipping = False  # to the end of the case
        self._table = table
        self._scene: Scene | None = None

    def scene(self) -> Scene:
        """The board on the display with nothing over it, set up anew if it was struck."""
        if self._scene:
            self._scene.clear()
        else:
            self._table.console.stage.blank()
            self._scene = Scene(self._table, self.player)
        return self._scene

    def strike(self) -> None:
        """Take the board down, to make room for another screen."""
        self._scene = None
        self._table.console.stage.blank()

    def is_instant(self) -> bool:
        return self.is_skipping or self._table.console.settings.speed == INSTANT

    def turn_to(self, seat: int) -> None:
        self.player = seat
        self._is_hurried = False  # a press skips the rest of the turn, up to its answer
        console = self._table.console
        console.light(console.stage.rgb(_GLOWS[self._table.cast.pawns[seat]]))

    def tell(self, event: "Event") -> "Screen[None]":
        kind, seat, value, _ = event
        table = self._table
        if kind == protocol.TURN:
            self.turn_to(seat)
            if self._scene or seat not in table.people:
                self._watch().show_turn(seat)
                self._is_hurried = bool((yield GLANCE))  # however fast the turns go by
        elif kind == protocol.ROLLED:
            yield from self._roll(value)
        elif kind == protocol.MOVED:
            board = self._watch().board
            for place in value:
                board.put_pawn(seat, place)
                yield from self._pause(_FRAME_MS, cues.STEP)
            board.place_pieces()
        elif kind == protocol.STUCK:
            yield from self._remark(say("stuck", name=table.cast.seat_name(seat)))
        elif kind == protocol.TOOK_PASSAGE:
            yield from self._remark(say("passage", name=table.cast.seat_name(seat)))
        elif kind == protocol.SUGGESTED:
            self._show_clue(Clue(seat, value, WAITING))
            length = _OWN_QUESTION_MS if seat in table.people else _QUESTION_MS
            yield from self._pause(length, cues.QUESTION)
        elif kind == protocol.SHOWED:
            yield from self._tell_answer(seat, value)
        elif kind == protocol.PASSED and seat == table.facts.last_asked:
            yield from self._tell_answer(NOBODY, 0)

    def _pause(self, milliseconds: int, cue: bytes = b"") -> "Screen[None]":
        if self._is_hurried or self.is_instant():
            return
        console = self._table.console
        console.speaker.play(cue)
        if console.settings.speed == BRISK:
            milliseconds //= 2
        self._is_hurried = bool((yield milliseconds))

    def _watch(self) -> Scene:
        scene = self.scene()
        scene.show_buttons(scene.spare.inset(0).cut_top(LINE), say("buttons"))
        return scene

    def _roll(self, faces: tuple[int, ...]) -> "Screen[None]":
        """The dice tumble for as long as the search for the roll's walks takes, or longer."""
        game, scene = self._table.game, self._watch()
        frames = 0
        for _ in game.walks.search() if game.verbs == GO else ():
            scene.show_dice(_tumbled(faces, frames))
            frames += 1
            yield BUSY
        for frame in range(min(frames, len(_TUMBLES) - 1), len(_TUMBLES)):
            scene.show_dice(_tumbled(faces, frame))
            yield from self._pause(_FRAME_MS, cues.DICE)
        scene.show_dice(faces)
        if self.player not in self._table.people:
            yield from self._pause(_DICE_MS)

    def _remark(self, text: str) -> "Screen[None]":
        scene = self._watch()
        scene.board.place_pieces()
        scene.text(scene.draw_band(ROW, self._table.game.pawns[self.player]), text)
        yield from self._pause(_REMARK_MS, cues.STEP)

    def _show_clue(self, clue: Clue) -> None:
        table, scene = self._table, self._watch()
        scene.board.place_pieces()
        clue_strip = load("notebook.clue_strip")
        band = scene.band(clue_strip.HEIGHT, table.game.pawns[self.player])
        clue_strip.draw_clue(scene, band, table.edition, table.cast, clue)

    def _tell_answer(self, answerer: int, shown: int) -> "Screen[None]":
        if self.player in self._table.people:  # a person is told on a screen of their own
            return
        clue = Clue(self.player, self._table.facts.named, answerer)
        clue.shown = shown
        self._show_clue(clue)
        self._is_hurried = False
        yield from self._pause(_ANSWER_MS, cues.SILENCE if answerer == NOBODY else cues.CARD)


def _tumbled(faces: tuple[int, ...], frame: int) -> list[int]:
    turned = _TUMBLES[frame % len(_TUMBLES)]
    return [(face + turned + die) % _FACES + 1 for die, face in enumerate(faces)]
