"""What the bench plays. A player who reads the simulator's screen chooses every press."""

import io
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr
from functools import partial

from engine.detectives import EXPERT
from engine.save.answers import read_answers
from engine.save.beginning import begin
from engine.save.setup import PERSON
from pocket_sleuth.errors import SleuthError
from workshop.bench.casebook_tour import visit_casebook
from workshop.bench.companion_tour import visit_companion
from workshop.bench.interpreters import DRIVE
from workshop.bench.recording import Recorder, Script
from workshop.bench.vm.pins import SETTINGS_TOML
from workshop.player import ROUND, SUSPECTS, LostError, Player
from workshop.saves import read_save, write_save

_LONG_CASE_TURNS = 300
_FULL_SAVE_TURNS = 540
_TURNS_IN = 60
_LATER_TURN = 18

_NEW_CASES: tuple[Callable[[Player], None], ...] = (
    lambda player: player.start_classic("Expert"),
    lambda player: player.start_classic(people=SUSPECTS),
    lambda player: player.start_rivals("Expert"),
    lambda player: player.start_rivals("Two Players"),
    lambda player: player.start_classic("Expert", empty=SUSPECTS[3:]),
)


class _Staller(Player):
    """Never accuses, and goes on suggesting however sure the notepad is."""

    def __init__(self, recorder: Recorder) -> None:
        super().__init__(recorder, accusing=False)

    def step(self) -> None:
        if self.is_at_turn() and self.sees("Suggest") and not self.sees("Roll"):
            self.choose("Suggest")
        else:
            super().step()


def record(names: list[str]) -> dict[str, list[Script]]:
    """Make these recordings, each a script for every Python in it, and leave them on the drive."""
    with ProcessPoolExecutor(2) as pool:
        recordings = dict(zip(names, pool.map(_record, names), strict=True))
    for scripts in recordings.values():
        for script in scripts:
            (DRIVE / script.file_name).write_bytes(script.content)
    return recordings


def _record(name: str) -> list[Script]:
    os.environ.update(SETTINGS_TOML)  # of this worker process alone
    try:
        with redirect_stderr(io.StringIO()):  # the error screen prints its traceback
            return SCRIPTS[name](name).finish()
    except LostError as error:
        raise SleuthError(f"the player of {name} is lost: {error}") from None


def _tour(name: str, board_id: str = "pygamer") -> Recorder:
    """The title's screens, and a case of each kind with all that can be opened in it."""
    recorder = Recorder(name, board_id, 1)
    player = Player(recorder)
    _browse_lobby(player)
    visit_casebook(player)
    visit_companion(player)
    _be_coached(player, recorder)
    for start_case in _NEW_CASES:
        start_case(player)
        _play_curiously(player, recorder)
        _debrief(player)
    for start_case in _NEW_CASES[0], _NEW_CASES[3]:
        start_case(player)
        _lose(player)
        player.choose("Title")
    return recorder


def _both_games(name: str) -> Recorder:
    """A short one, for the tests."""
    recorder = Recorder(name, "pygamer", 1)
    player = Player(recorder)
    player.change_settings(speed="Instant")
    for start_case in _NEW_CASES[0], _NEW_CASES[3]:
        start_case(player)
        player.play_until(player.is_moving)
        _open_extras(player, recorder)
        player.play_to_end()
        _debrief(player)
    return recorder


def _everything(name: str) -> Recorder:
    """The case with the most names: guided, taken off the shelf, and with all that it opens."""
    recorder = Recorder(name, "pygamer", 1)
    player = Player(recorder, accusing=False)
    player.change_settings(assistant="Deductions", speed="Instant")
    player.start_first_case()
    player.play_until(player.is_moving)
    player.open_extra("Back to Title")
    player.start_rivals()
    player.open_extra("Back to Title")
    player.choose("Continue")
    player.choose("Solo")
    for words in (":Go", "Make a Suggestion", "Disprove", "> Accuse"):
        player.play_until(partial(player.sees, words))
        _open_extras(player, recorder)
    player.accuse_wrongly()
    player.choose("Keep Looking")
    player.accusing = True
    player.play_to_end()
    player.choose("Debrief")
    player.press("a", "b", "right", "right", "b")  # the proof's steps, and the other pages
    player.choose("Notepad")
    player.press("select", "select", "select", "b")
    player.choose("Rematch")
    return recorder


def _browse_lobby(player: Player) -> None:
    player.choose("How to Play")
    for topic in ("Classic", "Notepad"):
        player.choose(topic)
        player.press("right", "right", "b")
    _back_to_title(player)
    player.choose("Stats")
    player.press(*ROUND, "b")
    player.change_settings(assistant="Deductions")
    player.choose("Settings")
    player.choose("Check")
    player.choose("Colours")
    player.press("b", "b", "b")
    player.choose("Rivals")
    player.choose("Two Players")
    player.choose("Case number")
    player.press(*ROUND, "b")
    player.choose("Fox")
    player.press("up", *ROUND, "a")
    _back_to_title(player)


def _be_coached(player: Player, recorder: Recorder) -> None:
    """The guided case, with an accusation that the coach queries."""
    player.start_first_case()
    player.play_until(player.is_at_turn)
    player.accuse_wrongly()
    player.choose("Keep Looking")
    _play_curiously(player, recorder)
    _debrief(player)


def _back_to_title(player: Player) -> None:
    player.press(*["b"] * 5)


def _play_curiously(player: Player, recorder: Recorder) -> None:
    """Early in the case and later, move every cursor and open every extra, unless it closes."""
    # Six people who read their notes at every turn would take thousands of presses.
    is_crowd = len(read_save(recorder.memory).setup.people()) == len(SUSPECTS)
    player.accusing = not is_crowd
    if _explore(player, recorder, 0):
        _explore(player, recorder, _LATER_TURN)
    if is_crowd:
        _lose(player)
    player.accusing = True
    player.play_to_end()


def _explore(player: Player, recorder: Recorder, turns: int) -> bool:
    if not player.play_until(lambda: recorder.turns > turns and player.is_at_turn()):
        return False
    player.press("down", "up")
    _open_extras(player, recorder)
    if not turns:
        player.open_extra("Back to Title")
        player.choose("Continue")
        if player.title == "Continue":  # there are two, and the latest comes first
            player.press("a")
    for words in (":Go", "Make a Suggestion", "Disprove"):
        if not player.play_until(partial(player.sees, words)):
            return False
        player.press("right", "right", "left", "left", *ROUND, *ROUND)
        _open_extras(player, recorder)
    return True


def _open_extras(player: Player, recorder: Recorder) -> None:
    player.open_notepad()
    player.press(*ROUND, "a", "a", "a", "a", "right", "right", "down", "down", "left", "left")
    player.press("select", "select", "select")
    if player.title == "Case Log":
        player.press("a")
    player.press("left", "a", "b", "right", "b")  # a card's clues
    for extra in ("Case Log", "Hint", "How to Play", "Settings"):
        player.open_extra(extra)
        recorder.mark(extra)
        if player.sees("Show me how"):
            player.press("a")
        player.press("up", "down", "b")


def _debrief(player: Player) -> None:
    player.choose("Debrief")
    _read_debrief(player)


def _read_debrief(player: Player) -> None:
    player.press("right", "right", "right", "b")
    player.choose("Notepad")
    player.press("a", "b")
    player.choose("Title")


def _lose(player: Player) -> None:
    """Every person accuses wrongly at the first chance."""
    while player.play_until(lambda: player.is_at_turn() and player.sees("Accuse")):
        player.point_at("Accuse")
        player.press("a", *ROUND, "b")
        player.accuse_wrongly()
        if not player.play_until(lambda: not player.is_at_turn()):
            return


def _play_on(recorder: Recorder, turns: int) -> None:
    """To Scarlet's first turn after so many. Only people who never accuse can make a case last."""
    player = _Staller(recorder)
    if not player.play_until(
        lambda: recorder.turns > turns and player.title == "Scarlet" and player.sees("Roll")
    ):
        raise LostError(f"the case closed within {turns} turns")


def _long_case(name: str) -> Recorder:
    """It goes on until the save is full."""
    recorder = Recorder(name, "pygamer", 1)
    player = Player(recorder)
    player.change_settings(assistant="Deductions")
    player.start_classic(people=SUSPECTS)
    _play_on(recorder, _LATER_TURN)
    recorder.mark_now("before")
    _play_on(recorder, _LATER_TURN + _LONG_CASE_TURNS)
    recorder.mark_now("after")
    _play_on(recorder, _FULL_SAVE_TURNS)
    _open_extras(player, recorder)
    _lose(player)
    _debrief(player)
    return recorder


def _save_sixty_turns_in(others: int) -> bytes:
    """Six people play, since Experts would end it sooner. Then `others` take five of the seats."""
    earlier = Recorder("earlier", "pygamer", 1)
    Player(earlier).change_settings(assistant="Deductions")
    Player(earlier).start_classic(people=SUSPECTS)
    _play_on(earlier, _TURNS_IN)
    earlier.press("start")  # the menu saves
    save = read_save(earlier.memory)
    answers = [(verb, value) for _, verb, value in read_answers(save)]
    save.setup.players[1:] = [others] * 5
    begin(save, save.setup)
    for answer in answers:
        save.add(*answer)
    write_save(save, earlier.memory)
    return bytes(earlier.memory)


def _sixty_turns_in(name: str, others: int) -> Recorder:
    """Power on over a saved case, continue it, open the extras, and end with the debrief."""
    recorder = Recorder(name, "pygamer", 1, _save_sixty_turns_in(others))
    player = Player(recorder)
    player.choose("Continue")
    player.play_until(lambda: not player.title.startswith("Pass to"))
    recorder.mark_now("continued")
    player.play_until(player.is_at_turn)
    _open_extras(player, recorder)
    _lose(player)
    player.choose("Debrief")
    recorder.mark("Debrief")
    _read_debrief(player)
    return recorder


def _errors(name: str) -> Recorder:
    """A damaged save, and then a host with no case number to give."""
    earlier = Recorder(name, "pygamer", 1)
    Player(earlier).start_classic()
    earlier.memory[100] ^= 1
    recorder = Recorder(name, "pygamer", 0, bytes(earlier.memory))
    player = Player(recorder)
    player.press("a")
    player.start_classic()
    player.choose("Title")
    return recorder


SCRIPTS: dict[str, Callable[[str], Recorder]] = {
    "long": _long_case,
    "tour": _tour,
    "picopad": partial(_tour, board_id="pajenicko_picopad"),
    "picosystem": partial(_tour, board_id="pimoroni_picosystem"),
    "sixty": partial(_sixty_turns_in, others=PERSON),
    "experts": partial(_sixty_turns_in, others=EXPERT),
    "errors": _errors,
    "everything": _everything,
    "both": _both_games,
}
