"""The game's code would not all fit in memory at once, so a screen's is only borrowed:

    with borrowed():
        from handheld.lobby import stats

        yield from stats.show(console)

A local name keeps its module alive until the function returns, so keep such a function short.
Each module takes a PyGamer about 16 ms to load, so a screen should be just one.
"""

import gc
import sys

is_short_of_memory = sys.implementation.name != "cpython"  # a PC keeps what it has loaded
_loaded: list[str] = []  # the modules in memory, oldest first. Each scope marks its place in this


class borrowed:  # noqa: N801  (it reads as `open` does)
    """A scope that lets go of every module that was first imported within it."""

    def __enter__(self) -> "borrowed":
        catch_up()
        self.first = len(_loaded)
        return self

    def __exit__(self, *_: object) -> None:
        self.give_back()

    def give_back(self) -> None:
        """Do so now. What is in use lives on for as long as it is, and the rest can load again."""
        catch_up()
        while len(_loaded) > self.first:
            name = _loaded.pop()
            del sys.modules[name]
            # A package holds on to its modules too.
            package, _, member = name.rpartition(".")
            if package in sys.modules and hasattr(sys.modules[package], member):
                delattr(sys.modules[package], member)


def catch_up() -> None:
    if is_short_of_memory and len(_loaded) != len(sys.modules):
        _loaded.extend([name for name in sys.modules if name not in _loaded])


def tidy() -> None:
    """Call this before making things that will stay. They then fill old gaps in the heap.

    Made among garbage, they would be strewn across the free space, and leave no large piece.
    """
    if is_short_of_memory:
        gc.collect()


def has_room(size: int) -> bool:
    """Whether the heap has so many bytes in one piece."""
    try:
        bytearray(size)
    except MemoryError:
        return False
    return True
