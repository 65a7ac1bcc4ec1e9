"""Takes out of the game's source what a handheld would only waste memory on.

A handheld keeps every name that it has ever loaded. So constants are put in where they are used,
and what is only for the type checker goes. Nothing is renamed, so a traceback from a handheld
names the functions as the source does.
"""

import ast
from collections import Counter
from collections.abc import Mapping

from pocket_sleuth.errors import SleuthError

Constants = dict[str, object]

_FOLDED_TYPES = (int, float, str, bytes)
_LONGEST_KEPT = 10  # letters. The compiler makes a name of any string up to this long
_BUILT_IN = ("", " ", "\n", "_", "/", "*")  # every firmware has these names already


def slim(sources: Mapping[str, str]) -> dict[str, str]:
    """From the source of every module of the game, by dotted name, to what is compiled."""
    trees = {module: ast.parse(text) for module, text in sources.items()}
    constants = _find_constants(trees)
    for module, tree in trees.items():
        _refuse_rebinding(module, tree, constants[module])
        _Folder(module, constants).visit(tree)
    disguiser = _ShortStrings({name for tree in trees.values() for name in _identifiers(tree)})
    return {module: ast.unparse(disguiser.visit(tree)) for module, tree in trees.items()}


def _refuse_rebinding(module: str, tree: ast.Module, constants: Constants) -> None:
    """A constant's value is put in wherever its name is, so the name must mean nothing else."""
    bound = Counter(
        node.arg if isinstance(node, ast.arg) else node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.arg) or (type(node) is ast.Name and type(node.ctx) is not ast.Load)
    )
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    bound.update(alias.asname or alias.name for node in imports for alias in node.names)
    for name in constants:
        if bound[name] > 1:
            raise SleuthError(f"cannot compile {module}: the constant {name} is set more than once")


def _find_constants(trees: Mapping[str, ast.Module]) -> dict[str, Constants]:
    """By module, the upper-case names that it sets to numbers or text, or imports as such."""
    constants: dict[str, Constants] = {module: {} for module in trees}
    found = -1
    while found != (found := sum(map(len, constants.values()))):  # one may build on another
        for module, tree in trees.items():
            for statement in tree.body:
                constants[module].update(_constants_of(statement, constants[module], constants))
    return constants


def _constants_of(statement: ast.stmt, known: Constants, others: dict[str, Constants]) -> Constants:
    match statement:
        case ast.ImportFrom(module=str(source), names=names) if source in others:
            theirs = others[source]
            return {it.asname or it.name: theirs[it.name] for it in names if it.name in theirs}
        case ast.Assign(targets=[target], value=expression):
            targets = target.elts if isinstance(target, ast.Tuple) else [target]
            words = [word for word in map(ast.unparse, targets) if word.isupper()]
            try:
                value = eval(ast.unparse(expression), {"__builtins__": {"bytes": bytes}}, known)
            except NameError:  # it is made of more than constants
                return {}
            values = value if isinstance(target, ast.Tuple) else [value]
            if len(words) == len(targets) and all(map(_is_folded, values)):
                return dict(zip(words, values, strict=True))
    return {}


def _is_folded(value: object) -> bool:
    """A tuple of strings is not: each use would get its own copy of every one."""
    if isinstance(value, tuple):
        return all(type(item) is int for item in value)
    return type(value) in _FOLDED_TYPES


class _Folder(ast.NodeTransformer):
    """Puts in the constants, and drops the statements that are then of no use."""

    def __init__(self, module: str, constants: dict[str, Constants]) -> None:
        self._constants = constants
        self._own = constants[module]
        self._modules: dict[str, Constants] = {}  # those imported whole, by their name here

    def visit_Module(self, node: ast.Module) -> ast.AST:
        node.body = [
            statement
            for statement in node.body
            if not ast.unparse(statement).startswith(("TYPE_CHECKING =", "if TYPE_CHECKING:"))
            and not (
                isinstance(statement, ast.Assign)
                and _constants_of(statement, self._own, self._constants)
            )
        ]
        named_before = _names_in(node)
        self.generic_visit(node)
        # A module that was only there for its constants need not be loaded at all.
        spent = (named_before - _names_in(node)) & self._modules.keys()
        imports = [statement for statement in node.body if isinstance(statement, ast.ImportFrom)]
        for statement in imports:
            statement.names = [it for it in statement.names if (it.asname or it.name) not in spent]
            if not statement.names:
                node.body.remove(statement)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        for alias in node.names:
            if (module := f"{node.module}.{alias.name}") in self._constants:
                self._modules[alias.asname or alias.name] = self._constants[module]
        node.names = [it for it in node.names if (it.asname or it.name) not in self._own]
        return node if node.names else None

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """A method that every subclass must have is there only for the type checker."""
        is_abstract = ast.unparse(node.body[-1]) == "raise NotImplementedError"
        has_only_that = len(node.body) == 1 + bool(ast.get_docstring(node))
        if is_abstract and has_only_that:
            return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return _literal(self._own[node.id], node) if node.id in self._own else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        constants = self._modules.get(ast.unparse(node.value), {})
        if node.attr in constants:
            return _literal(constants[node.attr], node)
        return self.generic_visit(node)

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.AST:
        self.generic_visit(node)
        is_text = isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
        is_plain = node.conversion == -1 and not node.format_spec
        return node.value if is_text and is_plain else node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_docstring else self.generic_visit(node)


class _ShortStrings(ast.NodeTransformer):
    """A handheld keeps a short string for ever, as it does a name. Bytes go with their module."""

    def __init__(self, identifiers: set[str]) -> None:
        self._identifiers = identifiers  # these are kept anyway

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        text = node.value
        if not isinstance(text, str) or text in self._identifiers:
            return node
        if text in _BUILT_IN or len(text) > _LONGEST_KEPT:
            return node
        return ast.copy_location(ast.parse(f"{text.encode()!r}.decode()", mode="eval").body, node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """The compiler makes a template of an f-string, and that may be a short string too."""
        template, values = "", []
        for part in node.values:
            match part:
                case ast.Constant(value=str(text)):
                    template += text.replace("{", "{{").replace("}", "}}")
                case ast.FormattedValue(conversion=-1, format_spec=None):
                    template += "{}"
                    values.append(part.value)
                case _:
                    return node
        call = ast.Call(ast.Attribute(ast.Constant(template), "format"), values, [])
        return self.generic_visit(call)


def _identifiers(tree: ast.AST) -> set[str]:
    """The attributes, functions and arguments of a module."""
    found = set()
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name) | ast.FunctionDef(name=name) | ast.arg(arg=name):
                found.add(name)
    return found


def _names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _literal(value: object, replaced: ast.expr) -> ast.expr:
    return ast.copy_location(ast.parse(repr(value), mode="eval").body, replaced)
