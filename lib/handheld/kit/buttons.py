"""The buttons, and what a screen can wait for.

A screen is a generator. It yields what it waits for, and is sent the button that came, or 0:

    button = yield BUTTON    waits for a press
    button = yield 500       waits half a second, or less if a button is pressed
    yield BUSY               lets the display catch up in the middle of some work

Presses made while a screen is busy are kept for its next real wait.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Result = TypeVar("Result")
    Screen = Generator[int, int, Result]

UP = 1
DOWN = 2
LEFT = 4
RIGHT = 8
A = 16
B = 32
START = 64
SELECT = 128
DIRECTIONS = UP | DOWN | LEFT | RIGHT

BUTTON = -1
BUSY = 0
GLANCE = 1  # the shortest wait: it takes a press if one has been made

_QUIET_MS = 300  # longer than the gap between impatient presses


def wait_for(buttons: int) -> "Screen[int]":
    """Ignore every press until one of these."""
    while True:
        button = yield BUTTON
        if button & buttons:
            return button


def wait_for_quiet() -> "Screen[None]":
    """Ignore presses until they stop coming."""
    while (yield _QUIET_MS):
        pass


def step(button: int, back: int, forward: int) -> int:
    """-1 for one of the `back` buttons, 1 for one of the `forward` ones, and otherwise 0."""
    if button & back:
        return -1
    return 1 if button & forward else 0


def until_pressed(screen: "Screen[Result]", buttons: int) -> "Screen[tuple[int, Result | None]]":
    """Run a screen, but close it if one of these buttons is pressed.

    Returns that button and None, or else 0 and what the screen returned.
    """
    try:
        wait = next(screen)
        while True:
            button = yield wait
            if button & buttons:
                screen.close()
                return button, None
            wait = screen.send(button)
    except StopIteration as finished:
        return 0, finished.value
