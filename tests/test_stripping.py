"""A parameter's name goes from a compiled module only where nothing could need it."""

import pytest

from pocket_sleuth.compiler import compile_module
from pocket_sleuth.stripping import keywords_in, strip

pytest.importorskip("mpy_cross", reason="the compiler is not built for this computer")

GREETER = "def greet(visitor):\n    return lambda: visitor\n"


def stripped(text, caller=""):
    return strip(compile_module(text, "module"), text, keywords_in([text, caller]))


def test_only_the_parameters_entry_changes_and_it_becomes_the_built_in_star():
    whole = compile_module(GREETER, "module")
    assert stripped(GREETER) == whole.replace(b"\x0evisitor\0", b"\x0b") != whole
    assert b"\x0b" in compile_module("STAR = '*'", "module")
    assert b"\x0b" not in compile_module("STAR = '/'", "module")


def test_a_name_that_another_module_passes_as_a_keyword_stays():
    assert b"visitor" in stripped(GREETER, "greet(visitor=1)")


@pytest.mark.parametrize(
    "other_use",
    [
        "visitor = 1",
        "def other():\n    return visitor",
        "def other():\n    global visitor\n    visitor = 1",
        "def other():\n    def visitor():\n        pass",
        "def other():\n    from door import visitor",
        "def other():\n    import visitor",
        "def other():\n    from visitor import hat",
        "class Hall:\n    visitor = 1",
        "greet.visitor",
        "getattr(greet, 'visitor')",
    ],
)
def test_a_name_with_any_other_use_stays(other_use):
    text = GREETER + other_use
    assert stripped(text) == compile_module(text, "module")
