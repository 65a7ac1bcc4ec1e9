"""Drops from a compiled module the names of parameters that no call uses as a keyword.

A compiled module lists its names, and a handheld keeps each one for ever. A parameter's name is
only there to be matched with a keyword. The code and its tracebacks stay exactly as they were.
"""

import ast
import symtable
from collections.abc import Iterable, Iterator

_HEADER_BYTES = 4
# The list's entry for "*", which every firmware has built in, and which matches no keyword.
_NAMELESS = b"\x0b"


def keywords_in(texts: Iterable[str]) -> set[str]:
    """Every name that some call passes as a keyword."""
    nodes = (node for text in texts for node in ast.walk(ast.parse(text)))
    return {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}


def strip(compiled: bytes, text: str, keywords: set[str]) -> bytes:
    """`text` is the module's source, and `keywords` are those of the whole program."""
    unused = {name.encode() for name in _only_parameters(text) - keywords}
    names, at = _read_number(compiled, _HEADER_BYTES)
    _, at = _read_number(compiled, at)  # how many constants it has
    stripped = bytearray(compiled[:at])
    for _ in range(names):
        number, start = _read_number(compiled, at)
        length, is_built_in = divmod(number, 2)
        end = start if is_built_in else start + length + 1  # a name ends with a zero
        stripped += _NAMELESS if compiled[start : end - 1] in unused else compiled[at:end]
        at = end
    return bytes(stripped) + compiled[at:]


def _only_parameters(text: str) -> set[str]:
    """The parameters whose names the module needs for nothing else."""
    parameters = set()
    needed = set(_outer_names(symtable.symtable(text, "module", "exec")))
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.arg(arg=name):
                parameters.add(name)
            case ast.Attribute(attr=name) | ast.Constant(value=str(name)):
                needed.add(name)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                needed.add(name)
            case ast.alias(name=name) | ast.ImportFrom(module=str(name)):
                needed.update(name.split("."))
    return parameters - needed


def _outer_names(scope: symtable.SymbolTable) -> Iterator[str]:
    """Those that are looked up by name: all but a function's own variables."""
    for symbol in scope.get_symbols():
        if symbol.is_global() or not isinstance(scope, symtable.Function):
            yield symbol.get_name()
    for inner in scope.get_children():
        yield from _outer_names(inner)


def _read_number(compiled: bytes, at: int) -> tuple[int, int]:
    """A number and where it ends. It has seven bits a byte, and the eighth says that more come."""
    number = 0
    while True:
        has_more, bits = divmod(compiled[at], 128)
        number = number * 128 + bits
        at += 1
        if not has_more:
            return number, at
