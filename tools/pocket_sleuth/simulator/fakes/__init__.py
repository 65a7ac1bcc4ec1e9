"""Stand-ins for CircuitPython's built-in modules, which refuse what a board refuses."""

import sys
from types import ModuleType

from pocket_sleuth.simulator.fakes import graphics, keys, pins, sound
from pocket_sleuth.simulator.machine import Machine


def _module(name: str, **members: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(members)
    return module


def _board_member(name: str) -> object:
    machine = Machine.live
    if name == "board_id":
        return machine.board_id
    if name == "DISPLAY":
        return machine.display
    if name in (*machine.model.pins, *machine.model.switches, *machine.model.i2s):
        return pins.Pin(name)
    raise AttributeError(f"'module' object has no attribute {name!r}")


def _microcontroller_member(name: str) -> object:
    if name == "nvm":
        return Machine.live.memory
    raise AttributeError(f"'module' object has no attribute {name!r}")


def _supervisor_member(name: str) -> object:
    if name == "runtime":
        return Machine.live.runtime
    raise AttributeError(f"'module' object has no attribute {name!r}")


def _sleep(seconds: float) -> None:
    Machine.live.now_ms += round(seconds * 1000)


_MODULES = (
    _module("board", __getattr__=_board_member),
    _module("microcontroller", __getattr__=_microcontroller_member),
    _module("supervisor", ticks_ms=lambda: Machine.live.ticks_ms(), __getattr__=_supervisor_member),
    _module("digitalio", DigitalInOut=pins.DigitalInOut, Pull=pins.Pull),
    _module("analogio", AnalogIn=pins.AnalogIn),
    _module("neopixel_write", neopixel_write=pins.neopixel_write),
    _module("keypad", Keys=keys.Keys, ShiftRegisterKeys=keys.ShiftRegisterKeys),
    _module("pwmio", PWMOut=sound.PWMOut),
    _module("audiocore", RawSample=sound.RawSample),
    _module("audioio", AudioOut=sound.AudioOut),
    _module("audiobusio", I2SOut=sound.I2SOut),
    _module("synthio", Synthesizer=sound.Synthesizer),
    _module("bitmaptools", readinto=graphics.readinto),
)


def install(machine: Machine) -> None:
    """From now on, device code that imports a built-in module gets this machine's."""
    Machine.live = machine
    graphics.tighten()
    sys.modules.update({module.__name__: module for module in _MODULES})
    sys.modules[machine.model.missing_module] = None  # type: ignore[assignment]

    # The PC needs its own `time`, so only the one module that sleeps is given the fake.
    from handheld.kit import loop

    vars(loop)["time"] = _module("time", sleep=_sleep)
