"""Check, under Settings."""

import platform

import pytest

from flashed import SAVE, flashed_drive
from handheld import __version__
from playing import SIZES, begin, boot, check_layout
from pocket_sleuth.simulator.host import Host
from words import sentences


def open_check(part, **options):
    player = boot(**options)
    player.choose("Settings")
    player.choose("Check")
    player.choose(part)
    check_layout(player.session)
    return player


@pytest.mark.parametrize("board", SIZES)
def test_the_report_says_what_the_game_has_found(board):
    player = open_check("Report", board=board, drive=flashed_drive())
    battery = "Battery 3899 mV" if board == "pygamer" else "Battery Not known"
    expected = {f"Board {board}", battery, "Saves go to The drive"}
    expected |= {f"Firmware {platform.python_version()}", f"Game {__version__}"}
    assert expected <= set(player.session.text())
    assert player.sees("All is well")


def test_the_report_times_a_redraw():
    def draw_slowly(session):
        session.machine.now_ms += 77

    assert open_check("Report", on_frame=draw_slowly).sees("Redraw 77 ms")


def test_the_report_says_why_saves_go_to_nvm():
    assert open_check("Report").sees("A computer has the drive")
    drive = flashed_drive()
    drive.remove(SAVE)
    player = open_check("Report", drive=drive)
    assert player.sees("Saves go to nvm")
    assert player.sees("is missing")


def test_every_reason_fits_the_report():
    from handheld.kit.lettering import wrap

    reasons = [words for key, words in sentences("check") if key.startswith("why_")]
    assert reasons
    for reason in reasons:
        assert len(wrap(reason, 39)) <= 3


@pytest.mark.parametrize(("board", "last"), [("pygamer", "Select +1"), ("ugame22", "Z +1")])
def test_each_button_is_counted_and_b_twice_leaves(board, last):
    player = open_check("Buttons", board=board)
    player.press("b", "up", "up", "down", "left", "right", "a", "start", "select")
    assert player.sees("Up +2")
    assert player.sees(last)
    check_layout(player.session)
    player.press("b", "b")
    assert player.selected == "Buttons"


def test_sound_and_lights_are_tried_even_while_they_are_off_and_then_stay_off():
    player = boot()
    machine = player.session.machine
    player.change_settings(sound="Off", lights="Off")
    player.choose("Settings")
    player.choose("Check")
    player.choose("Sound")
    player.session.wait(3000)
    assert len([sound for sound in machine.sounds if sound.hertz][-7:]) == 7
    player.press("b")
    player.choose("Lights")
    colours = []
    for _ in range(3):
        colours.append(machine.colours[0])
        player.press("a")
    assert (colours, machine.colours[0]) == ([0x0F0000, 0x000F00, 0x00000F], 0)
    player.press("b", "b")
    machine.sounds.clear()
    player.start_classic()
    player.session.wait(3000)
    assert not machine.sounds


@pytest.mark.parametrize("board", SIZES)
def test_each_colour_is_named(board):
    assert open_check("Colours", board=board).session.text()[1:4] == ["Red", "Green", "Blue"]


def test_a_case_has_no_room_for_it():
    player = begin("classic")
    player.open_extra("Settings")
    assert not player.sees("Check")


def test_a_plays_the_sound_again():
    player = open_check("Sound")
    player.session.wait(3000)
    notes = [hertz for _, hertz in player.session.sounds]
    player.press("a")
    player.session.wait(3000)
    assert [hertz for _, hertz in player.session.sounds] == notes * 2 != []


def test_a_browser_has_no_report(monkeypatch):
    monkeypatch.setattr(Host, "is_browser", True)
    player = open_check("Buttons")
    player.press("b", "b")
    assert (player.title, player.sees("Report")) == ("Check", False)
