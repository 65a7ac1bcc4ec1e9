"""Setting up classic: a suspect, then a difficulty, or more options."""

from engine.detectives import MEDIUM
from engine.save import CLASSIC, PERSON, Setup
from handheld.loader import visit
from handheld.widgets.setup_steps import LEVEL_BLURBS, may_replace_save, pick_item, pick_suspect
from handheld.words import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console

_ITEMS = LEVELS + ("More Options",)
_BLURBS = LEVEL_BLURBS + ("Seat friends, mix the levels, or enter a case number.",)


def show(console: "Console") -> "Screen[bool]":
    """True when a case has begun."""
    if not (yield from may_replace_save(console)):
        return False
    while (suspect := (yield from pick_suspect(console, "Choose a Suspect"))) >= 0:
        while (item := (yield from pick_item(console, "Difficulty", _ITEMS, _BLURBS, MEDIUM))) >= 0:
            is_level = item < len(LEVELS)
            setup = Setup(CLASSIC, [item if is_level else MEDIUM] * 6, list(range(6)))
            setup.players[suspect] = PERSON
            if is_level or (yield from visit("seats", console, setup)):
                console.begin_case(setup)
                return True
    return False
