"""The device's own code on a PC. Only the hardware is replaced."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # its banner goes to standard output
