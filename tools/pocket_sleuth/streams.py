"""Makes the standard streams safe to use, whatever the command was started with."""

import io
import os
import sys


def prepare_streams() -> None:
    """Stand in for a stream that is closed, and let any file's name be printed."""
    # In this order, each takes back its own descriptor, so no file of the user's is given it.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")


def flush_or_drop_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Otherwise Python flushes again as it exits, and adds a complaint of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
