"""Events acted out on the board. They are a bystander's, so anyone may be watching."""

from engine import protocol
from engine.protocol import GO
from engine.save.setup import BRISK, INSTANT
from handheld import cues
from handheld.kit.buttons import BUSY, GLANCE
from handheld.kit.colours import BLUE, GOLD, GREEN, PAPER, PURPLE, RED
from handheld.kit.loader import load, tidy, unload
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.protocol import Event
    from handheld.case.scene import Scene
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen

# How long each thing is shown at normal speed, in milliseconds.
_FRAME_MS = 60
_DICE_MS = 300
_REMARK_MS = 900

_TUMBLES = (4, 1, 5, 2)  # how far from the roll the dice are, frame by frame
_FACES = 6
_GLOWS = (RED, GOLD, PAPER, GREEN, BLUE, PURPLE, RED, BLUE)  # by pawn

say = Wording("narrator")


class Narrator:
    """`player` is whose turn is being told, which the game may already have left behind."""

    def __init__(self, table: "Table") -> None:
        self.is_skipping = False  # to the end of the case
        self.table = table
        self.standing: Scene | None = None

    def scene(self) -> "Scene":
        """The board on the display with nothing over it, set up anew if it was struck."""
        if self.standing:
            self.standing.clear()
            return self.standing
        self.table.console.stage.blank()
        tidy()
        scene: Scene = load("case.scene").Scene(self.table, self.player)
        self.standing = scene
        return scene

    def strike(self) -> None:
        """Take the board down, to make room for another screen."""
        self.standing = None
        self.table.console.stage.blank()

    def pack_away(self) -> None:
        """Let go of the board's code too, for the largest screens. It is slower to come back."""
        self.strike()
        unload("handheld.case.scene")
        unload("handheld.case.board_picture")

    def is_instant(self) -> bool:
        return self.is_skipping or self.table.console.settings.speed == INSTANT

    def turn_to(self, seat: int) -> None:
        self.player = seat
        self.is_hurried = False  # a press skips the rest of the move
        console = self.table.console
        console.light(console.stage.rgb(_GLOWS[self.table.setup.pawns[seat]]))

    def tell(self, event: "Event") -> "Screen[None]":
        kind, seat, value, _ = event
        table = self.table
        if kind == protocol.TURN:
            self.turn_to(seat)
            if self.standing or seat not in table.people:
                scene = self._watch()
                scene.show_turn(seat)
                scene.board.place_pieces()  # a clue that was not shown may have moved some
                self.is_hurried = bool((yield GLANCE))  # however fast the turns go by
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

    def _pause(self, milliseconds: int, cue: bytes = b"") -> "Screen[None]":
        if self.is_hurried or self.is_instant():
            return
        console = self.table.console
        console.speaker.play(cue)
        if console.settings.speed == BRISK:
            milliseconds //= 2
        self.is_hurried = bool((yield milliseconds))

    def _watch(self) -> "Scene":
        scene = self.scene()
        scene.show_buttons(say("buttons"))
        return scene

    def _roll(self, faces: tuple[int, ...]) -> "Screen[None]":
        """The dice tumble for as long as the search for the roll's walks takes, or longer."""
        game, scene = self.table.game, self._watch()
        frames = 0
        for _ in game.walks.search() if game.verbs == GO else ():
            scene.show_dice(_tumbled(faces, frames))
            frames += 1
            yield BUSY
        for frame in range(min(frames, len(_TUMBLES) - 1), len(_TUMBLES)):
            scene.show_dice(_tumbled(faces, frame))
            yield from self._pause(_FRAME_MS, cues.DICE)
        scene.show_dice(faces)
        if self.player not in self.table.people:
            yield from self._pause(_DICE_MS)

    def _remark(self, text: str) -> "Screen[None]":
        scene = self.scene()
        scene.board.place_pieces()
        scene.caption(self.table.game.pawns[self.player]).show(text)
        scene.show_buttons(say("buttons"))
        yield from self._pause(_REMARK_MS, cues.STEP)


def _tumbled(faces: tuple[int, ...], frame: int) -> list[int]:
    turned = _TUMBLES[frame % len(_TUMBLES)]
    return [(face + turned + die) % _FACES + 1 for die, face in enumerate(faces)]
