"""Whole cases by buttons, and what each screen promises."""

import random

import pytest
from handheld.words import NAMES

from engine import protocol
from engine.cards import members
from engine.classic import Classic
from engine.knowledge import Knowledge
from playing import GAMES, begin, boot, notepad, reach, six_people
from pocket_sleuth import Case

SIZES = ("pygamer", "pimoroni_picosystem", "pajenicko_picopad")
BUTTONS = ("up", "down", "left", "right", "a", "b", "start", "select")


def check_layout(session):
    assert not session.layout_faults(), session.text()


def latest(session, kind):
    return next(event for event in reversed(session.events) if event[0] == kind)


@pytest.mark.parametrize("board", [*SIZES, "pybadge", "ugame22"])
@pytest.mark.parametrize("game", GAMES)
def test_a_case_plays_from_the_title_to_case_closed(game, board):
    player = begin(game, 7, board, speed="Instant")
    while player.title != "Case Closed":
        check_layout(player.session)
        player.step()
    record = player.session.record
    _, winner, *solution = record[-1].split()
    assert record[0] == f"case {game.split()[0]} 7"
    assert player.sees(" ".join(solution).replace("-", " ").title())
    assert player.sees(NAMES[int(winner)] + " wins")
    assert player.sees("Case 7")
    player.choose("Rematch")
    player.play_until(player.is_at_turn)
    player.play_to_end()
    assert player.sees("Case 8")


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


def test_three_presses_of_a_start_a_case():
    player = boot()
    player.press("a", "a", "a")
    assert player.title == "Scarlet's Hand"


def test_an_ordinary_turn_takes_seven_presses():
    player = begin("classic", 12)
    before = len(player.presses)
    player.play_until(lambda: player.selected == "End")
    assert latest(player.session, protocol.SHOWED)
    assert player.presses[before:] == ["a"] * 6  # and one more for End


def test_a_case_number_gives_that_deal():
    player = boot(None)
    player.choose("Rivals")
    player.press("a", "a", "a")
    player.choose("Case Number")
    player.press("down", "left", "up", "up", "a")
    assert player.sees("Scarlet")
    player.choose("Mustard")
    assert player.title == "Pass to Mustard"
    player.play_to_end()
    assert player.session.record[:15] == Case("rivals", 900002).record()[:15]


def test_random_cases_differ():
    hands = set()
    for _ in range(3):
        player = boot(None)
        player.start_rivals("Easy")
        hands.add(player.session.events[0])
    assert len(hands) > 1


def test_a_case_needs_a_person():
    player = boot()
    player.press("a", "a")
    player.choose("More Options")
    player.set_option("Scarlet", "Hard")
    player.choose("Begin")
    assert player.sees("Seat at least one person")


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


def test_left_and_right_hop_between_all_other_rooms():
    player = begin("classic", 12)
    player.press("a")
    captions = []
    for _ in range(9):
        captions.append(player.selected.rstrip(" *x"))
        player.press("right")
    assert {caption.split(" ", 1)[1] for caption in captions} == set(NAMES[12:21])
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


def test_a_roll_cannot_be_taken_back():
    player = begin("classic")
    player.press("a", "b", "b")
    assert player.is_moving()


def test_backing_out_of_an_accusation_costs_nothing():
    player = begin("classic", 12)
    player.play_until(lambda: player.selected == "End")
    player.point_at("Accuse")
    before = player.session.frame(), len(player.session.events)
    player.press("a", "a")
    assert player.selected == "No"
    player.press("a", "b")
    assert (player.session.frame(), len(player.session.events)) == before
    assert not player.sees("Roll")


@pytest.mark.parametrize("case", [1, 2, 3])
def test_after_an_unanswered_suggestion_the_pickers_start_on_its_cards(case):
    player = six_people(case)
    assert player.play_until(lambda: player.sees("Nobody could show"))
    _, seat, named, _ = latest(player.session, protocol.SUGGESTED)
    unheld = named & ~player.session.events[seat][2]
    player.press("a")
    assert player.selected == "Accuse"
    player.press("a")
    assert player.title == "Make an Accusation"
    assert all(player.sees(NAMES[card]) for card in members(unheld))


@pytest.mark.parametrize("choice", ["Watch", "Skip to the End"])
def test_play_goes_on_when_the_only_person_is_out(choice):
    player = begin("classic")
    player.accuse_wrongly()
    assert player.sees("Scarlet is out")
    player.press("a")
    began = player.session.now_ms
    player.choose(choice)
    player.play_to_end()
    assert player.sees("wins")
    assert (player.session.now_ms - began < 10000) == (choice != "Watch")


def test_six_wrong_accusations_end_in_a_stated_draw():
    player = six_people()
    while player.play_until(player.is_at_turn):
        player.accuse_wrongly()
    assert player.sees("a draw")
    assert player.session.record[-1].startswith("over none")


def test_the_last_guess_comes_behind_a_curtain_and_both_can_lose():
    player = begin("rivals shared")
    player.play_until(lambda: player.selected == "Accuse")
    player.accuse_wrongly()
    wrong = player.session.text()[1].split()[0]
    player.press("a")
    assert player.title.startswith("Pass to")
    reach(player, "Last Guess")
    player.press("b")
    assert player.sees(f"was wrong with {wrong}")
    player.pick_own_card()
    player.play_to_end()
    assert player.sees("Both Rivals lose")


def test_presses_that_hurry_the_computer_answer_nothing():
    player = begin("classic", 12)
    session = player.session
    player.play_until(lambda: player.selected == "End")
    for _ in range(150):
        session.press("a", settle=False)
        session.wait(150)
    session.settle()
    assert player.title.startswith("Disprove") or player.is_at_turn()
    assert sum(event[:2] == (protocol.SHOWED, 0) for event in session.events) == 0
    assert sum(event[:2] == (protocol.ROLLED, 0) for event in session.events) == 1


def test_each_speed_is_quicker_and_plays_the_same_case():
    runs = []
    for speed in ("Normal", "Brisk", "Instant"):
        player = begin("classic", speed=speed)
        player.play_to_end()
        runs.append((player.session.now_ms, player.session.record))
    assert runs[0][0] > runs[1][0] > runs[2][0]
    assert runs[0][1] == runs[1][1] == runs[2][1]


@pytest.mark.parametrize("setting", ["On", "Off"])
def test_sound_and_lights_follow_their_settings(setting):
    player = boot()
    player.change_settings(sound=setting, lights=setting)
    session = player.session
    player.start_rivals()
    player.play_to_end()
    colours = {glow.colours for glow in session.lights if any(glow.colours)}
    assert len(colours) == (2 if setting == "On" else 0)
    assert any(sound.hertz for sound in session.sounds) == (setting == "On")
    assert not any(any(glow.colours) for glow in session.lights[-1:])


def test_settings_survive_the_switch_and_list_only_what_the_board_has():
    player = boot()
    player.change_settings(brightness="40%")
    player.session.power()
    assert player.session.machine.display.brightness == pytest.approx(0.4)
    player = boot(board="ugame22")
    player.choose("Settings")
    assert not player.sees("Lights")
    assert not player.sees("Brightness")


def test_the_screen_dims_after_a_minute_and_the_waking_press_does_nothing_else():
    player = boot()
    display = player.session.machine.display
    player.session.wait(59000)
    assert display.brightness == 1
    player.session.wait(2000)
    assert display.brightness < 0.1
    player.press("a")
    assert (display.brightness, player.title) == (1, "Pocket Sleuth")


@pytest.mark.parametrize("board", [*SIZES, "ugame22"])
def test_every_page_of_how_to_play_fits_and_names_the_boards_own_buttons(board):
    player = boot(board=board)
    player.choose("How to Play")
    pages = []
    for topic in ("Classic", "Rivals", "Notepad", "Buttons"):
        player.choose(topic)
        while player.sees(":Page"):
            check_layout(player.session)
            pages.append(" ".join(player.session.text()))
            player.press("a")
    assert len(pages) > 20
    assert any("Select" in page for page in pages) == (board == "pygamer")


def test_c15_the_notepad_marks_the_hand_and_shown_cards_and_nothing_else():
    player = begin("classic", 12)
    player.play_until(lambda: player.selected == "End")
    seen = player.session.events[0][2] | latest(player.session, protocol.SHOWED)[2]
    rows = notepad(player)
    assert {name for name, marks in rows.items() if marks[0] == "(x)"} == {
        NAMES[card] for card in members(seen)
    }
    assert {mark for marks in rows.values() for mark in marks[2:]} == {"."}


def test_c15_other_rows_cycle_by_hand_and_the_notepad_opens_where_it_was_left():
    player = begin("classic", 12)
    hand = player.session.events[0][2]
    player.press("select")
    for is_held, expected in ((False, ["[x]", "[?]", "."]), (True, ["(x)"] * 3)):
        name = next(NAMES[card] for card in range(21) if bool(hand >> card & 1) == is_held)
        player.point_at(name)
        marks = []
        for _ in range(3):
            player.press("a", "b", "select")
            marks.append(player.selected.removeprefix(name).split()[0])
        assert marks == expected


def test_the_rivals_notepad_and_pickers_mark_face_up_cards():
    player = begin("rivals shared")
    reach(player, "Disprove")
    card = player.selected.removeprefix("Show ")
    reach(player, "Card Shown")
    assert notepad(player)[card][0] == "(x)"
    assert player.play_until(
        lambda: player.title == "Make a Suggestion" and player.sees(f"{card} ^")
    )


def test_the_assistant_adds_true_marks_by_level_and_keeps_the_players_own():
    player = begin("classic", 7)
    player.press("select", "left", "a", "a", "b")  # a query under Plum, for Scarlet
    player.play_until(lambda: len(player.session.events) > 90 and player.is_at_turn())
    hands = [event[2] for event in player.session.events[:6]]
    owners = [(1 << 21) - 1 - sum(hands), *hands]
    printed = []
    for level in ("Off", "Facts", "Deductions"):
        player.press("start")
        player.change_settings(assistant=level)
        rows = notepad(player)
        assert rows["Scarlet"][6] == "[?]"
        cells = {
            (NAMES.index(name), column, mark)
            for name, marks in rows.items()
            for column, mark in enumerate(marks)
            if mark in ("(x)", "(+)")
        }
        assert all(owners[column] >> card & 1 == (mark == "(+)") for card, column, mark in cells)
        printed.append(cells)
    assert printed[0] < printed[1] < printed[2]


def test_the_log_has_every_suggestion_and_accusation_in_order():
    player = six_people()
    player.play_until(player.is_at_turn)
    player.accuse_wrongly()
    player.play_until(lambda: len(player.session.events) > 100 and player.is_at_turn())
    verbs = {protocol.SUGGESTED: "asks", protocol.WRONG: "accuses"}
    expected = [
        f"{NAMES[seat]} {verbs[kind]}: {NAMES[members(cards)[0]]},"
        for kind, seat, cards, _ in player.session.events
        if kind in verbs
    ]
    player.open_extra("Case Log")
    logged = []
    for _ in range(-(-len(expected) // 3)):
        player.press("down")
        logged += [
            line for line in player.session.text() if " asks:" in line or " accuses:" in line
        ]
    assert logged == expected


@pytest.mark.parametrize("game", ["classic", "rivals"])
@pytest.mark.parametrize("case", [1, 2])
def test_hints_fit_at_every_question_and_change_nothing(game, case):
    plain = begin(game, case, speed="Instant")
    plain.play_to_end()
    player = begin(game, case, "pajenicko_picopad", speed="Instant")
    steps = set()
    while player.title != "Case Closed":
        if (
            player.is_at_turn()
            or player.is_moving()
            or player.title.startswith(("Make", "Disprove"))
        ):
            player.open_extra("Hint")
            check_layout(player.session)
            steps.add(player.session.text()[1].split()[0])
            player.press("b")
        player.step()
    assert len(steps) > 3
    assert player.session.record == plain.session.record


def test_the_hint_accuses_on_proof_and_accuses_why():
    player = six_people(1)
    player.play_until(lambda: player.sees("Nobody could show"))
    player.press("a")
    player.open_extra("Hint")
    assert player.session.text()[1].startswith("Accuse")
    assert player.sees("all five passed on it")


def test_the_debrief_gives_the_proving_clue_and_every_hand():
    player = six_people(1)
    player.play_to_end()
    session = player.session
    winner = session.events[-1][1]
    # The first clue after which the winner's own view proves the case.
    knowledge, turns, known_on = Knowledge(Classic.KINDS, 6), 0, 0
    for event in filter(None, (protocol.view(event, winner) for event in session.events)):
        turns += event[0] == protocol.TURN
        knowledge.observe(event)
        list(knowledge.deduce())
        if knowledge.solution and not known_on:
            known_on, asker = turns, knowledge.asker
    player.choose("Debrief")
    pages = []
    while player.title.startswith("Debrief"):
        check_layout(session)
        pages.append(" ".join(session.text()))
        player.press("a")
    assert f"{NAMES[winner]} could have known on turn {known_on} of {turns}" in pages[winner]
    assert f": {NAMES[asker]} asks" in pages[winner]
    for _, seat, hand, _ in session.events[:6]:
        cards = " ".join(NAMES[card] for card in members(hand))
        assert f"{NAMES[seat]} {cards}" in pages[6 + seat // 3]


def test_the_notepad_has_a_card_from_the_moment_that_it_is_shown():
    player = begin("rivals")
    player.play_until(lambda: player.sees("lays down"))
    card = player.session.text()[3]
    assert notepad(player)[card][0] == "(x)"
