"""Reads one line of a story script: its shape, its condition, or a command's arguments."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Protocol

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.scripts import BATTLE_RESULTS, Command, Parameter, SpotName

MAX_LINE = 2000
MAX_CONDITION_PARTS = 100
KEYWORDS = ("script", "if", "elif", "else", "choose")
_TERMINALS = {"NAME": "a name", "NUMBER": "a number", "STRING": "text in double quotes", "COLON": "':'", "RPAR": "')'"}


class Names(Protocol):
    """What a script's pack can refer to. Each method raises `TextError`."""

    def record(self, kind: str, name: str, offset: int) -> Id: ...
    def flag(self, name: str, offset: int) -> Id: ...
    def text(self, text: str, offset: int) -> str: ...
    def spot(self, name: str, offset: int) -> SpotName: ...


@cache
def _parser() -> Lark:
    return Lark.open("story.lark", rel_to=__file__, parser="lalr", start=["line", "lone_condition"])


def offset(token: Token) -> int:
    return token.start_pos or 0


def parse_line(text: str, start: str = "line") -> Tree[Token]:
    """Raises `TextError`."""
    if len(text) > MAX_LINE:
        raise TextError(f"a line may have {MAX_LINE} characters at most", MAX_LINE)
    if len(re.findall(r"\(|\bnot\b", text.partition('"')[0])) > MAX_CONDITION_PARTS:
        raise TextError(f"a condition may have {MAX_CONDITION_PARTS} brackets and 'not's at most")
    try:
        return _parser().parse(text, start=start)
    except UnexpectedCharacters as error:
        at = error.pos_in_stream or 0
        if error.char in '"“':
            raise TextError("this text has no closing quote", at, 'Inside text, write a quote as \\".') from None
        raise TextError(f"'{error.char}' cannot stand here", at, "Text goes in double quotes.") from None
    except UnexpectedToken as error:
        first = text.split()[0].rstrip(":") if text.split() else ""
        if error.token.type == "COLON" and start == "line" and first not in KEYWORDS:
            raise TextError(f"no block starts with '{first}'", text.index(first), suggest(first, KEYWORDS)) from None
        accepted = sorted(
            _TERMINALS.get(name, repr(name.strip("_").lower())) for name in error.accepts - {"$END", "LPAR"}
        )
        hint = f"Expected {' or '.join(accepted)}." if accepted else "The line should end here."
        if error.token.type == "$END":
            raise TextError("the line ends too soon", len(text.rstrip()), hint) from None
        raise TextError(f"'{error.token}' cannot stand here", offset(error.token), hint) from None


def unquote(token: Token) -> str:
    text = re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], token[1:-1])
    return unicodedata.normalize("NFC", text)


def read_condition(tree: Tree[Token], names: Names) -> Node:
    """Raises `TextError`."""
    first: Any = tree.children[0]
    match tree.data:
        case "flag" if first in BATTLE_RESULTS:
            return node("result", result=str(first))
        case "flag":
            return node("flag", flag=names.flag(first, offset(first)))
        case "beat":
            return node("beat", trainer=names.record("trainers", first, offset(first)))
        case "has_item":
            count = int(str(tree.children[1])) if tree.children[1:] else 1
            return node("has_item", item=names.record("items", first, offset(first)), count=count)
        case "lone_condition":
            return read_condition(first, names)
    tests = tuple(read_condition(child, names) for child in tree.children if isinstance(child, Tree))
    return node(str(tree.data), tests=tests)


def read_command(tokens: Sequence[Token], commands: Mapping[str, Command], names: Names) -> tuple[str, dict[str, Any]]:
    """The command's words and its arguments. Raises `TextError`."""
    command = commands.get(" ".join(tokens[:2])) or commands.get(tokens[0])
    if command is None:
        if family := [words for words in commands if words.split()[0] == tokens[0]]:
            written = " ".join(tokens[:2])
            raise TextError(f"unknown command '{written}'", offset(tokens[:2][-1]), suggest(written, family))
        known = [*(words.split()[0] for words in commands), *KEYWORDS]
        raise TextError(f"unknown command '{tokens[0]}'", offset(tokens[0]), suggest(tokens[0], known, most=30))
    rest = list(tokens[len(command.words.split()) :])
    hint = f"Write it like: {command.example}"
    arguments: dict[str, Any] = {}
    for parameter in command.parameters:
        if parameter.after and rest[:1] == [parameter.after]:
            del rest[0]
        elif parameter.after:
            raise TextError(f"expected '{parameter.after}'", offset(rest[0]) if rest else tokens[-1].end_pos or 0, hint)
        value = _take(parameter, rest, names)
        if value is None and not parameter.optional:
            at = offset(rest[0]) if rest else tokens[-1].end_pos or 0
            wanted = "text in double quotes" if parameter.form == "text" else f"the {parameter.name}"
            raise TextError(f"'{command.words}' needs {wanted} here", at, hint)
        arguments[parameter.name] = parameter.default if value is None else value
    if rest:
        switches = [parameter.name for parameter in command.parameters if parameter.form == "switch"]
        hint = suggest(rest[0], switches) if switches and rest[0].type == "NAME" else hint
        raise TextError(f"'{rest[0]}' is more than '{command.words}' takes", offset(rest[0]), hint)
    return command.words, arguments


def _take(parameter: Parameter, rest: list[Token], names: Names) -> Any:
    token = rest[0] if rest else Token("", "")
    value: Any
    match parameter.form, token.type:
        case "id", "NAME":
            value = names.record(parameter.kind, token, offset(token))
        case "ids", "NAME":
            first = names.record(parameter.kind, rest.pop(0), offset(token))
            return (first, *(_take(parameter, rest, names) or ()))
        case "flag", "NAME":
            if token in BATTLE_RESULTS:
                raise TextError(f"'{token}' tells how the last battle ended; it is not a flag", offset(token))
            value = names.flag(token, offset(token))
        case "spot", "NAME":
            value = names.spot(token, offset(token))
        case "switch", "NAME" if token == parameter.name:
            value = True
        case "number", "NUMBER":
            if not int(token):
                raise TextError(f"the {parameter.name} must be 1 or more", offset(token))
            value = int(token)
        case "speaker", "NAME":
            value = str(token)
        case "speaker", "STRING" if rest[1:]:
            value = names.text(unquote(token), offset(token) + 1)
        case "text", "STRING":
            value = names.text(unquote(token), offset(token) + 1)
        case _:
            return None
    del rest[0]
    return value
