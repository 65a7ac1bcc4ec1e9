"""Screens are loaded when they open and let go afterwards: they would not all fit at once."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.kit.buttons import Screen

is_short_of_memory = sys.implementation.name != "cpython"  # a PC keeps what it has loaded


def visit(name: str, *arguments: "Any") -> "Screen[Any]":
    """Run `show` of a module such as "lobby.title", and then unload all that came with it."""
    resident = loaded()
    try:
        return (yield from load(name).show(*arguments))
    finally:
        unload_all_but(resident)


def load(name: str) -> "Any":
    if is_short_of_memory:
        gc.collect()  # so that the module fills old gaps, and does not cut up the free space
    name = "handheld." + name
    __import__(name)
    return sys.modules[name]


def loaded() -> tuple[str, ...]:
    """The names of the modules that are in memory now."""
    return tuple(sys.modules) if is_short_of_memory else ()


def unload_all_but(resident: tuple[str, ...]) -> None:
    for name in loaded():
        if name in resident:
            continue
        del sys.modules[name]
        # A package holds on to its modules too.
        package, _, member = name.rpartition(".")
        if package in resident and hasattr(sys.modules[package], member):
            delattr(sys.modules[package], member)
