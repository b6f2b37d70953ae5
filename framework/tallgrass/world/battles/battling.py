"""The course of a battle from the overworld, from meeting the foe to the events that follow."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any

import esper

from tallgrass.model.formats import BattleFormat
from tallgrass.model.ids import Id
from tallgrass.state.creature import Creature
from tallgrass.state.party import place_of, team_at
from tallgrass.state.specs import spec_named
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.battles.aftermath import follow_up, settle
from tallgrass.world.battles.entering import borrow, can_start, candidates, choose_team
from tallgrass.world.battles.foes import trainer_team, wild_creature
from tallgrass.world.battles.opening import open_battle
from tallgrass.world.battles.plan import PLAIN, USUAL, BattleOptions, BattlePlan, Entrant
from tallgrass.world.creatures.receiving import tell_owed_money
from tallgrass.world.events import is_heard, raise_now
from tallgrass.world.prompts import Activity, ShowBattle, StoryOver
from tallgrass.world.scripting import fade
from tallgrass.world.stage import Stage


def wild_battle(stage: Stage, creature: Id, level: int, can_lose: bool = False) -> Activity:
    """A battle with a plain creature of a species."""
    yield from meet(stage, [wild_creature(stage, spec_named(stage.content, creature), level)], BattleOptions(can_lose))


def meet(stage: Stage, foes: Sequence[Creature], options: BattleOptions = USUAL) -> Activity:
    """A battle with wild creatures."""
    yield from meet_subjects(stage, [stage.about(stranger=each) for each in foes], options)


def meet_subjects(stage: Stage, wild: Sequence[ScriptContext], options: BattleOptions) -> Activity:
    """A battle with each context's creature, which is nobody's or is in a stash. The contexts follow them."""
    yield from _require_party(stage, options)
    if is_heard(stage.content, "creature_met") or is_heard(stage.content, "battle_end"):
        for each in wild:
            each.number_stranger()
    met = [(each, place_of(stage.progress, each.creature)) for each in wild if each.creature]

    def remaining() -> list[ScriptContext]:
        """Hooks may change a wild foe, or take it away."""
        return [each for each, home in met if each.creature and place_of(stage.progress, each.creature) == home]

    def group() -> tuple[Entrant]:
        return (Entrant(tuple(each.creature for each in remaining() if each.creature)),)

    for each, _ in met:
        each.purpose = "wild"
        yield from raise_now(stage, "creature_met", each)
    plan = (yield from _prepare(stage, group(), options)) if remaining() else None
    if not remaining():
        stage.progress.last_battle = ""
    elif plan:
        plan = replace(plan, sides=(plan.sides[0], _as_brought(plan.format, group())))
        yield from _fight(stage, plan, remaining()[: plan.format.bring_of(1)])


def trainer_battle(
    stage: Stage, trainers: Sequence[Id], options: BattleOptions = USUAL, stash: Id | None = None
) -> Activity:
    """The creatures of a `stash`, if it has any, take the place of the first trainer's team."""
    records = [stage.content.trainers[each] for each in trainers]
    kept = [each for each in team_at(stage.progress, stash) if not each.dormant] if stash else []
    teams = [
        tuple(kept[: stage.content.rules.party_size]) if kept and not index else trainer_team(stage, record)
        for index, record in enumerate(records)
    ]
    options = replace(
        options,
        double=options.double or any(each.double for each in records),
        format=options.format or next((each.format for each in records if each.format), None),
    )
    if not (foes := tuple(Entrant(team, full) for team, full in zip(teams, trainers, strict=True) if team)):
        yield stage.tell("foe_has_nobody_plural" if records[0].plural else "foe_has_nobody", trainer=records[0].name)
        _refuse(stage, options)
        return
    yield from _require_party(stage, options)
    if plan := (yield from _prepare(stage, foes, options)):
        yield from _fight(stage, plan, ())


def _require_party(stage: Stage, options: BattleOptions) -> Activity:
    if not (options.borrowing or stage.progress.can_battle()):
        stage.progress.last_battle = "lost"
        yield stage.tell("nobody_can_battle")
        raise StoryOver


def _refuse(stage: Stage, options: BattleOptions) -> None:
    """A script that cannot lose takes a win for granted, so it must not go on."""
    stage.progress.last_battle = "refused"
    if not options.can_lose:
        raise StoryOver


def _with_rules(stage: Stage, foes: Sequence[Entrant], options: BattleOptions) -> BattleOptions:
    """Takes the format and the partner that the battle lacks from the last battle rule that holds and has one."""
    content, about = stage.content, stage.about(stranger=foes[0].creatures[0])
    rules = [
        rule
        for rule in reversed(list(content.battle_rules.values()))
        if (rule.format or rule.partner) and rule.covers(not foes[0].trainer) and allows(rule.when, about)
    ]
    format = options.format or next((each.format for each in rules if each.format), None)
    has_room = not format or content.formats[format].stated_slots(0) != 1
    free = (each.partner for each in rules if has_room and each.partner not in (None, *(foe.trainer for foe in foes)))
    return replace(options, format=format, partner=options.partner or next(free, None))


def _as_brought(format: BattleFormat, foes: Sequence[Entrant]) -> tuple[Entrant, ...]:
    return tuple(replace(each, creatures=each.creatures[: format.bring_of(1)]) for each in foes)


def _prepare(
    stage: Stage, foes: Sequence[Entrant], options: BattleOptions
) -> Generator[object, Any, BattlePlan | None]:
    """Settles the format and who enters, and runs the hooks on `battle_start`. None if the battle is refused."""
    content, progress, options = stage.content, stage.progress, _with_rules(stage, foes, options)
    format = content.formats[options.format] if options.format else PLAIN
    progress.last_battle_wild = not foes[0].trainer
    if options.borrowing:
        offered = candidates(format, borrow(stage, options.borrowing))
        offered = offered if format.bring_of(0) else offered[: content.rules.party_size]
    else:
        offered = candidates(format, progress.party)
    if own := (yield from choose_team(stage, format, offered)):
        yield from raise_now(stage, "battle_start", stage.about())
        if is_heard(content, "battle_start"):
            own = _after_hooks(stage, format, own, bool(options.borrowing))
    if not (own and can_start(format, own)):
        _refuse(stage, options)
        return None
    helpers = trainer_team(stage, content.trainers[options.partner]) if options.partner else ()
    first = (Entrant(tuple(own)), Entrant(helpers, options.partner)) if helpers else (Entrant(tuple(own)),)
    return BattlePlan(options, format, (first, _as_brought(format, foes)))


def _after_hooks(stage: Stage, format: BattleFormat, own: Sequence[Creature], borrowed: bool) -> list[Creature]:
    """The player's team as hooks have left it. A party from which nobody was picked is taken as it now is."""
    if borrowed:
        return candidates(format, [stage.context.owned(each.number) or each for each in own])
    party = candidates(format, stage.progress.party)
    return [now for each in own for now in party if now.number == each.number] if format.bring_of(0) else party


def _fight(stage: Stage, plan: BattlePlan, wild: Sequence[ScriptContext]) -> Activity:
    progress = stage.progress
    battle, music = open_battle(stage, plan)
    entity = esper.create_entity(battle, music)
    stage.sounds.append("encounter")
    yield ShowBattle(battle, music)
    esper.delete_entity(entity, immediate=True)
    stage.notify("battle_closed")
    stage.darkness, stage.battles = 1, stage.battles + 1
    owed = settle(stage, plan, battle, wild)
    lost = progress.last_battle == "lost"
    sent_home = lost and not plan.options.can_lose
    if (lost and plan.risks_party) or not progress.can_battle():
        progress.rest()
    if sent_home:
        # Entry scripts are skipped, or one that starts a battle there would loop for ever.
        stage.enter(progress.haven or stage.content.start)
        stage.notify("sent_home")
    stage.refresh()
    yield from fade(stage, 0)
    if sent_home:
        yield stage.tell("woke_up" if plan.risks_party else "went_back")
    yield from tell_owed_money(stage, owed)
    yield from follow_up(stage, plan, battle.state, wild)
    if sent_home:
        raise StoryOver
