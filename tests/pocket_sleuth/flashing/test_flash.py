"""`sleuth flash` and `sleuth build`: finding the drive, and refusing the wrong one."""

import ctypes
import errno
import io
import os
import sys

import pytest

from drives import boot_output, plug_in
from handheld import __version__
from handheld.hardware.families import FAMILIES
from pocket_sleuth.build.bundle import bundle_files
from pocket_sleuth.cli import main
from pocket_sleuth.flashing import commands, drives
from pocket_sleuth.flashing.firmware import BOOT_OUTPUT_BYTES

GAME = {"sleuth/game.mpy": b"C", "code.py": b"import game"}


@pytest.fixture(autouse=True)
def _small_game_and_no_real_drives(monkeypatch, tmp_path, copies):
    monkeypatch.setattr(commands, "bundle_files", lambda: GAME)
    monkeypatch.setattr(drives, "MOUNT_PATTERNS", [str(tmp_path / "*")])
    monkeypatch.setattr(sys, "stdin", io.StringIO())


def has_game(folder):
    return all((folder / name).is_file() for name in GAME)


@pytest.fixture
def refusal(tmp_path, capsys):
    """Runs a command that must fail in one line and change nothing, and gives that line."""

    def run(*arguments):
        before = sorted(tmp_path.rglob("*"))
        assert main([str(argument) for argument in arguments]) == 1
        assert sorted(tmp_path.rglob("*")) == before
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


@pytest.mark.parametrize("board", sorted(FAMILIES))
def test_every_supported_board_is_flashed(tmp_path, capsys, board):
    drive = plug_in(tmp_path / "CIRCUITPY", boot_output(board=board).encode())
    assert main(["flash", str(drive)]) == 0
    assert has_game(drive)
    assert f"({board}, CircuitPython 10.0.3)" in capsys.readouterr().out


@pytest.mark.parametrize(
    "boot",
    [
        boot_output("9.2.0").encode(),
        boot_output("9.10.1").encode(),
        boot_output("10.1.0-beta.1-5-g1234abc-dirty").encode(),
        boot_output().replace("\r\n", "\n").encode(),
        boot_output().encode("utf-8-sig"),
        boot_output().encode("utf-16"),
        boot_output().encode() + b"boot.py output:\r\n\xff\xfeBoard ID:other\r\n",
    ],
)
def test_forms_of_boot_output_that_are_accepted(tmp_path, capsys, boot):
    assert main(["flash", str(plug_in(tmp_path / "CIRCUITPY", boot))]) == 0
    assert "newer" not in capsys.readouterr().out


def test_future_firmware_is_flashed_with_a_warning(tmp_path, capsys):
    drive = plug_in(tmp_path / "CIRCUITPY", boot_output("11.0.0").encode())
    assert main(["flash", str(drive)]) == 0
    assert "newer than this game" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("boot", "reason"),
    [
        (boot_output("9.1.4"), "runs CircuitPython 9.1.4, and the game needs 9.2"),
        (boot_output("8.2.10"), "runs CircuitPython 8.2.10"),
        (boot_output("5.3.1").splitlines()[0], "runs CircuitPython 5.3.1"),
        (boot_output(board="pybadge_airlift"), "the board 'pybadge_airlift'; the game supports"),
        (boot_output(board=""), "names no board"),
        ("", "names no CircuitPython version"),
    ],
)
def test_a_board_that_cannot_run_the_game_is_refused(tmp_path, refusal, boot, reason):
    assert reason in refusal("flash", plug_in(tmp_path / "CIRCUITPY", boot.encode()))


def test_other_folders_are_refused(tmp_path, refusal):
    assert "not a CircuitPython drive" in refusal("flash", tmp_path)
    assert "there is no drive" in refusal("flash", tmp_path / "missing")


@pytest.mark.parametrize("name", ["PYGAMERBOOT", "ARCADE-D51", "RPI-RP2 1"])
def test_a_bootloader_is_known_by_its_name(tmp_path, refusal, name):
    (tmp_path / name).mkdir()
    assert "install CircuitPython" in refusal("flash", tmp_path / name)
    assert "install CircuitPython" in refusal("flash")


def test_a_bootloader_behind_a_drive_letter_is_known_by_its_contents(tmp_path, refusal):
    (tmp_path / "E").mkdir()
    (tmp_path / "E/INFO_UF2.TXT").write_text("UF2 Bootloader")
    assert "install CircuitPython" in refusal("flash")


@pytest.mark.parametrize("name", ["CIRCUITPY 1", "RENAMED"])
def test_the_one_board_is_found_beside_a_stale_mount_point(tmp_path, name):
    (tmp_path / "CIRCUITPY").mkdir()
    drive = plug_in(tmp_path / name)
    assert main(["flash"]) == 0
    assert has_game(drive)


def test_no_board_is_explained(tmp_path, refusal):
    (tmp_path / "PHOTOS").mkdir()
    assert "found no CIRCUITPY drive" in refusal("flash")


def test_two_boards_are_named_when_nobody_can_be_asked(tmp_path, refusal):
    first, second = plug_in(tmp_path / "CIRCUITPY"), plug_in(tmp_path / "CIRCUITPY1")
    assert f"{first}, {second}" in refusal("flash")


def test_at_a_terminal_the_user_picks_one_of_two_boards(tmp_path, monkeypatch, refusal):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    first, second = plug_in(tmp_path / "CIRCUITPY"), plug_in(tmp_path / "CIRCUITPY1")
    monkeypatch.setattr(sys, "stdin", Terminal("3\n2\n"))
    assert "name one" in refusal("flash")
    assert main(["flash"]) == 0
    assert has_game(second)
    assert not has_game(first)


def test_build_makes_its_folder(tmp_path):
    assert main(["build", str(tmp_path / "new/folder")]) == 0
    assert has_game(tmp_path / "new/folder")


@pytest.mark.parametrize("target", ["file", "file/below"])
def test_build_refuses_a_file(tmp_path, refusal, target):
    (tmp_path / "file").touch()
    assert "is a file" in refusal("build", tmp_path / target)


@pytest.mark.parametrize("checkout", [".", "sleuth"])
def test_build_does_not_replace_the_games_own_source(tmp_path, monkeypatch, refusal, checkout):
    monkeypatch.setattr(commands, "DEVICE_ROOT", tmp_path.resolve() / checkout)
    assert "the game's source" in refusal("build", tmp_path)


@pytest.mark.parametrize("command", ["flash", "build"])
def test_the_user_is_told_to_press_reset(tmp_path, capsys, command):
    assert main([command, str(plug_in(tmp_path / "CIRCUITPY"))]) == 0
    assert "reset button" in capsys.readouterr().out.splitlines()[-1]


@pytest.mark.parametrize("command", ["flash", "build"])
def test_an_empty_name_is_not_the_current_folder(tmp_path, monkeypatch, command):
    monkeypatch.chdir(plug_in(tmp_path / "CIRCUITPY"))
    assert main([command, ""]) == 2
    assert not has_game(tmp_path / "CIRCUITPY")


@pytest.mark.parametrize("command", ["flash", "build"])
def test_without_a_compiler_it_says_what_to_do(tmp_path, monkeypatch, refusal, command):
    monkeypatch.setattr(commands, "bundle_files", bundle_files)
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    assert "pip install mpy-cross==" in refusal(command, plug_in(tmp_path / "CIRCUITPY"))


def test_a_drive_that_cannot_be_read_is_passed_over(tmp_path, monkeypatch):
    def is_file(path):
        if "A" in path.relative_to(tmp_path).parts:
            raise OSError(errno.EIO, "The device is not ready")
        return os.path.isfile(path)

    (tmp_path / "A").mkdir()
    drive = plug_in(tmp_path / "CIRCUITPY")
    with monkeypatch.context() as patch:
        patch.setattr(type(tmp_path), "is_file", is_file)
        assert drives.find_drive() == drive


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has the 'no disk' dialog")
def test_windows_shows_no_dialog_while_the_drives_are_searched(tmp_path, monkeypatch):
    kernel = ctypes.windll.kernel32
    modes = []

    def find_drive():
        modes.append(kernel.GetErrorMode())
        return plug_in(tmp_path / "CIRCUITPY")

    monkeypatch.setattr(commands, "find_drive", find_drive)
    usual_mode = kernel.SetErrorMode(0)
    assert main(["flash"]) == 0
    modes.append(kernel.SetErrorMode(usual_mode))
    assert modes == [1, 0]


def test_only_the_start_of_a_long_boot_output_counts(tmp_path, refusal):
    chatter = b"x" * BOOT_OUTPUT_BYTES
    late = plug_in(tmp_path / "LATE", chatter + boot_output().encode())
    assert "names no CircuitPython version" in refusal("flash", late)
    assert main(["flash", str(plug_in(tmp_path / "EARLY", boot_output().encode() + chatter))]) == 0


@pytest.mark.parametrize("field", ["version", "board"])
def test_a_huge_number_in_the_boot_output_gets_a_short_refusal(tmp_path, refusal, field):
    boot = boot_output(**{field: "9" * 5000 + ".0"})
    line = refusal("flash", plug_in(tmp_path / "CIRCUITPY", boot.encode()))
    assert "unexpected" not in line
    assert len(line) < 500


def test_flashing_says_what_it_is_doing_at_each_stage(tmp_path, capsys, copies):
    drive = plug_in(tmp_path / "CIRCUITPY")
    (drive / "code.py").write_text("mine")
    assert main(["flash", str(drive)]) == 0
    (copy,) = copies.iterdir()
    assert capsys.readouterr().out.splitlines() == [
        "Compiling the game",
        f"Checking {drive}",
        "Copying your files to this computer",
        f"A copy of your files is in {copy}",
        f"Kept your code.py as {drive / 'sleuth_backup_1' / 'code.py'}",
        "Written 0 of 3 files",
        "Written 3 of 3 files",
        f"Pocket Sleuth {__version__} is on {drive} (pygamer, CircuitPython 10.0.3).",
        commands.HOW_TO_START,
    ]


def test_a_drive_that_holds_the_data_folder_is_refused(tmp_path, monkeypatch, refusal):
    drive = plug_in(tmp_path / "CIRCUITPY")
    monkeypatch.setattr("pocket_sleuth.paths.data_folder", lambda: drive / "data")
    assert "holds your data folder" in refusal("flash", drive)
