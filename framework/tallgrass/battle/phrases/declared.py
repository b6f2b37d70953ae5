"""The values that packs declare. `lang/effects/meaning/declared.py` checks each use against its declaration."""

from fractions import Fraction

from tallgrass.battle.engine.changing.interception import Change, intercepted
from tallgrass.battle.engine.changing.values import change_value, value_of, value_of_record
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.reading.conditions import tidy_comparison
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import Ratio
from tallgrass.battle.state.moments import INTERCEPT
from tallgrass.lang.effects.parsing.trees import number
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.phrases import Phrase
from tallgrass.model.values import Stored
from tallgrass.state.values import number_of

phrases = Table()
_DEFAULTS = {"who": None, "amount": number(1)}


def _stored(context: Context, who: Fighter, value: Id, source: str) -> Stored:
    """`source` is the operation of the phrase that names the value."""
    content = context.turn.rules.content
    if source == "move_value":
        return value_of_record(content, context.move.move.id, value)
    if source == "item_value":
        return value_of_record(content, context.source.id, value)
    return value_of(content, context.turn.state, who, value)


def _number(context: Context, who: Fighter, value: Id, source: str = "") -> Ratio:
    return number_of(context.turn.rules.content, value, _stored(context, who, value, source)), 1


@phrases.value("{who:whose} {value}", "{value} of {who}", rule="declared")
def creature_value(context: Context, who: Fighter, value: Id) -> Ratio:
    # A rule that multiplies the value may itself read it, and then gets it as written.
    if who.hooks[INTERCEPT] and context.moment != INTERCEPT:
        return intercepted(context.turn, who, "value", Change(_number(context, who, value)[0], value)), 1
    return _number(context, who, value)


@phrases.value("{who:whose} side's {value}", "{who:whose} (side|team) {value}", rule="declared")
def side_value(context: Context, who: Fighter, value: Id) -> Ratio:
    return _number(context, who, value)


@phrases.value("{who:whose} item's {value}", "{who:whose} held item {value}", rule="declared")
def held_value(context: Context, who: Fighter, value: Id) -> Ratio:
    return _number(context, who, value)


@phrases.value("the move's {value}", "(this move|attack|this attack) {value}", rule="declared", needs_move=True)
def move_value(context: Context, value: Id) -> Ratio:
    return _number(context, context.me, value, "move_value")


@phrases.value("this item's {value}", "item {value}", rule="declared", kinds=("item",))
def item_value(context: Context, value: Id) -> Ratio:
    return _number(context, context.me, value, "item_value")


@phrases.value("{value}", rule="declared")
def story_value(context: Context, value: Id) -> Ratio:
    return _number(context, context.me, value)


phrases.add(Phrase("most_value", "value", "{who:whose?} max {value}"))


@phrases.condition(
    "{what:sum} <is|is not> {options}",
    "{what:sum} {is} {sign:compared} {options}",
    "{who} {is} {value}",
)
def value_is(context: Context, who: Fighter, value: Id, source: str, options: tuple[Stored, ...]) -> bool:
    return _stored(context, who, value, source) in options


phrases.add(
    Phrase(
        "has_amount",
        "condition",
        "{who} {has} ({sign:compared} {right:sum} {value}|{right:sum} ({value} {sign:or_so}|{sign:or_so} {value}))",
    )
)


def _tidy_negative(test: Node) -> Node:
    return tidy_comparison(test.but(right=number(-test["count"], test.offset)))


phrases.add(
    Phrase(
        "compare_to_negative",
        "condition",
        "{left:sum} {is} {sign:compared} (-|minus) {count}",
        tidy=_tidy_negative,
    )
)


def _change(context: Context, who: Fighter, value: Id, stored: Stored) -> None:
    # A creature's value and a side's outlast a faint, but nothing would read a fainted fighter's.
    if who.hp or context.turn.rules.content.values[value].of != "fighter" or who is context.me:
        change_value(context.turn, who, value, stored)


def _step(context: Context, amount: Amount) -> int:
    """An amount rounded toward 0, though any share of something is at least 1."""
    top, bottom = amount(context)
    size = abs(top) // bottom or bool(top)
    return size if top > 0 else -size


@phrases.action(
    "*raise {what:declared} by {amount:sum}",
    "(raise|boost|increase) {what:declared} [by {amount:sum}]",
    "{what:declared} (rises|goes up|increases|is raised|is increased) [by {amount:sum}]",
    "add {amount:sum} to {what:declared}",
    "{who?} (gains|earns|regains|recovers|restores) {amount:sum} {value}",
    defaults=_DEFAULTS,
    on_fainted=True,
)
def raise_value(context: Context, who: Fighter, value: Id, amount: Amount) -> None:
    _change(context, who, value, _number(context, who, value)[0] + _step(context, amount))


@phrases.action(
    "*lower {what:declared} by {amount:sum}",
    "(lower|reduce|decrease) {what:declared} [by {amount:sum}]",
    "{what:declared} (falls|drops|goes down|decreases|is lowered|is reduced|is decreased) [by {amount:sum}]",
    "(subtract|take|remove) {amount:sum} from {what:declared}",
    "{who?} (loses|spends|pays) {amount:sum} {value}",
    defaults=_DEFAULTS,
    on_fainted=True,
)
def lower_value(context: Context, who: Fighter, value: Id, amount: Amount) -> None:
    _change(context, who, value, _number(context, who, value)[0] - _step(context, amount))


@phrases.action(
    "*set {what:declared} to {option}",
    "(set|reset|change) {what:declared} to {option}",
    "{what:declared} (becomes|is set to|is reset to) {option}",
    "turn ({what:declared} {option}|{option} {what:declared})",
    on_fainted=True,
)
def set_option(context: Context, who: Fighter, value: Id, option: Stored) -> None:
    _change(context, who, value, option)


@phrases.action(
    "*set {what:declared} to {amount}",
    "(set|reset|change) {what:declared} to ({amount}|(-|minus) {negative:count})",
    "{what:declared} (becomes|is set to|is reset to) {amount}",
    "reset {what:declared}",
    "double {what:declared} {times=2}",
    "halve {what:declared} {parts=2}",
    on_fainted=True,
)
def set_value(context: Context, who: Fighter, value: Id, amount: Amount) -> None:
    _change(context, who, value, int(Fraction(*amount(context))))
