"""Gathers a tour's pictures by screen, and keeps their hashes in a file."""

import hashlib
import re

import pygame

from engine.save.layout import SIZE
from handheld.kit.buttons import BUSY
from pocket_sleuth.simulator.scene import Scene
from pocket_sleuth.simulator.session import Session
from workshop import CHECKOUT
from workshop.golden.contrast import draw_and_check
from workshop.golden.tours import TOURS
from workshop.player import SUSPECTS

ACCEPTED = CHECKOUT / "tests" / "handheld" / "golden.txt"
DISPLAYS = ("pygamer", "pimoroni_picosystem", "pajenicko_picopad")  # one handheld of each size

_HASH_BYTES = 4
_SEAT = re.compile(rf"\b({'|'.join(SUSPECTS)}|Fox|Owl)\b")


class Album:
    """`screens` has each different picture that the game rested on, under its screen's name.

    What no picture shows has a hash too: how long it rested, its sounds and lights, and its saves.
    """

    def __init__(self, tour: str, handheld: str) -> None:
        self.screens: dict[str, list[pygame.Surface]] = {}
        self.hard_to_read: set[str] = set()
        self._seen: set[Scene] = set()
        self._unseen = {name: _new_hash() for name in ("(pauses)", "(sounds)", "(saves)")}
        TOURS[tour](handheld, self._look)

    def hashes(self) -> dict[str, str]:
        hashes = {name: digest.hexdigest() for name, digest in self._unseen.items()}
        for name, pictures in self.screens.items():
            digest = _new_hash()
            for pixels in dict.fromkeys(pygame.image.tobytes(it, "RGB") for it in pictures):
                digest.update(pixels)
            hashes[name] = digest.hexdigest()
        return hashes

    def _look(self, session: Session) -> None:
        if session.waiting_for == BUSY:
            return
        self._note_unseen(session)
        if (scene := session.scene()) in self._seen:
            return
        self._seen.add(scene)
        picture, faults = draw_and_check(scene, session.model.size)
        name = _screen_name(session.text())
        self.screens.setdefault(name, []).append(picture)
        self.hard_to_read |= {f"{name}: {fault}" for fault in faults}

    def _note_unseen(self, session: Session) -> None:
        machine = session.machine
        notes = [hertz for _, hertz in machine.sounds]
        output = (notes, machine.loudness, machine.colours, machine.display.backlight)
        machine.sounds.clear()
        self._unseen["(pauses)"].update(repr((session.now_ms, session.waiting_for)).encode())
        self._unseen["(sounds)"].update(repr(output).encode())
        self._unseen["(saves)"].update(session.memory[:SIZE])


def _new_hash() -> hashlib.blake2s:
    return hashlib.blake2s(digest_size=_HASH_BYTES)


def _screen_name(lines: list[str]) -> str:
    """Its first line, without what differs from seat to seat or from puzzle to puzzle."""
    first = "".join(lines[:1]).partition(" O Envelope")[0]
    return re.sub(r"\d+", "0", _SEAT.sub("Seat", first))


def read_accepted() -> dict[tuple[str, str], dict[str, str]]:
    """By tour and handheld, each screen's hash."""
    accepted: dict[tuple[str, str], dict[str, str]] = {}
    for line in ACCEPTED.read_text(encoding="utf-8").splitlines():
        tour, *hashes, name = line.split("\t")
        for handheld, digest in zip(DISPLAYS, hashes, strict=True):
            if digest != "-":
                accepted.setdefault((tour, handheld), {})[name] = digest
    return accepted


def write_accepted(accepted: dict[tuple[str, str], dict[str, str]]) -> None:
    lines = []
    for tour in TOURS:
        by_size = [accepted[tour, handheld] for handheld in DISPLAYS]
        for name in sorted({name for hashes in by_size for name in hashes}):
            lines.append("\t".join([tour, *(hashes.get(name, "-") for hashes in by_size), name]))
    ACCEPTED.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
