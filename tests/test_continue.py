"""Saving as a player meets it: power cuts, Continue, and a case too long to save."""

import pytest

from engine import protocol
from engine.classic import Classic
from playing import GAMES, begin, boot, notepad, reach, six_people

QUESTIONS = ("Make a Suggestion", "Disprove the Suggestion", "Last Guess")


def is_asked(player):
    return player.is_at_turn() or player.is_moving() or player.title in QUESTIONS


def resume(player):
    player.session.power()
    assert player.selected == "Continue"
    player.press("a")


@pytest.mark.parametrize("game", GAMES)
def test_a_power_cut_at_every_question_loses_only_what_is_played_again(game):
    uncut = begin(game, case=3)
    uncut.play_to_end()
    player = begin(game, case=3)
    session = player.session
    furthest = cuts = 0
    while player.play_until(lambda: is_asked(player) and len(session.events) > furthest):
        furthest, screen = len(session.events), session.text()
        resume(player)
        assert player.title.startswith("Pass to") == ("shared" in game)
        player.play_until(lambda: is_asked(player) and len(session.events) == furthest)
        assert session.text() == screen
        cuts += 1
    assert cuts > 10
    assert session.record == uncut.session.record


@pytest.mark.parametrize("game", GAMES)
def test_opening_the_menu_saves_the_very_question_and_the_notes(game):
    player = begin(game)
    for is_there in (player.is_moving, lambda: player.title.startswith("Disprove")):
        assert player.play_until(is_there)
        player.press("select", "down", "right", "a", "b")
        notes, screen, events = notepad(player), player.session.text(), len(player.session.events)
        resume(player)
        assert player.title.startswith("Pass to") == ("shared" in game)
        player.play_until(is_there)
        assert (len(player.session.events), player.session.text()) == (events, screen)
        assert notepad(player) == notes
        player.step()


def test_a_cut_in_a_computers_turn_goes_back_to_the_start_of_ones_own():
    player = begin("classic")
    before = player.session.text()
    player.play_until(lambda: player.selected == "End")
    player.session.press("a", settle=False)
    while player.title != "Peacock":
        player.session.next_frame()
    resume(player)
    player.play_until(player.is_at_turn)
    assert player.session.text() == before


def test_it_saves_once_a_turn_and_never_when_nothing_changed():
    player = begin("classic")
    session = player.session
    assert session.writes == 1
    player.press("start", "b", "start", "b")
    player.open_extra("Settings")
    player.press("b")
    assert session.writes == 1
    player.play_to_end()
    kinds = [event[:2] for event in session.events]
    verdicts = sum(kind in (protocol.RIGHT, protocol.WRONG) for kind, _ in kinds)
    assert session.writes == kinds.count((protocol.TURN, 0)) + verdicts


def test_a_cut_during_the_verdict_does_not_undo_the_accusation():
    player = begin("classic")
    player.choose("Accuse")
    player.press("a", "down")
    player.session.press("a", settle=False)
    assert not player.sees("Wrong")
    resume(player)
    assert player.title == "Off the Case"


def test_a_closed_case_is_counted_and_cannot_be_continued():
    player = begin("rivals")
    player.play_to_end()
    won = player.sees("Scarlet wins")
    player.session.power()
    assert not player.sees("Continue")
    player.choose("Stats")
    assert f"Easy - {int(won)}/1" in player.session.text()


def test_a_new_case_asks_before_it_replaces_the_saved_one():
    player = begin("classic")
    player.open_extra("Back to Title")
    saved = bytes(player.session.memory)
    player.choose("Rivals")
    assert (player.title, player.selected) == ("New Case", "No")
    player.choose("Yes")
    player.press("a", "b", "b")
    assert player.sees("Continue")
    assert player.session.memory == saved


def test_a_case_of_300_turns_plays_on_and_says_what_has_stopped():
    player = six_people(device_shows=True)
    player.accusing = False
    session = player.session
    player.play_until(player.is_at_turn)
    player.press("start")
    player.change_settings(speed="Instant")

    def turns():
        return sum(event[0] == protocol.TURN for event in session.events)

    reach(player, "A Very Long Case")
    assert turns() > 200
    writes, goal = session.writes, max(300, turns() + 12)
    player.press("a")
    player.play_until(lambda: player.is_at_turn() and turns() > goal)
    player.open_extra("Case Log")
    assert player.sees("the log stops here")
    assert not session.layout_faults()
    assert session.writes == writes
    player.press("b")
    player.accusing = True
    player.play_to_end()
    assert sum(line.startswith("turn") for line in session.record) > 300


@pytest.mark.parametrize(
    ("error", "words"), [(MemoryError, "memory ran out"), (KeyError, "an error")]
)
def test_an_error_is_shown_and_printed_and_the_last_save_offered(error, words, monkeypatch, capsys):
    player = boot(on_crash=lambda error: None)
    player.start_classic()
    player.play_until(player.is_at_turn)
    before = player.session.text()

    def fail(*_):
        raise error

    with monkeypatch.context() as patch:
        patch.setattr(Classic, "_carry_out", fail)
        player.press("a")
    assert player.sees(words)
    assert not player.session.layout_faults()
    assert error.__name__ in capsys.readouterr().err
    player.choose("Last Save")
    player.play_until(player.is_at_turn)
    assert player.session.text() == before


def test_the_notepad_opens_in_a_computers_turn_straight_after_continue():
    player = begin("classic")
    session = player.session
    player.play_until(lambda: player.selected == "End")
    for button in ("a", "start"):
        session.press(button, settle=False)
        while not session.waiting_for:
            session.next_frame()
    session.power()
    for button in ("a", "select"):
        session.press(button, settle=False)
        while not session.waiting_for:
            session.next_frame()
    assert player.title.startswith("Notepad")


def test_continue_does_not_repeat_an_answer_that_was_read():
    player = begin("rivals")
    for _ in range(3):
        reach(player, "Card Shown")
        player.play_until(lambda: player.selected == "Roll")
        resume(player)
        assert player.selected == "Roll"
