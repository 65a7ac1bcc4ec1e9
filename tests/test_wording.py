"""The files of sentences, against the code that reads them."""

import ast
import re
import string

import pytest

from playing import LOCATIONS, NAMES
from pocket_sleuth import DEVICE_ROOT

HANDHELD = DEVICE_ROOT / "lib" / "handheld"
FILES = sorted((HANDHELD / "text").glob("*.txt"))
COMMON_SLOTS = {"A", "B", "Start", "Select", "extras", "notes", "br"}
COMMON_SLOTS |= {"sideways", "updown", "up", "cross", "tick", "ring"}


def sentences(name):
    lines = (HANDHELD / "text" / f"{name}.txt").read_text(encoding="ascii").splitlines()
    return [tuple(line.split(" = ", 1)) for line in lines if line and not line.startswith("#")]


def calls_with_plain_keys():
    """Each call of `say` whose key is written out, as (its file of sentences, key, slots)."""
    for source in sorted(HANDHELD.rglob("*.py")):
        text = source.read_text(encoding="utf-8")
        lender = re.search(r"^from handheld\.(\S+) import .*\bsay\b", text, re.MULTILINE)
        owner = HANDHELD / f"{lender[1].replace('.', '/')}.py" if lender else source
        found = re.search(r'^say = Wording\("(\w+)"\)', owner.read_text("utf-8"), re.MULTILINE)
        if not found:
            continue
        name = found[1]
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in (
                "say",
                "say.all",
                "say.one",
            ):
                key = node.args[0]
                for choice in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
                    if isinstance(choice, ast.Constant):
                        yield name, choice.value, {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("name", [path.stem for path in FILES])
def test_every_line_is_a_sentence_with_a_key_of_its_own(name):
    keys = [key for key, _ in sentences(name)]
    assert len(set(keys)) == len(keys) > 0


def test_every_sentence_that_is_asked_for_exists_and_has_its_slots_filled():
    calls = list(calls_with_plain_keys())
    assert len(calls) > 150
    for name, key, given in calls:
        sentence = dict(sentences(name))[key]
        slots = {slot for _, slot, _, _ in string.Formatter().parse(sentence) if slot}
        assert slots <= given | COMMON_SLOTS, (name, key)


def test_each_card_has_its_name_and_its_key_for_renaming():
    cards = dict(sentences("cards"))
    names = [*NAMES, *LOCATIONS]
    assert cards["names"].split(" | ") == [*names, "Fox", "Owl"]
    assert cards["keys"].split(" | ") == [name.upper().replace(" ", "_") for name in names]
