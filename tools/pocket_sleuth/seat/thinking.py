"""The engine thinks in slices, to keep a handheld's screen alive. A PC need not pause."""

from collections.abc import Generator
from typing import TypeVar, cast

_Result = TypeVar("_Result")


def conclusion(thinking: Generator[int, object, _Result]) -> _Result:
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return cast("_Result", done.value)
