"""Reads `wordings.txt`, and matches its patterns against compiled effects. That file explains the notation."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Any

from tallgrass.lang.effects.sentences import SLOT, forms_of
from tallgrass.model.nodes import Node, Who, node

PAIR = "pair"
"""The operation of two neighbouring sentences or actions that one rule words together."""
_SIGNS = {ast.Add: "+", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_UNSAID = ("at", "by_attacker")
"""Arguments that follow from the rest of the sentence, or that only choose what a creature is called."""


@dataclass(frozen=True)
class Variable:
    name: str


@dataclass(frozen=True)
class Rule:
    voices: tuple[str, ...]
    """Where the rule applies. Empty means everywhere."""
    pattern: Node
    wording: str
    forms: Mapping[str, str]
    """How each slot of the wording is written."""

    def match(self, tree: Node) -> dict[str, Any] | None:
        """The values of the slots, if the pattern and the wording together account for every argument of the tree."""
        found: dict[str, Any] = {}
        if "<" in self.wording:
            tree = tree.but(negated=False)
        return found if self._fits(self.pattern, tree, found) else None

    def _fits(self, pattern: object, value: object, found: dict[str, Any]) -> bool:
        if isinstance(pattern, Variable):
            return pattern.name == "_" or (value is not None and bool(found.setdefault(pattern.name, value) == value))
        if isinstance(pattern, tuple):
            return (
                isinstance(value, tuple)
                and len(value) == len(pattern)
                and all(self._fits(*both, found) for both in zip(pattern, value, strict=True))
            )
        if not isinstance(pattern, Node):
            return pattern == (value if constant(value) is None else constant(value))
        if not isinstance(value, Node) or value.op != pattern.op:
            return False
        for name, argument in value.args.items():
            if name in pattern.args or name in _UNSAID or argument is None or argument is False:
                continue
            if not (self._fits(Variable(name), argument, found) if name in self.forms else argument == ()):
                return False
        return all(self._fits(part, value.args.get(name), found) for name, part in pattern.args.items())


def constant(value: object) -> Fraction | None:
    """The number that a value or a tree is, if it is one."""
    if isinstance(value, Node) and value.op == "number":
        value = value["value"]
    return Fraction(value) if isinstance(value, int | Fraction) else None


def _pattern(written: ast.expr) -> Any:
    match written:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return Who[name] if name.isupper() else Variable(name)
        case ast.List(items):
            return tuple(map(_pattern, items))
        case ast.Tuple([first, second]):
            return node(PAIR, first=_pattern(first), second=_pattern(second))
        case ast.BinOp(ast.Constant(int(top)), ast.Div(), ast.Constant(int(bottom))):
            return Fraction(top, bottom)
        case ast.BinOp(left, sign, right):
            return node("arithmetic", sign=_SIGNS[type(sign)], left=_pattern(left), right=_pattern(right))
        case ast.Call(ast.Name(op), [], arguments):
            return Node(op.removesuffix("_"), {str(each.arg): _pattern(each.value) for each in arguments})
    raise ValueError(f"'{ast.unparse(written)}' is not a pattern")


@cache
def rules() -> Mapping[str, list[Rule]]:
    """By the operation that they word, in the order in which they are tried."""
    found: dict[str, list[Rule]] = {}
    for line in files(__package__).joinpath("wordings.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            left, wording = line.split(" => ")
            voices, _, written = left.rpartition(": ")
            pattern = _pattern(ast.parse(written, mode="eval").body)
            forms = {name: form or name for name, form in SLOT.findall(wording)}
            found.setdefault(pattern.op, []).append(Rule(tuple(voices.split()), pattern, wording, forms))
    return found


def templates() -> Iterator[str]:
    """Every text of the rules, as translators see it."""
    for group in rules().values():
        for rule in group:
            yield from forms_of(rule.wording)
