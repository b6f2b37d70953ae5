"""Evaluates compiled expressions and conditions."""

import hashlib
import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.rng import SPAN, Rng, stream
from tallgrass.model.scripts import MAX_SECONDS, Computed, Constant, Expression, Local, Variable
from tallgrass.model.values import MAX_TEXT, Stored
from tallgrass.packs.content import Content
from tallgrass.state.creature import cover_of, types_of
from tallgrass.state.values import record_value
from tallgrass.text.placeholders import STORY, reworded

if TYPE_CHECKING:
    from tallgrass.story.context import ScriptContext

SIGNS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_LARGEST = 10**36
"""Bounds each intermediate result's size and precision, and so an expression's cost."""
_HALF = Fraction(1, 2)
# As in formulas, dividing by zero gives zero, so that no line can stop a game.
_OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: Fraction(left, right) if right else 0,
    "//": lambda left, right: left // right if right else 0,
    "mod": lambda left, right: left % right if right else 0,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + _HALF),
    "round_half_down": lambda number: math.ceil(number - _HALF),
    "abs": abs,
    "min": min,
    "max": max,
}


def _bounded(number: int | Fraction) -> int | Fraction:
    number = max(-_LARGEST, min(number, _LARGEST))
    return number.limit_denominator(_LARGEST) if isinstance(number, Fraction) else number


def evaluate(expression: Expression, context: "ScriptContext") -> Any:
    """A whole number, an exact fraction, or a string: an option, an id or text."""
    if isinstance(expression, int):
        return expression
    if isinstance(expression, Variable):
        value = context.read(expression)
        declared = context.content.values.get(expression.name) if value else None
        # A creature that the player no longer has is none.
        return 0 if declared and declared.holds == "creature" and not context.find(int(value)) else value
    if isinstance(expression, str):
        return context.content.readings[expression].read(context)
    if isinstance(expression, Local):
        return context.locals.get(expression.name, expression.blank)
    return expression.value if isinstance(expression, Constant) else _operation(expression, context)


def stored(expression: Expression, context: "ScriptContext") -> Stored:
    """The result as it can be kept: a number is rounded down, and it and text are cut to their limits."""
    result = evaluate(expression, context)
    return result[:MAX_TEXT] if isinstance(result, str) else max(-MOST_COUNT, min(math.floor(result), MOST_COUNT))


def _operation(tree: Node, context: "ScriptContext") -> Any:
    match tree.op:
        case "binary":
            left, right = evaluate(tree["left"], context), evaluate(tree["right"], context)
            return _bounded(_OPERATIONS[tree["sign"]](left, right))
        case "power":
            return _bounded(evaluate(tree["base"], context) ** tree["exponent"])
        case "fraction":
            return tree["value"]
        case "call":
            return _call(tree["name"], tree["arguments"], context)
        case "either":
            return evaluate(tree["yes"] if holds(tree["test"], context) else tree["no"], context)
        case "truth":
            return int(holds(tree["test"], context))
        case "number":
            return dict(tree["options"]).get(evaluate(tree["of"], context), 0)
        case "text":
            translations = context.content.translations
            return context.words(reworded(tree["text"], lambda text: translations.find(STORY, text) or text))
        case "subject":
            return (context.item or "") if tree["what"] == "item" else (context.subject or 0)
        case "about":
            other = replace(context, subject=evaluate(tree["creature"], context) or None, stranger=None)
            return evaluate(tree["value"], other)
        case "on_map":
            return context.read_on(evaluate(tree["map"], context), tree["value"].name)
        case "neighbours":
            return _neighbours(context.content, evaluate(tree["of"], context))
        case "listing":
            given = arguments_for(tree["arguments"], context)
            return () if given is None else context.content.registry.listings[tree["name"]].members(context, **given)
        case "carried":
            return _count("item", evaluate(tree["of"], context), context)
        case "records":
            return context.content.records[tree["kind"]]
    return _field(tree, context)


def _neighbours(content: Content, full: Id) -> list[Id]:
    """The other maps that a map's warps and joins lead to."""
    if full not in content.maps:
        return []
    ends = (
        *(each.to for each in content.maps[full].warps.values()),
        *(each.map for each in content.boards[full].joins),
    )
    return [each for each in dict.fromkeys(ends) if each != full]


def _field(tree: Node, context: "ScriptContext") -> Any:
    found = context.content.records[tree["kind"]].get(evaluate(tree["of"], context))
    if tree.op == "amount" or (tree.op == "record_value" and "part" in tree.args):
        table = found.values[tree["value"]].members if found and tree["value"] in found.values else {}
        if tree.op == "amount":
            return table.get(evaluate(tree["key"], context), 0)
        return {"members": tuple(table), "count": len(table), "total": sum(table.values())}[tree["part"]]
    if tree.op == "record_value":
        return record_value(context.content, found.values if found else {}, tree["value"])
    found = getattr(found, tree["name"], None)
    if tree["part"] == "count":
        return len(found or ())
    if found and tree["part"]:
        return sum(found.values()) if tree["part"] == "total" else found.get(tree["part"], 0)
    return found or tree["blank"]


def _call(name: str, arguments: Sequence[Expression], context: "ScriptContext") -> Any:
    if name in _OPERATIONS:
        return _OPERATIONS[name](*(evaluate(each, context) for each in arguments))
    low, high = sorted(evaluate(each, context) for each in arguments[:2])
    rng = steady_rng(context, keys_of(arguments[2:], context)) if name == "by_save" else dice(context)
    if name == "uniform":
        return _bounded(low + (high - low) * Fraction(rng.draw(), SPAN))
    return rng.between(math.floor(low), math.floor(high))


def _as_written(expression: Expression, context: "ScriptContext") -> Any:
    """The result, but text is not translated."""
    if isinstance(expression, Node) and expression.op == "text":
        return context.words(expression["text"])
    return evaluate(expression, context)


def keys_of(keys: Sequence[Expression], context: "ScriptContext") -> list[str]:
    results = (_as_written(each, context) for each in keys)
    return [each if isinstance(each, str) else str(Fraction(each)) for each in results]


def dice(context: "ScriptContext") -> Rng:
    if context.rng is None:
        context.rng = stream(context.progress.ticks, context.progress.adventure)
    return context.rng


def steady_rng(context: "ScriptContext", keys: Sequence[Stored]) -> Rng:
    """A stream that depends only on the playthrough and the keys."""
    digest = hashlib.blake2b(repr((context.progress.adventure, *keys)).encode(), digest_size=4).digest()
    return Rng(int.from_bytes(digest))


def _argument(given: Computed, context: "ScriptContext") -> Any:
    """A computed argument within its parameter's range, or None if there is nothing to act on."""
    parameter = given.parameter
    if parameter.form == "seconds":
        return float(max(0, min(evaluate(given.expression, context), MAX_SECONDS)))
    value = stored(given.expression, context)
    if isinstance(value, str):
        return value or None
    if parameter.form == "number" and value < 1 and not parameter.after:
        return None
    return max(int(parameter.form == "number"), min(value, parameter.most or MOST_COUNT))


def is_computed(argument: object) -> bool:
    return isinstance(argument, Computed) or (type(argument) is tuple and any(map(is_computed, argument)))


def arguments_for(arguments: Mapping[str, Any], context: "ScriptContext") -> dict[str, Any] | None:
    """The arguments with the computed ones evaluated; None if one is no record, or is a count below 1."""
    plain = dict(arguments)
    for name, given in arguments.items():
        if isinstance(given, Computed):
            plain[name] = _argument(given, context)
        elif is_computed(given):
            parts = (_argument(each, context) if isinstance(each, Computed) else each for each in given)
            plain[name] = tuple(filter(None, parts)) or None
        if plain[name] is None and given is not None:
            return None
    return plain


def store(context: "ScriptContext", into: Variable | Local | str | None, value: Stored) -> None:
    """Changes a value, a local or a reading. `into` is None for the script's creature."""
    if isinstance(into, Variable):
        context.assign(into, value)
    elif isinstance(into, Local):
        context.locals[into.name] = value
    elif into is None:
        context.subject, context.stranger = int(value) or None, None
    elif write := context.content.readings[into].write:
        write(context, value)


@contextmanager
def _restoring(context: "ScriptContext", into: Variable | Local | None) -> Iterator[None]:
    subject, stranger = context.subject, context.stranger
    before = None if into is None else evaluate(into, context)
    yield
    if before is None:
        context.subject, context.stranger = subject, stranger
    else:
        store(context, into, before)


def members(
    context: "ScriptContext",
    source: Expression,
    into: Variable | Local | None,
    where: Node | None,
    weight: Expression = 1,
) -> list[tuple[Stored, int | Fraction]]:
    """A list's members that meet `where`, each with its weight if that is above 0. Both see the member as `into`."""
    found = []
    with _restoring(context, into):
        for member in list(evaluate(source, context)):
            context.searched += 1
            store(context, into, member)
            if (where is None or holds(where, context)) and (share := evaluate(weight, context)) > 0:
                found.append((member, share))
    return found


def for_each(
    context: "ScriptContext", expression: Expression, into: Variable | Local | None, found: Sequence[Stored]
) -> list[Any]:
    """What an expression is for each member, which it sees as `into`."""
    results = []
    with _restoring(context, into):
        for member in found:
            store(context, into, member)
            results.append(evaluate(expression, context))
    return results


def _count(what: str, full: str, context: "ScriptContext") -> int:
    content, progress = context.content, context.progress
    if what == "item":
        return progress.bag.get(full, 0)
    if what in ("badge", "beat"):
        return full in (progress.badges if what == "badge" else progress.beaten)
    known = (each for each in progress.party if not cover_of(content, each))
    return sum(full in (types_of(content, each) if what == "type" else (each.species,)) for each in known)


def _spellings(expression: Expression, context: "ScriptContext") -> set[str]:
    return {each.strip().casefold() for each in (evaluate(expression, context), _as_written(expression, context))}


def holds(condition: Node, context: "ScriptContext") -> bool:
    match condition.op:
        case "compare":
            left, right = evaluate(condition["left"], context), evaluate(condition["right"], context)
            return bool(SIGNS[condition["sign"]](left, right))
        case "not":
            return not holds(condition["tests"][0], context)
        case "all":
            return all(holds(test, context) for test in condition["tests"])
        case "any":
            return any(holds(test, context) for test in condition["tests"])
        case "beat":
            return condition["trainer"] in context.progress.beaten
        case "has":
            return bool(_count(condition["what"], condition["id"], context) >= condition["count"])
        case "count":
            found = _count(condition["what"], evaluate(condition["id"], context), context)
            return bool(found >= evaluate(condition["count"], context))
        case "is" if condition["what"] == "map":
            return bool(context.progress.location.map == condition["id"])
        case "is":
            return (creature := context.creature) is not None and creature.species == condition["id"]
        case "same_text":
            return not _spellings(condition["left"], context).isdisjoint(_spellings(condition["right"], context))
        case "some":
            return bool(members(context, condition["list"], condition["into"], condition["where"]))
        case "chance":
            top, bottom = evaluate(condition["percent"], context).as_integer_ratio()
            rng = dice(context) if condition["by"] is None else steady_rng(context, keys_of(condition["by"], context))
            return rng.odds(top, 100 * bottom)
    given = arguments_for(condition["arguments"], context)
    return given is not None and bool(context.content.registry.tests[condition["name"]].holds(context, **given))
