"""The command line: what each command is given, its exit status, and its one line of complaint."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from handheld import __version__
from pocket_sleuth.cli import main
from pocket_sleuth.errors import SleuthError, UsageError

SLEUTH = Path(sys.executable).with_name("sleuth")


@pytest.fixture
def commands(monkeypatch):
    """Stands in for the modules behind the commands."""
    module = Mock()
    for name in ("simulator.play", "match", "seat", "flashing.commands"):
        monkeypatch.setitem(sys.modules, f"pocket_sleuth.{name}", module)
    return module


@pytest.mark.parametrize(
    ("line", "function", "arguments"),
    [
        ("play", "play", ("pygamer", None, None, None, False)),
        (
            "play --board ugame22 --case 999999 --save s --record r --headless",
            "play",
            ("ugame22", 999999, Path("s"), Path("r"), True),
        ),
        ("flash", "flash", (None,)),
        ("build out", "build", (Path("out"),)),
        ("match classic --seat easy", "run_match", ("classic", ["easy"], 100, 1, None)),
        (
            "match rivals --seat easy --seat run:bot --games 2 --case 999998 --record r",
            "run_match",
            ("rivals", ["easy", "run:bot"], 2, 999998, Path("r")),
        ),
        ("seat hard --seed 7", "run_seat", ("hard", 7)),
    ],
)
def test_each_command_gets_its_arguments(commands, line, function, arguments):
    assert main(line.split()) == 0
    assert commands.mock_calls == [(function, arguments, {})]


@pytest.mark.parametrize(
    "line",
    [
        "",
        "dance",
        "build",
        "play --case 0",
        "play --case 1000000",
        "play --case -1",
        "play --case 1.5",
        "match chess --seat easy",
        "match classic",
        "match classic --seat easy --games 0",
        "match classic --seat easy --games 2 --case 999999",
        "seat easy --seed x",
    ],
)
def test_a_wrong_call_exits_2_with_one_line(commands, capsys, line):
    assert main(line.split()) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert not commands.mock_calls


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (SleuthError("two\nlines"), 1, "two lines"),
        (UsageError("wrong"), 2, "wrong"),
        (KeyboardInterrupt(), 1, "interrupted"),
        (OSError(errno.EACCES, "Permission denied", "save"), 1, "save: Permission denied"),
        (OSError("no errno"), 1, "no errno"),
        (KeyError("bug"), 1, "unexpected KeyError('bug') (PYTHONDEVMODE=1 shows where)"),
    ],
)
def test_a_failure_is_one_line(commands, capsys, error, status, message):
    commands.play.side_effect = error
    assert main(["play"]) == status
    assert capsys.readouterr().err == f"sleuth: {message}\n"


def test_the_version_is_the_devices():
    assert subprocess.check_output([SLEUTH, "--version"], text=True) == f"sleuth {__version__}\n"


@pytest.mark.parametrize("line", ["match rivals --seat easy --games 1", "--help"])
def test_a_closed_pipe_is_one_line(line):
    reader, writer = os.pipe()
    os.close(reader)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    result = subprocess.run(
        [SLEUTH, *line.split()], stdout=writer, stderr=subprocess.PIPE, env=buffered
    )
    os.close(writer)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)


def test_a_seat_prints_nothing_unasked_and_loads_no_graphics():
    profiled = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    result = subprocess.run([SLEUTH, "seat", "easy"], input=b"", capture_output=True, env=profiled)
    assert (result.returncode, result.stdout) == (0, b"")
    assert b"pocket_sleuth.seat" in result.stderr
    assert b"pygame" not in result.stderr
    assert b"displayio" not in result.stderr
