"""Tells the game's saves from other files. Whether a save is sound is for the game to say."""

from engine.save import SIGNATURE

ERASED = b"\xff"


def has_signature(contents: bytes) -> bool:
    """As on a board, one wrong byte is damage to a save, and more is something else."""
    right = sum(found == ours for found, ours in zip(contents, SIGNATURE, strict=False))
    return right >= len(SIGNATURE) - 1


def is_blank(contents: bytes) -> bool:
    """Whether it is empty, or memory that has never been written."""
    return not contents.strip(ERASED)
