"""The game's words, as their files have them."""

from pocket_sleuth import DEVICE_ROOT

HANDHELD = DEVICE_ROOT / "lib" / "handheld"


def sentences(name):
    lines = (HANDHELD / "text" / f"{name}.txt").read_text(encoding="ascii").splitlines()
    return [tuple(line.split(" = ", 1)) for line in lines if line and not line.startswith("#")]


def numbered(name):
    """The lines that cases take in turn, by their key."""
    lines = {}
    for line_key, sentence in sentences(name):
        stem, _, number = line_key.rpartition("_")
        if number.isdigit():
            lines.setdefault(stem, []).append(sentence)
    return lines


LONGEST = [10] * 6 + [15] * 6 + [16] * 16


def key(name):
    return "SLEUTH_" + name.upper().replace(" ", "_")


def give_longest_names(monkeypatch, names):
    """Rename these cards, which are in the order of LONGEST. Returns the new names, by the old."""
    longest = {name: f"{at:02}".ljust(LONGEST[at], "W") for at, name in enumerate(names)}
    for name, other in longest.items():
        monkeypatch.setenv(key(name), other)
    return longest
