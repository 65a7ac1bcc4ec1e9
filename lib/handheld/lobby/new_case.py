"""Numbers a new case, and makes it the saved one."""

import os

from engine.edition import LAST_CASE
from engine.save.beginning import begin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.setup import Setup
    from handheld.console import Console


def begin_case(console: "Console", setup: "Setup", is_guided: bool = False) -> None:
    if console.host and not setup.number:
        setup.number = console.host.next_case()
    while not 1 <= setup.number <= LAST_CASE:
        setup.number = int.from_bytes(os.urandom(3), "big") >> 4  # twenty bits, just over a million
    begin(console.save, setup, is_guided)
    console.is_new_case = True
    console.store()
