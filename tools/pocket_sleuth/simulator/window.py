"""The simulator's window: the screen, the lights and the keys, in real time."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from pocket_sleuth.simulator.beeper import Beeper
from pocket_sleuth.simulator.controls import KEY_NAMES, Controls
from pocket_sleuth.simulator.session import Session

_POLL_SECONDS = 0.01
_LIGHTS_HEIGHT = 26
_LEGEND_HEIGHT = 44
_MARGIN = 12
_NARROWEST = 400  # that shows every key
_SHELL = "#080508"
_UNLIT = "#33232f"
_BUTTON_INK = "#f0b838"
_KEY_INK = "#b4b0b8"


@contextmanager
def _quietly() -> Iterator[None]:
    """SDL's drivers complain on standard error about each device that they try."""
    saved = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def find_display() -> bool:
    """Whether a window would be seen. With no display, SDL succeeds on a driver of its own."""
    try:
        with _quietly():
            pygame.display.init()
    except pygame.error:
        return False
    if pygame.display.get_driver() in ("offscreen", "dummy", "evdev"):
        pygame.display.quit()  # or SDL would go on swallowing SIGTERM
        return False
    return True


class Window:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._machine = session.machine
        self._footer = _LEGEND_HEIGHT + (_LIGHTS_HEIGHT if session.model.lights else 0)
        with _quietly():
            self._beeper = Beeper()
            self._controls = Controls(session.model)
            self._window = self._open()
        pygame.font.init()
        self._font = pygame.font.Font(None, 20)
        self._painted: object = None
        self._epoch = time.monotonic() - session.now_ms / 1000

    def _open(self) -> pygame.Window:
        width, height = self._session.model.size
        desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
        scale = self._scale(desktop_width * 3 // 4, min(desktop_height * 7 // 8, 840))
        title = f"Pocket Sleuth ({self._session.model.name})"
        window = pygame.Window(title, self._around(width * scale, height * scale), resizable=True)
        window.minimum_size = self._around(width, height)
        return window

    def _around(self, width: int, height: int) -> tuple[int, int]:
        """The size of a window around a picture."""
        return max(width + 2 * _MARGIN, _NARROWEST), height + _MARGIN + self._footer

    def _scale(self, width: int, height: int) -> int:
        """The largest whole scale that fits a window."""
        across, down = self._session.model.size
        return max(
            1, min((width - 2 * _MARGIN) // across, (height - _MARGIN - self._footer) // down)
        )

    def run(self) -> None:
        try:
            while self.poll():
                if self._session.waiting_for != 0:  # a detective's thinking is not kept waiting
                    time.sleep(_POLL_SECONDS)
        finally:
            pygame.quit()

    def poll(self) -> bool:
        """Take the input, step the game, and show what changed. False once the window is closed."""
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                return False
            if event.type == pygame.WINDOWEXPOSED:
                self._painted = None
            self._controls.handle(event)
            for button in self._controls.held ^ self._machine.held:
                self._machine.hold(button, button in self._controls.held)
                self._step()  # at once: a joystick has no queue, and would miss a quick tap
        self._step()
        self._beeper.sound(self._machine.hertz, self._machine.loudness)
        machine = self._machine
        state = self._session.frames, machine.display.backlight, machine.colours, self._window.size
        if state != self._painted:
            self._painted = state
            self._paint()
        return True

    def _step(self) -> None:
        self._machine.now_ms = int((time.monotonic() - self._epoch) * 1000)
        self._session.step()

    def _paint(self) -> None:
        surface = self._window.get_surface()
        surface.fill(_SHELL)
        picture = self._session.image().convert(surface)
        # The eye sees a backlight at a quarter power as about half as bright.
        level = round(255 * self._machine.display.backlight**0.45)
        if level < 255:
            picture.fill((level, level, level), special_flags=pygame.BLEND_MULT)
        picture = pygame.transform.scale_by(picture, self._scale(*surface.get_size()))
        spare = surface.get_height() - picture.get_height() - _MARGIN - self._footer
        area = picture.get_rect(midtop=(surface.get_width() // 2, _MARGIN + spare // 2))
        surface.blit(picture, area)
        self._paint_lights(surface, area)
        self._paint_legend(surface, area)
        self._window.flip()

    def _paint_lights(self, surface: pygame.Surface, picture: pygame.Rect) -> None:
        colours = self._machine.colours
        for index, colour in enumerate(colours):
            # A NeoPixel at a sixteenth of its power looks fully lit.
            glow = [min(255, 17 * level) for level in colour.to_bytes(3, "big")]
            centre = picture.centerx + 14 * (2 * index + 1 - len(colours)), picture.bottom + 17
            pygame.draw.circle(surface, glow if colour else _UNLIT, centre, 7)

    def _paint_legend(self, surface: pygame.Surface, picture: pygame.Rect) -> None:
        model = self._session.model
        entries = [("Move", "Arrow keys")] + [
            (model.label(button), key)
            for button, key in KEY_NAMES.items()
            if button in model.buttons
        ]
        pitch = min(surface.get_width() - _MARGIN, 640) // len(entries)
        top = picture.bottom + self._footer - _LEGEND_HEIGHT + 7
        for index, entry in enumerate(entries):
            middle = picture.centerx + pitch * (2 * index + 1 - len(entries)) // 2
            for row, (words, ink) in enumerate(zip(entry, (_BUTTON_INK, _KEY_INK), strict=True)):
                text = self._font.render(words, True, ink)
                surface.blit(text, text.get_rect(midtop=(middle, top + 16 * row)))
