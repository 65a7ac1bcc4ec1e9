"""`sleuth backup` and `sleuth restore`, and what an update does to the save."""

from pathlib import Path

import pytest

from drives import NEW, contents, plug_in
from flashed import SAVE, flashed_drive
from handheld.save_file import FILE_BYTES
from playing import boot, reach, resume
from pocket_sleuth.cli import main
from pocket_sleuth.flashing.install import install
from saved import SAVES, with_bytes


@pytest.fixture
def board(tmp_path, copies):
    """A player with a case saved on battery, and the folder that their drive is on a computer."""
    player = boot(drive=flashed_drive())
    player.start_rivals("Easy")
    reach(player, "Card Shown")
    folder = plug_in(tmp_path / "CIRCUITPY")
    (folder / "sleuth").mkdir()
    save_of(folder).write_bytes(player.session.machine.drive.contents()[SAVE])
    return player, folder


def save_of(folder):
    return folder / SAVE.lstrip("/")


def sleuth(*words):
    return main([*map(str, words)])


def eject(player, folder):
    player.session.machine.drive.put(SAVE, save_of(folder).read_bytes())
    player.session.power()


def test_a_backup_plays_on_the_pc(board, tmp_path):
    player, folder = board
    screen = player.session.text()
    assert sleuth("backup", tmp_path / "mine.sav", folder) == 0
    on_pc = boot(memory=tmp_path / "mine.sav")
    on_pc.choose("Continue")
    assert on_pc.session.text() == screen


@pytest.mark.parametrize("name", SAVES)
def test_any_releases_save_is_restored_and_the_replaced_one_can_be_put_back(
    board, tmp_path, copies, name
):
    player, folder = board
    screen = player.session.text()
    player.session.power()  # so that nvm has the old save too
    (tmp_path / "old.sav").write_bytes(SAVES[name])
    assert sleuth("restore", tmp_path / "old.sav", folder) == 0
    eject(player, folder)
    player.choose("Continue")
    restored = player.session.text()
    expected = boot(memory=bytearray(SAVES[name]))
    expected.choose("Continue")
    assert restored == expected.session.text() != screen
    (kept,) = copies.rglob("save.bin")
    assert sleuth("restore", kept, folder) == 0
    eject(player, folder)
    resume(player)
    assert player.session.text() == screen


def test_a_restore_to_a_read_only_drive_fails_and_says_why(board, tmp_path, monkeypatch, capsys):
    _, folder = board
    (tmp_path / "old.sav").write_bytes(SAVES["version-2"])
    really_open = Path.open

    def refuse_changes(path, mode="r", *more, **named):
        if "+" in mode:
            raise PermissionError
        return really_open(path, mode, *more, **named)

    monkeypatch.setattr(Path, "open", refuse_changes)
    assert sleuth("restore", tmp_path / "old.sav", folder) == 1
    said = capsys.readouterr()
    assert "is read-only" in said.err
    assert "from its next start" not in said.out


def test_a_restore_outranks_nvm_though_the_file_was_blanked_since_the_last(
    board, tmp_path, monkeypatch
):
    player, folder = board
    for seconds, name, title in (
        (0, "version-2", "Mustard"),
        (60, "version-1-rivals", "Fox"),
    ):
        monkeypatch.setattr("time.time", lambda: 1_800_000_000 + seconds)
        (tmp_path / "old.sav").write_bytes(SAVES[name])
        save_of(folder).write_bytes(bytes(FILE_BYTES))
        assert sleuth("restore", tmp_path / "old.sav", folder) == 0
        eject(player, folder)
        player.choose("Continue")
        assert player.title.startswith(title)
        player.press("start")  # the menu saves
        player.session.power()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"Dear diary", "not a Pocket Sleuth save"),
        (b"", "not a Pocket Sleuth save"),
        (SAVES["version-2"][:-1], "damaged"),
        (with_bytes(SAVES["version-2"], {14: 9}), "newer version"),
    ],
    ids=["text", "empty", "cut short", "newer"],
)
def test_a_wrong_file_is_not_restored(board, tmp_path, capsys, content, reason):
    _, folder = board
    (tmp_path / "file").write_bytes(content)
    before = contents(folder)
    assert sleuth("restore", tmp_path / "file", folder) == 1
    assert reason in capsys.readouterr().err
    assert contents(folder) == before


def test_a_backup_keeps_the_save_that_it_replaces_and_refuses_any_other_file(
    board, tmp_path, copies
):
    _, folder = board
    (tmp_path / "diary").write_bytes(b"Dear diary")
    (tmp_path / "old.sav").write_bytes(SAVES["version-2"])
    assert sleuth("backup", tmp_path / "diary", folder) == 1
    assert sleuth("backup", tmp_path / "old.sav", folder) == 0
    assert (tmp_path / "diary").read_bytes() == b"Dear diary"
    assert [path.read_bytes() for path in copies.rglob("old.sav")] == [SAVES["version-2"]]


@pytest.mark.parametrize(
    ("content", "reason"),
    [(None, "run 'sleuth flash'"), (bytes(10), "wrong size"), (bytes(FILE_BYTES), "holds no save")],
    ids=["missing", "short", "blank"],
)
def test_a_board_with_nothing_to_back_up_says_why(board, tmp_path, capsys, content, reason):
    _, folder = board
    save_of(folder).unlink()
    if content:
        save_of(folder).write_bytes(content)
    assert sleuth("backup", tmp_path / "mine.sav", folder) == 1
    assert reason in capsys.readouterr().err
    assert not (tmp_path / "mine.sav").exists()


def test_an_update_leaves_the_save_as_it_is_and_copies_it_to_the_computer(board, copies):
    _, folder = board
    saved = save_of(folder).read_bytes()
    install(folder, {"sleuth/save.bin": bytes(FILE_BYTES)} | NEW)
    assert save_of(folder).read_bytes() == saved
    assert [path.read_bytes() for path in copies.rglob("save.bin")] == [saved]
