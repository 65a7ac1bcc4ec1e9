"""Windows' Python on Linux: Wine runs it, and micromamba fetches it from conda-forge."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pocket_sleuth.errors import SleuthError

# The oldest that the project supports. Python 3.13 calls parts of Windows that Wine 8 lacks.
PYTHON_VERSION = "3.10"

_SWITCHED_OFF = (
    "mscoree",  # offers to download .NET
    "mshtml",  # offers to download a browser
    "winemenubuilder.exe",  # adds entries to the desktop's menu
    "winedbg.exe",  # waits in a debugger after a crash
    # Wine 8's game pad libraries leave a thread running, which crashes once SDL has unloaded them.
    "xinput1_4",
    "xinput1_3",
    "xinput9_1_0",
)


class Wine:
    """A Windows of its own under `home`, apart from any other on this computer."""

    def __init__(self, home: Path) -> None:
        self._prefix = home / "wine"
        self._python_folder = home / f"python-{PYTHON_VERSION}"
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("PYTHON")
        }
        self.environment |= {
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ",".join(_SWITCHED_OFF) + "=",
        }

    @contextmanager
    def running(self) -> Iterator[None]:
        """Start Windows once. If a command started it, it would hold that command's pipes open."""
        for program in ("wine", "wineserver", "micromamba"):
            if not shutil.which(program):
                raise SleuthError(f"{program} is not on PATH: install it, and run the check again")
        self._prefix.mkdir(parents=True, exist_ok=True)
        try:
            self._control("wineserver", "--persistent")
            self._control("wine", "winecfg", "-v", "win10")
            yield
        finally:
            subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)

    def python(self) -> Path:
        program = self._python_folder / "python.exe"
        if not program.exists():
            source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
            create = ["micromamba", "create", "--yes", "--quiet", "-p", str(self._python_folder)]
            subprocess.run([*create, *source, f"python={PYTHON_VERSION}"], check=True)
        # micromamba puts pip in lib/, as on Linux, and Wine would take that folder for Lib/.
        shutil.rmtree(self._python_folder / "lib", ignore_errors=True)
        return program

    @contextmanager
    def plugged_in(self, folder: Path, letter: str) -> Iterator[None]:
        """Show a folder to Windows as a drive."""
        link = self._prefix / "dosdevices" / f"{letter.lower()}:"
        link.unlink(missing_ok=True)
        link.symlink_to(folder)
        try:
            yield
        finally:
            link.unlink()

    def _control(self, *command: str) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(
            command, env=self.environment, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=True
        )
