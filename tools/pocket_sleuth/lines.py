"""Reads lines of text, however they were saved, and refuses one that does not end."""

import codecs
import io
import locale
import re
import sys
from collections.abc import Iterator
from typing import cast

from pocket_sleuth.errors import SleuthError
from pocket_sleuth.notation import LONGEST_LINE, quote

_CHUNK_BYTES = 8192
_LINE_END = re.compile(r"\r\n|\r|\n")
_BYTE_ORDER_MARK = "\ufeff"


def input_lines() -> Iterator[str]:
    """The lines of standard input."""
    return read_lines(cast("io.BufferedIOBase", sys.stdin.buffer))


def read_lines(stream: io.BufferedIOBase) -> Iterator[str]:
    """Each line without its end, as soon as it has arrived: the writer may be awaiting a reply."""
    number = 1
    unfinished = ""
    ended_with_return = False
    for text in _decoded_chunks(stream):
        # A CRLF that is split between two chunks ends only one line.
        new_text = text.removeprefix("\n") if ended_with_return else text
        ended_with_return = text.endswith("\r")
        *lines, unfinished = _LINE_END.split(unfinished + new_text)
        for line in lines:
            _check_length(line, number)
            yield _tidy(line)
            number += 1
        _check_length(unfinished, number)
    if last_line := _tidy(unfinished):
        yield last_line


def encoding_of(start: bytes) -> str:
    """The encoding of text that begins with these bytes. Windows PowerShell writes UTF-16."""
    if start.startswith(codecs.BOM_UTF16_LE):
        return "utf-16-le"
    if start.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    # Without a byte-order mark, UTF-16 shows by the zero half of its first letter.
    if len(start) >= 2 and start[:2].count(0) == 1:
        return "utf-16-le" if start[1] == 0 else "utf-16-be"
    return "utf-8"


def _decoded_chunks(stream: io.BufferedIOBase) -> Iterator[str]:
    chunk = stream.read1(_CHUNK_BYTES)
    # It takes two bytes to tell the encoding, but an empty line must not wait for a second.
    if len(chunk) == 1 and chunk not in (b"\n", b"\r"):
        chunk += stream.read1(_CHUNK_BYTES)
    encoding = encoding_of(chunk)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    while chunk:
        if text := decoder.decode(chunk):
            yield text
        chunk = stream.read1(_CHUNK_BYTES)
    yield decoder.decode(b"", final=True)


def _check_length(line: str, number: int) -> None:
    if len(line) > LONGEST_LINE:
        raise SleuthError(
            f"line {number} is far too long (the limit is {LONGEST_LINE:,} characters): "
            f"{quote(line)}"
        )


def _tidy(line: str) -> str:
    # Files that were joined together have a mark at the start of each.
    line = line.lstrip(_BYTE_ORDER_MARK)
    try:
        line.encode("utf-8")
    except UnicodeEncodeError:
        # It was not UTF-8, so it is most likely in this computer's own encoding.
        original = line.encode("utf-8", "surrogateescape")
        return original.decode(locale.getpreferredencoding(False), "surrogateescape")
    return line
