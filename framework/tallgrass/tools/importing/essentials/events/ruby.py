"""Reads the simple part of Ruby: calls, operators and literals. It is respelled as Python and parsed, never run."""

import ast
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

MAX_LENGTH, MAX_DEPTH = 8000, 24
_TOKEN = re.compile(
    r"""(?P<comment>\#.*)|(?P<text>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?P<symbol>:\w+)|(?P<number>\d+(?:\.\d+)?)"""
    r"|(?P<name>[$@]?[^\W\d]\w*(?:\?|!(?!=))?)|(?P<sign>::|&&|\|\||\.\.|[-+*/<>=!]=|[\n\S])"
)
_SIGNS = {"::": ".", "&&": "and", "||": "or", "!": "~"}
_WORDS = {"true": "True", "false": "False", "nil": "None", "and": "and", "or": "or", "not": "not"}
_BLOCKS = ("if", "unless", "while", "until", "for", "case", "begin", "def")
_OPERATORS = {
    ast.And: "and", ast.Or: "or", ast.Not: "not", ast.Invert: "not", ast.Add: "+", ast.Sub: "-", ast.Mult: "*",
    ast.Div: "/", ast.Mod: "%", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip
_OLDER_NAMES = {
    "$Trainer": "$player", "$PokemonBag": "$bag", "pbHasItem?": "has?", "pbQuantity": "quantity", "pbStoreItem": "add",
    "pbDeleteItem": "remove", "pbCanStore?": "can_add?", "numbadges": "badge_count", "size": "length",
}  # fmt: skip


class Symbol(NamedTuple):
    name: str


class Call(NamedTuple):
    """Its name is a dotted path, an operator, or `.method` with the receiver as the first argument."""

    name: str
    arguments: tuple[Any, ...] = ()


class Unknown(Exception):
    """Something that the story language cannot say."""


def _split(code: str) -> Iterator[list[re.Match[str]]]:
    """The tokens of each statement. A block such as `if … end` is one statement."""
    tokens: list[re.Match[str]] = []
    depth, previous = 0, "\n"
    for token in _TOKEN.finditer(code):
        if token.lastgroup == "comment":
            continue
        word = token[0]
        opens = word in ("(", "[", "{", "do") or (word in _BLOCKS and previous in ("\n", ";", "="))
        depth += opens - (word in (")", "]", "}", "end"))
        if word not in ("\n", ";"):
            tokens.append(token)
        elif tokens and depth <= 0 and tokens[-1][0] not in (",", "=", "&&", "||", "+", "."):
            yield tokens
            tokens, depth = [], 0
        previous = word
    yield from [tokens] if tokens else ()


def statements(code: str) -> list[str]:
    return [code[tokens[0].start() : tokens[-1].end()] for tokens in _split(code)]


def _as_python(token: re.Match[str], names: list[str]) -> str:
    word = token[0]
    if token.lastgroup == "text":
        if word[0] == "'":
            return repr(re.sub(r"\\([\\'])", r"\1", word[1:-1]))
        if "#{" in word:
            raise Unknown
        return repr(re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], word[1:-1]))
    if token.lastgroup in ("symbol", "name") and word not in _WORDS:
        names.append(_OLDER_NAMES.get(word, word))
        return f"_{len(names) - 1}"
    return _WORDS.get(word) or _SIGNS.get(word, word)


def _plain(node: ast.AST, names: list[str], depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise Unknown

    def parts(*nodes: ast.AST) -> tuple[Any, ...]:
        return tuple(_plain(each, names, depth + 1) for each in nodes)

    match node:
        case ast.Constant(value):
            return value
        case ast.Name(index):
            name = names[int(index[1:])]
            return Symbol(name[1:]) if name.startswith(":") else Call(name)
        case ast.List(members):
            return list(parts(*members))
        case ast.Attribute(receiver, index):
            (first,), name = parts(receiver), names[int(index[1:])]
            if isinstance(first, Call) and not first.arguments:
                return Call(f"{first.name}.{name}".removeprefix("Kernel."))
            return Call(f".{name}", (first,))
        case ast.Call(function, arguments, []) if isinstance(called := parts(function)[0], Call):
            return Call(called.name, called.arguments + parts(*arguments))
        case ast.Subscript(receiver, position):
            return Call("[]", parts(receiver, position))
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
        case ast.UnaryOp(sign, only) if type(sign) in _OPERATORS:
            return Call("not", parts(only))
        case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]) if type(operator) in _OPERATORS:
            return Call(_OPERATORS[type(operator)], parts(left, right))
        case ast.BoolOp(joiner, operands):
            return Call(_OPERATORS[type(joiner)], parts(*operands))
        case ast.Assign([target], source):
            return Call("=", parts(target, source))
        case ast.AugAssign(target, change, source) if type(change) in _OPERATORS:
            return Call(f"{_OPERATORS[type(change)]}=", parts(target, source))
        case ast.Expr(only):
            return parts(only)[0]
    raise Unknown


def parse(statement: str) -> Any:
    """A `Call`, a `Symbol`, a list or a literal. Raises `Unknown`."""
    names: list[str] = []
    if len(statement) > MAX_LENGTH or len(found := list(_split(statement))) != 1:
        raise Unknown
    try:
        (tree,) = ast.parse(" ".join(_as_python(each, names) for each in found[0])).body
        return _plain(tree, names)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Unknown from None
