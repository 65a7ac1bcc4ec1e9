"""The notepad, the log, the hint and the debrief, against what really happened in the case."""

import re
from types import SimpleNamespace

import pytest

from engine import protocol
from engine.cards import SUSPECTS, has, mask_of, members
from engine.classic import Classic
from engine.edition import CLASSIC, Edition
from handheld.casebook.puzzles import view_of
from handheld.notebook.advice import Advice
from playing import (
    NAMES,
    RIVALS_NAMES,
    begin,
    boot,
    check_layout,
    latest,
    notepad,
    reach,
    six_people,
    turns,
)
from puzzling import open_puzzle
from staging import Staged
from workshop.saves import read_save

ENVELOPE = 0  # the notepad's first column; seat 0 has the next


def hands(session):
    return [hand for kind, _, hand, _ in session.events if kind == protocol.DEALT]


def play_on(player, events):
    return player.play_until(lambda: len(player.session.events) > events and player.is_at_turn())


def mark(player, name, column, times=1):
    """Press A in a cell. The cursor goes back to the envelope."""
    there, back = ("right", "left") if column > 0 else ("left", "right")
    player.press("select")
    player.point_at(name)
    player.press(*[there] * abs(column), *["a"] * times, *[back] * abs(column), "b")


def unseen_shows(session):
    """Each (clue's number, seat, named cards) that seat 0 saw answered, but not with what."""
    named = number = 0
    for kind, seat, cards, audience in session.events:
        number += kind in (protocol.SUGGESTED, protocol.WRONG)
        if kind == protocol.SUGGESTED:
            named = cards
        elif kind == protocol.SHOWED and not has(audience, 0):
            yield number, seat, named


def test_c15_with_no_assistant_the_notepad_marks_the_hand_and_shown_cards_and_nothing_else():
    player = begin("classic", 12, assistant="Off")
    player.play_until(lambda: player.selected == "End")
    seen = hands(player.session)[0] | latest(player.session, protocol.SHOWED)[2]
    rows = notepad(player)
    assert {name for name, marks in rows.items() if marks[ENVELOPE] == "(x)"} == {
        NAMES[card] for card in members(seen)
    }
    assert {mark for marks in rows.values() for mark in marks[2:]} == {"."}


def test_c15_other_rows_cycle_by_hand_and_the_notepad_opens_where_it_was_left():
    player = begin("classic", 12)
    hand = hands(player.session)[0]
    player.press("select")
    for is_held, expected in ((False, ["[x]", "[o]", "[?]", "."]), (True, ["(x)"] * 4)):
        name = next(NAMES[card] for card in range(21) if has(hand, card) == is_held)
        player.point_at(name)
        marks = []
        for _ in range(4):
            player.press("a", "b", "select")
            marks.append(player.selected.removeprefix(name).split()[0])
        assert marks == expected


def test_the_rivals_notepad_and_pickers_mark_face_up_cards():
    player = begin("rivals shared")
    reach(player, "Disprove")
    card = player.selected.removeprefix("Show ")
    player.play_until(player.is_at_turn)
    assert notepad(player)[card][ENVELOPE] == "(x)"
    assert player.play_until(
        lambda: player.title == "Make a Suggestion" and player.sees(f"{card} ^")
    )


def test_the_notepad_has_a_card_from_the_moment_that_it_is_shown():
    player = begin("rivals")
    reach(player, "Card Shown")
    card = player.session.text()[3]
    assert notepad(player)[card][ENVELOPE] == "(x)"


def test_each_level_of_the_assistant_adds_marks_and_all_are_true():
    player = begin("classic", 1)
    play_on(player, 90)
    dealt = hands(player.session)
    owners = [(1 << 21) - 1 - sum(dealt), *dealt]
    printed = []
    for level in ("Off", "Facts", "Deductions"):
        player.press("start")
        player.change_settings(assistant=level)
        cells = {
            (NAMES.index(name), column, mark)
            for name, marks in notepad(player).items()
            for column, mark in enumerate(marks)
            if mark in ("(x)", "(+)", "(!)")
        }
        assert all(has(owners[column], card) == (mark != "(x)") for card, column, mark in cells)
        printed.append(cells)
    assert printed[0] < printed[1] < printed[2]


def test_a_card_in_ones_own_hand_leaves_no_cell_open():
    player = begin("classic", 12)
    rows = notepad(player)
    for card in members(hands(player.session)[0]):
        assert rows[NAMES[card]] == ["(x)", "(+)"] + ["(x)"] * 5


def test_a_fact_outranks_a_guess_which_is_kept_beneath_it():
    player = begin("classic", 7)
    mark(player, "Mustard", 5, times=3)
    assert notepad(player)["Mustard"][5] == "[?]"
    play_on(player, 90)  # by when Peacock has passed on it
    assert notepad(player)["Mustard"][5] == "(x)"
    player.press("start")
    player.change_settings(assistant="Off")
    assert notepad(player)["Mustard"][5] == "[?]"


def test_a_card_that_nobody_can_hold_is_marked_guilty():
    player = begin("classic", 1)
    player.accusing = False
    assert player.play_until(lambda: player.sees("Nobody c"))
    named = latest(player.session, protocol.SUGGESTED)[2]
    asker = latest(player.session, protocol.SUGGESTED)[1]
    rows = notepad(player)
    guilty = [name for name, marks in rows.items() if marks[1:] == ["(x)"] * 6]
    assert guilty
    assert all(rows[name][ENVELOPE] == "(!)" for name in guilty)
    assert not any(has(sum(hands(player.session)), NAMES.index(name)) for name in guilty)
    assert asker != 0 or len(guilty) >= len(members(named & ~hands(player.session)[0]))


@pytest.mark.parametrize("case", [3, 7, 12])
def test_an_unseen_show_is_numbered_until_that_seat_is_seen_to_hold_one_of_the_three(case):
    player = begin("classic", case)
    numbered = gone = 0
    while play_on(player, len(player.session.events) + 25):
        rows = notepad(player)
        shows = list(unseen_shows(player.session))
        expected = {}
        for number, seat, named in shows:
            if any(rows[NAMES[card]][1 + seat] == "(+)" for card in members(named)):
                gone += 1
            else:
                expected |= {(NAMES[card], seat): str(number) for card in members(named)}
        for name, row in rows.items():
            for seat, cell in enumerate(row[1:]):
                if cell.isdigit() or cell == ".":
                    assert cell == expected.get((name, seat), ".")
                    numbered += cell.isdigit()
    assert numbered > 5
    assert gone > 0


def test_a_circle_crosses_out_the_seats_and_carries_into_the_lists_and_the_accusation():
    player = begin("classic", 12)
    mark(player, "Plum", ENVELOPE, times=2)
    assert notepad(player)["Plum"] == ["[o]", "(x)", *["[x]"] * 5]
    player.choose("Accuse")
    assert player.selected == "<- Plum -> O"
    player.press("b")
    player.choose("Roll")
    reach(player, "Make a Suggestion")
    assert player.selected.startswith("Plum O")


def test_the_notepad_names_the_player_of_the_selected_column():
    player = begin("classic three")
    player.press("select")
    named = []
    for _ in range(3):
        player.press("right")
        named.append(player.title.split()[1])
    assert named == ["Scarlet", "White", "Peacock"]


def test_a_cards_clues_open_from_its_name_and_lead_back_to_the_notepad():
    player = begin("classic", 7)
    play_on(player, 90)
    asked = [cards for kind, _, cards, _ in player.session.events if kind == protocol.SUGGESTED]
    player.press("select", "left")
    for card in range(6):
        player.press("a")
        assert player.title == f"Clues: {NAMES[card]}"
        questions = [line for line in player.session.text() if " asks:" in line]
        assert len(questions) == min(3, sum(has(cards, card) for cards in asked))
        assert all(f"asks: {NAMES[card]}, " in line for line in questions)
        player.press("b")
        assert player.selected.startswith(NAMES[card])
        player.press("down")


@pytest.mark.parametrize("case", [2, 7, 12])
def test_with_deductions_the_lists_cross_off_what_the_notepad_does(case):
    player = begin("classic", case, assistant="Deductions", speed="Instant")
    while play_on(player, len(player.session.events) + 25):
        player.choose("Accuse")
        listed = set()
        for _ in range(3):
            for _ in range(10):
                if player.selected.endswith(("x", "*")):
                    listed.add(player.selected.split(" ->")[0].removeprefix("<- "))
                player.press("right")
            player.press("down")
        player.press("b", "down")
        assert listed == {name for name, row in notepad(player).items() if row[ENVELOPE] == "(x)"}
        player.point_at("Roll" if player.sees("Roll") else "End")
    assert turns(player.session) > 6


def test_the_log_has_every_suggestion_and_accusation_in_order():
    player = six_people()
    player.accusing = False
    player.play_until(player.is_at_turn)
    player.accuse_wrongly()
    play_on(player, 100)
    verbs = {protocol.SUGGESTED: "asks:", protocol.WRONG: "accuses"}
    expected = [
        f"{NAMES[seat]} {verbs[kind]} {NAMES[members(cards)[0]]},"
        for kind, seat, cards, _ in player.session.events
        if kind in verbs
    ]
    player.open_extra("Case Log")
    logged = []
    for _ in range(-(-len(expected) // 3)):
        player.press("down")
        logged += [line for line in player.session.text() if " asks:" in line or " accuses" in line]
    # An accusation has its number on its last line.
    assert logged == [
        line if "accuses" in line else f"{line} #{number}"
        for number, line in enumerate(expected, 1)
    ]


def test_the_log_has_the_suggestion_that_is_being_answered():
    player = six_people()
    reach(player, "Disprove")
    player.open_extra("Case Log")
    assert player.sees("Scarlet asks")
    assert player.sees("No answer yet")


@pytest.mark.parametrize("game", ["classic", "classic three", "rivals"])
@pytest.mark.parametrize("case", [1, 2])
def test_hints_fit_at_every_question(game, case):
    player = begin(game, case, "pajenicko_picopad", speed="Instant")
    steps = set()
    while player.title != "Case Closed":
        is_form = player.title.startswith(("Make", "Disprove"))
        if player.is_at_turn() or player.is_moving() or is_form:
            player.open_extra("Hint")
            check_layout(player.session)
            steps.add(player.session.text()[1].split()[0])
            player.press("b")
        player.step()
    assert len(steps) > 3


def test_the_hint_accuses_on_proof_and_says_why():
    case = Staged()
    case.prove()
    player = case.resume()
    player.play_until(player.is_at_turn)
    player.open_extra("Hint")
    assert player.session.text()[1].startswith("Accuse")
    player.press("a")
    for number in range(1, 4):
        assert player.title == "Hint"
        assert player.sees("Every player lacks")
        assert player.sees(f"Step {number}/3")
        player.press("a")
    assert player.selected == "Accuse"
    rows = notepad(player)
    assert [name for name in NAMES if rows[name][0] == "[o]"] == [NAMES[at] for at in case.solution]


@pytest.mark.parametrize("case", [1, 2, 3, 4])
def test_at_the_last_guess_the_hint_names_what_is_proved(case):
    player = begin("rivals shared", case, assistant="Deductions")
    player.play_until(lambda: player.is_at_turn() and player.sees("Accuse"))
    player.accuse_wrongly()
    reach(player, "Last Guess")
    proved = [name for name, row in notepad(player).items() if row[ENVELOPE] == "(!)"]
    assert all(not has(sum(hands(player.session)), RIVALS_NAMES.index(name)) for name in proved)
    player.open_extra("Hint")
    assert player.sees("Nothing is proved") == (not proved)
    assert player.sees("Only ") == (len(proved) == 1)
    assert player.sees("You have proved") == (len(proved) == 2)


def test_the_hint_says_when_the_asker_has_seen_the_card_to_show():
    case = Staged()
    card = members(case.hands[0] & SUSPECTS)[0]
    _, weapon, room = case.solution
    for is_second_time in (False, True):
        case.wait_for(1)
        case.enter(room, seat=1)
        case.answer(protocol.SUGGEST, mask_of((card, weapon, room)))
        player = case.resume()
        reach(player, "Disprove the Suggestion")
        player.open_extra("Hint")
        assert player.sees("Mustard has seen it already") == is_second_time
        case.answer(protocol.SHOW, 1 << card)
        case.pass_turn()


def debrief_pages(player):
    player.choose("Debrief")
    pages = []
    while player.title.startswith("Debrief"):
        check_layout(player.session)
        if not player.sees("Step "):
            pages.append(" ".join(player.session.text()))
        player.press("a")
    return pages


def test_the_debrief_shows_every_hand():
    player = six_people(1)
    player.play_to_end()
    pages = debrief_pages(player)
    for seat, hand in enumerate(hands(player.session)):
        cards = " ".join(NAMES[card] for card in members(hand))
        assert f"{NAMES[seat]} {cards}" in pages[6 + seat // 3]


def test_the_debrief_explains_the_proof_before_it_goes_on():
    player = six_people(1)
    player.play_to_end()
    player.choose("Debrief")
    while not player.sees("How?"):
        player.press("right")
    player.press("a")
    assert player.sees("Step 1/")


def test_the_hint_offers_to_prove_what_the_notepad_has_missed_and_is_right():
    player = six_people(3, device_shows=True)
    offers = set()
    while len(offers) < 2:
        assert player.play_until(lambda: player.is_at_turn() and player.sees("Roll"))
        player.open_extra("Hint")
        text = " ".join(player.session.text())
        if offer := re.search(r"Your clues prove (?:the )?([^.]+) (guilty|innocent)\.", text):
            is_dealt = has(sum(hands(player.session)), NAMES.index(offer[1]))
            assert is_dealt == (offer[2] == "innocent")
            offers.add(offer[1])
        player.press("b")
        if offer:
            assert notepad(player)[offer[1]][ENVELOPE] == ("[x]" if is_dealt else "[o]")
        player.step()


def test_one_press_ticks_a_card_under_a_seat_and_strikes_it_out_everywhere():
    player = begin("classic", 12)
    name = next(name for name, row in notepad(player).items() if row[ENVELOPE] == ".")
    mark(player, name, 3)
    assert notepad(player)[name] == ["[x]", "(x)", "[x]", "[+]", "[x]", "[x]", "[x]"]
    reach(player, "Make a Suggestion")
    assert player.sees(f"{name} x")
    assert not player.selected.startswith(name)
    mark(player, name, 3, times=3)
    assert notepad(player)[name] == [".", "(x)", *["."] * 5]


def test_a_tick_that_a_pass_has_disproved_strikes_nothing_out():
    player = begin("classic", 7)
    mark(player, "Mustard", 5)
    assert notepad(player)["Mustard"][ENVELOPE] == "[x]"
    play_on(player, 90)  # by when Peacock has passed on it
    assert notepad(player)["Mustard"][ENVELOPE] != "[x]"


def test_on_a_number_the_three_cards_are_seen_together_and_a_tick_settles_the_show():
    player = begin("classic", 3)
    play_on(player, 40)
    rows = notepad(player)
    number, seat, named = next(
        (number, seat, named)
        for number, seat, named in unseen_shows(player.session)
        if sum(rows[NAMES[card]][1 + seat] == str(number) for card in members(named)) > 1
    )
    cells = {NAMES[card]: rows[NAMES[card]][1 + seat] for card in members(named)}
    name = next(name for name, cell in cells.items() if cell == str(number))
    player.press("select")
    player.point_at(name)
    player.press(*["right"] * (1 + seat))
    assert player.sees(f"{NAMES[seat]} showed one of")
    assert player.sees(", ".join("x" * (cell == "(x)") + name for name, cell in cells.items()))
    player.press("a", "b")
    assert str(number) not in [row[1 + seat] for row in notepad(player).values()]
    player.open_extra("Case Log")
    while not player.sees(f"#{number} "):
        player.press("up")
    assert player.sees(f"{NAMES[members(named)[0]]}, #{number} ")


@pytest.mark.parametrize("is_puzzle", [False, True])
def test_the_notepad_and_the_log_open_each_other(is_puzzle):
    player = open_puzzle(boot(), 1) if is_puzzle else begin("classic")
    before = player.session.frame()
    player.press("select", "select", "select")
    assert player.sees("Select:Log")
    for way_back in ("a", "select"):
        player.press("select")
        assert player.title == "Case Log"
        player.press(way_back)
        assert player.sees("Select:Weapons")
        player.press("select", "select")
    player.press("b")
    assert player.session.frame() == before


def test_a_hint_that_is_declined_costs_nothing():
    player = begin("classic")
    player.open_menu()
    player.choose("Hint")
    player.choose("No")
    assert player.is_at_turn()
    assert not read_save(player.session.memory).was_helped(0)


@pytest.mark.parametrize("game", ["classic", "rivals"])
def test_a_hint_to_roll_says_where_to_go(game):
    player = begin(game)
    player.open_extra("Hint")
    goal = re.search(r"Roll, and head for (?:the )?([^.]+)\.", " ".join(player.session.text()))
    hand = hands(player.session)[0]
    assert (
        goal[1] in NAMES[12:] if game == "classic" else not has(hand, RIVALS_NAMES.index(goal[1]))
    )


@pytest.mark.parametrize(("worth_of_study", "room"), [(1000, "Lounge"), (9000, "Study")])
def test_a_roll_is_advised_towards_a_near_room_unless_a_far_one_is_worth_much_more(
    worth_of_study, room
):
    boot()  # for the stand-ins, which the console imports
    from handheld.console import CardNames

    view = view_of(1, CardNames(list(NAMES), list(NAMES), 0))
    pawns = {view.knowledge.me: Classic(Edition(CLASSIC), 1).pawns[0]}  # Scarlet's start
    adviser = SimpleNamespace(pawns=pawns, plan=([1000] * 8 + [worth_of_study], None))
    assert Advice(view, adviser, []).goal(protocol.ROLL) == f"the {room}"
