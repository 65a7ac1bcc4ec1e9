"""What lasts for as long as Python runs: the hardware, the stage and the saved record."""

from handheld.kit.device import AWAKE
from handheld.kit.sound import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from engine.edition import Edition
    from engine.protocol import Event
    from engine.save import Save
    from engine.save.setup import Setup
    from handheld.keeper import Keeper
    from handheld.kit.stage import Stage

    class Host(Protocol):
        """A PC or a browser that runs the game, and offers, numbers or records its cases."""

        is_browser: bool

        def offered_case(self) -> Setup | None: ...
        def next_case(self) -> int: ...
        def witness(self, events: list[Event]) -> None: ...
        def case_closed(self, edition: Edition, number: int) -> None: ...
        def crashed(self, error: Exception) -> None: ...


_PERCENT_A_STEP = 20  # of the Brightness setting


class CardNames:
    """By picture, and then the pawns of Rivals. `renamed` is a mask of the owner's own."""

    def __init__(self, names: list[str], short_names: list[str], renamed: int) -> None:
        self.renamed = renamed
        # They are padded and kept as one block, which saves a handheld 700 bytes.
        packed = [name.encode() for name in short_names]
        self.width = max([len(name) for name in packed])
        self.block = b"".join([name + b" " * (self.width - len(name)) for name in packed])
        self.long_names = {at: name for at, name in enumerate(names) if name != short_names[at]}

    def short(self, picture: int) -> str:
        """As every screen has room for it."""
        start = self.width * picture
        return self.block[start : start + self.width].rstrip().decode()

    def full(self, picture: int) -> str:
        return self.long_names.get(picture) or self.short(picture)


class Console:
    names: CardNames

    def __init__(self, stage: "Stage", save: "Save", keeper: "Keeper", host: "Host | None") -> None:
        self.stage = stage
        self.device = device = stage.device
        self.save = save
        self.keeper = keeper
        self.host = host
        self.settings = self.save.settings
        self.speaker = Speaker(device)
        self.glow = 0
        self.is_new_case = False  # this Python began it, and so must tell its story

    def store(self) -> None:
        """Save, if anything has changed."""
        if self.save.is_due():
            self.write()

    def watch_for_computer(self) -> None:
        """One could delete the save's file, so nvm gets a copy as soon as one appears."""
        if self.keeper.is_exposed() and self.save.is_readable():
            self.write()

    def write(self) -> None:
        self.device.poll()  # the flash can take a tenth of a second, and a joystick is not queued
        self.save.advance()
        self.keeper.write(self.save.count)

    def apply_settings(self) -> None:
        self.device.volume = self.settings.volume
        self.device.brightness = _PERCENT_A_STEP * (self.settings.brightness + 1)
        self.device.rest(AWAKE)
        self.light(self.glow)

    def light(self, rgb: int) -> None:
        self.glow = rgb
        self.device.light(rgb if self.settings.lights else 0)
