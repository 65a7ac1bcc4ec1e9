"""A simulated PyBadge, which the page steps from a timer. It is the game's host too."""

from typing import TYPE_CHECKING, Any

from engine.save import Save
from handheld.kit.buttons import BUTTON
from pocket_sleuth.simulator import fakes
from pocket_sleuth.simulator.drive import Drive
from pocket_sleuth.simulator.machine import Machine, Restart
from pocket_sleuth.simulator.memory import Memory
from pocket_sleuth.simulator.models import MODELS
from pocket_sleuth.simulator.reading import read
from pocket_sleuth.simulator.scene import capture
from workshop.web.vm import links
from workshop.web.vm.frames import FrameWriter

if TYPE_CHECKING:
    from engine.save.setup import Setup
    from handheld.kit.loop import Runner
    from pocket_sleuth.simulator.scene import Scene

BOARD_ID = "pybadge"  # it has the PyGamer's display, and buttons in place of the stick


class Handheld:
    is_browser = True
    _machine: Machine

    def __init__(self) -> None:
        self._runner: Runner | None = None
        self._writer = FrameWriter()
        self._scene: Scene = ()
        self._is_stale = False  # the display has been refreshed since that was captured

    def power_on(self, memory_hex: str, link: "tuple[int, str] | None") -> None:
        """With a link's number and table, the game offers to begin that case."""
        if self._runner:
            self._machine.memory.powered = False
            self._runner.screens.close()
        self._news: dict[str, Any] = {}  # for the page, at the end of this step
        self._offered = links.setup_of(*link) if link else None
        model = MODELS[BOARD_ID]
        memory = Memory(model.memory_size, bytearray(bytes.fromhex(memory_hex)), self._keep)
        self._machine = Machine(BOARD_ID, model, memory, self._refreshed, Drive())
        self._machine.plug_in()  # so that saves go to its memory
        fakes.install(self._machine)
        self._boot()

    def _boot(self) -> None:
        from handheld.keeper import Keeper  # only now are there modules for these to import
        from handheld.start import start

        self._save = Save()
        self._runner = start(self._save, Keeper(self._save.record), self)

    def hold(self, button: str, is_down: bool) -> None:
        self._machine.hold(button, is_down)

    def step(self, elapsed_ms: int) -> dict[str, Any]:
        """One turn of the game's loop. Returns the state of the outputs, and what is new."""
        assert self._runner
        machine = self._machine
        now_ms = machine.now_ms = machine.now_ms + elapsed_ms
        try:
            self._runner.step()
        except Restart as restart:
            machine.restart(restart.how)
            self._boot()
        slept_ms, machine.now_ms = machine.now_ms - now_ms, now_ms  # it is the page that waits
        machine.sounds.clear()  # which are kept only for tests to read
        machine.lights.clear()
        news, self._news = self._news, {}
        if self._is_stale:
            self._is_stale = False
            self._scene = capture(machine.display.root_group)
            news["frame"] = self._writer.write(self._scene)
        news["pause"] = self._pause(self._runner, slept_ms)
        news["tone"] = machine.hertz, machine.loudness
        news["backlight"] = machine.display.backlight
        news["lights"] = machine.colours
        return news

    def _pause(self, runner: "Runner", slept_ms: int) -> int | None:
        """How long until the next step, or None if only a press can change anything.

        The clock stands still then, so the display never dims: a phone does that by itself.
        """
        if self._machine.held or runner.speaker.is_playing() or runner.device.has_presses():
            return slept_ms
        if runner.waiting_for == BUTTON:
            return None
        return max(0, self._refreshed_ms + runner.waiting_for - self._machine.now_ms)

    def text(self) -> list[str]:
        return read(self._scene)

    def _refreshed(self) -> None:
        self._is_stale = True
        self._refreshed_ms: int = self._machine.now_ms

    def _keep(self, contents: bytearray) -> None:
        self._news["memory"] = contents.hex()

    # The rest is what the game asks of its host.

    def offered_case(self) -> "Setup | None":
        offered, self._offered = self._offered, None
        return offered

    def next_case(self) -> int:
        return 0  # a random one

    def witness(self, events: object) -> None:
        pass

    def case_closed(self, edition: object, number: int) -> None:
        self._news["closed"] = number, links.table_of(self._save.setup)

    def crashed(self, error: Exception) -> None:
        """The game shows its own error screen, and prints the traceback to the console."""
