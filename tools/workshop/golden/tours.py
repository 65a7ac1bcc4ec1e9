"""Seeded play that shows every screen. `look` is called after each step of the game."""

import os
import random
from collections.abc import Callable
from unittest.mock import patch

from engine.classic import Classic
from engine.edition import CLASSIC
from engine.protocol import END, GO, ROLL
from engine.save.beginning import begin
from engine.save.layout import SIZE, STATS_AT
from engine.save.setup import EMPTY, PERSON, Setup
from pocket_sleuth.simulator.session import Session
from workshop.bench.casebook_tour import visit_casebook
from workshop.bench.companion_tour import visit_companion
from workshop.note_taker import NoteTaker
from workshop.player import ROUND, SUSPECTS, Player
from workshop.saves import read_save, write_save

Look = Callable[[Session], None]

_CASE = 7
_STRAY_PRESSES = 150
_EARLY_SHARE = 0.2  # of those, made before the game has come to rest
_HOW_OFTEN = {"a": 16, "b": 4, "up": 3, "down": 3, "left": 3, "right": 3, "start": 1, "select": 1}
_OTHER_NAMES = {
    "SLEUTH_WHITE": "Orchid",
    "SLEUTH_HALL": "Front Porch",
    "SLEUTH_ROPE": "Cord",
    "SLEUTH_STUDY": "A name that is much too long",
}
_OTHER_BOXES = {
    "SLEUTH_WHITE": "Weiß",
    "SLEUTH_GREEN": "Groenewoud",
    "SLEUTH_PEACOCK": "Pervenche",
    "SLEUTH_DAGGER": "Puñal",
    "SLEUTH_LEAD_PIPE": "Clé anglaise",
    "SLEUTH_REVOLVER": "Engelse sleutel",
    "SLEUTH_KITCHEN": "Küche",
    "SLEUTH_BALLROOM": "Salle de bal",
    "SLEUTH_DINING_ROOM": "Salle de billard",
    "SLEUTH_LIBRARY": "Bibliothèque",
    "SLEUTH_LOUNGE": "Salón del billar",
}


class _Watched(Session):
    def __init__(self, handheld: str, look: Look, memory: bytearray | None) -> None:
        self._look = look
        super().__init__(handheld, _CASE, memory, on_crash=lambda _error: None)
        look(self)

    def step(self) -> None:
        frames = self.frames
        super().step()
        if self.frames != frames:
            self._look(self)


def _boot(handheld: str, look: Look, memory: bytearray | None = None) -> Player:
    return Player(_Watched(handheld, look, memory))


def _lobby(handheld: str, look: Look) -> None:
    player = _boot(handheld, look)
    _read_help(player, "How to Play")
    player.choose("Stats")
    player.press("a", "a")
    player.choose("Settings")
    player.press(*ROUND)
    player.choose("Check")
    player.choose("Buttons")
    player.press("a", "b", "b")
    for part in ("Colours", "Sound", "Lights"):
        if player.sees(part):
            player.choose(part)
            player.press("b")
    player.press("b", "b")
    player.choose("Classic")
    player.choose("Plum", "right")
    player.choose("More Options")
    player.press(*ROUND)
    player.choose("Case number")
    player.press("up", "right", "a", "b")
    player.choose("Friends")
    player.press("a", "a", "a")
    player.choose("Plum")
    player.press("up", "up", "left", "start", "right", "a")
    player.choose("Begin")
    player.press("a")
    player.open_extra("Back to Title")
    player.start_rivals("Easy")
    player.open_extra("Back to Title")
    player.choose("Continue")
    player.press("b")
    player.choose("Rivals")
    player.choose("Easy")
    player.press("a", "b")
    visit_casebook(player)


def _companion(handheld: str, look: Look) -> None:
    player = _boot(handheld, look)
    player.change_settings(assistant="Deductions")
    visit_companion(player)


def _read_help(player: Player, way_in: str) -> None:
    player.choose(way_in)
    for topic in ("Classic", "Rivals", "Notepad", "Buttons", "Stars"):
        player.choose(topic)
        player.press("right", "b")
    player.press("b")


def _guided(handheld: str, look: Look) -> None:
    player = _boot(handheld, look)
    player.change_settings(speed="Instant")
    player.start_first_case()
    player.play_until(player.is_at_turn)
    player.accuse_wrongly()
    player.choose("Keep Looking")
    _finish(player)


def _classic(handheld: str, look: Look) -> None:
    """With other names for some cards, and every extra."""
    with patch.dict(os.environ, _OTHER_NAMES):
        player = _boot(handheld, look)
        player.press("a")
        player.start_classic("Hard")
    player.play_until(player.is_moving)
    player.press(*ROUND, "b")
    _open_extras(player)
    player.open_menu()
    _read_help(player, "How to Play")
    player.play_until(lambda: player.title == "Disprove the Suggestion")
    player.open_menu()
    player.change_settings(speed="Instant", assistant="Deductions")
    player.play_until(player.is_at_turn)
    _open_extras(player)
    player.accuse_wrongly()
    player.press("a")
    player.choose("Skip to the End")
    _finish(player)


def _abroad(handheld: str, look: Look) -> None:
    with patch.dict(os.environ, _OTHER_BOXES):
        player = _boot(handheld, look)
        player.change_settings(speed="Instant")
        player.start_classic("Easy")
    player.play_until(lambda: player.title == "Card Shown")
    player.play_until(player.is_at_turn)
    _open_extras(player)
    _finish(player)


def _friends(handheld: str, look: Look) -> None:
    player = _boot(handheld, look)
    player.change_settings(speed="Instant", clues="Timed")
    player.start_classic("Expert", SUSPECTS[:2], empty=SUSPECTS[3:])
    _finish(player)


def _rivals(handheld: str, look: Look) -> None:
    player = _boot(handheld, look)
    player.start_rivals()
    player.play_until(lambda: player.title == "Disprove the Suggestion")
    _open_extras(player)
    player.open_menu()
    player.change_settings(speed="Instant")
    player.play_until(lambda: player.is_at_turn() and player.sees("Accuse"))
    player.accuse_wrongly()
    player.play_until(lambda: player.title == "Last Guess")
    player.pick_own_card()
    _finish(player)


def _troubles(handheld: str, look: Look) -> None:
    """A save that is full, one that is damaged, and an error."""
    memory = _full_save()
    player = _boot(handheld, look, memory)
    player.choose("Continue")
    player.play_until(player.is_at_turn)
    player.open_extra("Leave Without Saving")
    memory[STATS_AT] ^= 1
    player = _boot(handheld, look, memory)
    player.press("a")
    with patch("handheld.lobby.stats.show", side_effect=MemoryError):
        player.choose("Stats")


def _full_save() -> bytearray:
    memory = bytearray(SIZE)
    save, setup = read_save(memory), Setup(CLASSIC, [PERSON] * 3 + [EMPTY] * 3)
    setup.number = _CASE
    begin(save, setup)
    game = Classic(setup.edition(), _CASE)
    while not save.is_full():
        verb = next(verb for verb in (END, GO, ROLL) if game.verbs & verb)
        value = min(game.options(), default=0)
        save.add(verb, value)
        game.answer(verb, value)
    write_save(save, memory)
    return memory


def _open_extras(player: Player) -> None:
    player.open_extra("Notepad")
    player.press("down", "a", "a", "down", "right", "right", "a", "left", "left", "left", "a", "b")
    player.press("right", "select", "select", "b")
    player.open_extra("Case Log")
    player.press("b")
    player.open_extra("Hint")
    player.press("a")
    if player.title == "Hint":
        player.press("b")


def _finish(player: Player) -> None:
    player.play_to_end()
    player.choose("Debrief")
    while player.title.startswith("Debrief"):
        player.press("a")
    player.choose("Notepad")
    player.press("a", "b")
    player.choose("Title")
    player.choose("Stats")
    player.press("a")


def _astray(handheld: str, look: Look) -> None:
    """Random presses in each mode, which go where no tour would. Each display gets its own."""
    chance = random.Random(handheld)
    for way_in in _WAYS_IN:
        player = _boot(handheld, look)
        way_in(player)
        buttons = chance.choices(list(_HOW_OFTEN), list(_HOW_OFTEN.values()), k=_STRAY_PRESSES)
        for button in buttons:
            player.session.press(button, settle=chance.random() > _EARLY_SHARE)


def _companion_at_table(player: Player) -> None:
    player.choose("Companion")
    NoteTaker(player.session).set_up(
        SUSPECTS[:3], ("Plum", "Green", "Rope", "Dagger", "Hall", "Study")
    )


_WAYS_IN: tuple[Callable[[Player], None], ...] = (
    lambda player: player.choose("Classic"),
    lambda player: player.choose("Rivals"),
    lambda player: player.choose("Casebook"),
    lambda player: player.choose("Companion"),
    _companion_at_table,
    lambda player: player.start_first_case(),
    lambda player: player.start_classic("Hard", SUSPECTS[:2], empty=SUSPECTS[3:]),
    lambda player: player.start_rivals("Expert"),
)

TOURS: dict[str, Callable[[str, Look], None]] = {
    "lobby": _lobby,
    "companion": _companion,
    "guided": _guided,
    "classic": _classic,
    "abroad": _abroad,
    "friends": _friends,
    "rivals": _rivals,
    "troubles": _troubles,
    "astray": _astray,
}
