"""The buttons, and the other things that a screen can wait for.

A screen is a generator. It yields BUTTON and is sent one; or it yields a number of
milliseconds, and is sent the button that cut the wait short, or 0.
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

BUTTON = -1
