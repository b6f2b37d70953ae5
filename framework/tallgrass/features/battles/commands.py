"""The commands that start a battle."""

from dataclasses import replace

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.syntax import LEVEL, SPEC, switch, syntax
from tallgrass.state import party
from tallgrass.state.creature import name_of
from tallgrass.state.specs import spec_named
from tallgrass.world.battles.battling import meet_subjects, trainer_battle
from tallgrass.world.battles.foes import wild_creature
from tallgrass.world.battles.plan import BattleOptions
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


def _others(kind: str) -> list[Parameter]:
    return [Parameter(name, "id", kind, after="and", optional=True) for name in ("second", "third")]


_OPTIONS = (
    Parameter("partner", "id", "trainers", after="with", optional=True),
    Parameter("format", "id", "formats", after="format", optional=True),
    Parameter("lenders", "ids", "stashes|trainers|creatures|specs", after="borrowing", optional=True),
    switch("can_lose"),
)


@syntax(
    "battle warden and guard with friend format duel can_lose",
    Parameter("trainer", "id", "trainers"),
    Parameter("stash", "id", "stashes", after="from", optional=True),
    *_others("trainers"),
    *_OPTIONS,
    switch("double"),
)
def battle(
    stage: Stage,
    trainer: Id,
    can_lose: bool,
    double: bool,
    stash: Id | None = None,
    second: Id | None = None,
    third: Id | None = None,
    partner: Id | None = None,
    format: Id | None = None,
    lenders: tuple[Id, ...] | None = None,
) -> Activity:
    options = BattleOptions(can_lose, double=double, format=format, partner=partner, borrowing=lenders or ())
    yield from trainer_battle(stage, list(filter(None, (trainer, second, third))), options, stash)


@syntax(
    "battle wild padling and otter level 9 with friend no_catch",
    replace(SPEC, optional=True),
    *_others(SPEC.kind),
    LEVEL,
    *_OPTIONS,
    switch("no_catch"),
)
def battle_wild(
    stage: Stage,
    creature: Id | None,
    second: Id | None,
    third: Id | None,
    level: int | None,
    partner: Id | None,
    format: Id | None,
    lenders: tuple[Id, ...] | None,
    can_lose: bool,
    no_catch: bool,
) -> Activity:
    """With no name, the foe is the script's creature, if that is nobody's or is in a stash, and stays so afterwards."""
    context, own = stage.context, None
    specs = [spec_named(stage.content, each) for each in (creature, second, third) if each]
    if not creature:
        if not (foe := context.creature) or party.place_of(stage.progress, foe) in (party.PARTY, party.STORAGE):
            stage.progress.last_battle = ""
            if foe:
                yield stage.tell("foe_is_own", creature=name_of(stage.content, foe))
            return
        context.number_stranger()
        own, level = stage.about(subject=context.subject, numbered=context.numbered), level or foe.level
    wild = [stage.about(stranger=wild_creature(stage, each, level)) for each in specs]
    if own and (group := context.groups.pop(own.subject or 0, None)):
        wild, format = wild or [stage.about(stranger=each) for each in group.others], format or group.format
    options = BattleOptions(can_lose, no_catch, format=format, partner=partner, borrowing=lenders or ())
    yield from meet_subjects(stage, [own, *wild] if own else wild, options)
    if own:
        context.subject, context.stranger = own.subject, own.stranger
