"""Elapsed time, on a clock that wraps."""

from supervisor import ticks_ms

_TICKS_PERIOD = 1 << 29


def since(then: int) -> int:
    """Milliseconds since an earlier reading of `ticks_ms`."""
    return (ticks_ms() - then) % _TICKS_PERIOD
