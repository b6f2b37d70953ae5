"""Parses formulas into trees."""

import re
from fractions import Fraction
from functools import cache, lru_cache

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import TextError

MAX_LENGTH = 400
_KEYWORD = re.compile(r"\b(?:if|else|or|and|not)\b", re.IGNORECASE)
_SPELLINGS = {"×": "*", "·": "*", "−": "-"}


def _at(token: Token) -> int:
    return token.start_pos or 0


@v_args(inline=True)
class _Trees(Transformer[Token, Node]):
    def formula(self, tree: Node) -> Node:
        return tree

    def step(self, name: Token, tree: Node) -> Node:
        return node("step", name=str(name), tree=tree)

    def choose(self, yes: Node, test: Node, no: Node) -> Node:
        return node("choose", test=test, yes=yes, no=no)

    def or_(self, left: Node, right: Node) -> Node:
        return self.choose(node("number", value=Fraction(1)), left, right)

    def and_(self, left: Node, right: Node) -> Node:
        return self.choose(right, left, node("number", value=Fraction(0)))

    def not_(self, value: Node) -> Node:
        return node("binary", sign="==", left=value, right=node("number", value=Fraction(0)))

    def binary(self, left: Node, sign: Token, right: Node) -> Node:
        return node("binary", _at(sign), sign=_SPELLINGS.get(sign, str(sign)), left=left, right=right)

    def negative(self, sign: Token, value: Node) -> Node:
        return self.binary(node("number", value=Fraction(0)), sign, value)

    def power(self, base: Node, exponent: Token) -> Node:
        if not exponent.isdigit():
            raise TextError("a power must be a whole number", _at(exponent))
        return node("power", _at(exponent), base=base, exponent=int(exponent))

    def number(self, digits: Token) -> Node:
        return node("number", _at(digits), value=Fraction(digits))

    def variable(self, name: Token) -> Node:
        return node("variable", _at(name), name=str(name))

    def call(self, name: Token, *arguments: Node) -> Node:
        return node("call", _at(name), name=name.lower(), arguments=arguments)


@cache
def _parser() -> Lark:
    return Lark.open("formula.lark", rel_to=__file__, parser="lalr", start=["formula", "step"], transformer=_Trees())


def _parse_any_case(text: str, start: str) -> object:
    """Parses the text as written before lower-casing its keywords, because `And` may be a step's name."""
    try:
        tree = _parser().parse(text, start=start)
        if not re.search(r"\bnot\s*\(", text, re.IGNORECASE):
            return tree
    except UnexpectedToken:
        pass
    return _parser().parse(_KEYWORD.sub(lambda word: word[0].lower(), text), start=start)


@lru_cache(maxsize=1024)
def _parse(text: str, start: str, example: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise TextError(f"a formula may have {MAX_LENGTH} characters at most", MAX_LENGTH)
    hint = f"Write it like: {example}"
    try:
        tree = _parse_any_case(text, start)
    except UnexpectedCharacters as error:
        raise TextError(f"'{error.char}' has no meaning in a formula", error.pos_in_stream or 0, hint) from None
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise TextError("the formula ends too soon", len(text), hint) from None
        raise TextError(f"'{error.token}' cannot stand here", _at(error.token), hint) from None
    assert isinstance(tree, Node)
    return tree


def parse_formula(text: str) -> Node:
    """Raises `TextError`."""
    return _parse(text, "formula", "floor(2 * base * level / 100) + 5")


def parse_step(text: str) -> tuple[str, Node]:
    """The name and the formula of `name = formula`. Raises `TextError`."""
    step = _parse(text, "step", "damage = damage * 1.5 if critical else damage")
    return step["name"], step["tree"]
