"""Saving as a player meets it: power cuts, Continue, and a case too long to save."""

import pytest

from engine.classic import Classic
from engine.journal import CAPACITY
from engine.save.layout import HELPED_AT
from engine.save.setup import INSTANT, PERSON
from handheld.kit.buttons import BUTTON
from playing import (
    GAMES,
    NAMES,
    PRIVATE,
    begin,
    boot,
    hurry,
    is_asked,
    notepad,
    reach,
    resume,
    six_people,
    turns,
)
from staging import ALONE, Staged


@pytest.mark.parametrize("game", GAMES)
def test_a_power_cut_at_every_question_loses_only_what_is_played_again(game):
    case = 12 if game.startswith("classic ") else 10  # short ones: each cut replays all before it
    uncut = begin(game, case)
    uncut.play_to_end()
    player = begin(game, case)
    session = player.session
    furthest = cuts = 0
    while player.play_until(lambda: is_asked(player) and len(session.events) > furthest):
        furthest, screen = len(session.events), session.text()
        resume(player)
        assert not any(title in player.title for title in PRIVATE) or "shared" not in game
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
        assert not any(title in player.title for title in PRIVATE) or "shared" not in game
        player.play_until(is_there)
        assert (len(player.session.events), player.session.text()) == (events, screen)
        assert notepad(player) == notes
        player.step()


def test_a_suggestion_whose_answer_was_seen_stays_asked():
    player = begin("classic")
    reach(player, "Card Shown")
    answer = player.session.text()
    resume(player)
    assert player.session.text() == answer
    player.press("a")
    assert player.selected == "End"
    assert not player.sees("Suggest")


@pytest.mark.parametrize("game", ["classic shared", "rivals shared"])
def test_a_card_that_one_person_has_shown_another_stays_shown(game):
    player = begin(game)
    for _ in range(3):
        reach(player, "Card Shown")
        answer, events = player.session.text(), list(player.session.events)
        resume(player)
        assert player.session.events == events
        assert player.play_until(lambda: player.session.text() == answer)
        player.play_until(lambda: player.title == "Make a Suggestion")


@pytest.mark.parametrize("then", ["b", "left", "wait", "keep moving"])
def test_a_mark_is_safe_within_three_seconds_or_once_the_notepad_is_left(then):
    player = begin("classic")
    session = player.session
    player.press("select", "up")
    hurry(player, "a")
    deadline = session.now_ms + 2500  # the write takes the rest
    if then == "b":
        hurry(player, "b")
    elif then == "left":
        hurry(player, "left", "a")  # to the card's clues
    while then in ("wait", "keep moving") and session.now_ms < deadline:
        hurry(player, *["up"] * (then == "keep moving"))
        session.wait(100)
    resume(player)
    player.play_until(player.is_at_turn)
    assert notepad(player)["Study"][0] == "[x]"


def test_a_run_of_marks_is_one_write_and_the_footer_says_when_it_is_pending():
    player = begin("classic")
    session = player.session
    player.press("select")
    writes = session.writes
    hurry(player, *["up", "a"] * 5)
    assert (session.text()[-1][-3:], session.writes) == ("...", writes)
    session.wait(10000)
    assert (session.text()[-1][-3:] != "...", session.writes) == (True, writes + 1)


def test_a_setting_is_safe_though_its_screen_is_still_open():
    player = boot()
    player.choose("Settings")
    hurry(player, "right")
    player.session.wait(2500)
    player.session.power()
    player.choose("Settings")
    assert player.sees("Speed Brisk")


def test_an_answer_that_was_not_read_is_told_after_leaving():
    player = begin("rivals", 16)
    reach(player, "Make a Suggestion")
    player.session.press("a", settle=False)
    player.open_extra("Back to Title")
    player.choose("Continue")
    assert player.title.endswith("Card Shown")


def test_a_save_that_counts_more_clues_as_told_than_it_has_hides_none_to_come():
    def first_news(told):
        case = Staged()
        case.pass_turn()
        case.wait_for(0)
        marks, _ = case.save.notes(0)
        case.save.keep_notes(0, marks, told)
        player = case.resume()
        assert player.play_until(lambda: player.title.endswith("Suggests"))
        return player.session.text()

    assert first_news(told=50) == first_news(told=0)


def test_news_that_was_not_read_is_told_after_leaving():
    player = six_people(device_shows=True)
    player.play_until(lambda: turns(player.session) > 8 and player.title.endswith("Suggests"))
    news = player.session.text()
    player.open_extra("Back to Title")
    player.choose("Continue")
    asker = news[0].split()[0]
    assert player.title == f"Pass to {asker}"
    player.play_until(lambda: player.title.endswith("Suggests"))
    assert player.session.text() == news


def test_it_never_saves_when_nothing_changed():
    player = begin("classic")
    player.press("start", "b")
    writes = player.session.writes
    player.press("start", "b", "select", "down", "b", "select")
    hurry(player, "a", "a", "a", "a", "b")
    player.open_extra("Settings")
    player.press("b")
    assert player.session.writes == writes


@pytest.mark.parametrize("game", GAMES)
def test_no_write_follows_the_drawing_of_a_screen_that_waits_for_a_button(game):
    player = begin(game)
    session, when_drawn = player.session, []
    session.on_frame = lambda _: when_drawn.append(session.writes)
    while player.title != "Case Closed":
        player.step()
        session.wait(300)
        assert (session.waiting_for, session.writes) == (BUTTON, when_drawn[-1])
    assert when_drawn[-1] > 2


def test_a_cut_during_the_verdict_does_not_undo_the_accusation():
    player = begin("classic")
    player.choose("Accuse")
    player.play_until(lambda: player.selected == "No")
    player.press("down")
    player.session.press("a", settle=False)
    assert not player.sees("Wrong")
    resume(player)
    reach(player, "Off the Case")


def test_a_closed_case_is_counted_and_cannot_be_continued():
    player = begin("rivals")
    player.play_to_end()
    won = player.sees("Fox wins")
    player.session.power()
    assert not player.sees("Continue")
    player.choose("Stats")
    assert f"Easy - {int(won)}/1" in player.session.text()


def test_a_new_case_asks_before_it_replaces_the_saved_one():
    player = begin("classic")
    player.open_extra("Back to Title")
    saved = bytes(player.session.memory)
    player.choose("Rivals")
    player.choose("Easy")
    player.choose("Begin")
    assert (player.title, player.selected) == ("New Case", "No")
    player.press("a")
    assert player.sees("Continue")
    assert player.session.memory == saved


def nearly_full():
    case = Staged((PERSON, PERSON, PERSON, *ALONE[3:]))
    case.circle_solution()
    case.save.settings.speed = INSTANT
    while case.save.end < case.save.room - 12:
        case.pass_turn()
    player = case.resume()
    player.accusing = False
    return player


def test_a_full_save_still_keeps_a_hint():
    player = nearly_full()
    reach(player, "A Very Long Case")
    player.play_until(player.is_at_turn)
    seat = NAMES.index(player.title)
    player.open_extra("Hint")
    resume(player)
    assert player.session.memory[HELPED_AT] == 1 << seat


def test_a_case_whose_verdict_did_not_fit_in_the_save_is_only_practice_once_continued():
    player = nearly_full()
    reach(player, "A Very Long Case")
    player.play_until(player.is_at_turn)
    player.accuse_wrongly()
    resume(player)
    player.accusing = True
    player.play_until(lambda: player.is_at_turn() and player.title == "Scarlet")
    reach(player, "Scarlet Solved It")
    assert player.sees("no stars kept")


def test_a_case_that_fills_the_save_plays_on_and_says_what_has_stopped():
    player = nearly_full()
    session = player.session
    reach(player, "A Very Long Case")
    player.press("a")
    player.play_until(player.is_at_turn)
    player.press("start", "b")
    writes, goal = session.writes, turns(session) + 12
    player.play_until(lambda: player.is_at_turn() and turns(session) > goal)
    player.open_menu()
    assert player.sees("Leave Without Saving")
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
    assert player.title != "Pocket Sleuth"
    player.play_until(player.is_at_turn)
    assert player.session.text() == before


def test_memory_that_runs_out_again_on_the_way_to_the_error_screen_still_ends_in_one(monkeypatch):
    player = boot(on_crash=lambda error: None)
    player.start_classic()
    player.play_until(player.is_at_turn)
    from handheld.kit.page import Page  # it needs the fakes

    def fail(*_):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(Classic, "_carry_out", fail)
        patch.setattr(Page, "__init__", fail)
        patch.setattr("traceback.print_exception", fail)
        player.press("a")
        assert player.sees("Press A to restart")
        assert not player.session.layout_faults()
    player.press("a")
    player.choose("Continue")
    assert player.play_until(player.is_at_turn)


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


def test_a_log_that_has_outgrown_its_room_keeps_the_latest_clues_and_says_so():
    player = six_people(device_shows=True)
    player.play_until(player.is_at_turn)
    player.press("start")
    player.change_settings(speed="Instant", clues="Timed")
    asked = 0
    while asked <= CAPACITY and player.play_until(player.is_at_turn):
        verb = next(verb for verb in ("Suggest", "Roll", "End") if player.sees(verb))
        asked += verb == "Suggest"
        player.choose(verb)
    player.play_until(player.is_at_turn)
    player.open_extra("Case Log")
    assert player.sees(f"Page {-(-CAPACITY // 3)}/")
    player.press("down")
    assert player.sees("No earlier clues")


def test_continue_does_not_repeat_an_answer_that_was_read_before_leaving():
    player = begin("rivals")
    for _ in range(3):
        reach(player, "Card Shown")
        player.play_until(lambda: player.selected == "Roll")
        player.open_extra("Back to Title")
        resume(player)
        assert player.selected == "Roll"
