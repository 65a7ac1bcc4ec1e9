"""What the suspects say in classic. It follows from the public clues, so it gives nothing away.

In a case, each suspect says at most one line for each deed. The next case has the next line.
"""

from engine.edition import ALL_SEATS, CLASSIC
from engine.journal import ACCUSED
from handheld.art import FIRST_HEAD
from handheld.case.story import Story
from handheld.kit.colours import NIGHT, PAPER
from handheld.kit.layout import ALIGN_LEFT, GAP, ICON, TINY_LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.journal import Journal
    from engine.save import Save
    from engine.save.setup import Setup
    from handheld.kit.layout import Region
    from handheld.kit.page import Page

HEIGHT = 2 * TINY_LINE + 3
ASKS, SHOWS, PASSES, ACCUSES = 0, 1, 2, 3  # the deeds

_CLUES_APART = 3  # at least

say = Story("voices")


def remark(setup: "Setup", journal: "Journal", number: int) -> "tuple[int, int] | None":
    """Who speaks about a clue, and of which deed, if anyone does. Every viewer gets the same."""
    if journal.oldest():  # what has been said is no longer known
        return None
    voiced = [seat for seat in ALL_SEATS if can_speak(setup, seat)]
    said: list[tuple[int, int]] = []
    due = 0  # the number of the next clue at which someone may speak
    while voiced and due <= number:
        unsaid = [
            (seat, deed)
            for seat, deed in _deeds(journal, due)
            if seat in voiced and (seat, deed) not in said
        ]
        if not unsaid:
            due += 1
        elif due == number:
            return unsaid[0]
        else:
            said.append(unsaid[0])
            due += _CLUES_APART
    return None


def _deeds(journal: "Journal", number: int) -> list[tuple[int, int]]:
    """Each seat's part in a suggestion. A different one comes first from clue to clue."""
    clue = journal.clue(number)
    if clue.answerer == ACCUSED:
        return []
    deeds = [(clue.asker, ASKS)] + [(seat, PASSES) for seat in clue.passers(journal.edition)]
    if clue.was_shown():
        deeds.append((clue.answerer, SHOWS))
    first = number % len(deeds)
    return deeds[first:] + deeds[:first]


def can_speak(setup: "Setup", seat: int) -> bool:
    """Nobody puts words into the mouth of someone who plays alone."""
    return setup.game == CLASSIC and setup.people() != [seat]


def speak(page: "Page", region: "Region", save: "Save", seat: int, deed: int) -> None:
    bubble = region.inset(GAP)
    page.icons(bubble.cut_left(ICON + GAP), [FIRST_HEAD + seat])
    page.box(bubble, NIGHT)
    key = say.one("suspects", seat) + say.one("deeds", deed)
    page.text(bubble.inset(GAP), say.pick(key, save), PAPER, ALIGN_LEFT, tiny=True)
