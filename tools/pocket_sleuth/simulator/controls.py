"""The PC's keyboard and game pads, as the handheld's buttons."""

from collections.abc import Hashable

import pygame
from pygame._sdl2 import controller

from pocket_sleuth.simulator.models import Model

KEY_NAMES = {"a": "Space", "b": "Esc", "start": "Enter", "select": "Tab"}
_KEYS = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_SPACE: "a",
    pygame.K_z: "a",
    pygame.K_ESCAPE: "b",
    pygame.K_BACKSPACE: "b",
    pygame.K_x: "b",
    pygame.K_RETURN: "start",
    pygame.K_KP_ENTER: "start",
    pygame.K_TAB: "select",
}
_SHORTCUT = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_META
_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
}
_PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_PRESS_TILT = 20000
_RELEASE_TILT = 12000


class Controls:
    def __init__(self, model: Model) -> None:
        # The screens name a button by the letter on it, so that letter's key presses it.
        labels = {model.label(button).lower(): button for button in model.buttons}
        self._keys = _KEYS | {ord(label): labels[label] for label in labels if len(label) == 1}
        controller.init()  # pads that are already plugged in arrive as events, too
        self._pads: list[controller.Controller] = []
        self._sources: dict[tuple[Hashable, ...], str] = {}  # (device, key or axis): button

    @property
    def held(self) -> set[str]:
        return set(self._sources.values())

    def handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.KEYDOWN if not event.mod & _SHORTCUT:
                self._set(("keyboard", event.key), self._keys.get(event.key))
            case pygame.KEYUP:
                self._set(("keyboard", event.key), None)
            case pygame.CONTROLLERBUTTONDOWN:
                self._set((event.instance_id, event.button), _PAD_BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._set((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _PAD_AXES:
                source = event.instance_id, "axis", event.axis
                direction = _PAD_AXES[event.axis][event.value > 0]
                needed = _RELEASE_TILT if self._sources.get(source) == direction else _PRESS_TILT
                self._set(source, direction if abs(event.value) > needed else None)
            case pygame.CONTROLLERDEVICEADDED:
                self._open_pad(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._forget_pad(event.instance_id)

    def _set(self, source: tuple[Hashable, ...], button: str | None) -> None:
        if button:
            self._sources[source] = button
        else:
            self._sources.pop(source, None)

    def _open_pad(self, index: int) -> None:
        try:
            self._pads.append(controller.Controller(index))
        except RuntimeError:  # it was pulled out again at once
            return

    def _forget_pad(self, instance_id: int) -> None:
        self._pads = [pad for pad in self._pads if pad.attached()]
        for source in list(self._sources):
            if source[0] == instance_id:
                del self._sources[source]
