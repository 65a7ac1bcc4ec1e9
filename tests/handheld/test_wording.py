"""The files of sentences, against the code that reads them."""

import ast
import re
import string

import pytest

from handheld.art import NAME_KEYS
from handheld.kit.wording import Wording
from playing import LOCATIONS, NAMES
from words import HANDHELD, sentences

FILES = sorted((HANDHELD / "text").glob("*.txt"))
COMMON_SLOTS = {"A", "B", "Start", "Select", "extras", "notes", "br"}
COMMON_SLOTS |= {"sideways", "updown", "up", "cross", "tick", "ring"}


def calls_with_plain_keys():
    """Each call of `say` whose key is written out, as (its file of sentences, key, slots)."""
    for source in sorted(HANDHELD.rglob("*.py")):
        text = source.read_text(encoding="utf-8")
        lender = re.search(r"^from handheld\.(\S+) import .*\bsay\b", text, re.MULTILINE)
        owner = HANDHELD / f"{lender[1].replace('.', '/')}.py" if lender else source
        found = re.search(r'^say = (?:Wording|Story)\("(\w+)"\)', owner.read_text("utf-8"), re.M)
        if not found:
            continue
        name = found[1]
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "say":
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


def test_each_card_has_its_name_under_its_key():
    cards = dict(sentences("cards"))
    assert [cards[key] for key in NAME_KEYS.split()] == [*NAMES, *LOCATIONS, "Fox", "Owl"]


def test_the_files_hold_only_words():
    for path in FILES:
        for key, sentence in sentences(path.stem):
            assert " | " not in sentence, key
            assert not re.fullmatch(r"[-\d ]+", sentence), key


def test_a_key_that_is_not_there_is_an_error():
    with pytest.raises(KeyError, match="absent"):
        Wording("kit")("absent")
