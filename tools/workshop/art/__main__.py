"""Compile the sources in art/ into lib/handheld/assets/."""

import argparse
import sys
from pathlib import Path

from workshop.art import ASSETS, SOURCES
from workshop.art.compiler import compile_art
from workshop.art.contact import write_contact_sheets
from workshop.art.sources import ArtError


def main() -> None:
    """Write the assets that changed, and name them."""
    parser = argparse.ArgumentParser(prog="python -m workshop.art", description=__doc__)
    parser.add_argument("--sheets", type=Path, metavar="FOLDER", help="also write PNGs there")
    parser.add_argument(
        "--zoom", type=int, choices=range(1, 9), default=4, help="the PNGs' scale (default 4)"
    )
    options = parser.parse_args()
    try:
        assets = compile_art(SOURCES)
        for name, data in assets.items():
            path = ASSETS / name
            if not path.exists() or path.read_bytes() != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
                print(f"wrote {name}")
        if options.sheets:
            write_contact_sheets(assets, options.sheets, options.zoom)
    except (ArtError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
