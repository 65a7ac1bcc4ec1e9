"""Refuses, in the device's code, what works on a PC and fails on CircuitPython 9 or 10.

It reads syntax only, so it knows a value's type just where the same file shows it.
"""

import ast
import graphlib
import io
import re
import sys
import tokenize
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from workshop import CHECKOUT

Fault = tuple[int, str]

_STANDARD_MODULES = "array binascii collections errno gc io json math os random re struct sys time"
_PRESENT = {*_STANDARD_MODULES.split(), "traceback", "zlib"}
_TAKEN_NAMES = {*_PRESENT, "board", "keypad", "storage", "stage", "ugame", "pew"}
_MISSING = re.compile(
    r"math\.(inf|isclose|log2|factorial|gcd|hypot)|random\.(shuffle|sample|Random)|struct\.Struct"
    r"|sys\.exc_info|gc\.threshold|micropython\.(mem_info|pystack_use)"
    r"|collections\.(?!(deque|namedtuple|OrderedDict)$)\w+|vars|FileNotFoundError|RecursionError"
)
_MISSING_ATTRIBUTES = re.compile(
    r"[lr]just|zfill|capitalize|remove(pre|suf)fix|isalnum|bit_count|itemsize|_replace|_asdict|__mro__"
)
# A slot of `format` or `%` that pads text, as {name:10} or %-10s does.
_PADDED_SLOT = re.compile(r"\{\w*:[^{}]*\d\}|%-?\d+s")
_PADDING = "a width counts bytes, not letters: pad text with spaces"
_IGNORED_HOOKS = {"__setattr__", "__set_name__", "__init_subclass__", "__slots__"}
_GENERIC_TYPES = {"list", "tuple", "dict", "set", "frozenset", "type"}
_SMALL_INT_LIMIT = 2**30


def checkout_faults(root: Path = CHECKOUT) -> list[str]:
    """One line for each fault in the code that runs on the device."""
    top_level = [root / "code.py", root / "board_data", root / "engine", *(root / "lib").iterdir()]
    lines = [
        f"{path.relative_to(root).as_posix()}: CircuitPython has its own module of this name"
        for path in top_level
        if path.stem in _TAKEN_NAMES
    ]
    for top in top_level:
        for path in [top] if top.suffix == ".py" else sorted(top.rglob("*.py")):
            for line, reason in source_faults(path.read_text(encoding="utf-8")):
                lines.append(f"{path.relative_to(root).as_posix()}:{line}: {reason}")
    for path in sorted(root.glob("lib/handheld/text/*.txt")):
        for line, text in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if _PADDED_SLOT.search(text):
                lines.append(f"{path.relative_to(root).as_posix()}:{line}: {_PADDING}")
    return lines


def source_faults(source: str) -> list[Fault]:
    tree = ast.parse(source)
    kinds = _visible_kinds(tree)
    faults = [*_string_faults(source), *_recursion(tree)]
    for node in _executed(tree):
        reason = _syntax_fault(node) or _name_fault(node) or _value_fault(node, kinds)
        if reason:
            faults.append((getattr(node, "lineno", 0), reason))
    return sorted(set(faults))


def _executed(node: ast.AST) -> Iterator[ast.AST]:
    """Every node but annotations, which compiling drops, and what only the type checker reads."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        children: list[object] = [*node.orelse]
    else:
        yield node
        children = []
        for field, value in ast.iter_fields(node):
            if field not in ("annotation", "returns"):
                children += value if isinstance(value, list) else [value]
    for child in children:
        if isinstance(child, ast.AST):
            yield from _executed(child)


def _syntax_fault(node: ast.AST) -> str | None:
    match node:
        case ast.AsyncFunctionDef() | ast.Await():
            return "async code is compiled wrongly for CircuitPython"
        case ast.Match():
            return "no match statement"
        case ast.FunctionDef() | ast.Lambda() if node.args.posonlyargs:
            return "no positional-only parameters"
        case ast.ClassDef(keywords=[_, *_]):
            return "no metaclasses or class keywords"
        case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set() if any(
            isinstance(element, ast.Starred) for element in node.elts
        ):
            return "no * inside a list, tuple or set"
        case ast.Dict() if None in node.keys:
            return "no ** inside a dict"
        case ast.FormattedValue() if any(
            isinstance(inner, ast.JoinedStr) for inner in ast.walk(node.value)
        ):
            return "no f-string inside an f-string"
        case ast.FormattedValue(format_spec=ast.JoinedStr() as spec):
            return _format_fault(ast.unparse(spec)[2:-1])
        case ast.Constant(str(text)) if _PADDED_SLOT.search(text):
            return _PADDING
        case ast.Constant() | ast.BinOp() if _is_big(node):
            return "an int of 2**30 or more lives on the heap"
    return None


def _format_fault(spec: str) -> str | None:
    if "_" in spec[-2:]:
        return "no _ separator in a format on version 9"
    is_for_a_number = spec.endswith(("d", "x"))
    return None if is_for_a_number or not spec else _PADDING


def _is_big(node: ast.AST) -> bool:
    match node:
        case ast.Constant(int(value)):
            return value >= _SMALL_INT_LIMIT
        case ast.BinOp(ast.Constant(int(value)), ast.LShift(), ast.Constant(int(bits))):
            return value << bits >= _SMALL_INT_LIMIT
        case ast.BinOp(ast.Constant(int(base)), ast.Pow(), ast.Constant(int(power))):
            return bool(base**power >= _SMALL_INT_LIMIT)
    return False


def _name_fault(node: ast.AST) -> str | None:
    match node:
        case ast.Import():
            return _import_fault([alias.name for alias in node.names])
        case ast.ImportFrom(level=0):
            return _import_fault([f"{node.module}.{alias.name}" for alias in node.names])
        case ast.Name() | ast.Attribute() if _MISSING.fullmatch(ast.unparse(node)):
            return f"no {ast.unparse(node)}"
        case ast.Attribute(attr=name) if _MISSING_ATTRIBUTES.fullmatch(name):
            return f"no .{name}"
        case ast.Attribute(ast.Name("time"), "monotonic"):
            return "time.monotonic loses milliseconds after an hour: use supervisor.ticks_ms"
        case ast.FunctionDef(name=name) | ast.Name(name) if name in _IGNORED_HOOKS:
            return f"{name} is ignored"
        case ast.Subscript(ast.Name(name)) if name in _GENERIC_TYPES:
            return f"no {name}[...] outside an annotation"
        case ast.Call():
            return _call_fault(node)
    return None


def _import_fault(dotted_names: list[str]) -> str | None:
    for name in dotted_names:
        module = name.partition(".")[0]
        if module == "ugame":
            return "importing ugame takes the buttons and releases the display"
        if module in sys.stdlib_module_names - _PRESENT:
            return f"no {module} module"
        if _MISSING.fullmatch(".".join(name.split(".")[:2])):
            return f"no {name}"
    return None


def _call_fault(call: ast.Call) -> str | None:
    keywords = {keyword.arg for keyword in call.keywords}
    match ast.unparse(call.func).rpartition(".")[1:], call.args:
        case ("", "next"), [_, _]:
            return "next takes no default"
        case (_, "deque"), [] | [_]:
            return "deque needs both its arguments, by position"
        case (".", "center"), _:
            return "center puts an odd space on the other side: use a Field or Page.text"
        case (".", "title"), []:
            return "no .title"
        case (".", "decode"), arguments if len(arguments) > 1 or "errors" in keywords:
            return "decode cannot skip bad bytes"
        case (".", "startswith" | "endswith" as name), [ast.Tuple(), *_]:
            return f"{name} takes no tuple on version 9"
        case (".", "to_bytes"), [] | [_]:
            return "to_bytes needs length and byte order, by position, on version 9"
        case (".", "from_bytes"), _ if "signed" in keywords:
            return "no signed from_bytes"
    return None


def _visible_kinds(tree: ast.Module) -> dict[str, str]:
    """The type of each variable or attribute whose assignment or annotation shows it."""
    kinds = {}
    for node in ast.walk(tree):
        match node:
            case ast.Assign([target], value) if kind := _kind(value, {}):
                kinds[ast.unparse(target)] = kind
            case ast.AnnAssign(target, annotation):
                kinds[ast.unparse(target)] = ast.unparse(annotation).partition("[")[0]
            case ast.arg(name, ast.expr() as annotation):
                kinds[name] = ast.unparse(annotation).partition("[")[0]
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
    return kinds | {function.name: "function" for function in functions}


def _kind(node: ast.AST, kinds: dict[str, str]) -> str | None:
    match node:
        case ast.List() | ast.ListComp() | ast.Call(ast.Name("sorted")):
            return "list"
        case ast.Call(ast.Name("list" | "bytes" | "bytearray" | "deque" as name)):
            return name
        case ast.Constant(value):
            return type(value).__name__
    return kinds.get(ast.unparse(node))


def _value_fault(node: ast.AST, kinds: dict[str, str]) -> str | None:
    def holds_one_byte(value: ast.AST, sought: ast.AST) -> bool:
        return _kind(value, kinds) == "bytearray" and _kind(sought, kinds) != "bytes"

    match node:
        case ast.Subscript(value, ast.Slice(step=ast.expr())) if _kind(value, kinds) != "list":
            return "only a list takes a stepped slice"
        case ast.Subscript(value, ctx=ast.Del()) if _kind(value, kinds) == "bytearray":
            return "no del in a bytearray"
        case ast.Compare(sought, [ast.In() | ast.NotIn()], [value]) if holds_one_byte(
            value, sought
        ):
            return "a bytearray cannot be searched for an int"
        case ast.Call(ast.Attribute(value, "find" | "index" | "count"), [sought, *_]):
            if holds_one_byte(value, sought):
                return "a bytearray cannot be searched for an int"
        case ast.Attribute(value, name, ast.Store()) if _kind(value, kinds) == "function":
            return "a function takes no attributes"
        case ast.Attribute(value, name):
            method = f"{_kind(value, kinds)}.{name}"
            if method in ("bytearray.pop", "bytearray.copy", "deque.clear"):
                return f"no {method}"
    return None


def _string_faults(source: str) -> Iterator[Fault]:
    # From Python 3.12 an f-string is several tokens.
    tokens = [
        (tokenize.tok_name[token.type], token)
        for token in tokenize.generate_tokens(io.StringIO(source).readline)
        if token.type not in (tokenize.NL, tokenize.COMMENT)
    ]
    for (earlier_kind, earlier), (kind, token) in pairwise(tokens):
        if kind in ("STRING", "FSTRING_START") and re.match("(?i)r?f", token.string):
            if re.match("(?i)rf|fr", token.string):
                yield token.start[0], "no raw f-string on version 9"
            if earlier_kind == "FSTRING_END" or re.match("(?i)f['\"]", earlier.string):
                yield token.start[0], "no adjacent f-strings on version 9"


def _recursion(tree: ast.Module) -> Iterator[Fault]:
    """A cycle of calls among the functions of one file, or the methods of one class."""
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    for prefix, body in [("", tree.body), *(("self.", scope.body) for scope in classes)]:
        functions = {prefix + node.name: node for node in body if isinstance(node, ast.FunctionDef)}
        calls = {
            name: [ast.unparse(node.func) for node in ast.walk(code) if isinstance(node, ast.Call)]
            for name, code in functions.items()
        }
        try:
            graphlib.TopologicalSorter(calls).prepare()
        except graphlib.CycleError as error:
            cycle = error.args[1]
            yield functions[cycle[0]].lineno, "recursion: " + " > ".join(reversed(cycle))


if __name__ == "__main__":
    sys.exit("\n".join(checkout_faults()) or None)
