"""Reads the arguments of a command, a test or a list, as its parameters describe them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import accumulate
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from lark import Token, Tree

from tallgrass.lang.story.parsing import KEYWORDS, offset, unquote
from tallgrass.lang.story.texts import read_text
from tallgrass.model.fields import Facing
from tallgrass.model.files import file_record_hint, is_media_file
from tallgrass.model.ids import respelled
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.readings import Listing, StoryTest
from tallgrass.model.scripts import MAX_SECONDS, PLAYER, Command, Computed, Constant, MapName, Parameter, Variable
from tallgrass.model.values import CREATURE, TEXT, ValueType

if TYPE_CHECKING:
    from tallgrass.lang.story.expressions import Expressions

Entry = TypeVar("Entry", Command, StoryTest, Listing)
_LITERAL_KINDS = ("screens", "scripts", "maps")
"""The records that a command must name outright, so that the story can be checked."""
_ENDINGS = ("none", "off", "clear", "null", "end")
SELECT_HINT = "Write 'select ahead', and then name it as 'entity'."
_NAMING = ("id", "ids", "flag", "spot", "person", "way", "speaker", "mood")


def find_entry(words: Sequence[Token], table: Mapping[str, Entry]) -> Entry | None:
    """The entry with the most words that starts the line."""
    starts = (" ".join(words[:length]).lower() for length in range(min(len(words), 4), 0, -1))
    return next((table[start] for start in starts if start in table), None)


def find_command(words: Sequence[Token], commands: Mapping[str, Command]) -> Command:
    """Raises `TextError`."""
    starts = " ".join(words[:2]), str(words[0])
    command = commands.get(starts[0]) or commands.get(starts[1])
    if not starts[0].islower() and ((words[1:2] and words[1].type == "NAME") or not command):
        command = next((commands[found] for each in starts if (found := respelled(each, commands)) in commands), None)
    if command:
        return command
    if family := [each for each in commands if each.split()[0] == words[0].lower()]:
        written = " ".join(words[:2])
        # The first word is in all of them, and would make any look near.
        is_near = words[1:] and get_close_matches(words[1].lower(), [each.split()[-1] for each in family])
        hint = suggest(written, family) if is_near or len(family) == 1 else f"Choose from: {', '.join(family)}."
        raise TextError(f"unknown command '{written}'", offset(words[:2][-1]), hint)
    known = [*(each.split()[0] for each in commands), *KEYWORDS]
    raise TextError(f"unknown command '{words[0]}'", offset(words[0]), suggest(words[0], known, most=30))


def read_arguments(
    entry: Command | StoryTest | Listing,
    words: Sequence[Token],
    last: Token,
    expressions: "Expressions",
    where: Tree[Token] | None = None,
) -> dict[str, Any]:
    """Reads the words after the entry's own. `last` ends the line, and `where` is a condition that followed it."""
    rest, hint = list(words), f"Write it like: {entry.example}"
    arguments: dict[str, Any] = {}
    switches = [parameter.name for parameter in entry.parameters if parameter.form == "switch"]
    # The first word is an argument even if it is spelt like a switch, unless that argument can be left out.
    parameters = [each for each in entry.parameters if each.form != "switch"]
    can_omit = not parameters or (parameters[0].optional and all(word.lower() in switches for word in rest))
    first = int(not can_omit)
    for name in switches:
        arguments[name] = name in map(str.lower, rest[first:])
        rest[first:] = [token for token in rest[first:] if token.lower() != name]
    for place, parameter in enumerate(parameters):
        if where and parameter.form == "condition":
            arguments[parameter.name], where = expressions.search(where), None
            continue
        introduced = bool(parameter.after) and [token.lower() for token in rest[:1]] == [parameter.after]
        at = offset(rest[introduced]) if rest[introduced:] else last.end_pos or 0
        if parameter.after and not introduced and not parameter.optional:
            raise TextError(f"expected '{parameter.after}'", at, hint)
        del rest[:introduced]
        if parameter.form == "id" and (file := _file_among(rest)):
            raise TextError(f"'{entry.words}' takes an id, not a file", at, file_record_hint(parameter.kind, file))
        value = None
        if (
            rest
            and (introduced or not parameter.after)
            and (introduced or not _is_for_later(parameter, rest, parameters[place + 1 :]))
        ):
            value = _take(parameter, rest, expressions)
        if value is None and (introduced or not parameter.optional):
            wanted = "text in double quotes" if parameter.form in ("text", "effect") else f"the {parameter.name}"
            raise TextError(f"'{entry.words}' needs {wanted} here", at, hint)
        arguments[parameter.name] = parameter.default if value is None else value
    if rest:
        hint = suggest(rest[0], switches) if switches and rest[0].type == "NAME" else hint
        if rest[0].lower() in (keywords := [each.after for each in parameters if each.after]):
            hint = f"Its parts come in this order: {', '.join(keywords)}."
        hint = "Put arithmetic in brackets, as in (badges * 100)." if rest[0] in tuple("+-*/") else hint
        raise TextError(f"'{rest[0]}' is more than '{entry.words}' takes", offset(rest[0]), hint)
    if where:
        raise TextError(f"'{entry.words}' takes no 'where'", offset(where), hint)
    if isinstance(entry, Command) and entry.one_of and sum(arguments[name] is not None for name in entry.one_of) != 1:
        raise TextError(f"'{entry.words}' needs either the {' or the '.join(entry.one_of)}", offset(last), hint)
    return arguments


def _file_among(words: Sequence[Token]) -> str:
    """The name of a picture or an audio file that the words begin with, in quotes or not."""
    if words and words[0].type == "STRING":
        return name if is_media_file(name := unquote(words[0])) else ""
    paths = accumulate(map(str, words)) if words[1:2] == ["/"] else ()
    return next(filter(is_media_file, paths), "")


def with_other_forms(error: TextError, command: Command, word: str, commands: Mapping[str, Command]) -> TextError:
    """Hints at `weather stop` for `weather none`, and the like."""
    if word.lower() in _ENDINGS and (stop := f"{command.words} stop") in commands:
        error.hint = f"To end it, write '{stop}'."
    return error


def _is_for_later(parameter: Parameter, words: Sequence[Token], later: Sequence[Parameter]) -> bool:
    """Whether an optional parameter leaves a name to a later one, as `walk pip to spot` does even if `to` is a flag."""
    word, keywords = words[0], {each.after for each in later}
    if not parameter.optional or word.type != "NAME":
        return False
    # In `battle wild with pip`, no species is meant, as it is in `battle wild with level 5`.
    introduces_id = words[1:] and words[1].type in ("NAME", "GROUP") and words[1].lower() not in keywords
    if introduces_id and any(each.after == word.lower() and each.form in ("id", "ids") for each in later):
        return True
    # A keyword has something after it, so in `walk pip left beside` that is a counter.
    if (words[1:] or parameter.form != "number") and any(
        each.after == word.lower() and (each.form in ("condition", "creature") or parameter.form not in _NAMING)
        for each in later
    ):
        return True
    return parameter.form not in _NAMING and any(each.form in _NAMING and not each.after for each in later)


def _number(parameter: Parameter, word: Token, expressions: "Expressions") -> int | float | Computed | None:
    if word.type == "NUMBER" or (word.type == "DECIMAL" and parameter.form == "seconds"):
        value: Any = float(word) if parameter.form == "seconds" else int(word)
    elif word.type == "GROUP" or (word.type == "NAME" and expressions.vocabulary.knows(word)):
        if not isinstance(value := expressions.number(expressions.tree([word])), int):
            return Computed(value, parameter)
    else:
        return None
    least, most = int(parameter.form == "number"), parameter.most
    if parameter.form == "seconds" and value > MAX_SECONDS:
        raise TextError(f"this may be {MAX_SECONDS} seconds at most", offset(word))
    if value < least or (most is not None and value > most):
        raise TextError(
            f"the {parameter.name} must be {f'{least} to {most}' if most else f'{least} or more'}", offset(word)
        )
    number: int | float = value
    return number


def _record(parameter: Parameter, word: Token, expressions: "Expressions") -> str | Computed:
    vocabulary, kinds = expressions.vocabulary, parameter.kind.split("|")
    if (
        word.type == "NAME"
        and "." not in word
        and (word.lower() not in vocabulary.locals or parameter.kind in _LITERAL_KINDS)
    ):
        try:
            return vocabulary.names.record(parameter.kind, word, offset(word))
        except TextError as error:
            is_subject = (word.lower(), parameter.kind) == ("item", "items")
            if error.code == "ambiguous-id" or not (
                is_subject or word.lower() in vocabulary.locals or vocabulary.names.declared("", word, offset(word))
            ):
                raise
    if parameter.kind in _LITERAL_KINDS:
        raise TextError(
            f"the {parameter.name} must be named outright", offset(word), "Choose between several with 'if'."
        )
    tree, kinds = expressions.tree([word]), [each for each in kinds if each in vocabulary.names.registry.kinds]
    for kind in kinds[1:]:
        with suppress(TextError):
            return Computed(expressions.typed(tree, ValueType(kind)), parameter)
    found = expressions.typed(tree, ValueType(kinds[0]))
    return found.value if isinstance(found, Constant) and found.value else Computed(found, parameter)


def _way(parameter: Parameter, word: Token, expressions: "Expressions") -> str | Computed | None:
    if word.lower() in get_args(Facing):
        return word.lower()
    if "." not in word and word.lower() not in expressions.vocabulary.locals:
        return None
    found = expressions.value(expressions.tree([word]), None)
    if not found.type.options or any(option not in get_args(Facing) for option, _ in found.type.options):
        raise TextError(f"'{word}' is not a direction", offset(word), "Write up, down, left, right or player.facing.")
    return Computed(found.expression, parameter)


def read_flag(word: Token, expressions: "Expressions") -> Variable:
    """A flag, or a declared number, that something other than a script's own commands will change."""
    found = expressions.vocabulary.target(word, offset(word))
    if not isinstance(found.expression, Variable) or not found.type.is_numeric:
        raise TextError(f"'{word}' is not a flag or a counter", offset(word))
    return found.expression


def _take(parameter: Parameter, rest: list[Token], expressions: "Expressions") -> Any:
    """Removes the parameter's words from `rest`, and returns its value; or None if they are not of its form."""
    word, vocabulary = rest[0], expressions.vocabulary
    value: Any = None
    match parameter.form, word.type:
        case "id", "NAME" | "GROUP":
            value = _record(parameter, word, expressions)
        case "ids", "NAME" | "GROUP":
            count = next((index for index, each in enumerate(rest) if each.type not in ("NAME", "GROUP")), len(rest))
            return tuple(_record(parameter, each, expressions) for each in [rest.pop(0) for _ in range(count)])
        case "condition", _:
            value = expressions.search(expressions.tree(rest))
            del rest[1:]
        case "flag", "NAME":
            value = read_flag(word, expressions)
        case "answer", "NAME":
            value = vocabulary.receiver(word, offset(word), ValueType(parameter.kind) if parameter.kind else TEXT)
        case "creature", "NAME" | "GROUP":
            value = Computed(expressions.typed(expressions.tree([word]), CREATURE), parameter)
        case "person", "NAME" if word.lower() == PLAYER:
            value = PLAYER
        case "person", "NAME" if word.lower() == "ahead.entity":
            raise TextError("'ahead.entity' only says whether one is there", offset(word), SELECT_HINT)
        case "spot" | "person", "NAME":
            value = MapName(
                "spot" if parameter.form == "spot" else "NPC", vocabulary.names.owned(word), offset(word) + 1
            )
        case "way", "NAME":
            value = _way(parameter, word, expressions)
        case "number" | "whole" | "seconds", _:
            value = _number(parameter, word, expressions)
        case "speaker", "NAME":
            value = str(word)
        case "mood", "NAME" if rest[1:] and rest[1].type == "STRING":
            value = word
        case "speaker", "STRING" if any(each.type == "STRING" for each in rest[1:3]):
            value = read_text(word, vocabulary)
        case "effect", "STRING":
            value = vocabulary.names.effect(unquote(word), offset(word) + 1)
        case "text", "STRING":
            value = read_text(word, vocabulary)
    if value is not None:
        del rest[0]
    return value
