"""Reads one line of a story script: its shape, its condition, or a command's arguments."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Protocol, get_args

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from tallgrass.model.fields import Facing
from tallgrass.model.ids import Id, respelled
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.readings import Reading
from tallgrass.model.scripts import PLAYER, Command, MapName, Parameter, Variable

_COUNTER = re.compile(r"\{\{|\{#([\w.:]+)\}")
_KEYWORD = re.compile(
    r"""(?P<text>"(?:\\.|[^"\\])*"|“[^”]*”)|(?<![\w.:])(?:script|if|elif|else|choose|or|and|not|has|is|beat)\b""",
    re.IGNORECASE,
)
MAX_LINE = 2000
MAX_CONDITION_PARTS = 100
MAX_SECONDS = 60
KEYWORDS = ("script", "if", "elif", "else", "choose")
_TERMINALS = {
    "NAME": "a name",
    "NUMBER": "a number",
    "STRING": "text in double quotes",
    "COLON": "':'",
    "RPAR": "')'",
    "DECIMAL": "a number",
    "COMPARE": "a comparison such as >=",
}


class Names(Protocol):
    """Resolves the names that a script's pack can refer to. Each method raises `TextError`."""

    def record(self, kind: str, name: str, offset: int) -> Id: ...
    def variable(self, word: str, offset: int) -> Variable: ...
    def reading(self, word: str) -> Reading | None: ...
    def respell_text(self, text: str) -> str: ...
    def check_text(self, text: str, offset: int) -> None: ...
    def owned(self, name: str) -> Id: ...


@cache
def _parser() -> Lark:
    return Lark.open("story.lark", rel_to=__file__, parser="lalr", start=["line", "lone_condition"])


def offset(token: Token) -> int:
    return token.start_pos or 0


def _parse_any_case(text: str, start: str) -> Tree[Token]:
    """Parses the text as written before lower-casing its keywords, because `Beat` may be a flag."""
    try:
        return _parser().parse(text, start=start)
    except UnexpectedToken:
        return _parser().parse(_KEYWORD.sub(lambda word: word["text"] or word[0].lower(), text), start=start)


@lru_cache(maxsize=8192)
def parse_line(text: str, start: str = "line") -> Tree[Token]:
    """Raises `TextError`. The returned tree is cached across reloads, so it must not be changed."""
    if len(text) > MAX_LINE:
        raise TextError(f"a line may have {MAX_LINE} characters at most", MAX_LINE)
    if len(re.findall(r"\(|\bnot\b", text.partition('"')[0].lower())) > MAX_CONDITION_PARTS:
        raise TextError(f"a condition may have {MAX_CONDITION_PARTS} brackets and 'not's at most")
    try:
        return _parse_any_case(text, start)
    except UnexpectedCharacters as error:
        at = error.pos_in_stream or 0
        if error.char in '"“':
            raise TextError("this text has no closing quote", at, 'Inside text, write a quote as \\".') from None
        raise TextError(f"'{error.char}' cannot stand here", at, "Text goes in double quotes.") from None
    except UnexpectedToken as error:
        first = text.split()[0].rstrip(":") if text.split() else ""
        if error.token.type == "COLON" and start == "line" and first.lower() not in KEYWORDS:
            raise TextError(f"no block starts with '{first}'", text.index(first), suggest(first, KEYWORDS)) from None
        accepted = sorted(
            {_TERMINALS.get(name, repr(name.strip("_").lower())) for name in error.accepts - {"$END", "LPAR"}}
        )
        hint = f"Expected {' or '.join(accepted)}." if accepted else "The line should end here."
        if error.token.type == "$END":
            raise TextError("the line ends too soon", len(text.rstrip()), hint) from None
        raise TextError(f"'{error.token}' cannot stand here", offset(error.token), hint) from None


def unquote(token: Token) -> str:
    """Strips the quotes and resolves escapes. A backslash before a space or a letter other than n is kept."""
    text = re.sub(r"\\(n|[^\w ])", lambda escape: "\n" if escape[1] == "n" else escape[1], token[1:-1])
    return unicodedata.normalize("NFC", text)


def reading_of(word: str, names: Names) -> str | None:
    return reading.name if (reading := names.reading(word)) else None


def read_variable(token: Token, names: Names) -> Variable:
    """Raises `TextError`."""
    if reading_of(token, names):
        raise TextError(f"'{token}' is read from the game; it is not a flag", offset(token), "Choose another name.")
    return names.variable(token, offset(token))


def read_text(token: Token, names: Names) -> str:
    """Unquotes and checks displayed text, and qualifies counters such as `{#visits}`. Raises `TextError`."""
    text = names.respell_text(unquote(token))

    def qualify(mark: re.Match[str]) -> str:
        if not mark[1] or reading_of(mark[1], names):
            return mark[0].lower()
        variable = read_variable(Token("NAME", mark[1], offset(token) + 1 + mark.start()), names)
        return f"{{#{variable.scope}.{variable.name}}}"

    names.check_text(_COUNTER.sub(lambda mark: " " * len(mark[0]), text), offset(token) + 1)
    return _COUNTER.sub(qualify, text)


def read_command(tokens: Sequence[Token], commands: Mapping[str, Command], names: Names) -> tuple[str, dict[str, Any]]:
    """The command's words and its arguments. Raises `TextError`."""
    starts = " ".join(tokens[:2]), str(tokens[0])
    command = commands.get(starts[0]) or commands.get(starts[1])
    if not starts[0].islower() and ((tokens[1:2] and tokens[1].type == "NAME") or not command):
        command = next((commands[words] for each in starts if (words := respelled(each, commands)) in commands), None)
    if command is None:
        if family := [words for words in commands if words.split()[0] == tokens[0].lower()]:
            written = " ".join(tokens[:2])
            raise TextError(f"unknown command '{written}'", offset(tokens[:2][-1]), suggest(written, family))
        known = [*(words.split()[0] for words in commands), *KEYWORDS]
        raise TextError(f"unknown command '{tokens[0]}'", offset(tokens[0]), suggest(tokens[0], known, most=30))
    rest = list(tokens[len(command.words.split()) :])
    hint = f"Write it like: {command.example}"
    arguments: dict[str, Any] = {}
    switches = [parameter.name for parameter in command.parameters if parameter.form == "switch"]
    for name in switches:
        arguments[name] = name in map(str.lower, rest[1:])
        rest[1:] = [token for token in rest[1:] if token.lower() != name]
    for parameter in (each for each in command.parameters if each.form != "switch"):
        introduced = bool(parameter.after) and [token.lower() for token in rest[:1]] == [parameter.after]
        at = offset(rest[introduced]) if rest[introduced:] else tokens[-1].end_pos or 0
        if parameter.after and not introduced and not parameter.optional:
            raise TextError(f"expected '{parameter.after}'", at, hint)
        del rest[:introduced]
        value = _take(parameter, rest, names) if introduced or not parameter.after else None
        if value is None and (introduced or not parameter.optional):
            wanted = "text in double quotes" if parameter.form == "text" else f"the {parameter.name}"
            raise TextError(f"'{command.words}' needs {wanted} here", at, hint)
        arguments[parameter.name] = parameter.default if value is None else value
    if rest:
        hint = suggest(rest[0], switches) if switches and rest[0].type == "NAME" else hint
        raise TextError(f"'{rest[0]}' is more than '{command.words}' takes", offset(rest[0]), hint)
    if command.one_of and sum(arguments[name] is not None for name in command.one_of) != 1:
        raise TextError(
            f"'{command.words}' needs either the {' or the '.join(command.one_of)}", offset(tokens[-1]), hint
        )
    return command.words, arguments


def _number(parameter: Parameter, token: Token) -> int:
    least, most = int(parameter.form == "number"), parameter.most
    if int(token) < least or (most is not None and int(token) > most):
        raise TextError(
            f"the {parameter.name} must be {f'{least} to {most}' if most else f'{least} or more'}", offset(token)
        )
    return int(token)


def _take(parameter: Parameter, rest: list[Token], names: Names) -> Any:
    token = rest[0] if rest else Token("", "")
    value: Any
    match parameter.form, token.type:
        case "id", "NAME":
            value = names.record(parameter.kind, token, offset(token))
        case "ids", "NAME":
            count = next((index for index, each in enumerate(rest) if each.type != "NAME"), len(rest))
            return tuple(
                names.record(parameter.kind, each, offset(each)) for each in [rest.pop(0) for _ in range(count)]
            )
        case "flag", "NAME":
            value = read_variable(token, names)
        case "person", "NAME" if token.lower() == PLAYER:
            value = PLAYER
        case "spot" | "person", "NAME":
            value = MapName("spot" if parameter.form == "spot" else "NPC", names.owned(token), offset(token) + 1)
        case "way", "NAME" if token.lower() in get_args(Facing):
            value = token.lower()
        case "number" | "whole", "NUMBER":
            value = _number(parameter, token)
        case "seconds", "NUMBER" | "DECIMAL":
            if (value := float(token)) > MAX_SECONDS:
                raise TextError(f"this may be {MAX_SECONDS} seconds at most", offset(token))
        case "speaker", "NAME":
            value = str(token)
        case "speaker", "STRING" if rest[1:]:
            value = read_text(token, names)
        case "text", "STRING":
            value = read_text(token, names)
        case _:
            return None
    del rest[0]
    return value
