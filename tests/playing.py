"""Shared by the tests that play by buttons."""

from pocket_sleuth.simulator.session import Session
from workshop.player import SUSPECTS, Player

GAMES = {
    "classic": lambda player: player.start_classic("Easy"),
    "classic shared": lambda player: player.start_classic("Easy", ("Scarlet", "White", "Plum")),
    "rivals": lambda player: player.start_rivals("Easy"),
    "rivals shared": lambda player: player.start_rivals(),
}


def boot(case=1, board="pygamer", **options):
    return Player(Session(board, case, **options))


def begin(game, case=1, board="pygamer", **settings):
    """A player at the first turn's menu of one of GAMES."""
    player = boot(case, board)
    if settings:
        player.change_settings(**settings)
    GAMES[game](player)
    player.play_until(player.is_at_turn)
    return player


def six_people(case=1, **options):
    player = boot(case)
    player.start_classic(people=SUSPECTS, **options)
    return player


def reach(player, title):
    assert player.play_until(lambda: player.title.startswith(title)), f"never saw {title}"


def notepad(player):
    """Every row of the notepad by its card's name, as the list of its marks."""
    rows = {}
    player.open_extra("Notepad")
    for _ in range(3):
        for line in player.session.text()[1:-1]:
            words = line.removeprefix("> ").split()
            name = " ".join(word for word in words if word.isalpha())
            rows[name] = [word for word in words if not word.isalpha()]
        player.press("start")
    player.press("b")
    return rows
