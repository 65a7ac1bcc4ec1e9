"""Whole cases by buttons, and what the screens of a turn promise."""

import random
from itertools import product

import pytest

from engine import protocol
from engine.cards import members
from playing import (
    GAMES,
    NAMES,
    RIVALS,
    ROOMS,
    SIZES,
    begin,
    boot,
    check_layout,
    latest,
    reach,
)
from pocket_sleuth import Case
from pocket_sleuth.simulator.scene import Grid

BUTTONS = ("up", "down", "left", "right", "a", "b", "start", "select")


@pytest.mark.parametrize(
    ("game", "board"),
    [
        *product(GAMES, SIZES),
        *product(["classic three", "rivals shared"], ["pybadge", "ugame22", "hack_club_sprig"]),
    ],
)
def test_a_case_plays_from_the_title_to_case_closed(game, board):
    player = begin(game, 7, board, speed="Instant")
    while player.title != "Case Closed":
        check_layout(player.session)
        player.step()
    record = player.session.record
    _, winner, *solution = record[-1].split()
    assert record[0].startswith(f"case {game.split()[0]} 7")
    assert player.sees(" ".join(solution).replace("-", " ").title())
    assert player.sees((RIVALS if "rivals" in game else NAMES)[int(winner)] + " wins")
    assert player.sees("Case 7")
    player.choose("Rematch")
    player.play_until(player.is_at_turn)
    player.play_to_end()
    assert player.sees("Case 8")


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("game", ["classic", "rivals shared"])
def test_what_is_acted_out_between_questions_fits_too(game, board):
    player = begin(game, 12, board)
    player.session.on_frame = lambda session: session.waiting_for < 300 or check_layout(session)
    player.play_until(lambda: len(player.session.events) > 110)
    assert player.session.frames > 100


@pytest.mark.parametrize("board", [*SIZES, "ugame22"])
def test_random_presses_never_crash_clip_or_strand(board):
    player, chance = boot(1, board), random.Random(board)
    for press in range(1200):
        player.press(chance.choices(BUTTONS, (2, 2, 2, 2, 8, 2, 2, 1))[0])
        check_layout(player.session)
        if press % 400 == 399:
            player.session.power()
    player.session.power()
    assert player.title == "Pocket Sleuth"


def test_an_ordinary_turn_takes_seven_presses():
    player = begin("classic", 12)
    before = len(player.presses)
    player.play_until(lambda: player.selected == "End")
    assert latest(player.session, protocol.SHOWED)
    assert player.presses[before:] == ["a"] * 6  # and one more for End


@pytest.mark.parametrize("game", ["classic", "rivals"])
def test_the_free_cursor_reaches_every_legal_destination(game):
    case = Case(game, 4)
    case.answer("roll")
    legal = set(case.question.split()[2:])
    reached = set()
    for steps in range(len(legal)):
        player = begin(game, 4, speed="Instant")
        player.press("a", "up", *["right"] * steps, "a")
        reached.add(
            next(event for event in player.session.events if event[0] == protocol.MOVED)[2][-1]
        )
    assert len(reached) == len(legal) > 3


def test_a_corridor_is_captioned_with_no_cards_sign():
    player = begin("classic", 12)
    player.press("select", "a", "a", "b")  # rings Scarlet, whose card is number 0
    player.press("a", "up")
    assert player.selected == "Stop in the corridor"


def test_left_and_right_hop_between_all_other_rooms():
    player = begin("classic", 12)
    player.press("a")
    captions = []
    for _ in range(9):
        captions.append(player.selected.rstrip(" *x"))
        player.press("right")
    assert {caption.split(" ", 1)[1] for caption in captions} == set(ROOMS)
    assert captions[0].startswith("Enter")


@pytest.mark.parametrize(
    ("game", "title"),
    [("classic", "Disprove"), ("rivals", "Disprove"), ("rivals", "Make a Suggestion")],
)
def test_b_cannot_cancel_what_must_be_answered(game, title):
    player = begin(game)
    reach(player, title)
    before = player.session.text()
    player.press("b", "b")
    assert player.session.text() == before


def test_b_does_nothing_on_the_title_or_on_case_closed():
    player = boot()
    player.press("b")
    assert player.title == "Pocket Sleuth"
    player.start_rivals("Easy")
    player.play_to_end()
    player.press("b")
    assert player.title == "Case Closed"


def pictures(player):
    grids = [part for part in player.session.scene() if isinstance(part, Grid)]
    return [grid.sheet.offset for grid in grids if grid.sheet.name == "cards"]


def test_each_persons_curtain_has_a_portrait_of_its_own():
    player = begin("rivals shared")
    curtains = []
    for name in RIVALS:
        reach(player, f"Pass to {name}")
        curtains.append(pictures(player))
    assert curtains[0] != curtains[1]


def test_a_roll_cannot_be_taken_back():
    player = begin("classic")
    player.press("a", "b", "b")
    assert player.is_moving()


def test_backing_out_of_an_accusation_costs_nothing():
    player = begin("classic", 12)
    player.play_until(lambda: player.selected == "End")
    player.point_at("Accuse")
    before = player.session.frame(), len(player.session.events)
    player.play_until(lambda: player.selected == "No")
    player.press("a", "b")
    assert (player.session.frame(), len(player.session.events)) == before
    assert not player.sees("Roll")


def test_the_last_guess_cannot_be_left_and_both_can_lose():
    player = begin("rivals shared")
    player.play_until(lambda: player.is_at_turn() and player.sees("Accuse"))
    player.accuse_wrongly()
    wrong = player.session.text()[1].split()[0]
    player.press("a")
    assert player.title == "Last Guess"
    player.press("b")
    assert player.sees(f"was wrong with {wrong}")
    player.pick_own_card()
    player.play_to_end()
    assert player.sees("Both Rivals lose")


def test_presses_that_hurry_the_computer_answer_nothing():
    player = begin("classic", 12, clues="Timed")
    session = player.session
    player.play_until(lambda: player.selected == "End")
    for _ in range(150):
        session.press("a", settle=False)
        session.wait(150)
    session.settle()
    assert player.title.startswith("Disprove") or player.is_at_turn()
    assert sum(event[:2] == (protocol.SHOWED, 0) for event in session.events) == 0
    assert sum(event[:2] == (protocol.ROLLED, 0) for event in session.events) == 1


@pytest.mark.parametrize(("button", "title"), [("start", "Menu"), ("select", "Notepad")])
def test_start_and_select_are_never_lost_however_busy_the_game_is(button, title):
    for frames in range(0, 40, 3):
        player = boot(12)
        player.start_classic("Expert")
        player.play_until(lambda: player.selected == "End")
        player.session.press("a", settle=False)
        for _ in range(frames):
            player.session.next_frame()
        player.press(button)
        assert player.title.startswith(title), frames


def test_each_speed_is_quicker_and_plays_the_same_case():
    runs = []
    for speed in ("Normal", "Brisk", "Instant"):
        player = begin("classic", speed=speed, clues="Timed")
        player.play_to_end()
        runs.append((player.session.now_ms, player.session.record))
    assert runs[0][0] > runs[1][0] > runs[2][0]
    assert runs[0][1] == runs[1][1] == runs[2][1]


def test_no_note_is_sounding_while_the_display_is_drawn():
    """Nothing could end it in time: drawing takes a Picopad up to half a second."""
    player = begin("classic", 12)
    session, sounding = player.session, []
    session.on_frame = lambda _: sounding.append(session.machine.hertz)
    player.play_until(lambda: len(session.events) > 60)
    assert not any(sounding)
    assert sum(sound.hertz > 0 for sound in session.sounds) > 50


def test_another_seats_clue_waits_for_one_person_and_tells_all_of_it():
    player = begin("classic", 7)
    session = player.session
    for _ in range(6):
        assert player.play_until(lambda: player.title.endswith("Suggests"))
        suggestion = latest(session, protocol.SUGGESTED)
        _, asker, cards, _ = suggestion
        start = max(at for at, event in enumerate(session.events) if event is suggestion)
        replies = [event for event in session.events[start + 1 :] if event[0] != protocol.TURN]
        session.wait(20000)
        title, named, heads, verbs, *_, footer = session.text()
        assert title == NAMES[asker] + " Suggests"
        assert named == " ".join(NAMES[card] for card in members(cards))
        assert heads.split() == [NAMES[seat] for _, seat, _, _ in replies]
        assert verbs.split() == [
            "shows" if kind == protocol.SHOWED else "passes" for kind, _, _, _ in replies
        ]
        assert "Sel:Notes" in footer
        player.press("select", "b")
        assert player.title == title
        player.press("a")


def test_timed_clues_go_by_without_a_press():
    player = begin("classic", 7, clues="Timed")
    titles = set()
    player.session.on_frame = lambda session: titles.update(session.text()[:1])
    while len(player.session.events) < 90:
        assert not player.title.endswith("Suggests")
        player.step()
    assert sum(title.endswith("Suggests") for title in titles) > 2


def test_a_person_is_told_when_their_pawn_is_fetched():
    players = (begin("classic", case) for case in range(12, 30))  # until a computer names Scarlet
    player = next(it for it in players if it.play_until(lambda: it.sees("You are fetched")))
    suspect, _, room = members(latest(player.session, protocol.SUGGESTED)[2])
    assert NAMES[suspect] == "Scarlet"
    assert player.sees(f"You are fetched to the {NAMES[room]}")
    player.play_until(player.is_at_turn)
    assert player.sees("Fetched to")
    player.play_until(lambda: player.selected == "End")
    assert not player.sees("Fetched to")


def test_the_rivals_are_not_called_by_the_names_of_cards():
    player = begin("rivals")
    player.play_until(lambda: len(player.session.events) > 50 and player.is_at_turn())
    player.open_extra("Case Log")
    askers = {line.split()[0] for line in player.session.text() if " asks:" in line}
    assert askers == set(RIVALS)


def test_on_a_handheld_with_three_buttons_the_third_opens_the_notepad_and_then_the_menu():
    player = begin("classic", board="ugame22")
    assert player.sees("Z:Notes")
    player.press("start")
    assert player.title.startswith("Notepad")
    assert player.sees("Z:Menu")
    player.press("start")
    assert player.title == "Menu"
    player.press("b")
    assert player.is_at_turn()


@pytest.mark.parametrize("game", ["classic", "rivals"])
def test_the_cursor_never_leads_to_a_wrong_accusation(game):
    for case in range(20, 28):
        player = begin(game, case, speed="Instant", clues="Timed")
        player.play_to_end()
        assert not [event for event in player.session.events if event[:2] == (protocol.WRONG, 0)]
