"""Compiling every asset, in memory, so that a faulty source changes no file."""

from pathlib import Path

from workshop.art.interface import compile_interface
from workshop.art.sources import read_palette


def compile_art(sources: Path) -> dict[str, bytes]:
    """Return each asset's bytes by its path under `assets/`."""
    palette = read_palette(sources / "palette.txt")
    return {
        "palette.bin": palette.rgb,
        **dict(compile_interface(sources, palette.marks)),
    }
