"""Writes the page to dist/web. It needs node, and the packages that `make web` installs."""

import argparse
import gzip
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from PIL import Image

from handheld import __version__
from handheld.art import LENS
from handheld.kit.colours import NIGHT
from pocket_sleuth.build.bundle import bundle_files
from pocket_sleuth.flashing.firmware import BOOT_OUTPUT, BOOT_OUTPUT_BYTES
from pocket_sleuth.save_format import LARGEST_SAVE
from workshop import CHECKOUT
from workshop.art import pix
from workshop.drive_zip import drive_files, zipped
from workshop.web.runtime import runtime_files

_ASSETS = CHECKOUT / "lib/handheld/assets"
_ICON_SIZES = (192, 512)
_ICON_ART_PIXELS = 64  # across. A phone may crop a fifth of that away
# What the page's JavaScript shares with the command.
_CONSTANTS = {
    "VERSION": __version__,
    "BOOT_OUTPUT": BOOT_OUTPUT,
    "BOOT_OUTPUT_BYTES": BOOT_OUTPUT_BYTES,
    "LARGEST_SAVE": LARGEST_SAVE,
}


def packed(files: dict[str, bytes]) -> bytes:
    """A zip that is compressed as a whole, since a browser undoes that itself, and quickly."""
    return gzip.compress(zipped(files, zipfile.ZIP_STORED), mtime=0)


def write_icons(folder: Path) -> None:
    """The game's own magnifying glass."""
    lens = pix.decode((_ASSETS / "large/cards.pix").read_bytes())[LENS]
    icon = Image.new("P", (_ICON_ART_PIXELS, _ICON_ART_PIXELS), NIGHT)
    margin = (_ICON_ART_PIXELS - lens.width) // 2
    pix.overlay(icon, lens, (margin, margin))
    icon.putpalette((_ASSETS / "palette.bin").read_bytes())
    for size in _ICON_SIZES:
        icon.resize((size, size), Image.Resampling.NEAREST).save(folder / f"icon-{size}.png")


def main() -> int:
    parser = argparse.ArgumentParser(prog="make web ARGS=", description=__doc__)
    parser.parse_args()
    site = CHECKOUT / "dist/web"
    shutil.rmtree(site, ignore_errors=True)
    with tempfile.TemporaryDirectory() as parts:
        Path(parts, "game.bin").write_bytes(packed(drive_files(bundle_files())))
        Path(parts, "runtime.bin").write_bytes(packed(runtime_files()))
        write_icons(Path(parts))
        command = ["node", "build.js", parts, str(site), json.dumps(_CONSTANTS)]
        status = subprocess.run(command, cwd=CHECKOUT / "tools/web", check=False).returncode
    if not status:
        print(f"Wrote {site}")
    return status


if __name__ == "__main__":
    sys.exit(main())
