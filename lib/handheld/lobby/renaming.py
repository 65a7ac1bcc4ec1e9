"""The cards' names: the game's own, unless the owner's settings.toml has others."""

import os

from engine.cards import FIRST_PLACE, FIRST_WEAPON, mask_of
from handheld.art import FIRST_LOCATION_PICTURE
from handheld.kit.wording import Wording

# The longest names that every screen has room for.
_LONGEST_SUSPECT = 8
_LONGEST_WEAPON = 11
_LONGEST_ROOM = 13
_LONGEST_LOCATION = 12

say = Wording("cards")


class Renaming:
    """`names` go by picture. `complaints` has a (picture, sentence) for each name not taken."""

    def __init__(self) -> None:
        self.own = say.all("names")
        self.keys = ["SLEUTH_" + word for word in say.all("keys")]
        self.names = self.own[:]
        self.complaints: list[tuple[int, str]] = []
        for picture in range(len(self.keys)):
            self.read(picture)
        # Two cards may swap names, so clashes are looked for once all have been renamed.
        while clashes := [at for at in self.changed() if self.is_taken(at)]:
            self.refuse(clashes[-1], say("taken"))

    def renamed(self) -> int:
        return mask_of(self.changed())

    def changed(self) -> list[int]:
        return [picture for picture, name in enumerate(self.names) if name != self.own[picture]]

    def is_taken(self, picture: int) -> bool:
        return [name.lower() for name in self.names].count(self.names[picture].lower()) > 1

    def read(self, picture: int) -> None:
        try:
            setting = os.getenv(self.keys[picture])
        except ValueError:  # CircuitPython 9 raises where the value has no quotes
            self.refuse(picture, say("unquoted"))
            return
        if setting is None:
            return
        name = " ".join(str(setting).split())
        lacking = [at for at, letter in enumerate(name) if not " " <= letter <= "~"]
        if not name:
            self.refuse(picture, say("empty"))
        elif lacking:
            self.refuse(picture, say("lacking", position=lacking[0] + 1))
        elif len(name) > _longest(picture):
            self.refuse(picture, say("too_long", most=_longest(picture)))
        else:
            self.names[picture] = name

    def refuse(self, picture: int, fault: str) -> None:
        name = self.names[picture] = self.own[picture]
        sentence = say("refusal", setting=self.keys[picture], fault=fault, name=name)
        self.complaints.append((picture, sentence))


def _longest(picture: int) -> int:
    if picture < FIRST_WEAPON:
        return _LONGEST_SUSPECT
    if picture < FIRST_PLACE:
        return _LONGEST_WEAPON
    return _LONGEST_ROOM if picture < FIRST_LOCATION_PICTURE else _LONGEST_LOCATION
