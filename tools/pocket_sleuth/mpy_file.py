"""The parts of a compiled module that the build changes: its names, and its constants."""

from dataclasses import dataclass

_HEADER_BYTES = 4
_DIGIT = 128  # a number has seven bits a byte, and the eighth says that more come


@dataclass
class MpyFile:
    """`names` are the entries of its list of names. `body` is its constants, and then its code."""

    header: bytes
    names: list[bytes]
    constant_count: int
    body: bytes

    @classmethod
    def read(cls, compiled: bytes) -> "MpyFile":
        name_count, at = _read_number(compiled, _HEADER_BYTES)
        constant_count, at = _read_number(compiled, at)
        names = []
        for _ in range(name_count):
            number, start = _read_number(compiled, at)
            length, is_built_in = divmod(number, 2)
            end = start if is_built_in else start + length + 1  # a name ends with a zero
            names.append(compiled[at:end])
            at = end
        return cls(compiled[:_HEADER_BYTES], names, constant_count, compiled[at:])

    def __bytes__(self) -> bytes:
        counts = _number(len(self.names)) + _number(self.constant_count)
        return self.header + counts + b"".join(self.names) + self.body


def entry_for(name: str) -> bytes:
    """How the list of names spells one that the firmware does not have built in."""
    letters = name.encode()
    return _number(2 * len(letters)) + letters + b"\0"


def _read_number(compiled: bytes, at: int) -> tuple[int, int]:
    """A number, and where it ends."""
    number = 0
    while True:
        has_more, bits = divmod(compiled[at], _DIGIT)
        number = number * _DIGIT + bits
        at += 1
        if not has_more:
            return number, at


def _number(number: int) -> bytes:
    rest, last = divmod(number, _DIGIT)
    written = [last]
    while rest:
        rest, bits = divmod(rest, _DIGIT)
        written.insert(0, _DIGIT + bits)
    return bytes(written)
