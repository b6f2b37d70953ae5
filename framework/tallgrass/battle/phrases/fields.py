"""Weather, terrain, rooms, screens and hazards."""

from tallgrass.battle.engine.acting import aiming, move_steps
from tallgrass.battle.engine.changing import field_changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import HOLDER, Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.phrases import Moment, Phrase
from tallgrass.model.problems import TextError

phrases = Table()
_CLEAR = "(clear|remove|end|destroy|break|shatter|dispel|clear away|blow away)"


@phrases.action(
    "*start {field}",
    "(start|summon|create|set|set up|raise|lay|scatter|cause|bring|make it|put up) [layer of] "
    "{field} [weather|terrain] [on {side:whose} side [of field]]",
    "it (starts|begins) to {field}",
    "(change|set) (weather|terrain) to {field}",
    "(weather|terrain) (becomes|changes to|turns to) {field}",
    defaults={"turns": None},
)
def start_field(context: Context, field: Id, turns: tuple[int, int] | None) -> None:
    turn, hit = context.turn, context.hit
    on_foes = hit and hit.move.aim == "none" and turn.rules.fields[field].origin == "hazard"
    if hit and on_foes and context.source.origin == "move" and (returned := aiming.reflected_from_side(turn, hit)):
        move_steps.send_back(turn, returned)
        return
    field_changes.start_field(turn, field, turn.rng.between(*turns, "duration") if turns else None, context.me)


@phrases.action("*cover {who:whose} side with {field}", on_fainted=True, passes_decoy=True)
def start_field_over(context: Context, who: Fighter, field: Id) -> None:
    """As if that creature had started it."""
    field_changes.start_field(context.turn, field, None, who)


phrases.add(
    Phrase(
        "ignores_fields",
        "action",
        "the holder ignores {group}",
        (f"[{HOLDER}] (ignores|[is] (immune to|unaffected by|not affected by)) {{group}}",),
        moment=Moment.SHAPE,
        kinds=("ability", "item", "status"),
    )
)


@phrases.action("*clear {field}", f"{_CLEAR} {{field}}")
def end_field(context: Context, field: Id) -> None:
    for each in context.turn.state.fields:
        if each.source.id == field:
            field_changes.end_field(context.turn, each)


def _each_group(action: Node) -> Node:
    args = {name: value for name, value in action.args.items() if name != "more"}
    groups = [action["group"], *([action["more"]] if "more" in action.args else ())]
    return node(
        "group", action.offset, items=tuple(node(action.op, action.offset, **args | {"group": each}) for each in groups)
    )


@phrases.action(
    "*clear all {group}",
    f"{_CLEAR} [all|any|current] {{group}} [and {{more:group}}] [(from|on) (both sides|field)]",
    tidy=_each_group,
)
def clear_fields(context: Context, group: str) -> None:
    for each in context.turn.state.fields:
        if each.source.origin == group:
            field_changes.end_field(context.turn, each)


@phrases.action(
    "*clear {group} from {who:whose} side",
    f"{_CLEAR} [all|any] {{group}} [and {{more:group}}] (from|on) {{who:whose}} side [of field]",
    f"{_CLEAR} {{who:whose}} {{group}} [and {{more:group}}]",
    tidy=_each_group,
    passes_decoy=True,
)
def clear_side(context: Context, who: Fighter, group: str) -> None:
    for each in context.turn.state.fields:
        if each.source.origin == group and each.side != 1 - who.seat.side:
            field_changes.end_field(context.turn, each)


_LONGER = (
    f"[([that] {HOLDER} (starts|sets)|(started|set) by {HOLDER})] lasts {{count}} (turns longer|more turns|extra turns)"
)


_INSTEAD = "lasts {count} turns instead of {usual:count} [turns]"


def _extra_turns(action: Node) -> Node:
    args = dict(action.args)
    args["count"] -= args.pop("usual", 0)
    if args["count"] < 0:
        raise TextError("a field can only be made to last longer", action.offset)
    return Node(action.op, args, action.offset)


@phrases.rule(Moment.EXTEND, "*extend {group} by {count} turns", f"{{group}} ({_LONGER}|{_INSTEAD})", tidy=_extra_turns)
def extend_group(context: Context, group: str, count: int) -> None:
    context.answer += count * (context.subject.origin == group)


@phrases.rule(Moment.EXTEND, "*extend {field} by {count} turns", f"{{field}} ({_LONGER}|{_INSTEAD})", tidy=_extra_turns)
def extend_field(context: Context, field: Id, count: int) -> None:
    context.answer += count * (context.subject.id == field)


@phrases.rule(
    Moment.ORDER, "slower creatures move first", "(reverse (turn|move|speed) order|(turn|move|speed) order is reversed)"
)
def reverse_order(context: Context) -> None:
    context.answer ^= 1
