"""The scope that lets go of what was imported within it, as it works on a handheld."""

import importlib
import sys
import weakref

import pytest

from handheld.kit import loader
from handheld.kit.loader import borrowed, has_room, tidy


@pytest.fixture(autouse=True)
def _shelf(tmp_path, monkeypatch):
    """A package `shelf` with three modules, and a loader that is short of memory."""
    (tmp_path / "shelf").mkdir()
    for name in ("__init__", "first", "second", "third"):
        (tmp_path / "shelf" / f"{name}.py").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(loader, "is_short_of_memory", True)
    monkeypatch.setattr(loader, "_loaded", [])
    importlib.import_module("shelf")
    yield
    for name in ["shelf", *(f"shelf.{name}" for name in loaded())]:
        del sys.modules[name]


def load(name):
    importlib.import_module(f"shelf.{name}")


def loaded():
    return [name.removeprefix("shelf.") for name in sys.modules if name.startswith("shelf.")]


def test_each_scope_lets_go_of_only_what_was_first_imported_within_it():
    load("first")
    with borrowed():
        load("second")
        with borrowed():
            for name in ("first", "second", "third"):
                load(name)
        assert loaded() == ["first", "second"]
    assert loaded() == ["first"]


def test_the_package_lets_go_too():
    with borrowed():
        load("first")
        assert hasattr(sys.modules["shelf"], "first")
    assert not hasattr(sys.modules["shelf"], "first")


def test_a_loan_can_be_given_back_early_and_goes_on():
    with borrowed() as loan:
        load("first")
        loan.give_back()
        assert loaded() == []
        load("second")
    assert loaded() == []


def test_an_error_lets_go_and_is_not_swallowed():
    def fail():
        with borrowed():
            load("first")
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    assert loaded() == []


def test_tidying_frees_what_only_holds_itself():
    class Knot:
        pass

    knot = Knot()
    knot.other_end = knot
    watched = weakref.ref(knot)
    del knot
    tidy()
    assert watched() is None


def test_there_is_room_for_what_can_be_allocated():
    assert has_room(1000)
    assert not has_room(1 << 62)
