"""Makes the casebook's lessons and puzzles from a seed. The default gives the released ones."""

import argparse
from pathlib import Path

from handheld.casebook.puzzles import CHAPTERS, PER_CHAPTER
from workshop import CHECKOUT
from workshop.casebook.chapters import make_chapter
from workshop.casebook.packing import lessons, pack

_SHIPPED = CHECKOUT / "lib" / "handheld" / "casebook" / "puzzles.bin"


def main() -> None:
    parser = argparse.ArgumentParser(prog="make casebook ARGS=", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=_SHIPPED, metavar="FILE")
    options = parser.parse_args()
    puzzles = lessons()
    answers: set[int] = set()
    for grade in range(1, CHAPTERS + 1):
        chapter = make_chapter(options.seed, grade, PER_CHAPTER, answers)
        puzzles += [candidate.puzzle for candidate in chapter]
        tricks = {candidate.trick for candidate in chapter}
        lengths = sorted(map(len, tricks))
        print(f"Chapter {grade}: {len(tricks)} chains, of {lengths[0]} to {lengths[-1]} steps")
    options.out.write_bytes(b"".join(map(pack, puzzles)))


if __name__ == "__main__":
    main()
