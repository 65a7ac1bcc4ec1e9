"""Text as tiles."""

from drawn import text
from handheld.kit.layout import ALIGN_LEFT
from handheld.kit.lettering import RING, Field, tiles_of, wrap
from pocket_sleuth.simulator.reading import read
from pocket_sleuth.simulator.scene import capture


def test_letters_signs_and_accents_have_their_tiles():
    assert list(tiles_of(" A" + RING + "Àÿa")) == [0, 33, 103, 112, 175, 65]


def test_a_word_that_is_longer_than_a_line_is_broken():
    assert wrap("a candlestick\nb", 6) == ["a", "candle", "stick", "b"]


def test_a_field_that_is_too_small_ends_in_a_tilde():
    field = Field(text("     "), ALIGN_LEFT)
    field.show("Peach and plum")
    assert read(capture(field.grid)) == ["Peac~"]
