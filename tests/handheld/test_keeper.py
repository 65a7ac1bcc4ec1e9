"""Where saves go: cuts in mid-write, wear, computers, damaged files, and restarts."""

from types import SimpleNamespace

import pytest

from engine.protocol import ROLL
from engine.save import layout
from engine.save.setup import PERSON
from flashed import SAVE, flashed_drive, owners_files, saved_count
from handheld.save_file import FILE_BYTES, MARGIN
from playing import GAMES, boot, reach, resume
from pocket_sleuth.save_format import newest_record
from pocket_sleuth.simulator import fakes
from pocket_sleuth.simulator.drive import FOLDERS_BLOCK
from pocket_sleuth.simulator.machine import Restart
from saved import SAVES, memory_with, with_bytes
from staging import ALONE, Staged
from workshop.saves import read_save, write_save


def on_battery(drive=None, **options):
    return boot(drive=drive or flashed_drive(), **options)


def count(player):
    return saved_count(player.session.machine.drive, player.session.memory)


def in_a_case(**options):
    player = on_battery(**options)
    player.start_classic("Easy")
    reach(player, "Card Shown")
    return player


def is_continued_at(player, screen):
    resume(player)
    return player.session.text() == screen


@pytest.mark.parametrize("offset", range(8))
@pytest.mark.parametrize("length", [700, 1500, layout.SIZE - 8])
def test_a_cut_at_any_erase_loses_only_that_save_and_changes_nothing_else(offset, length):
    case = Staged((PERSON, PERSON, PERSON, *ALONE[3:]))
    while case.save.end < length and not case.save.is_full():
        case.pass_turn()
    write_save(case.save, case.memory)
    drive, cuts = flashed_drive(offset), []
    untouched = owners_files(drive)
    player = on_battery(drive, memory=case.memory)

    def cut(drive):
        assert owners_files(drive) == untouched
        cuts.append(saved_count(drive, b""))

    drive.on_erase = cut
    player.choose("Settings")
    for _ in range(25):  # twice round the file
        before, cuts[:] = count(player), []
        player.press("right")
        assert (set(cuts), count(player)) == ({before}, before + 1)
    assert player.session.writes == 0


@pytest.mark.parametrize("game", ["classic", "rivals", "rivals shared"])
def test_no_block_is_erased_by_more_than_a_tenth_of_the_saves(game):
    player = on_battery()
    player.change_settings(speed="Instant", clues="Timed")
    cases = 6
    for _ in range(cases):
        player.session.power()
        GAMES[game](player)
        player.play_to_end()
    erases = [player.session.writes, *player.session.machine.drive.erases.values()]
    assert max(erases) <= count(player) / 10 + 1


def test_a_case_begins_with_a_reload_and_takes_a_reset_only_once_the_file_is_open():
    screens = []
    player = on_battery(on_frame=lambda session: screens.append(" ".join(session.text())))
    machine = player.session.machine
    player.start_classic()
    assert machine.restarts == ["reload"]
    assert not any("restarting" in screen for screen in screens)
    player.play_to_end()
    player.choose("Title")
    assert machine.restarts == ["reload"]
    player.start_classic()
    assert machine.restarts == ["reload", "reset"]
    assert any("restarting" in screen for screen in screens)
    assert player.title == "Murder at Crumb Towers"
    assert FOLDERS_BLOCK not in machine.drive.erases


def test_a_heap_with_no_room_for_the_title_is_left_by_a_restart(monkeypatch):
    player = in_a_case()
    monkeypatch.setattr("handheld.app.has_room", lambda size: False)
    player.open_extra("Back to Title")
    assert player.session.machine.restarts == ["reload", "reset"]
    assert player.selected == "Continue"


def test_a_button_that_is_held_through_a_restart_does_not_skip_the_story():
    player = on_battery()
    player.session.machine.hold("a", True)
    player.session.wait(2000)
    assert player.title == "Murder at Crumb Towers"


def test_power_on_copies_the_file_to_nvm_once_and_so_outlasts_an_unzipped_game():
    player = in_a_case()
    session, screen = player.session, player.session.text()
    session.power()
    session.power()
    assert session.writes == 1
    session.machine.drive.put(SAVE, bytes(FILE_BYTES))
    assert is_continued_at(player, screen)
    assert saved_count(session.machine.drive, b"") == count(player) > 1


@pytest.mark.parametrize("left", [b"High scores: 1200", b"\xff" * 4096, b"PktSleut, torn"])
def test_the_save_outlasts_whatever_happens_to_nvm(left):
    player = in_a_case()
    screen = player.session.text()
    player.session.memory[: len(left)] = left
    assert is_continued_at(player, screen)


@pytest.mark.parametrize("name", SAVES)
def test_an_earlier_releases_save_is_copied_to_the_file_with_one_announced_reset(name, capsys):
    drive = flashed_drive()
    player = on_battery(drive, memory=memory_with(SAVES[name]))
    assert player.session.machine.restarts == ["reset"]
    assert "restarting" in capsys.readouterr().out
    _, copy = newest_record(drive.contents()[SAVE])
    assert copy == SAVES[name]
    player.session.memory[:8] = bytes(8)
    resume(player)
    assert player.play_until(player.is_at_turn)
    assert player.session.machine.restarts == ["reset", "reload"]


def test_a_computer_that_comes_in_mid_case_gets_the_file_to_itself():
    player = in_a_case()
    session, screen = player.session, player.session.text()
    drive = session.machine.drive
    session.machine.plug_in()
    session.wait(20)
    session.machine.plug_in(False)  # having replaced the file, in far less time than it could
    drive.put(SAVE, bytes(FILE_BYTES))
    flash = bytes(drive.flash)
    memory_then = bytearray(session.memory)
    player.play_to_end()
    assert drive.flash == flash
    assert is_continued_at(boot(memory=memory_then), screen)


def test_a_computer_that_is_there_as_a_case_restarts_gets_a_whole_copy_in_nvm():
    player = in_a_case()
    screen = player.session.text()
    player.open_extra("Back to Title")
    player.session.on_frame = lambda it: "reset" in it.machine.restarts and it.machine.plug_in()
    player.choose("Continue")
    assert is_continued_at(boot(memory=player.session.memory), screen)


def test_a_cut_in_a_save_while_a_computer_has_the_drive_goes_back_to_power_on():
    player = boot()
    player.start_classic("Easy")
    reach(player, "Card Shown")
    screen = player.session.text()
    player = on_battery(memory=player.session.memory)
    player.session.machine.plug_in()
    player.choose("Continue")
    player.play_until(player.is_moving)
    player.session.memory[:] = b"\xff" * len(player.session.memory)
    assert is_continued_at(player, screen)


def spoil_by_removing(drive):
    drive.remove(SAVE)


SPOILERS = {
    "missing": spoil_by_removing,
    "in pieces": lambda drive: drive.put(SAVE, bytes(FILE_BYTES), pieces=2),
    "too short": lambda drive: drive.put(SAVE, bytes(9000)),
    "web": lambda drive: drive.put("/settings.toml", b'CIRCUITPY_WEB_API_PASSWORD = "x"'),
    "a sleeping computer": lambda drive: setattr(drive, "is_held", True),
    "failing": lambda drive: setattr(drive, "is_failing", True),
    "worn out": lambda drive: setattr(drive, "is_worn", True),
}


@pytest.mark.parametrize("fault", SPOILERS)
def test_a_file_that_cannot_be_trusted_is_left_alone_and_nothing_is_lost_or_loops(fault):
    drive = flashed_drive()
    SPOILERS[fault](drive)
    flash = bytes(drive.flash)
    player = in_a_case(drive=drive)
    screen = player.session.text()
    for _ in range(2):
        assert is_continued_at(player, screen)
    assert len(player.session.machine.restarts) == 3  # one for each way into the case
    assert drive.flash == flash
    assert FOLDERS_BLOCK not in drive.erases


def test_firmware_that_is_too_new_to_be_known_does_not_write_the_drive(monkeypatch):
    boot()
    future = SimpleNamespace(implementation=SimpleNamespace(version=(11, 0, 0)))
    monkeypatch.setattr("handheld.keeper.sys", future)
    player = in_a_case()
    assert (bool(player.session.writes), player.session.machine.drive.erases) == (True, {})


@pytest.mark.parametrize("version", [9, 10])
def test_known_firmware_writes_the_drive(monkeypatch, version):
    boot()
    known = SimpleNamespace(implementation=SimpleNamespace(version=(version, 2, 0)))
    monkeypatch.setattr("handheld.keeper.sys", known)
    assert in_a_case().session.writes == 0


def test_a_web_password_that_the_firmware_cannot_read_still_keeps_the_game_off_the_drive(
    monkeypatch,
):
    def getenv(_key):
        raise ValueError

    monkeypatch.setattr(fakes.OS, "getenv", getenv)
    assert in_a_case().session.machine.drive.erases == {}


def test_a_damaged_newest_copy_gives_way_to_the_one_before():
    player = in_a_case()
    drive, last = player.session.machine.drive, count(player)
    _, record = newest_record(drive.contents()[SAVE])
    drive.flash[drive.flash.index(record) + 400] ^= 1
    player.session.power()
    assert (player.selected, count(player)) == ("Continue", last - 1)


@pytest.mark.parametrize(
    ("changes", "words"), [({14: 9, 28: 1}, "newer version"), ({8: 0, 9: 0}, "damaged")]
)
def test_a_copy_that_cannot_be_read_is_reported_and_stays_until_a_new_case(changes, words):
    record = bytearray(with_bytes(SAVES["version-2"], changes))
    record[8:10] = record[8:10] if words != "damaged" else bytes(2)
    drive = flashed_drive()
    drive.put(SAVE, (bytes(MARGIN) + record).ljust(FILE_BYTES, b"\0"))
    flash = bytes(drive.flash)
    player = on_battery(drive)
    assert player.sees(words)
    player.press("a")
    player.change_settings(speed="Brisk")
    assert drive.flash == flash
    player.start_classic()
    player.session.power()
    assert player.selected == "Continue"
    assert read_save(player.session.memory).settings.speed == 1


def test_a_case_is_not_begun_on_a_save_that_was_restored_behind_the_lobbys_back():
    player = on_battery()
    player.session.machine.plug_in()
    restored = with_bytes(SAVES["version-2"], {29: 1})
    player.session.machine.drive.put(SAVE, (bytes(MARGIN) + restored).ljust(FILE_BYTES, b"\0"))
    player.start_classic()
    assert player.selected == "Continue"


def stop_with(error, presses, monkeypatch):
    """Run as code.py does, and raise an error once these have been pressed."""
    machine = on_battery().session.machine
    from handheld import start
    from handheld.kit import loop

    machine.restart("reload")
    machine.console[0].hidden = True
    moves = [(button, down) for button in presses for down in (True, False)]

    def sleep(_seconds):
        if not moves:
            raise error
        machine.hold(*moves.pop(0))

    monkeypatch.setattr(loop.time, "sleep", sleep)
    with pytest.raises((Restart, type(error))) as raised:
        start.run()
    return machine, raised.value


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError("display")], ids=repr)
def test_python_never_ends_with_the_file_open_and_shows_why_first(error, monkeypatch, capsys):
    machine, raised = stop_with(error, ["down", "down", "down", "a", "right", "b"], monkeypatch)
    assert raised.how == "reset"
    assert type(error).__name__ in capsys.readouterr().err
    assert machine.display.root_group is machine.console
    assert not machine.console[0].hidden
    assert FOLDERS_BLOCK not in machine.drive.erases


def test_with_the_file_closed_ctrl_c_reaches_the_console(monkeypatch):
    machine, raised = stop_with(KeyboardInterrupt(), ["up"], monkeypatch)
    assert isinstance(raised, KeyboardInterrupt)
    assert not machine.console[0].hidden


def test_the_console_is_hidden_during_a_reload():
    player = on_battery()
    player.start_classic()
    assert player.session.machine.console[0].hidden


@pytest.mark.parametrize("length", [1023, 1024, 1025])
def test_a_record_is_written_whole_however_it_ends_in_its_sector(length):
    case = Staged()
    while case.save.end < length:
        case.save.add(ROLL, 0)
    case.save.advance()
    machine = on_battery().session.machine
    from handheld.keeper import Keeper

    keeper = Keeper(memoryview(bytearray(layout.SIZE)))
    keeper.load()
    keeper.record[:] = case.save.record
    keeper.write(case.save.count)
    assert keeper.obstacle == 0
    assert newest_record(machine.drive.contents()[SAVE])[1] == case.save.record[:length]
