"""What the game does when memory is short, or an error strikes."""

import pygame
import pytest

from playing import GAMES, boot


def fail(*_arguments):
    raise MemoryError


def at_a_turn():
    player = boot(on_crash=lambda _error: None)
    GAMES["classic three"](player)
    player.play_until(player.is_at_turn)
    return player


def play_watching_the_board(monkeypatch, game, has_room):
    """Each screen, and whether the board's scene was in memory behind it."""
    player = boot(7)
    from handheld.case.board import narrator

    narrators, make = [], narrator.Narrator.__init__
    with monkeypatch.context() as patch:
        patch.setattr(narrator, "has_room", lambda _size: has_room)
        patch.setattr(
            narrator.Narrator,
            "__init__",
            lambda self, *arguments: narrators.append(self) or make(self, *arguments),
        )
        GAMES[game](player)
        player.press("a")
        screens = []
        while not player.title.endswith("Confesses"):
            scene = narrators[-1].kept
            picture = hash(pygame.image.tobytes(player.session.image(), "RGB"))
            screens.append((picture, bool(scene and not scene.is_showing())))
            player.step()
    return zip(*screens, strict=True)


@pytest.mark.parametrize("game", ["classic three", "rivals"])
def test_the_board_is_kept_behind_other_screens_only_while_there_is_room(monkeypatch, game):
    roomy_screens, roomy_kept = play_watching_the_board(monkeypatch, game, has_room=True)
    short_screens, short_kept = play_watching_the_board(monkeypatch, game, has_room=False)
    assert short_screens == roomy_screens
    assert any(roomy_kept)
    assert not any(short_kept)


def test_an_error_goes_back_to_the_save_and_not_to_what_it_left_in_memory(monkeypatch):
    player = at_a_turn()
    screen = player.session.text()

    def spoil(console, **_options):
        console.save.record[20:40] = bytes(range(20))
        raise KeyError

    monkeypatch.setattr("handheld.lobby.help.show", spoil)
    player.open_extra("How to Play")
    assert player.sees("met an error")
    player.choose("Last Save")
    assert player.play_until(player.is_at_turn)
    assert player.session.text() == screen


def test_when_even_the_error_screen_fails_there_is_a_last_resort(monkeypatch):
    player = at_a_turn()

    def fail_halfway(console, _is_out_of_memory):
        console.stage.blank()
        raise MemoryError

    monkeypatch.setattr("handheld.lobby.help.show", lambda *_, **__: fail())
    monkeypatch.setattr("handheld.lobby.opening.after_error", fail_halfway)
    player.open_extra("How to Play")
    player.press("b", "start")
    assert player.session.text() == ["Something Went Wrong", "Press A to restart."]
    player.press("a")
    assert player.selected == "Continue"


def test_a_shortage_in_the_loop_itself_gets_the_error_screen(monkeypatch):
    player = at_a_turn()
    with monkeypatch.context() as patch:
        patch.setattr("handheld.kit.loop.Runner._take_press", fail)
        player.session.step()
    assert player.sees("The memory ran out")
