"""Events acted out on the board. They are a bystander's, so anyone may be watching."""

from engine import protocol
from engine.save.setup import BRISK, INSTANT
from handheld import cues
from handheld.kit.buttons import BUSY, GLANCE
from handheld.kit.colours import BLUE, GOLD, GREEN, PAPER, PURPLE, RED
from handheld.kit.loader import borrowed, has_room
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from engine.protocol import Event
    from handheld.case.board.board import Board
    from handheld.case.board.scene import Scene
    from handheld.case.public import PublicView
    from handheld.kit.buttons import Screen

# How long each thing is shown at normal speed, in milliseconds.
_FRAME_MS = 60
_DICE_MS = 300
_REMARK_MS = 900

_TUMBLES = (4, 1, 5, 2)  # how far from the roll the dice are, frame by frame
_FACES = 6
_SPARE_BYTES = 4000  # in one piece. With so many free, any screen fits beside the scene
_SEARCH_BYTES = 2000  # likewise, for a path search
_GLOWS = (RED, GOLD, PAPER, GREEN, BLUE, PURPLE, RED, BLUE)  # by pawn

say = Wording("narrator")


class Narrator:
    """`player` is whose turn is being told, which the game may already have left behind."""

    def __init__(
        self, public: "PublicView", board: "Board", search: "Callable[[], Iterator[int]]"
    ) -> None:
        """`search` finds the walks of a roll, and yields between slices of the work."""
        self.is_skipping = False  # to the end of the case
        self.public = public
        self.board = board
        self.search = search
        self.kept: Scene | None = None  # behind other screens too, as it is slow to set up

    def scene(self) -> "Scene":
        """The board on the display, with nothing over it."""
        if not self.kept:
            self.public.stage.blank()
        scene = self.unpack()
        scene.clear(self.player)
        return scene

    def unpack(self) -> "Scene":
        if not self.kept:
            with borrowed():
                from handheld.case.board import scenery

                self.kept = scenery.set_up(self.public, self.board, say)
        return self.kept

    def pack_away(self) -> None:
        """Let go of the scene and its code, to make room for the largest screens."""
        self.public.stage.blank()
        self.kept = None

    def make_way(self) -> None:
        """Another screen comes next. The scene stays behind it, unless memory is short."""
        self.public.stage.blank()
        if not has_room(_SPARE_BYTES):
            self.kept = None

    def make_way_for_roll(self) -> None:
        """If its search might find no gaps, it gets first pick, and the scene is set up after."""
        if not has_room(_SEARCH_BYTES):
            self.pack_away()

    def is_instant(self) -> bool:
        return self.is_skipping or self.public.console.settings.speed == INSTANT

    def turn_to(self, seat: int) -> None:
        self.player = seat
        self.is_hurried = False  # a press skips the rest of the move
        console = self.public.console
        console.light(console.stage.rgb(_GLOWS[self.public.cast.pawns[seat]]))

    def tell(self, event: "Event") -> "Screen[None]":
        kind, seat, value, _ = event
        public = self.public
        if kind == protocol.TURN:
            self.turn_to(seat)
            if seat not in public.people or (self.kept and self.kept.is_showing()):
                self.watch().show_turn(seat)
                self.is_hurried = bool((yield GLANCE))  # however fast the turns go by
        elif kind == protocol.ROLLED:
            yield from self._roll(value)
        elif kind == protocol.MOVED:
            picture = self.watch().map
            for place in value:
                picture.put_pawn(seat, place)
                yield from self.pause(_FRAME_MS, cues.STEP)
            picture.place_pieces()
            if seat in public.people:  # only now, when the board may not have to be drawn at all
                picture.lay_floor()
        elif kind == protocol.STUCK:
            yield from self.remark(say("stuck", name=public.cast.seat_name(seat)))
        elif kind == protocol.TOOK_PASSAGE:
            yield from self.remark(say("passage", name=public.cast.seat_name(seat)))

    def pause(self, wait: int, cue: bytes = b"") -> "Screen[None]":
        if self.is_hurried or self.is_instant():
            return
        console = self.public.console
        console.speaker.play(cue)
        if console.settings.speed == BRISK:
            wait //= 2
        self.is_hurried = bool((yield wait))

    def watch(self) -> "Scene":
        scene = self.scene()
        scene.show_buttons(say("buttons"))
        return scene

    def _roll(self, faces: tuple[int, ...]) -> "Screen[None]":
        """The dice tumble for as long as the search for the roll's walks takes, or longer."""
        scene = self.watch()
        frames = 0
        for _ in self.search():
            scene.show_dice(_tumbled(faces, frames))
            frames += 1
            yield BUSY
        for frame in range(min(frames, len(_TUMBLES) - 1), len(_TUMBLES)):
            scene.show_dice(_tumbled(faces, frame))
            yield from self.pause(_FRAME_MS, cues.DICE)
        scene.show_dice(faces)
        if self.player not in self.public.people:
            yield from self.pause(_DICE_MS)

    def remark(self, text: str) -> "Screen[None]":
        scene = self.scene()
        scene.map.place_pieces()
        scene.caption(self.board.pawns[self.player]).show(text)
        scene.show_buttons(say("buttons"))
        yield from self.pause(_REMARK_MS, cues.STEP)


def _tumbled(faces: tuple[int, ...], frame: int) -> list[int]:
    turned = _TUMBLES[frame % len(_TUMBLES)]
    return [(face + turned + die) % _FACES + 1 for die, face in enumerate(faces)]
