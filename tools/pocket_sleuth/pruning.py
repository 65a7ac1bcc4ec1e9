"""Takes out of Adafruit's libraries the parts that the game never uses.

A handheld would keep their names for ever. No line moves, so a traceback reads like the source.
"""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from pocket_sleuth.slimming import unparse_on_the_same_lines


def prune(libraries: Mapping[str, str], users: Iterable[str]) -> dict[str, str]:
    """From each library module's source to what is compiled. `users` are the game's modules."""
    trees = {module: ast.parse(text) for module, text in libraries.items()}
    wanted = {name for text in users for name in _mentions(ast.parse(text))}
    has_shrunk = True
    while has_shrunk:  # what one unused part mentioned may now be unused too
        mentioned = wanted.union(*map(_mentions, trees.values()))
        has_shrunk = sum(_drop_unused(tree, mentioned) for tree in trees.values()) > 0
    return {module: unparse_on_the_same_lines(tree) for module, tree in trees.items()}


def _mentions(tree: ast.AST) -> Iterator[str]:
    """The names that it may be taking from any module."""
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name) | ast.alias(name=name):
                yield name
            case ast.Constant(value=str(name)):  # as `getattr` would take it
                yield name


def _drop_unused(tree: ast.Module, mentioned: set[str]) -> bool:
    """From the module and its classes. True if anything went."""
    uses = _uses(tree)
    scopes: list[ast.Module | ast.ClassDef] = [tree]
    scopes += [statement for statement in tree.body if isinstance(statement, ast.ClassDef)]
    has_shrunk = False
    for scope in scopes:
        for at, statement in enumerate(scope.body):
            used_elsewhere = uses - _uses(statement)
            if _is_unused(statement, mentioned | used_elsewhere.keys()):
                scope.body[at] = ast.copy_location(ast.Pass(), statement)
                has_shrunk = True
    return has_shrunk


def _uses(tree: ast.AST) -> Counter[str]:
    """How often each plain name is read."""
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return Counter(name.id for name in names if isinstance(name.ctx, ast.Load))


def _is_unused(statement: ast.stmt, mentioned: set[str]) -> bool:
    match statement:
        case ast.Try(body=[ast.ImportFrom(module="typing"), *_]):
            return True  # a handheld has no `typing`, so the rest of the block never runs there
        case ast.FunctionDef(name=name):
            return name not in mentioned and not name.startswith("__")
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name not in mentioned and (name.isupper() or name == "__repo__")
    return False
