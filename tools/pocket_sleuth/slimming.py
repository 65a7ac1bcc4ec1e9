"""Rewrites the game's source for the compiler, so that it can stay readable and still fit.

A board keeps every name that it has ever loaded, at about 20 bytes each. So constants are put in
as numbers, parameters and private names are replaced by short ones, and what is
only for the type checker goes. Line numbers stay as they are, for tracebacks.
"""

import ast
from collections.abc import Mapping

Constants = dict[str, int]


def slim(sources: Mapping[str, str]) -> dict[str, str]:
    """From the source of every module of the game, by dotted name, to what is compiled."""
    trees = {module: ast.parse(text) for module, text in sources.items()}
    constants = _find_constants(trees)
    keywords = {
        node.arg for tree in trees.values() for node in ast.walk(tree) if type(node) is ast.keyword
    }
    _shorten_private_members(list(trees.values()))
    slimmed = {}
    for module, tree in trees.items():
        _Folder(module, constants).visit(tree)
        _shorten_private_names(tree)
        for function in _functions(tree):
            parameters = [node.arg for node in ast.walk(function) if isinstance(node, ast.arg)]
            names = [name for name in parameters if name != "self" and name not in keywords]
            _rename(function, names, "_p")
        slimmed[module] = _unparse_on_the_same_lines(ast.fix_missing_locations(tree))
    return slimmed


def _find_constants(trees: Mapping[str, ast.Module]) -> dict[str, Constants]:
    """By module, the upper-case names that it sets to integers, or imports as such."""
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
                value = eval(ast.unparse(expression), {"__builtins__": {}, "const": int}, known)
            except NameError:  # it is made of more than constants
                return {}
            values = value if isinstance(target, ast.Tuple) else [value]
            if len(words) == len(targets) and all(type(number) is int for number in values):
                return dict(zip(words, values, strict=True))
    return {}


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
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        for alias in node.names:
            if (module := f"{node.module}.{alias.name}") in self._constants:
                self._modules[alias.asname or alias.name] = self._constants[module]
        node.names = [it for it in node.names if (it.asname or it.name) not in self._own]
        return node if node.names and node.module != "micropython" else None

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return _number(self._own[node.id], node) if node.id in self._own else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        constants = self._modules.get(ast.unparse(node.value), {})
        if node.attr in constants:
            return _number(constants[node.attr], node)
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_docstring else self.generic_visit(node)


def _number(value: int, replaced: ast.expr) -> ast.expr:
    return ast.copy_location(ast.parse(str(value), mode="eval").body, replaced)


def _functions(tree: ast.Module) -> list[ast.FunctionDef]:
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    statements = [*tree.body, *(statement for node in classes for statement in node.body)]
    return [node for node in statements if isinstance(node, ast.FunctionDef)]


def _shorten_private_members(trees: list[ast.Module]) -> None:
    """One new name for each old one in all modules, since classes inherit across them."""
    short: dict[str, str] = {}

    def shorten(name: str) -> str:
        is_private = name[0] == "_" and not name.startswith("__")
        return short.setdefault(name, f"_{len(short):x}") if is_private else name

    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Attribute):
            node.attr = shorten(node.attr)
        elif isinstance(node, ast.ClassDef):
            for member in node.body:
                if isinstance(member, ast.FunctionDef):
                    member.name = shorten(member.name)
                elif isinstance(member, ast.Assign) and isinstance(member.targets[0], ast.Name):
                    member.targets[0].id = shorten(member.targets[0].id)


def _shorten_private_names(tree: ast.Module) -> None:
    defined = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    assigned = [
        node.id
        for statement in tree.body
        if isinstance(statement, ast.Assign)
        for node in statement.targets
        if isinstance(node, ast.Name)
    ]
    names = [*(node.name for node in defined), *assigned]
    renamed = _rename(tree, [name for name in names if name[0] == "_" != name[1]], "_g")
    for node in defined:
        node.name = renamed.get(node.name, node.name)


def _rename(scope: ast.AST, names: list[str], prefix: str) -> dict[str, str]:
    renamed = {name: f"{prefix}{number}" for number, name in enumerate(dict.fromkeys(names))}
    for node in ast.walk(scope):
        if isinstance(node, ast.Name):
            node.id = renamed.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = renamed.get(node.arg, node.arg)
    return renamed


def _unparse_on_the_same_lines(tree: ast.Module) -> str:
    text = ast.unparse(tree)
    statements = (
        [node for node in ast.walk(module) if isinstance(node, ast.stmt)]
        for module in (ast.parse(text), tree)
    )
    homes = {new.lineno: old.lineno for new, old in zip(*statements, strict=True)}
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line:
            lines += [""] * (homes.get(number, 0) - 1 - len(lines)) + [line]
    return "\n".join(lines) + "\n"
