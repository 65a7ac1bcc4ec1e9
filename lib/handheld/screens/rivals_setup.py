"""Setting up Rivals: the rival, the pawns, and who is younger."""

from engine.save import PERSON, RIVALS, Setup
from handheld.loader import visit
from handheld.widgets.setup_steps import LEVEL_BLURBS, may_replace_save, pick_item, pick_suspect
from handheld.words import LEVELS, NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console

_ITEMS = ("Two Players",) + LEVELS
_BLURBS = ("Play a friend, passing the device once a turn.",) + LEVEL_BLURBS


def show(console: "Console") -> "Screen[bool]":
    """True when a case has begun. B goes back one step."""
    if not (yield from may_replace_save(console)):
        return False
    answers: list[int] = []  # the rival, then the two pawns
    while True:
        if not answers:
            answer = yield from pick_item(console, "Choose a Rival", _ITEMS, _BLURBS)
        elif len(answers) == 1:
            answer = yield from pick_suspect(console, "Your Pawn" if answers[0] else "First Pawn")
        elif len(answers) == 2:
            title = "The Computer's Pawn" if answers[0] else "Second Pawn"
            answer = yield from pick_suspect(console, title, answers[1])
        else:
            rival = answers[0] - 1 if answers[0] else PERSON
            if (yield from _begin(console, Setup(RIVALS, [PERSON, rival], answers[1:]))):
                return True
            answer = -1
        if answer >= 0:
            answers.append(answer)
        elif answers:
            answers.pop()
        else:
            return False


def _begin(console: "Console", setup: Setup) -> "Screen[bool]":
    while True:
        items = (NAMES[setup.pawns[0]], NAMES[setup.pawns[1]], "Case Number")
        starts = "The younger player goes first."
        number = f"Case {setup.number}." if setup.number else "Enter one to play a friend's deal."
        item = yield from pick_item(console, "Who Is Younger?", items, (starts, starts, number))
        if item < 0:
            return False
        if item < 2:
            break
        setup.number = yield from visit("case_number", console, setup.number)
    if item:
        setup.players.reverse()
        setup.pawns.reverse()
    console.begin_case(setup)
    return True
