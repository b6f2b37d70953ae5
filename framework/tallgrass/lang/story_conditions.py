"""Reads the conditions of story scripts, and the variables that they name."""

from typing import Any

from lark import Token, Tree

from tallgrass.lang.story_lines import Names, offset, read_variable, reading_of
from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.scripts import Variable

_HAS = {"item": "items", "creature": "creatures", "type": "types", "badge": "badges"}
_IS = {"creature": "creatures", "map": "maps"}


def _operand(token: Token, names: Names) -> int | str | Variable:
    if token.type == "NUMBER":
        return int(token)
    return reading_of(token, names) or read_variable(token, names)


def _record(word: Token, name: Token, kinds: dict[str, str], example: str, names: Names) -> str:
    if word.lower() not in kinds:
        raise TextError(f"'{word}' cannot stand here", offset(word), f"{suggest(word, kinds)} For example: {example}")
    return names.record(kinds[word.lower()], name, offset(name))


def read_condition(tree: Tree[Token], names: Names) -> Node:
    """Raises `TextError`."""
    parts: list[Any] = tree.children
    match tree.data:
        case "flag":
            return node("compare", left=_operand(parts[0], names), sign="!=", right=0)
        case "compare":
            sign = "==" if parts[1] == "=" else str(parts[1])
            return node("compare", left=_operand(parts[0], names), sign=sign, right=_operand(parts[2], names))
        case "beat":
            return node("beat", trainer=names.record("trainers", parts[0], offset(parts[0])))
        case "has":
            full = _record(parts[0], parts[1], _HAS, "has item tea 2", names)
            return node("has", what=parts[0].lower(), id=full, count=int(parts[2]) if parts[2:] else 1)
        case "is":
            return node("is", what=parts[0].lower(), id=_record(parts[0], parts[1], _IS, "map is pond", names))
        case "lone_condition":
            return read_condition(parts[0], names)
    return node(str(tree.data), tests=tuple(read_condition(child, names) for child in parts))
