"""Elapsed time, on a clock that wraps."""

from supervisor import ticks_ms


def since(then: int) -> int:
    """Milliseconds since an earlier reading of the clock, which wraps at 2**29."""
    return (ticks_ms() - then) & 0x1FFFFFFF
