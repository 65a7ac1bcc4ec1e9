"""An install never loses an owner's file, whatever is on the drive and wherever it stops."""

import errno
import os
import random
import shutil
from types import SimpleNamespace

import pytest

from pocket_sleuth.errors import SleuthError
from pocket_sleuth.flashing.install import install
from pocket_sleuth.flashing.manifest import MANIFEST, with_manifest

OLD = {
    "sleuth/engine/dice.mpy": b"C dice",
    "sleuth/engine/paths.mpy": b"C old paths",
    "sleuth/engine/retired.mpy": b"C retired",
    "sleuth/menu/__init__.mpy": b"C a package",
    "sleuth/gone/art.bmp": b"BM old",
    "code.py": b"start()",
}
NEW = {
    "sleuth/engine/dice.mpy": b"C dice",
    "sleuth/engine/paths.mpy": b"C new paths",
    "sleuth/menu.mpy": b"C now a module",
    "sleuth/assets/art.bmp": b"BM new",
    "code.py": b"start()",
}
INSTALLED = with_manifest(NEW)


@pytest.fixture(autouse=True)
def _skip_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def put(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def in_backup(files, number=1):
    return {f"sleuth_backup_{number}/{name}": content for name, content in files.items()}


def pretend_free(monkeypatch, free):
    monkeypatch.setattr(
        shutil, "disk_usage", lambda path: SimpleNamespace(total=1 << 19, free=free)
    )
    monkeypatch.setattr(os, "statvfs", lambda path: SimpleNamespace(f_frsize=512), raising=False)


def test_files_that_are_not_in_the_way_stay(tmp_path):
    theirs = {
        "lib/adafruit_display_text/label.mpy": b"their version",
        "engine.py": b"their engine",
        "main.py": b"their program",
        "boot.py": b"their set-up",
        "._boot.py": b"their attributes",
        "sleuth/notes.txt": b"their notes",
    }
    put(tmp_path, theirs)
    install(tmp_path, NEW)
    assert contents(tmp_path) == INSTALLED | theirs


@pytest.mark.parametrize(
    "name",
    [
        "code.py",
        "CODE.PY",
        "code.txt",
        "Code.TXT",
        "code.py/inside.txt",
        "sleuth",
        "sleuth/engine",
        "sleuth/installed.txt",
        "sleuth/engine/dice.py",
        "sleuth/engine/DICE.MPY",
        "sleuth/engine/dice/notes.txt",
    ],
)
def test_what_is_in_the_way_is_kept_and_its_place_is_told(tmp_path, capsys, name):
    put(tmp_path, {name: b"theirs"})
    install(tmp_path, NEW)
    assert contents(tmp_path) == INSTALLED | in_backup({name: b"theirs"})
    assert str(tmp_path / "sleuth_backup_1") in capsys.readouterr().out


def test_a_link_is_moved_and_not_written_through(tmp_path):
    put(tmp_path, {"project/main.py": b"theirs"})
    drive = tmp_path / "drive"
    drive.mkdir()
    (drive / "code.py").symlink_to(tmp_path / "project/main.py")
    (drive / "sleuth").symlink_to(tmp_path / "project")
    install(drive, NEW)
    assert contents(tmp_path / "project") == {"main.py": b"theirs"}
    assert (drive / "code.py").read_bytes() == NEW["code.py"]
    assert (drive / "sleuth_backup_1/sleuth").is_symlink()


def test_a_second_install_touches_nothing_even_on_a_full_drive(tmp_path, monkeypatch):
    install(tmp_path, NEW)
    for path in tmp_path.rglob("*"):
        os.utime(path, (0, 0))
    pretend_free(monkeypatch, 0)
    install(tmp_path, NEW)
    assert {path.stat().st_mtime for path in tmp_path.rglob("*")} == {0}


def test_an_earlier_backup_is_never_overwritten(tmp_path):
    first, second = {"code.py": b"first"}, {"code.py": b"second"}
    for program in (first, second):
        put(tmp_path, program)
        install(tmp_path, NEW)
    assert contents(tmp_path) == INSTALLED | in_backup(first, 1) | in_backup(second, 2)


def test_an_upgrade_leaves_nothing_of_the_old_game(tmp_path):
    install(tmp_path, OLD)
    put(tmp_path, {"sleuth/gone/._art.bmp": b"macOS", "sleuth/engine/._paths.mpy": b"macOS"})
    install(tmp_path, NEW)
    assert contents(tmp_path) == INSTALLED
    assert not (tmp_path / "sleuth/gone").exists()
    assert not (tmp_path / "sleuth/menu").exists()


def test_an_upgrade_keeps_our_files_that_the_owner_edited(tmp_path):
    replaced = {"code.py": b"edited", "._code.py": b"tags", "sleuth/engine/paths.mpy": b"edited"}
    retired = {"sleuth/gone/art.bmp": b"redrawn"}
    install(tmp_path, OLD)
    put(tmp_path, replaced | retired)
    install(tmp_path, NEW)
    assert contents(tmp_path) == INSTALLED | retired | in_backup(replaced)


def test_a_note_added_to_the_manifest_is_kept(tmp_path):
    install(tmp_path, OLD)
    annotated = {MANIFEST: (tmp_path / MANIFEST).read_bytes() + b"a note\n"}
    put(tmp_path, annotated)
    install(tmp_path, NEW)
    assert contents(tmp_path) == INSTALLED | in_backup(annotated)


def test_no_mix_of_owners_files_loses_one(tmp_path):
    chance = random.Random(1)
    names = [*with_manifest(OLD), "code.txt", "sleuth/menu.py", "sleuth/menu/x.py", "Sleuth/a"]
    for trial in range(40):
        drive = tmp_path / str(trial)
        install(drive, OLD)
        theirs = {name: f"their {name}".encode() for name in chance.sample(names, 4)}
        put(drive, theirs)
        install(drive, NEW)
        after = contents(drive)
        assert set(theirs.values()) <= set(after.values())
        assert INSTALLED.items() <= after.items()


@pytest.mark.parametrize("retry", [NEW, OLD], ids=["finished", "rolled back"])
@pytest.mark.parametrize("stop", [OSError(errno.EIO, "I/O error"), KeyboardInterrupt()], ids=repr)
def test_an_install_can_stop_after_any_step(tmp_path, monkeypatch, stop, retry):
    syncs = []
    install(tmp_path / "counted", OLD)
    put(tmp_path / "counted", {"code.txt": b"theirs"})
    shutil.copytree(tmp_path / "counted", tmp_path / "before")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", syncs.append)
        install(tmp_path / "counted", NEW)
    assert len(syncs) > len(NEW)

    for step in range(len(syncs)):
        drive = shutil.copytree(tmp_path / "before", tmp_path / str(step))
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing_after(step, stop))
            with pytest.raises(SleuthError, match="run the command again"):
                install(drive, NEW)
        left = contents(drive).items()
        assert OLD.items() <= left or NEW.items() <= left or not (drive / "code.py").exists()

        install(drive, retry)
        assert contents(drive) == with_manifest(retry) | in_backup({"code.txt": b"theirs"})


def failing_after(steps, error):
    remaining = list(range(steps))

    def fsync(descriptor):
        if not remaining:
            raise error
        remaining.pop()

    return fsync


def test_a_full_drive_is_refused_unchanged_and_the_amount_named_is_enough(tmp_path, monkeypatch):
    put(tmp_path, {"code.py": b"theirs"})
    large = NEW | {"sleuth/assets/art.bmp": bytes(100 * 1024)}
    pretend_free(monkeypatch, 100 * 1024)
    with pytest.raises(SleuthError, match="too full: free 13 KB more"):
        install(tmp_path, large)
    assert contents(tmp_path) == {"code.py": b"theirs"}

    pretend_free(monkeypatch, 113 * 1024)
    install(tmp_path, large)
    assert large.items() <= contents(tmp_path).items()


def test_an_upgrade_reuses_the_room_of_the_old_game(tmp_path, monkeypatch):
    install(tmp_path, OLD | {"sleuth/gone/art.bmp": bytes(100 * 1024)})
    large = NEW | {"sleuth/assets/art.bmp": bytes(100 * 1024)}
    pretend_free(monkeypatch, 10 * 1024)
    install(tmp_path, large)
    assert contents(tmp_path) == with_manifest(large)


@pytest.mark.parametrize("folder", [".", "sleuth/engine"])
def test_a_read_only_drive_is_refused_unchanged(tmp_path, folder):
    install(tmp_path, OLD)
    (tmp_path / folder).chmod(0o555)
    with pytest.raises(SleuthError, match="read-only"):
        install(tmp_path, NEW)
    (tmp_path / folder).chmod(0o755)
    assert contents(tmp_path) == with_manifest(OLD)
