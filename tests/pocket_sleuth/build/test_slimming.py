"""What the compiler is given must do what the source does."""

import traceback

import pytest

from pocket_sleuth.build.slimming import slim
from pocket_sleuth.errors import SleuthError

SIZES = '''"""Sizes."""
SMALL, LARGE = 2, 8
_STEP = 3
DOWN = -1
NAME = "sizes"
AREA = SMALL * LARGE
'''
USER = '''"""A user of sizes."""
from game import sizes
from game.sizes import DOWN, SMALL as LEAST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from absent import Thing

_TWICE = 2 * LEAST
_WORDS = ("a", "b")


def _scaled(length: "Thing", factor=_TWICE):
    """Only a docstring before this."""
    return sorted([length * factor, DOWN**2], key=lambda length: -length)


def measure(length):
    return (
        _scaled(length, factor=sizes.AREA),
        f"{_WORDS[DOWN]}{length:{LEAST}}",
    )


class Box:
    _side = 1

    def _area(self):
        return self._side**2


class Crate(Box):
    def __init__(self):
        self._side = 3

    def area(self):
        return self._area()


def greet(name="you"):
    return "hello " + name + "!", {"measure": measure}


def fail():
    raise KeyError
'''


@pytest.fixture
def slimmed():
    return slim({"game.sizes": SIZES, "game.user": USER})


def run(text):
    names = {}
    exec(compile(text.replace("from game import sizes", "pass"), "user", "exec"), names)
    return names


def test_it_computes_the_same_without_the_constants(slimmed):
    assert run(slimmed["game.user"])["measure"](5) == ([80, 1], "b 5")
    assert run(slimmed["game.user"])["Crate"]().area() == 9
    assert run(slimmed["game.user"])["greet"]()[0] == "hello you!"
    assert not [name for name in run(slimmed["game.sizes"]) if name[0] != "_"]


@pytest.mark.parametrize("name", ["TYPE_CHECKING", "absent", "LEAST", "_TWICE", "sizes"])
def test_names_that_a_handheld_would_keep_for_nothing_are_gone(slimmed, name):
    assert name not in slimmed["game.user"]


@pytest.mark.parametrize("name", ["_WORDS", "_scaled", "length", "_side", "_area"])
def test_nothing_is_renamed(slimmed, name):
    assert slimmed["game.user"].count(name) == USER.count(name)


@pytest.mark.parametrize(
    "again", ["def f(WIDTH): return WIDTH", "WIDTH += 1", "f = lambda WIDTH: 0"]
)
def test_a_constant_whose_name_is_bound_again_is_refused(again):
    with pytest.raises(SleuthError, match="the constant WIDTH is set more than once"):
        slim({"game": f"WIDTH = 3\n{again}\n"})


def test_a_traceback_gives_the_sources_function(slimmed):
    with pytest.raises(KeyError) as caught:
        run(slimmed["game.user"])["fail"]()
    assert traceback.extract_tb(caught.tb)[-1].name == "fail"


def test_a_short_string_becomes_bytes_unless_it_is_a_name_anyway(slimmed):
    assert "b'hello '.decode()" in slimmed["game.user"]
    assert "{'measure': measure}" in slimmed["game.user"]


def test_a_method_that_is_left_to_subclasses_is_dropped():
    source = """
class Board:
    def squares(self):
        "Each board has its own."
        raise NotImplementedError

    def gap(self, other):
        if other:
            return 1
        raise NotImplementedError
"""
    module = {}
    exec(slim({"board": source})["board"], module)
    assert not hasattr(module["Board"], "squares")
    assert module["Board"]().gap(True) == 1


def test_a_short_f_string_becomes_bytes_too():
    (text,) = slim({"game": 'def key(number): return f"{{a}}_{number + 1}"'}).values()
    assert ".decode()" in text
    assert run(text)["key"](1) == "{a}_2"
