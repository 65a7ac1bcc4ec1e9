"""Pocket Sleuth on a handheld: screens, art, sound and hardware. The rules are in `engine`."""

__version__ = "1.2.0"

HOME = __file__[: __file__.rindex("__init__")]  # this folder, where the art and the words are
