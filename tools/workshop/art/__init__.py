"""The art compiler: it turns the text sources in `art/` into the handheld's assets."""

from workshop import CHECKOUT

SOURCES = CHECKOUT / "art"
ASSETS = CHECKOUT / "lib" / "handheld" / "assets"
MAPS = CHECKOUT / "board_data"
