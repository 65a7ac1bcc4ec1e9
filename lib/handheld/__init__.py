"""Pocket Sleuth on a handheld: screens, art, sound and hardware. The rules are in `engine`."""

__version__ = "1.0.0"
