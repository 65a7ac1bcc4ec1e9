"""`python -m pocket_sleuth`, for a computer where `sleuth` is not on PATH."""

import os
import sys

if __name__ == "__main__":
    # `python -m` searches the current folder first, where a file could hide one of our modules.
    if sys.path[0] == os.getcwd():
        del sys.path[0]

    from pocket_sleuth.cli import main

    sys.exit(main())
