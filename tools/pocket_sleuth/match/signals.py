"""Requests from outside to stop a match, which must stop its programs first."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from pocket_sleuth.errors import SleuthError

_REQUESTS = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # no system has all four


@contextmanager
def stop_requests_raised() -> Iterator[None]:
    """Turn a signal that would end this process at once into an error, as Ctrl-C is turned.

    A signal that is already ignored or handled, as under `nohup`, is left as it is.
    """
    is_main = threading.current_thread() is threading.main_thread()  # no other may take signals
    known = [getattr(signal, name) for name in _REQUESTS if is_main and hasattr(signal, name)]
    taken = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]

    def stop(number: int, _frame: object) -> None:
        for each in taken:
            signal.signal(each, signal.SIG_IGN)  # a second request must not cut the tidying short
        raise SleuthError(f"stopped by {signal.Signals(number).name}")

    try:
        for number in taken:
            signal.signal(number, stop)
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
