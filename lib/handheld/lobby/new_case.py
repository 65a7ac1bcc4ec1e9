"""Sets up the guided case, and gives any other new case its number."""

import os

from engine.detectives import EASY
from engine.edition import CLASSIC, LAST_CASE
from engine.save.setup import EMPTY, GUIDED, PERSON, PRACTICE, RANKED, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console

# For someone who takes what each screen offers, every turn has a clue, and three solve it.
_GUIDED_NUMBER = 26984


def guided_case() -> Setup:
    setup = Setup(CLASSIC, [PERSON, EASY, EMPTY, EMPTY, EMPTY, EASY])
    setup.number = _GUIDED_NUMBER
    setup.kind = GUIDED
    return setup


def number_case(console: "Console", setup: Setup) -> None:
    if setup.number and setup.kind == RANKED:  # it was typed in, perhaps after playing that case
        setup.kind = PRACTICE
    if console.host and not setup.number:
        setup.number = console.host.next_case()
    while not 1 <= setup.number <= LAST_CASE:
        setup.number = int.from_bytes(os.urandom(3), "big") >> 4  # twenty bits, just over a million
