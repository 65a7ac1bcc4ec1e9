"""Screens are loaded when they open and let go afterwards: they would not all fit at once."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.buttons import Screen

_ON_A_BOARD = sys.implementation.name != "cpython"


def visit(name: str, *arguments: "Any") -> "Screen[Any]":
    """Run `show` of a module in handheld.screens, then unload all that came with it."""
    resident = loaded()
    try:
        return (yield from _load(name).show(*arguments))
    finally:
        unload_all_but(resident)


def loaded() -> tuple[str, ...]:
    return tuple(sys.modules) if _ON_A_BOARD else ()


def _load(name: str) -> "Any":
    if _ON_A_BOARD:
        gc.collect()  # so that the module fills old gaps, and does not cut up the free space
    __import__("handheld.screens." + name)
    return sys.modules["handheld.screens." + name]


def unload_all_but(resident: tuple[str, ...]) -> None:
    for name in loaded():
        if name not in resident:
            del sys.modules[name]
            package, _, member = name.rpartition(".")
            if package in resident and hasattr(sys.modules[package], member):
                delattr(sys.modules[package], member)
