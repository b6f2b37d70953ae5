"""Stat stages."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.lang.effects.parsing.trees import MAX_STAGES
from tallgrass.lang.effects.tokens.terms import VICTIM
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.phrases import Moment
from tallgrass.model.problems import TextError

phrases = Table()
_CHANGES = "[all] (stat stages|stat changes|stages|stats|stat stage changes)"


def _wordings(verb: str, passive: str, sign: str, by_two: str, by_three: str, unsaid: str = "") -> tuple[str, ...]:
    return (
        f"{verb} [both] {{who:whose?}} {{stats}} [stat] {{stages}}",
        f"{verb} {{who:whose?}} {{stats}} {{stages}} (,|and|, and) {{more_who:whose?}} "
        f"{{more:stats}} {{more_stages:stages}}",
        f"{verb} {{stats}} [stat] of {{who}} {{stages}}",
        f"{verb} all [of] {{who:whose?}} stats {{stats=all}} {{stages}}",
        f"{by_two} {verb} {{who:whose?}} {{stats}} [stat] {{stages=2}}",
        f"{verb} {{who:whose?}} {{stats}} [stat] {by_two} {{stages=2}}",
        f"{by_three} {verb} {{who:whose?}} {{stats}} [stat] {{stages=3}}",
        f"{verb} {{who:whose?}} {{stats}} [stat] {by_three} {{stages=3}}",
        f"{unsaid} {{who:whose?}} {{stats}} {passive} {{stages}}",
        f"{unsaid} {{who:whose?}} {{stats}} ({passive} {by_two}|{by_two} {passive}) {{stages=2}}",
        f"{unsaid} {{who:whose?}} {{stats}} ({passive} {by_three}|{by_three} {passive}) {{stages=3}}",
        f"{verb} [both] {{who:whose?}} {{stats}} by stage",
        f"{{who:whose?}} {{stats}} {sign} {{stages:count}} [stages]",
        f"{sign} {{stages:count}} [to] {{who:whose?}} {{stats}}",
    )


def _split(action: Node) -> Node:
    """Splits "Attack by 1 and Speed by 2" into two actions."""
    if not 1 <= action["stages"] <= MAX_STAGES:
        raise TextError(f"'{action['stages']}' stages is out of range", action.offset, f"Use 1 to {MAX_STAGES}.")
    if "more" not in action.args:
        return action
    first = node(action.op, action.offset, who=action["who"], stats=action["stats"], stages=action["stages"])
    second = first.but(
        who=action.args.get("more_who", action["who"]), stats=action["more"], stages=action.args.get("more_stages", 1)
    )
    return node("group", action.offset, items=(first, second))


@phrases.action(
    "*raise {who:whose} {stats} {stages}",
    *_wordings(
        "(raise|boost|increase|up)", "(rises|goes up|increases|is raised|is boosted|is increased)", "+",
        "(sharply|greatly)", "drastically",
    ),
    defaults={"who": Who.SELF, "stages": 1},
    tidy=_split,
)  # fmt: skip
def raise_stats(context: Context, who: Fighter, stats: tuple[Id, ...], stages: int) -> None:
    for stat in stats:
        changes.change_stage(context.turn, who, stat, stages, context.me, context.source)


@phrases.action(
    "*lower {who:whose} {stats} {stages}",
    *_wordings(
        "(lower|reduce|decrease|drop|cut)", "(falls|drops|goes down|decreases|is lowered|is reduced|is decreased)", "-",
        "(harshly|sharply|greatly)", "(severely|drastically)", "{who=bearer}",
    ),
    defaults={"who": VICTIM, "stages": 1},
    tidy=_split,
)  # fmt: skip
def lower_stats(context: Context, who: Fighter, stats: tuple[Id, ...], stages: int) -> None:
    cause = context.me
    if context.source.origin == "hazard":
        # It is the other side's doing, even when nobody of that side is out.
        cause = context.other or context.turn.state.teams[1 - cause.seat.side][0]
    for stat in stats:
        changes.change_stage(context.turn, who, stat, -stages, cause, context.source)


@phrases.action(
    "*reset {who:whose} stat stages",
    f"(reset|clear|remove|erase|eliminate) {{who:whose}} {_CHANGES} [to 0]",
    f"(reset|clear|remove|erase|eliminate) all [of] {{who:whose}} {_CHANGES} [to 0]",
    f"(reset|clear|remove|erase|eliminate) {_CHANGES} [(of|from) {{who}}] [to 0]",
    defaults={"who": Who.ALL},
)
def reset_stages(context: Context, who: Fighter) -> None:
    if any(who.stages.values()):
        who.stages = {}
        changes.note(context.turn, who, "stages_reset")


@phrases.action(
    "*reset {who:whose} {way} stat stages", f"(reset|clear|remove) [all] {{who:whose}} {{way}} {_CHANGES} [to 0]"
)
def reset_some_stages(context: Context, who: Fighter, way: str) -> None:
    kept = {stat: stage for stat, stage in who.stages.items() if not stage or (stage > 0) != (way == "raised")}
    if kept != who.stages:
        who.stages = kept
        changes.note(context.turn, who, "stages_reset")


@phrases.action("*copy {who:whose} stat stages", f"copy {{who:whose?}} {_CHANGES}", defaults={"who": Who.OTHER})
def copy_stages(context: Context, who: Fighter) -> None:
    if context.me.position >= 0:
        context.me.stages = who.stages
        changes.note(context.turn, context.me, "stages_copied")


@phrases.action("*swap stat stages with {who}", f"(swap|exchange|trade) {_CHANGES} with {{who}}")
def swap_stages(context: Context, who: Fighter) -> None:
    if context.me.position >= 0:
        context.me.stages, who.stages = who.stages, context.me.stages
        changes.note(context.turn, context.me, "stages_swapped")


@phrases.rule(
    Moment.RESIST,
    "{who:whose} {stats} cannot be lowered by others",
    "{who:whose?} {stats} can not be (lowered|reduced) [by (others|foes|other creatures)]",
    "prevent {who:whose?} {stats} from being (lowered|reduced)",
    defaults={"who": Who.SELF},
)
def keeps_stats(context: Context, stats: tuple[Id, ...]) -> None:
    context.answer |= any(context.subject == ("drop", stat) for stat in stats)


@phrases.rule(
    Moment.RESIST,
    "{who:whose} stats cannot be lowered by others",
    "{who:whose?} stats can not be (lowered|reduced) [by (others|foes|other creatures)]",
    "prevent {who:whose?} stats from being (lowered|reduced)",
    defaults={"who": Who.SELF},
)
def keeps_all_stats(context: Context) -> None:
    context.answer |= context.subject[0] == "drop"
