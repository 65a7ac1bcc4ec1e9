"""Screens are loaded when they open and let go afterwards: they would not all fit at once."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.kit.buttons import Screen

is_short_of_memory = sys.implementation.name != "cpython"  # a PC keeps what it has loaded


def visit(name: str, *arguments: "Any") -> "Screen[Any]":
    """Run a screen, and then unload all that came with it."""
    resident = loaded()
    try:
        return (yield from find(name)(*arguments))
    finally:
        unload_all_but(resident)


def find(name: str) -> "Any":
    """The `show` of a module such as "lobby.title", or what "case.hand:Form" names."""
    module, _, member = name.partition(":")
    return getattr(load(module), member or "show")


def load(name: str) -> "Any":
    """Each module that this loads takes a PyGamer 20 ms or more, so a screen should be just one."""
    name = "handheld." + name
    __import__(name)
    return sys.modules[name]


def loaded() -> tuple[str, ...]:
    """The names of the modules that are in memory now."""
    return tuple(sys.modules) if is_short_of_memory else ()


def unload(name: str) -> None:
    """Let go of a module, by its whole name, until it is next imported."""
    if not is_short_of_memory or name not in sys.modules:
        return
    del sys.modules[name]
    # A package holds on to its modules too.
    package, _, member = name.rpartition(".")
    if package in sys.modules and hasattr(sys.modules[package], member):
        delattr(sys.modules[package], member)


def tidy() -> None:
    """Call this before making things that will stay. They then fill old gaps in the heap.

    Made among garbage, they would be strewn across the free space, and leave no large piece.
    """
    if is_short_of_memory:
        gc.collect()


def unload_all_but(resident: tuple[str, ...]) -> None:
    for name in loaded():
        if name not in resident:
            unload(name)
