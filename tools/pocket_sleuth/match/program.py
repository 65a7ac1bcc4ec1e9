"""A `run:COMMAND` seat: another process, which may do anything or nothing.

Each pipe has a thread of its own, so the match never blocks on one. Windows cannot poll pipes.
"""

import os
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

from pocket_sleuth.errors import SleuthError, UsageError
from pocket_sleuth.notation import LONGEST_LINE, quote, split_words

PREFIX = "run:"
PATIENCE = 30.0  # seconds


class NoAnswerError(Exception):
    """The message says what the program did instead."""


def _split_command(name: str) -> str | list[str]:
    command = name.removeprefix(PREFIX).strip()
    if not command:
        raise UsageError(f"{PREFIX} needs a command, as in '{PREFIX}python3 my_seat.py'")
    if sys.platform == "win32":
        return command  # Windows splits it by its own rules, which keep the backslashes of paths
    try:
        return shlex.split(command)
    except ValueError as error:
        raise UsageError(f"cannot split the command of {name}: {str(error).lower()}") from None


class Program:
    def __init__(self, name: str) -> None:
        self.name = name
        self._command = _split_command(name)
        self._unsent: SimpleQueue[bytes | None] = SimpleQueue()  # None closes its input
        self._answers: SimpleQueue[str | NoAnswerError] = SimpleQueue()
        self._wanted = threading.Semaphore(0)  # so that a flood waits in the pipe, not in memory
        self._dismissed = False
        self._unfinished = b""  # the line that it is writing

    def start(self) -> None:
        try:
            # In a session of its own, its children can be stopped with it, and Ctrl-C is ours.
            self._process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise SleuthError(f"cannot start {self.name}: {error.strerror}") from None
        for job, pipe in (self._write, self._process.stdin), (self._read, self._process.stdout):
            threading.Thread(target=job, args=[pipe], daemon=True).start()

    def tell(self, lines: Sequence[str]) -> None:
        self._unsent.put("".join(f"{line}\n" for line in lines).encode())

    def answer(self) -> str:
        """Its next line that is not blank or a comment."""
        self._wanted.release()
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(Empty):  # in short waits, because Ctrl-C cannot break one on Windows
                answer = self._answers.get(timeout=0.1)
                if isinstance(answer, NoAnswerError):
                    raise answer
                return answer
        begun = self._unfinished.decode(errors="replace").strip()
        after = f" after {quote(begun)} with no newline" if split_words(begun) else ""
        raise NoAnswerError(f"was silent for {PATIENCE:g} seconds{after}")

    def close_input(self) -> None:
        self._dismissed = True
        self._wanted.release()
        self._unsent.put(None)

    def exits_by(self, deadline: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(max(deadline - time.monotonic(), 0))
        return self._process.returncode is not None

    def stop(self) -> None:
        if self._process.poll() is None:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # a program that has gone is reported when it is next asked
            while (text := self._unsent.get()) is not None:
                pipe.write(text)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while self._wanted.acquire() and not self._dismissed:
                self._answers.put(self._read_answer(pipe))
            while pipe.read(LONGEST_LINE):  # its last words must not keep it from exiting
                pass

    def _read_answer(self, pipe: IO[bytes]) -> str | NoAnswerError:
        while True:
            line, newline, rest = self._unfinished.partition(b"\n")
            text = line.decode(errors="replace").strip()
            if len(line) > LONGEST_LINE:
                return NoAnswerError(f"answered {quote(text)}, a line that is far too long")
            if newline:
                self._unfinished = rest
                if split_words(text):
                    return text
            elif more := os.read(pipe.fileno(), 4096):
                self._unfinished += more
            elif line:
                self._unfinished += b"\n"
            elif self.exits_by(time.monotonic() + 1):
                return NoAnswerError(f"exited with status {self._process.returncode}")
            else:
                return NoAnswerError("closed its output")
