"""The commands that the script machine carries out itself: they change values, pick from lists or call scripts."""

from collections.abc import Callable
from typing import Any

from lark import Token

from tallgrass.lang.story.arguments import SELECT_HINT, read_arguments
from tallgrass.lang.story.expressions import Expressions, without_amount
from tallgrass.lang.story.names import Typed
from tallgrass.lang.story.parsing import offset, split_at
from tallgrass.model.nodes import node
from tallgrass.model.problems import TextError
from tallgrass.model.screens import script_of
from tallgrass.model.scripts import Command, Computed, Constant, Local, Parameter, Variable
from tallgrass.model.values import CREATURE, NUMBER

Compiled = tuple[str, dict[str, Any]]
"""An instruction's operation and arguments."""
_FLAG = Parameter("flag", "flag")
_AMOUNT = Parameter("amount", "number", optional=True, default=1)
_SCRIPT = Parameter("script", "id", "scripts")
FLOW_COMMANDS = {
    command.words: command
    for command in (
        Command("set", (_FLAG, Parameter("value", "whole", optional=True, default=1)), "set met_rival"),
        Command("add", (_FLAG, _AMOUNT), "add visits 1"),
        Command("subtract", (_FLAG, _AMOUNT), "subtract visits 1"),
        Command("clear", (_FLAG,), "clear met_rival"),
        Command("then", (_SCRIPT,), "then next_scene"),
        Command("call", (_SCRIPT,), "call shared_part"),
        Command("end", (), "end"),
    )
}
YIELDING_COMMANDS = {
    command.words: command
    for command in (
        Command("let", (), "let prize = badges * 100"),
        Command("change", (), "change creature.hp by 5"),
        Command("draw", (), "draw prize from items where prize.price < 500"),
        Command("choose", (), "choose gift from bag"),
        Command("break", (), "break"),
        Command("show screen", (Parameter("screen", "id", "screens"),), "show screen tower_records"),
    )
}
"""More such commands. A plugin's command of the same name takes their place."""


def _need(found: object, command: Command, what: str, words: list[Token]) -> None:
    if not found:
        raise TextError(
            f"'{command.words}' needs {what} here", words[-1].end_pos or 0, f"Write it like: {command.example}"
        )


def _target(command: Command, words: list[Token], expressions: Expressions) -> Typed:
    _need(words[1:] and words[1].type == "NAME", command, "the flag", words[:1])
    return expressions.vocabulary.target(words[1], offset(words[1]), readings=command.words == "change")


def _assignment(target: Typed, words: list[Token], expressions: Expressions) -> Compiled:
    value = expressions.typed(expressions.tree(words), target.type)
    if isinstance(target.expression, Variable) and target.type.is_numeric and isinstance(value, int):
        declared = expressions.vocabulary.names.values.get(target.expression.name)
        least, most = (declared.least, declared.most) if declared else (0, value)
        if not least <= value <= most:
            hint = "" if declared else "For a number below 0, declare a value with a 'least'."
            raise TextError(
                f"the value must be {f'{least:,} to {most:,}' if declared else '0 or more'}", offset(words[0]), hint
            )
        return "set", {"flag": target.expression, "value": value}
    return "assign", {"into": target.expression, "value": value}


def _increase(target: Typed, sign: str, amount: Any, word: Token, expressions: Expressions) -> Compiled:
    if not target.type.is_numeric:
        message = f"'{word}' holds {expressions.vocabulary.describe(target.type)}, not a number"
        raise TextError(message, offset(word), f"Write: set {word} = …")
    if isinstance(target.expression, Variable) and isinstance(amount, int) and amount:
        return "add" if (sign == "+") == (amount > 0) else "subtract", {
            "flag": target.expression,
            "amount": abs(amount),
        }
    return "assign", {
        "into": target.expression,
        "value": node("binary", sign=sign, left=target.expression, right=amount),
    }


def _set(command: Command, words: list[Token], expressions: Expressions) -> Compiled:
    if words[3:] and (words[1].lower(), words[2]) == ("creature", "="):
        tree = expressions.tree(words[3:])
        if words[3].lower() == "none" or expressions.value(tree, None).type == CREATURE:
            return "assign", {"into": None, "value": expressions.typed(tree, CREATURE)}
    if [each.lower() for each in words[1:]] == ["entity", "=", "ahead.entity"]:
        raise TextError("'ahead.entity' only says whether one is there", offset(words[3]), SELECT_HINT)
    target, rest = _target(command, words, expressions), words[2:]
    if rest[:1] == ["="]:
        _need(rest[1:], command, "the value", words)
        return _assignment(target, rest[1:], expressions)
    if rest[1:] or (
        rest and target.type == NUMBER and rest[0].type == "NAME" and not expressions.vocabulary.knows(rest[0])
    ):
        extra = rest[rest[0].type != "NAME"]
        raise TextError(
            f"'{extra}' is more than 'set' takes", offset(extra), f"Write it like: set {words[1]} = badges + 1"
        )
    _need(rest or target.type.is_numeric, command, "the value", words)
    return _assignment(target, rest or [Token("NUMBER", "1", offset(words[1]))], expressions)


def _add(command: Command, words: list[Token], expressions: Expressions) -> Compiled:
    target = _target(command, words, expressions)
    amount = read_arguments(Command(command.words, (_AMOUNT,), command.example), words[2:], words[-1], expressions)[
        "amount"
    ]
    amount = amount.expression if isinstance(amount, Computed) else amount
    return _increase(target, "+" if command.words == "add" else "-", amount, words[1], expressions)


def _clear(command: Command, words: list[Token], expressions: Expressions) -> Compiled:
    target = _target(command, words, expressions)
    read_arguments(Command("clear", (), command.example), words[2:], words[-1], expressions)
    if isinstance(target.expression, Variable) and target.type.is_numeric:
        return "clear", {"flag": target.expression}
    # Storing nothing leaves an option at its start.
    return "assign", {"into": target.expression, "value": Constant("") if target.type.blank == "" else 0}


def _change(command: Command, words: list[Token], expressions: Expressions) -> Compiled:
    target = _target(command, words, expressions)
    _need(words[2:] and words[2].lower() in ("to", "by"), command, "'to' or 'by'", words[:2])
    _need(words[3:], command, "the value", words)
    if words[2].lower() == "to":
        return _assignment(target, words[3:], expressions)
    return _increase(target, "+", expressions.number(expressions.tree(words[3:])), words[1], expressions)


def _let(command: Command, words: list[Token], expressions: Expressions) -> Compiled:
    _need(words[1:], command, "a name", words)
    _need(words[2:3] == ["="], command, "'='", words[:2])
    _need(words[3:], command, "the value", words)
    vocabulary, tree = expressions.vocabulary, expressions.tree(words[3:])
    if (
        tree.data == "word"
        and words[1].lower() not in vocabulary.locals
        and not vocabulary.knows(words[3])
        and isinstance(expressions.value(tree, None).expression, Variable)
    ):
        hint = (
            "Nothing sets such a flag. An id or an option needs a declared value, or a script's parameter, to hold it."
        )
        raise TextError(f"'{words[3]}' means nothing here", offset(words[3]), hint)
    value = expressions.value(tree, vocabulary.locals.get(words[1].lower()))
    return "assign", {"into": vocabulary.define(words[1], offset(words[1]), value.type), "value": value.expression}


def read_selection(words: list[Token], example: str, expressions: Expressions, *clauses: str) -> dict[str, Any]:
    """Reads `WORD NAME from|in LIST`, and those of `where`, `weight` and `by` that are allowed.

    For `NAME, NUMBER`, the result's `amount` has the arguments of the `assign` that must follow each pick.
    """
    amount, words = without_amount(words)
    keyword = example.split()[2]
    head, found = split_at(words[3:], *clauses)
    if not head or words[1].type != "NAME" or words[2].lower() != keyword:
        raise TextError(
            f"'{words[0]}' needs a name, '{keyword}' and a list", words[0].end_pos or 0, f"Write it like: {example}"
        )
    source = expressions.listing(head)
    arguments: dict[str, Any] = {"list": source.expression}
    # The keys are read first, since they cannot depend on the member.
    arguments |= {"by": expressions.keys(found.get("by"))} if "by" in clauses else {}
    arguments["into"] = expressions.vocabulary.receiver(words[1], offset(words[1]), source.type)
    if amount:
        value = expressions.name_amount(amount, words, source, arguments["into"])
        arguments["amount"] = {"into": Local(amount.lower()), "value": value}
    arguments["where"] = expressions.search(expressions.tree(found["where"])) if "where" in found else None
    if "weight" in clauses:
        arguments["weight"] = expressions.number(expressions.tree(found["weight"])) if "weight" in found else 1
    return arguments | {"holds": source.type.holds}


def _draw(command: Command, words: list[Token], expressions: Expressions) -> Compiled:
    return "draw", read_selection(words, command.example, expressions, "where", "weight", "by")


def _menu(command: Command, words: list[Token], expressions: Expressions) -> Compiled:
    if not words[1:]:
        raise TextError("the line ends too soon", words[0].end_pos or 0, "Expected ':'.")
    if not (words[3:] and words[-2].lower() == "as" and words[-1].type == "STRING"):
        return "menu", read_selection(words, command.example, expressions, "where")
    selection = read_selection(words[:-2], command.example, expressions, "where")
    return "menu", selection | {"label": expressions.value(expressions.tree(words[-1:]), None).expression}


def _call(command: Command, words: list[Token], expressions: Expressions) -> Compiled:
    arguments = read_arguments(command, words[1:2], words[0], expressions)
    if (signature := expressions.vocabulary.names.signature(arguments["script"])) is None:
        return command.words, arguments
    given = [word for word in words[2:] if word != ","]
    hint = f"Write it like: {' '.join([command.words, words[1], *map(str.upper, signature)])}"
    if len(given) != len(signature):
        count = f"{len(signature) or 'no'} argument{'s' * (len(signature) != 1)}"
        at = offset(given[len(signature)]) if given[len(signature) :] else words[-1].end_pos or 0
        hint += ". Put arithmetic in brackets." * any(word.type == "SIGN" for word in given)
        raise TextError(f"the script '{words[1]}' takes {count}, not {len(given)}", at, hint)
    values = []
    for word, type_ in zip(given, signature.values(), strict=True):
        if word.type == "SIGN" or (type_ == NUMBER and word.type == "NAME" and not expressions.vocabulary.knows(word)):
            raise TextError(f"'{word}' is not {expressions.vocabulary.describe(type_)}", offset(word), hint)
        values.append(expressions.typed(expressions.tree([word]), type_))
    return command.words, arguments | ({"arguments": tuple(values)} if values else {})


def _show_screen(command: Command, words: list[Token], expressions: Expressions) -> Compiled:
    return "call", {"script": script_of(read_arguments(command, words[2:], words[-1], expressions)["screen"])}


READERS: dict[str, Callable[[Command, list[Token], Expressions], Compiled]] = {
    "set": _set, "add": _add, "subtract": _add, "clear": _clear, "change": _change, "let": _let, "draw": _draw,
    "choose": _menu, "call": _call, "then": _call, "show screen": _show_screen,
}  # fmt: skip


def counter(name: str) -> Local:
    """A loop's own local, which no script can name."""
    return Local(f"#{name}")
