"""The screens outside a case: setting one up, people's names, settings and help."""

import pytest

from engine import protocol
from engine.cards import count
from engine.edition import CLASSIC
from engine.save.layout import SETUP_AT, STATS_AT
from engine.save.roster import known_names
from engine.save.setup import PERSON, PRACTICE, Setup
from playing import SIZES, begin, boot, check_layout, line_up_rivals, reach, resume, spell
from pocket_sleuth import Case
from pocket_sleuth.simulator.host import Host
from workshop.player import SUSPECTS
from workshop.saves import read_save


def hand_sizes(session):
    return {seat: count(hand) for kind, seat, hand, _ in session.events if kind == protocol.DEALT}


def test_four_presses_of_a_start_a_case_against_five_computers():
    player = boot()
    player.choose("Classic")
    player.press("a", "a", "a")
    assert hand_sizes(player.session) == dict.fromkeys(range(6), 3)
    assert player.title == "Murder at Crumb Towers"
    player.press("a")
    assert player.title == "Scarlet's Hand"


@pytest.mark.parametrize("board", SIZES)
def test_the_title_holds_all_its_items(board):
    player = boot(board=board)
    player.start_rivals("Easy")
    player.session.power()
    check_layout(player.session)
    assert player.sees("> Continue Classic Rivals Casebook Companion How to Play Stats Settings")
    player.choose("Casebook")
    player.press("b")
    assert player.selected == "Casebook"


def test_three_friends_start_a_case_with_no_computers_in_a_few_presses():
    player = boot()
    player.choose("Classic")
    player.press("a", "up", "up", "up", "a")  # Scarlet, Friends
    player.press("a", "a", "a", "a", "a")  # three, two more suspects, Begin, the device picks
    player.press("a")  # the murder
    assert player.title == "Pass to Scarlet"
    assert hand_sizes(player.session) == {0: 6, 1: 6, 2: 6}


@pytest.mark.parametrize("empty", [(1,), (0, 4), (1, 2, 5)])
def test_c16_a_case_with_empty_seats_is_dealt_as_on_a_pc_and_plays_to_its_debrief(empty):
    seats = [seat for seat in range(6) if seat not in empty]
    player = boot(21)
    player.change_settings(speed="Instant", assistant="Deductions")
    player.start_classic("Hard", ["Green"], empty=[SUSPECTS[seat] for seat in empty])
    player.play_until(player.is_at_turn)
    player.press("select")
    assert player.title.split()[-len(seats) - 1 :] == ["Envelope"] + [SUSPECTS[s] for s in seats]
    player.press("b")
    player.open_extra("Hint")
    resume(player)
    player.play_to_end()
    dealt = Case("classic", 21, seats=seats).record()[: len(seats) + 7]
    assert player.session.record[: len(dealt)] == dealt
    player.choose("Debrief")
    while player.title.startswith("Debrief"):
        check_layout(player.session)
        player.press("a")


@pytest.mark.parametrize(
    ("players", "objection"),
    [
        ({"Scarlet": "Hard"}, "Seat at least one person"),
        (dict.fromkeys(SUSPECTS[2:], "Empty"), "Fill at least three seats"),
    ],
)
def test_a_table_that_cannot_play_does_not_begin(players, objection):
    player = boot()
    player.choose("Classic")
    player.press("a")
    player.choose("More Options")
    for suspect, value in players.items():
        player.set_option(suspect, value)
    player.choose("Begin")
    assert player.sees(objection)


def test_a_case_number_is_shown_again_and_gives_that_deal():
    player = boot(None)
    player.choose("Rivals")
    player.choose("Easy")
    assert player.sees("Who starts You")
    player.choose("Case number")
    player.press("down", "left", "up", "up", "a")
    assert player.selected == "Case number 900002"
    player.choose("Begin")
    player.play_to_end()
    assert player.session.record[:15] == Case("rivals", 900002).record()[:15]


def test_random_cases_differ():
    hands = set()
    for _ in range(3):
        player = boot(None)
        player.start_rivals("Easy")
        hands.add(player.session.events[0])
    assert len(hands) > 1


def test_with_several_people_the_device_picks_shown_cards_unless_they_say_otherwise():
    player = boot()
    line_up_rivals(player)
    player.choose("Begin")
    assert (player.title, player.selected) == ("Who Picks Shown Cards?", "The Device")


def test_names_and_the_head_to_head_score_survive_the_switch():
    player = boot(3)
    line_up_rivals(player)
    spell(player, "Fox", "Ada")
    spell(player, "Owl", "Bea")
    player.choose("Begin")
    player.press("a")
    resume(player)
    assert player.title == "Pass to Ada"
    wins = [0, 0]
    for choice in ("Rematch", "Rematch", "Title"):
        reach(player, "Case Closed")
        wins[player.session.events[-1][1]] += 1
        assert player.sees(f"Ada {wins[0]}, Bea {wins[1]}")
        player.choose(choice)
    player.session.power()
    line_up_rivals(player)
    assert player.sees(f"Head to head Ada {wins[0]}, Bea {wins[1]}")


def test_the_score_follows_the_person_whoever_starts():
    player = boot(3)
    line_up_rivals(player)
    spell(player, "Owl", "Bea")
    player.set_option("Who starts", "Bea")
    player.choose("Begin")
    player.press("a", "a")
    assert player.title == "Pass to Bea"
    player.play_to_end()
    has_won = player.sees("Bea wins")
    player.choose("Title")
    line_up_rivals(player)
    assert player.sees(f"Fox {int(not has_won)}, Bea {int(has_won)}")


def test_a_known_name_is_a_press_away_and_two_people_cannot_share_one():
    player = boot()
    line_up_rivals(player)
    spell(player, "Fox", "Ada")
    spell(player, "Owl", "Ada")
    assert player.sees("is called Ada")
    player.press("a")
    assert player.selected == "Owl No name"
    player.set_option("Fox", "No name")
    player.point_at("Owl")
    player.press("right")
    assert player.selected == "Owl Ada"


@pytest.mark.parametrize("is_on", [True, False])
def test_sound_and_lights_follow_their_settings(is_on):
    player = boot()
    player.change_settings(sound="Loud" if is_on else "Off", lights="On" if is_on else "Off")
    session = player.session
    session.sounds.clear()
    player.start_rivals()
    player.play_to_end()
    colours = {glow.colours for glow in session.lights if any(glow.colours)}
    assert len(colours) == (2 if is_on else 0)
    assert any(sound.hertz for sound in session.sounds) == is_on
    assert not any(any(glow.colours) for glow in session.lights[-1:])


def test_settings_survive_the_switch_and_list_only_what_the_board_has():
    player = boot()
    player.change_settings(brightness="40%")
    player.session.power()
    assert player.session.machine.display.brightness == pytest.approx(0.4)
    player = boot(board="ugame22")
    player.choose("Settings")
    assert player.sees("Assistant Facts")
    assert not player.sees("Lights")
    assert not player.sees("Brightness")


def after_a_case_between(*names):
    player = boot(3)
    line_up_rivals(player)
    for pawn, name in zip(("Fox", "Owl"), names, strict=True):
        spell(player, pawn, name)
    player.choose("Begin")
    player.press("a")
    player.play_to_end()
    player.choose("Title")
    return player


def test_a_set_up_that_is_given_up_changes_nothing_however_many_names_it_tried():
    player = after_a_case_between("A", "B")
    player.start_rivals()
    player.press("a", "start", "a")
    player.open_extra("Back to Title")
    before = read_save(player.session.memory)
    line_up_rivals(player)
    for name in "CDEFGHI":
        spell(player, "Owl", name)
    spell(player, "Fox", "B")
    assert player.selected == "Fox B"
    player.press("b", "b")
    player.change_settings(speed="Brisk")  # which saves
    after = read_save(player.session.memory)
    assert after.record[STATS_AT:SETUP_AT] == before.record[STATS_AT:SETUP_AT]
    resume(player)
    assert player.title == "Pass to A"


def test_a_seventh_name_replaces_someone_with_no_score_and_otherwise_asks():
    player = after_a_case_between("A", "B")
    for newcomers, is_played in ("C", True), ("D", False), ("E", True), ("F", True), ("G", True):
        line_up_rivals(player)
        spell(player, "Owl", newcomers)
        player.choose("Begin")
        assert player.title == "Who Picks Shown Cards?", newcomers
        player.press("a")
        if player.title == "New Case":
            player.choose("Yes")
        if is_played:
            player.play_to_end()
        player.session.power()
    assert known_names(read_save(player.session.memory)) == list("ABCGEF")
    line_up_rivals(player)
    spell(player, "Owl", "H")
    player.choose("Begin")
    assert (player.sees("Forget B, and their scores?"), player.selected) == (True, "No")
    check_layout(player.session)
    player.press("a")
    assert player.selected == "Begin"
    player.press("a")
    player.choose("Yes")
    player.press("a")
    assert known_names(read_save(player.session.memory)) == list("AHCGEF")


def test_nobody_can_take_the_name_of_another_seats_pawn():
    player = boot()
    line_up_rivals(player)
    spell(player, "Fox", "Owl")
    assert player.sees("is called Owl")
    check_layout(player.session)


@pytest.mark.parametrize("board", ["pygamer", "hack_club_sprig"])
def test_after_five_minutes_all_is_dark_and_the_waking_press_does_nothing_else(board):
    player = begin("classic", board=board)
    machine, screen = player.session.machine, player.session.text()
    lit = machine.colours
    player.session.wait(299000)
    assert (machine.display.brightness > 0, machine.colours) == (True, lit)
    player.session.wait(2000)
    assert (machine.display.brightness, any(machine.colours)) == (0, False)
    assert not machine.is_amplifying
    player.press("a")
    assert (machine.display.brightness, machine.colours) == (1, lit)
    assert player.session.text() == screen


def test_a_low_battery_has_a_sign_that_goes_only_once_it_has_recovered():
    player = boot()

    def has_sign(millivolts):
        player.session.machine.millivolts = millivolts
        player.choose("Stats")
        parts = len(player.session.scene())
        player.press("b")
        return parts

    plain = has_sign(3900)
    levels = (3600, 3500, 3600, 3800, 0)
    assert [has_sign(level) > plain for level in levels] == [False, True, True, False, False]


def test_the_screen_dims_after_a_minute_and_the_waking_press_does_nothing_else():
    player = boot()
    display = player.session.machine.display
    player.session.wait(59000)
    assert display.brightness == 1
    player.session.wait(2000)
    assert display.brightness < 0.1
    player.press("a")
    assert (display.brightness, player.title) == (1, "Pocket Sleuth")


@pytest.mark.parametrize("board", SIZES)
def test_every_blurb_fits(board):
    player = boot(board=board)

    def read_every_row():
        for _ in range(7):
            check_layout(player.session)
            assert not player.sees("~")
            player.press("down")

    player.choose("Settings")
    for _ in range(3):
        read_every_row()
        player.press("right")
    player.press("b")
    player.choose("Rivals")
    read_every_row()
    player.choose("Two Players")
    player.choose("Begin")
    read_every_row()
    player.press("b", "b", "b")
    player.choose("Classic")
    player.press("a")
    read_every_row()
    player.choose("Friends")
    read_every_row()
    player.choose("Six")
    player.choose("Begin")
    read_every_row()


@pytest.mark.parametrize("board", [*SIZES, "ugame22", "hack_club_sprig"])
def test_every_page_of_how_to_play_fits_and_names_the_boards_own_buttons(board):
    player = boot(board=board)
    player.choose("How to Play")
    pages = []
    for topic in ("Classic", "Rivals", "Notepad", "Buttons", "Stars"):
        player.choose(topic)
        while player.sees(":Page"):
            check_layout(player.session)
            pages.append(" ".join(player.session.text()))
            player.press("a")
    assert len(pages) == 9
    assert any("Select" in page for page in pages) == (board == "pygamer")


def test_a_name_may_have_accents_and_keeps_them_through_a_power_cut():
    player = boot()
    line_up_rivals(player)
    player.choose("Fox")
    player.press("up", "right", "left", "start")
    player.press("right", "right", "left", "start")
    player.press("up", "up", "left", *["start"] * 4, "a")
    assert player.selected == "Fox Éßä"
    player.choose("Fox")
    player.press("b")
    player.choose("Begin")
    player.press("a", "a")
    assert player.title == "Pass to Éßä"
    player.session.power()
    player.choose("Continue")
    assert player.title == "Pass to Éßä"


@pytest.mark.parametrize("name", ["Alice", "Zorro", "Mumbo", "Jo Jo"])
def test_a_name_of_five_letters_takes_sixteen_presses_at_most(name):
    player = boot()
    line_up_rivals(player)
    player.point_at("Fox")
    before = len(player.presses) + 1  # which opens it
    spell(player, "Fox", name)
    assert player.selected == f"Fox {name}"
    assert len(player.presses) - before <= 16


def test_every_letter_can_be_spelt_and_b_rubs_out_and_a_name_stops_at_eight():
    player = boot()
    line_up_rivals(player)
    for name in ("Abcdefg", "Hijklmn", "Opqrstu", "Vwxyz"):
        spell(player, "Fox", name)
        assert player.selected == f"Fox {name}"
    player.press("a", *["up", "down"] * 9)
    check_layout(player.session)
    player.press("b", "b", "left", "b", "a")
    assert player.selected == "Fox Gggggg"


def test_habits_are_told_of_the_rivals_that_have_them_and_not_of_ones_own_suspect():
    player = boot()
    player.choose("Classic")
    assert not player.sees("bluffs")
    player.press("a")
    player.choose("Hard")
    assert player.title == "Know Your Rivals"
    assert (player.sees("Mustard Gambles"), player.sees("Scarlet")) == (True, False)
    check_layout(player.session)
    player.press("b")
    player.choose("Expert")
    assert player.title == "Murder at Crumb Towers"


@pytest.mark.parametrize(
    ("board", "words"),
    [("pygamer", "Select: notepad. Start: menu."), ("ugame22", "Z: notepad. Z again: menu.")],
)
def test_how_to_play_names_the_buttons_that_this_handheld_has(board, words):
    player = boot(board=board)
    player.choose("How to Play")
    player.choose("Buttons")
    assert player.sees(words)


def test_b_goes_back_a_friend_at_a_time():
    player = boot()
    player.choose("Classic")
    player.press("a")
    player.choose("Friends")
    titles = [player.title]
    player.press("b")
    assert player.title == "Difficulty"
    player.press("a", "a")
    titles.append(player.title)
    player.press("a")
    assert player.title not in titles
    player.press("b")
    assert player.title == titles[-1]
    player.press("b")
    assert player.title == "Difficulty"


def test_a_case_that_the_host_offers_begins_at_once_and_is_for_practice(monkeypatch):
    setup = Setup(CLASSIC, [PERSON, 0, 0, 0, 0, 0])
    setup.number = 123
    offers = [setup]
    monkeypatch.setattr(Host, "offered_case", lambda _host: offers.pop() if offers else None)
    player = boot()
    saved = read_save(player.session.memory).setup
    assert (player.title, saved.number, saved.kind) == ("Murder at Crumb Towers", 123, PRACTICE)
