"""The device's hardware files, against fakes of each board's pins."""

import importlib

import pytest

from engine.save import Save
from handheld.hardware.families import FAMILIES, connect
from handheld.kit import buttons
from pocket_sleuth.simulator.machine import Machine
from pocket_sleuth.simulator.memory import Memory
from pocket_sleuth.simulator.models import BUTTONS, DIRECTIONS, MODELS
from pocket_sleuth.simulator.session import connect as connect_fakes

every_board = pytest.mark.parametrize("board_id", MODELS)
CENTRE = 32768


def switch_on(board_id, like=None):
    model = MODELS[like or board_id]
    machine = Machine(board_id, model, Memory(model.memory_size, bytearray()), lambda: None)
    connect_fakes(machine)
    return machine


def speaker_of(device):
    from handheld.kit.sound import Speaker  # it needs the fakes

    return Speaker(device)


def presses_during(machine, device, length_ms, speaker=None):
    """Poll as the runner does, and return the times of the presses, from now."""
    times = []
    for elapsed in range(0, length_ms, 10):
        if speaker:
            speaker.update()
        if device.press():
            times.append(elapsed)
        machine.now_ms += 10
    return times


def test_every_board_has_a_family_and_a_model():
    assert FAMILIES.keys() == MODELS.keys()


def test_an_unknown_board_is_left_alone():
    machine = switch_on("feather_m4_express", like="pygamer")
    assert connect() is None
    assert not machine.claimed


@every_board
def test_each_button_arrives_once_as_itself(board_id):
    machine, device = switch_on(board_id), connect()
    assert device.press() == 0
    for name in BUTTONS:
        button = getattr(buttons, name.upper())
        expected = button if name in machine.model.buttons else 0
        assert device.buttons & button == expected
        machine.hold(name, True)
        assert [device.press(), device.press()] == [expected, 0]
        machine.hold(name, False)
        assert device.press() == 0


@every_board
def test_connecting_finds_the_display_and_leaves_the_memory_untouched(board_id):
    machine, device = switch_on(board_id), connect()
    assert device.display is machine.display
    assert machine.memory.writes == 0


@every_board
@pytest.mark.parametrize("start_ms", [0, 65_300], ids=["at boot", "as the clock wraps"])
def test_only_directions_repeat_and_only_while_held(board_id, start_ms):
    machine, device = switch_on(board_id), connect()
    for name in MODELS[board_id].buttons:
        machine.now_ms = start_ms
        machine.hold(name, True)
        expected = [0, 350, 460, 570] if name in DIRECTIONS else [0]
        assert presses_during(machine, device, 600) == expected
        machine.hold(name, False)
        assert presses_during(machine, device, 600) == []


def test_taps_made_while_the_game_is_busy_are_kept_in_order():
    machine, device = switch_on("pybadge"), connect()
    for name in ("down", "a", "b"):
        machine.hold(name, True)
        machine.hold(name, False)
    machine.now_ms += 2000
    assert [device.press() for _ in range(4)] == [buttons.DOWN, buttons.A, buttons.B, 0]


def test_a_release_lost_from_a_full_queue_does_not_repeat_for_ever():
    machine, device = switch_on("pybadge"), connect()
    machine.hold("b", True)
    for down in [True, False] * 40:
        machine.hold("down", down)
    assert len(presses_during(machine, device, 3000)) == 33


@pytest.mark.parametrize(
    ("pin", "sign", "button"),
    [
        ("JOYSTICK_X", -1, buttons.LEFT),
        ("JOYSTICK_X", 1, buttons.RIGHT),
        ("JOYSTICK_Y", -1, buttons.UP),
        ("JOYSTICK_Y", 1, buttons.DOWN),
    ],
)
def test_the_joystick_has_hysteresis(pin, sign, button):
    machine, device = switch_on("pygamer"), connect()
    seen = []
    for tilt in (14000, 16000, 11000, 16000, 9000, 14000, 16000):
        machine.stick[pin] = CENTRE + sign * tilt
        seen.append(device.press())
    assert seen == [0, button, 0, 0, 0, 0, button]


def test_a_diagonal_is_one_press_and_a_flick_across_the_centre_another():
    machine, device = switch_on("pygamer"), connect()
    seen = []
    for across, down in ((20000, 25000), (26000, 24000), (0, -30000)):
        machine.stick.update(JOYSTICK_X=CENTRE + across, JOYSTICK_Y=CENTRE + down)
        seen.append(device.press())
    assert seen == [buttons.DOWN, 0, buttons.UP]


def test_a_joystick_held_at_boot_does_not_become_the_centre():
    machine = switch_on("pygamer")
    machine.hold("left", True)
    device = connect()
    device.press()
    machine.hold("left", False)
    assert presses_during(machine, device, 1000) == []


@every_board
def test_a_cue_plays_by_the_clock_and_ends_in_silence(board_id):
    machine, device = switch_on(board_id), connect()
    machine.now_ms = start = 65_500  # the clock wraps during the first note
    speaker = speaker_of(device)
    speaker.play(bytes((69, 5, 0, 2, 81, 3, 60, 4)))
    assert machine.now_ms == start
    assert speaker.is_playing()
    presses_during(machine, device, 500, speaker)
    assert not speaker.is_playing()
    heard = [(at_ms - start, hertz) for at_ms, hertz in machine.sounds]
    assert heard == [(0, 440), (50, 0), (70, 880), (100, 262), (140, 0)]


@every_board
def test_a_cue_replaces_the_one_playing(board_id):
    machine, device = switch_on(board_id), connect()
    speaker = speaker_of(device)
    for cue in (bytes((69, 3, 70, 50)), bytes((81, 2))):
        speaker.play(cue)
        presses_during(machine, device, 20, speaker)
    presses_during(machine, device, 2000, speaker)
    assert machine.sounds == [(0, 440), (30, 880), (50, 0)]


@every_board
def test_each_volume_is_louder_than_the_last(board_id):
    machine, device = switch_on(board_id), connect()
    loudness = []
    device.amplify(True)
    for device.volume in (1, 2, 3):
        device.tone(69)
        loudness.append(machine.loudness)
    assert 0 < 2 * loudness[0] < loudness[1] < loudness[2] / 2


@pytest.mark.parametrize("board_id", ["pygamer", "pybadge", "ugame22", "hack_club_sprig"])
def test_the_amplifier_is_on_before_a_cue_stays_on_between_footsteps_and_then_goes_off(board_id):
    machine, device = switch_on(board_id), connect()
    speaker, states = speaker_of(device), []
    assert not machine.is_amplifying
    for _ in range(3):
        speaker.play(bytes((60, 1, 0, 5, 72, 2)))
        for _ in range(50):
            states.append(machine.is_amplifying)
            presses_during(machine, device, 10, speaker)
    assert all(states)
    assert [hertz for _, hertz in machine.sounds] == [262, 0, 523, 0] * 3
    presses_during(machine, device, 1000, speaker)
    assert not machine.is_amplifying


def test_a_pygamers_headphones_sound_in_both_ears():
    machine, device = switch_on("pygamer"), connect()
    device.amplify(True)
    device.tone(69)
    assert (machine.hertz, machine.ears) == (440, 2)


def test_the_ugame_amplifier_is_set_to_quiet():
    machine = switch_on("ugame22")
    connect()
    assert machine.driven_high == {"GAIN"}


@every_board
def test_lights_glow_gently_in_the_right_colour(board_id):
    machine, device = switch_on(board_id), connect()
    count = machine.model.lights
    assert device.has_lights == bool(count)
    device.light(0xF08030)
    assert machine.colours == (0x0F0803,) * count
    device.light(0)
    assert machine.colours == (0,) * count


@every_board
def test_waking_returns_to_the_chosen_brightness(board_id):
    machine, device = switch_on(board_id), connect()
    can_dim = machine.model.can_dim
    assert device.can_dim == can_dim
    device.brightness = 60
    assert device.rest(1) == can_dim
    assert machine.display.backlight == (0.04 if can_dim else 1)
    assert not device.rest(0)
    assert machine.display.backlight == (0.6 if can_dim else 1)


def test_the_fakes_refuse_what_a_board_refuses():
    switch_on("pygamer")
    board, keypad = map(importlib.import_module, ("board", "keypad"))
    connect()
    with pytest.raises(ValueError, match="in use"):
        connect()
    with pytest.raises(TypeError):
        keypad.ShiftRegisterKeys(board.BUTTON_CLOCK, board.BUTTON_OUT, board.BUTTON_LATCH, 4, True)
    with pytest.raises(ImportError):
        importlib.import_module("audiopwmio")

    switch_on("ugame22")
    assert not hasattr(board, "NEOPIXEL")
    with pytest.raises(ImportError):
        importlib.import_module("audioio")
    with pytest.raises(RuntimeError):
        board.DISPLAY.brightness = 0.5

    switch_on("pajenicko_picopad")
    with pytest.raises(AttributeError):
        importlib.import_module("pwmio").PWMOut(board.AUDIO).frequency = 440


def test_the_clock_wraps_soon_after_each_boot():
    machine = switch_on("pygamer")
    for _boot in range(2):
        machine.now_ms += 65_535
        assert machine.ticks_ms() == 2**29 - 1
        machine.now_ms += 1
        assert machine.ticks_ms() == 0
        machine.reset()


def test_an_unknown_board_is_pointed_to_the_manual(capsys):
    switch_on("feather_m4_express", like="pygamer")
    with pytest.raises(SystemExit):
        start_game()
    assert "docs/boards.md" in capsys.readouterr().out


def start_game():
    from handheld.keeper import Keeper  # these need the fakes
    from handheld.start import start

    save = Save()
    return start(save, Keeper(save.record))


@every_board
@pytest.mark.parametrize("turned", [90, 180, 270])
def test_a_display_that_the_last_program_turned_is_turned_back(board_id, turned):
    machine = switch_on(board_id)
    machine.display.rotation = (machine.model.rotation + turned) % 360
    start_game()
    assert machine.display.rotation == machine.model.rotation
    assert (machine.display.width, machine.display.height) == machine.model.size


def test_a_backlight_that_the_last_program_took_from_the_display_is_switched_on():
    machine = switch_on("pygamer")
    machine.display.can_dim = False
    start_game()
    assert "TFT_LITE" in machine.driven_high


def test_a_display_of_an_unknown_size_gets_a_message(capsys):
    machine = switch_on("pygamer")
    machine.display.width, machine.display.height = 128, 64
    with pytest.raises(SystemExit):
        start_game()
    assert "128 x 64" in capsys.readouterr().out


@every_board
def test_neither_the_display_nor_a_pc_acts_of_its_own_accord(board_id):
    machine = switch_on(board_id)
    start_game()
    assert not machine.display.auto_refresh
    assert not machine.runtime.autoreload


def test_the_amplifier_lingers_for_a_second_from_the_end_of_a_long_note():
    machine, device = switch_on("pygamer"), connect()
    speaker = speaker_of(device)
    speaker.play(bytes((60, 90)))
    presses_during(machine, device, 900 + 1000, speaker)
    assert machine.is_amplifying
    presses_during(machine, device, 20, speaker)
    assert not machine.is_amplifying
