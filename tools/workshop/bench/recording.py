"""Records a game played in the simulator, frame by frame, for vm/replay.py to play again."""

import struct
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.protocol import TURN
from handheld.kit import buttons
from pocket_sleuth.simulator.session import Session
from workshop.bench.dirty import DirtyAreas
from workshop.bench.vm.replay import NOTE_BYTES, RESTARTED, SAVE_BYTES

_ERRAND_AT = 8  # in a note, after its tag


class Frame(NamedTuple):
    """One step of the screens. The first frame of a script is the start of its Python."""

    button: str  # empty when a timed wait ran out
    ticks: int
    waiting_for: int
    pixels: int
    heading: str  # the first line of the screen
    is_new_page: bool


@dataclass
class Script:
    """One Python, from its start to a restart or to the end of the recording."""

    name: str
    board_id: str
    frames: list[Frame] = field(default_factory=list)
    marks: dict[str, int] = field(default_factory=dict)  # frames that a measure refers to
    errand: int = 0  # what the note that it started with was about
    content: bytearray = field(default_factory=bytearray)  # as vm/replay.py reads it

    @property
    def file_name(self) -> str:
        return f"{self.name}.script"

    def frames_before(self, heading: str) -> range:
        found = (at for at, frame in enumerate(self.frames) if frame.heading == heading)
        return range(next(found, len(self.frames)))

    def frames_to_first_rest(self) -> range:
        return range(1 + next(at for at, frame in enumerate(self.frames) if frame.waiting_for))

    def describe(self, number: int) -> str:
        frame = self.frames[number]
        before = self.frames[number - 1].heading if number else "start"
        cause = frame.button.upper() or "wait"
        return f"{self.name} frame {number}: {before!r}, {cause}, {frame.heading!r}"


class Recorder(Session):
    """A session from one power-on, which notes every frame.

    With a `first_case` of 0, starting a case fails on purpose, to bring up the error screen.
    """

    def __init__(self, name: str, board_id: str, first_case: int, memory: bytes = b"") -> None:
        self.scripts: list[Script] = []
        self._name = name
        self._first_case = first_case
        self._menu = ""  # the heading of the latest screen, if it had a pointer
        super().__init__(board_id, first_case, bytearray(memory))
        if not first_case:
            vars(self._host).update(next_case=lambda: 1 // 0, crashed=lambda _error: None)

    @property
    def turns(self) -> int:
        """How many turns of the latest case have begun."""
        return sum(event[0] == TURN for event in self._host.events)

    @property
    def script(self) -> Script:
        return self.scripts[-1]

    def power(self, *, settle: bool = True) -> None:
        assert not self.scripts, "a recording has one power-on"
        super().power(settle=settle)

    def step(self) -> None:
        frames, script = self.frames, self.script
        super().step()
        if self.frames != frames and self.script is script:
            self._note_frame()

    def _boot(self) -> None:
        machine = self.machine
        script = Script(f"{self._name}-{len(self.scripts)}", machine.board_id)
        script.errand = machine.sleep_memory[_ERRAND_AT] if self.scripts else 0
        next_case = vars(self._host)["_next_case"] if self._first_case else 0
        width, height = self.model.size
        script.content += f"{machine.board_id} {width} {height} {next_case}\n".encode()
        script.content += machine.sleep_memory[:NOTE_BYTES] + self.memory[:SAVE_BYTES]
        self.scripts.append(script)
        self._dirty = DirtyAreas(self.model.size)
        super()._boot()
        self._note_frame()

    def _restart(self, how: str) -> None:
        button, heading = "".join(self.machine.held), self.script.frames[-1].heading
        self.script.frames.append(
            Frame(button, self.machine.ticks_ms(), RESTARTED, 0, heading, True)
        )
        self.finish()
        self.machine.held.clear()  # the replay holds a button for one frame only
        super()._restart(how)

    def mark(self, name: str) -> None:
        """Name the latest press's frame."""
        frames = self.script.frames
        self.script.marks[name] = max(at for at, frame in enumerate(frames) if frame.button)

    def mark_now(self, name: str) -> None:
        self.script.marks[name] = len(self.script.frames) - 1

    def finish(self) -> list[Script]:
        content = self.script.content
        content += self.memory[:SAVE_BYTES]
        for frame in self.script.frames:
            button = getattr(buttons, frame.button.upper()) if frame.button else 0
            content += struct.pack("<3i", button, frame.ticks, frame.waiting_for)
        return self.scripts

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
            # The notepad has one heading for all its pages, and is built only when one is turned.
            is_menu = any(line.startswith("> ") for line in lines)
            menu = heading if is_menu and not heading.startswith("Notepad") else ""
            is_new_page &= not menu or menu != self._menu
            self._menu = menu
        ticks = machine.ticks_ms()
        frames.append(Frame(button, ticks, self.waiting_for, pixels, heading, is_new_page))
