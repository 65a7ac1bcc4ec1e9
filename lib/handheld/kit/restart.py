"""Ends this Python, with a note for the next.

A reload is quick, but it closes every file. With one that must not be closed, it takes a reset.
"""

import time
import traceback

import alarm
import board
import displayio
import microcontroller
import supervisor

_TAG = b"PktNote!"  # at power-on, the memory that holds a note is full of noise
_NOTE_BYTES = 128
_READING_SECONDS = 8  # for a traceback


def take_note() -> tuple[int, bytes]:
    """The errand that the last Python left, or 0, and its details. It is read only once."""
    if not _has_note():
        return 0, b""
    note = bytes(alarm.sleep_memory[len(_TAG) : _NOTE_BYTES])
    alarm.sleep_memory[0] = 0
    return note[0], note[1:]


def restart(has_open_file: bool, errand: int, details: bytes = b"") -> None:
    """This does not return."""
    note = _TAG + bytes([errand]) + details
    alarm.sleep_memory[0 : len(note)] = note
    if has_open_file:
        reset()
    _hide_console(True)  # which the display goes back to between two programs
    supervisor.reload()
    while True:  # the firmware stops this loop
        pass


def leave(has_open_file: bool, error: BaseException) -> None:
    """Python is about to end, of an error, Ctrl-C or a reload."""
    if _has_note():  # `restart` is at work
        return
    _hide_console(False)
    if has_open_file:
        try:
            board.DISPLAY.root_group = displayio.CIRCUITPYTHON_TERMINAL
            board.DISPLAY.auto_refresh = True
            traceback.print_exception(error)
            print("Restarting, to keep the drive safe...")  # there may be no memory to look it up
            time.sleep(_READING_SECONDS)
        finally:
            reset()


def _has_note() -> bool:
    return alarm.sleep_memory[0 : len(_TAG)] == _TAG


def _hide_console(hidden: bool) -> None:
    for part in displayio.CIRCUITPYTHON_TERMINAL:
        part.hidden = hidden


def reset() -> None:
    microcontroller.on_next_reset(microcontroller.RunMode.NORMAL)  # or a bootloader would wait
    microcontroller.reset()
