"""Drops from a compiled module the names of parameters that no call uses as a keyword.

A compiled module lists its names, and a handheld keeps each one for ever. A parameter's name is
only there to be matched with a keyword. The code and its tracebacks stay exactly as they were.
"""

import ast
import symtable
from collections.abc import Iterable, Iterator

from pocket_sleuth.mpy_file import MpyFile, entry_for

# The list's entry for "*", which every firmware has built in, and which matches no keyword.
_NAMELESS = b"\x0b"


def keywords_in(texts: Iterable[str]) -> set[str]:
    """Every name that some call passes as a keyword."""
    nodes = (node for text in texts for node in ast.walk(ast.parse(text)))
    return {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}


def strip(compiled: bytes, text: str, keywords: set[str]) -> bytes:
    """`text` is the module's source, and `keywords` are those of the whole program."""
    unused = {entry_for(name) for name in _only_parameters(text) - keywords}
    module = MpyFile.read(compiled)
    module.names = [_NAMELESS if entry in unused else entry for entry in module.names]
    return bytes(module)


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
