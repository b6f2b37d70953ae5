"""Changing what moves cost. The subject of `Moment.PRICE` is the value that is being priced, or None for PP."""

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.table import MOVE, Table
from tallgrass.battle.state.bound import Ratio
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment

phrases = Table()
_ANY_MOVE: dict[str, object] = {"moves": ()}
_COSTS = "(costs|uses|spends)"
_MORE, _LESS = "(more|extra|additional)", "(less|fewer)"


def _add(context: Context, moves: MoveFilter, value: Id | None, change: int) -> None:
    if context.subject == value and moves(context.move):
        context.answer += change


def _multiply(context: Context, value: Id | None, factor: Amount) -> None:
    if context.subject == value:
        top, bottom = factor(context)
        context.factors.append(("cost", context.source.origin, max(0, top), bottom))


def _wordings(change: str, what: str) -> tuple[str, ...]:
    return f"({{moves}}|{MOVE}) {_COSTS} {{count}} {change} {what}", f"{{moves}} {_COSTS} {{count}} {what} {change}"


@phrases.rule(Moment.PRICE, "{moves} cost {count} more PP", *_wordings(_MORE, "pp"), defaults=_ANY_MOVE)
def costs_more_pp(context: Context, moves: MoveFilter, count: int) -> None:
    _add(context, moves, None, count)


@phrases.rule(Moment.PRICE, "{moves} cost {count} less PP", *_wordings(_LESS, "pp"), defaults=_ANY_MOVE)
def costs_less_pp(context: Context, moves: MoveFilter, count: int) -> None:
    _add(context, moves, None, -count)


@phrases.rule(Moment.PRICE, "{moves} cost {count} more {value}", *_wordings(_MORE, "{value}"), defaults=_ANY_MOVE)
def costs_more(context: Context, moves: MoveFilter, count: int, value: Id) -> None:
    _add(context, moves, value, count)


@phrases.rule(Moment.PRICE, "{moves} cost {count} less {value}", *_wordings(_LESS, "{value}"), defaults=_ANY_MOVE)
def costs_less(context: Context, moves: MoveFilter, count: int, value: Id) -> None:
    _add(context, moves, value, -count)


@phrases.quantity(Moment.PRICE, "the PP cost", "[its] pp cost [of {for_moves:moves}]")
def scale_pp_cost(context: Context, factor: Amount) -> None:
    _multiply(context, None, factor)


@phrases.quantity(Moment.PRICE, "the {value} cost", "{value} cost of {for_moves:moves}")
def scale_cost(context: Context, value: Id, factor: Amount) -> None:
    _multiply(context, value, factor)


@phrases.value("the shortfall", kinds=("status",))
def shortfall(context: Context) -> Ratio:
    return context.subject if type(context.subject) is int else 0, 1
