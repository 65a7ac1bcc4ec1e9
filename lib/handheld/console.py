"""What every screen shares: the hardware, the stage and the saved record."""

import os

from engine.game import LAST_CASE
from engine.save import Save
from handheld.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from engine.protocol import Event
    from engine.save import Setup
    from handheld.hardware.device import Device

    class Host(Protocol):
        """A PC that runs the game, and numbers or records its cases."""

        def next_case(self) -> int: ...
        def witness(self, game: str, number: int, events: list[Event]) -> None: ...
        def crashed(self, error: Exception) -> None: ...


# Places in the saved settings.
SPEED = 0
SOUND = 1
LIGHTS = 2
BRIGHTNESS = 3
ASSISTANT = 4


class Console:
    def __init__(self, device: "Device", host: "Host | None") -> None:
        self.device = device
        self.host = host
        self.save = Save()
        self.settings = self.save.settings
        self.stage = Stage(device.display)
        self._light = 0

    def load(self) -> None:
        self.save.load(self.device.memory)
        self.apply_settings()

    def store(self) -> None:
        self.save.store(self.device.memory)

    def apply_settings(self) -> None:
        self.device.set_brightness(100 - 20 * self.settings[BRIGHTNESS])
        self.light(self._light)

    def begin_case(self, setup: "Setup") -> None:
        if self.host and not setup.number:
            setup.number = self.host.next_case()
        while not 0 < setup.number <= LAST_CASE:
            setup.number = int.from_bytes(os.urandom(3), "big") >> 4
        self.save.begin(setup)
        self.store()

    def sound(self, cue: bytes) -> None:
        if not self.settings[SOUND]:
            self.device.speaker.play(cue)

    def light(self, rgb: int) -> None:
        self._light = rgb
        self.device.light(0 if self.settings[LIGHTS] else rgb)

    def name_buttons(self, text: str) -> str:
        """Fill in {A}, {B}, {Start}, {Select} and {extras} with this board's own labels."""
        a, b, start, select = self.device.labels
        extras = (select and select[:3] + ":Notes  ") + start + ":Menu"
        return text.format(A=a, B=b, Start=start, Select=select, extras=extras)
