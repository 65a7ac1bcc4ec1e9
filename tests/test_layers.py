"""Imports go one way."""

import ast
from graphlib import TopologicalSorter

import pytest

from pocket_sleuth import DEVICE_ROOT

# Each may import those before it, and none after.
LAYERS = ("board_data", "engine", "lib/handheld", "tools/pocket_sleuth", "tools/workshop")
PACKAGES = [layer.split("/")[-1] for layer in LAYERS]
SOURCES = {
    ".".join(path.relative_to((DEVICE_ROOT / layer).parent).with_suffix("").parts).removesuffix(
        ".__init__"
    ): ast.parse(path.read_bytes())
    for layer in LAYERS
    for path in (DEVICE_ROOT / layer).rglob("*.py")
}


def imports(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in SOURCES else node.module


def imported_by(prefix):
    return {
        name
        for module, tree in SOURCES.items()
        if module.startswith(prefix)
        for name in imports(ast.walk(tree))
    }


@pytest.mark.parametrize("package", PACKAGES[:-1])
def test_no_layer_imports_a_later_one(package):
    later = set(PACKAGES[PACKAGES.index(package) + 1 :])
    assert not later & {name.split(".")[0] for name in imported_by(package)}


def test_the_engine_has_no_display_clock_or_files():
    outside = {name for name in imported_by("engine") if name.split(".")[0] not in PACKAGES}
    assert outside <= {"array", "binascii", "struct", "micropython", "typing", "collections.abc"}


def test_the_kit_knows_nothing_of_this_game():
    ours = {name for name in imported_by("handheld.kit") if name.split(".")[0] in PACKAGES}
    outside = {name for name in ours if not name.startswith("handheld.kit")}
    assert outside == {"handheld", "handheld.hardware.device"}


def test_the_hardware_knows_only_the_kit():
    ours = {name for name in imported_by("handheld.hardware") if name.split(".")[0] in PACKAGES}
    assert all(name.startswith(("handheld.hardware", "handheld.kit")) for name in ours)


def test_the_notebook_imports_neither_the_rules_nor_a_case():
    rules = ("engine.game", "engine.classic", "engine.rivals", "handheld.case.", "handheld.console")
    assert not [name for name in imported_by("handheld.notebook") if name.startswith(rules)]


def test_the_lobby_and_a_case_load_each_others_screens_only_by_name():
    assert not [name for name in imported_by("handheld.lobby") if name.startswith("handheld.case.")]
    from_lobby = {name for name in imported_by("handheld.case.") if "lobby" in name}
    assert from_lobby == {"handheld.lobby.new_case"}


def test_the_casebook_needs_nothing_of_a_case_or_its_rules():
    rules = ("engine.game", "engine.classic", "engine.rivals", "handheld.case.")
    assert not [name for name in imported_by("handheld.casebook") if name.startswith(rules)]


def test_no_modules_import_each_other_as_they_load():
    graph = {module: set(imports(tree.body)) - {module} for module, tree in SOURCES.items()}
    for module in graph:  # a package's __init__ may gather its own modules
        graph[module] -= {name for name in graph[module] if module.startswith(name + ".")}
    assert set(TopologicalSorter(graph).static_order()) >= set(SOURCES)


def test_nothing_outside_the_rules_reaches_for_a_hidden_card():
    reaching = {
        module
        for module, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr in ("_hands", "_solution", "_chance")
    }
    assert reaching == {"engine.game", "engine.rivals"}
