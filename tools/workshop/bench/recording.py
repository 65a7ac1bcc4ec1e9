"""Records a game played in the simulator, frame by frame, for vm/replay.py to play again."""

import struct
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.protocol import TURN
from handheld.kit import buttons
from pocket_sleuth.simulator.session import Session
from workshop.bench.dirty import DirtyAreas

_SAVE_BYTES = 4096


class Frame(NamedTuple):
    """One step of the screens. The first frame of a script is power-on."""

    button: str  # empty when a timed wait ran out
    ticks: int
    waiting_for: int
    pixels: int
    heading: str  # the first line of the screen
    is_new_page: bool


@dataclass
class Script:
    name: str
    board_id: str
    frames: list[Frame] = field(default_factory=list)
    marks: dict[str, int] = field(default_factory=dict)  # frames that a measure refers to
    continues: list[int] = field(default_factory=list)  # frames from Continue to the next rest
    content: bytearray = field(default_factory=bytearray)  # as vm/replay.py reads it

    @property
    def file_name(self) -> str:
        return f"{self.name}.script"

    def describe(self, number: int) -> str:
        frame = self.frames[number]
        before = self.frames[number - 1].heading if number else "power-on"
        cause = frame.button.upper() or "wait"
        return f"{self.name} frame {number}: {before!r}, {cause}, {frame.heading!r}"


class Recorder(Session):
    """A session from one power-on, which notes every frame.

    With a `first_case` of 0, starting a case fails on purpose, to bring up the error screen.
    """

    def __init__(self, name: str, board_id: str, first_case: int, memory: bytes = b"") -> None:
        self.script = Script(name, board_id)
        self._first_case = first_case
        self._menu = ""  # the heading of the latest screen, if it had a pointer
        super().__init__(board_id, first_case, bytearray(memory))
        if not first_case:
            vars(self._host).update(next_case=lambda: 1 // 0, crashed=lambda _error: None)

    @property
    def turns(self) -> int:
        """How many turns of the latest case have begun."""
        return sum(event[0] == TURN for event in self._host.events)

    def power(self, *, settle: bool = True) -> None:
        assert not self.script.frames, "a script has one power-on"
        self._memory_before = bytes(self.memory)
        self._dirty = DirtyAreas(self.model.size)
        super().power(settle=False)
        self._note_frame()
        self.settle()

    def step(self) -> None:
        frames = self.frames
        super().step()
        if self.frames != frames:
            self._note_frame()

    def press(self, button: str, *, settle: bool = True) -> None:
        frames, is_continue = self.script.frames, button == "a" and "> Continue" in self.text()
        first = len(frames)
        super().press(button, settle=settle)
        if is_continue:
            rest = next(at for at in range(first, len(frames)) if frames[at].waiting_for)
            self.script.continues += range(first, rest + 1)

    def mark(self, name: str) -> None:
        """Name the latest press's frame."""
        frames = self.script.frames
        self.script.marks[name] = max(at for at, frame in enumerate(frames) if frame.button)

    def mark_now(self, name: str) -> None:
        self.script.marks[name] = len(self.script.frames) - 1

    def finish(self) -> Script:
        width, height = self.model.size
        content = self.script.content
        content += f"{self.machine.board_id} {width} {height} {self._first_case}\n".encode()
        content += self._memory_before[:_SAVE_BYTES] + self.memory[:_SAVE_BYTES]
        for frame in self.script.frames:
            button = getattr(buttons, frame.button.upper()) if frame.button else 0
            content += struct.pack("<3i", button, frame.ticks, frame.waiting_for)
        return self.script

    def _note_frame(self) -> None:
        machine, frames = self.machine, self.script.frames
        root, button = machine.display.root_group, "".join(machine.held)
        is_new_page = root is not self._dirty.root
        pixels = self._dirty.refresh(root)
        if frames and not (button or is_new_page or self.waiting_for == buttons.BUTTON):
            heading = frames[-1].heading  # reading the screen is too slow for every animation
        else:
            lines = self.text()
            heading = "".join(lines[:1])
            # A menu that is built anew at each move of its pointer is still the same page.
            menu = heading if any(line.startswith("> ") for line in lines) else ""
            is_new_page &= not menu or menu != self._menu
            self._menu = menu
        ticks = machine.ticks_ms()
        frames.append(Frame(button, ticks, self.waiting_for, pixels, heading, is_new_page))
