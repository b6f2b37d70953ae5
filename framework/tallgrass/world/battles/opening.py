"""Turns a plan into the battle that the screen shows."""

from collections import deque
from dataclasses import replace
from typing import Literal

from tallgrass.battle.ai import LEVELS, Player, in_team_order, with_tactics
from tallgrass.battle.engine.formats import as_entered
from tallgrass.battle.engine.reducer import start
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.state import clock
from tallgrass.state.creature import Creature
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.story.formulas import story_copy
from tallgrass.world.battles.battle_limits import forbidden_commands, refused_throws, thrown_items
from tallgrass.world.battles.plan import BattlePlan
from tallgrass.world.battles.scripts import ScriptRunner
from tallgrass.world.components import Battle, Music
from tallgrass.world.creatures.making import fit_to_battle
from tallgrass.world.stage import Stage


def _catch_refusals(stage: Stage, plan: BattlePlan) -> tuple[str, list[dict[Id, str]]]:
    """Why nothing can be caught, if so, and for each wild foe why particular items cannot be thrown at it."""
    content = stage.content
    if not plan.wild or plan.options.no_catch or not (content.rules.capture and plan.format.lasting):
        return content.message("catch_forbidden" if plan.wild else "catch_owned"), []
    foes = (ScriptContext(content, stage.progress, stranger=each) for each in plan.sides[1][0].creatures)
    refused = [refused_throws(stage.rules, each) for each in foes]
    if all(each and len(each) == len(thrown_items(stage.rules)) for each in refused):
        return next(iter(refused[0].values())), refused
    return "" if stage.progress.has_room(content.rules) else content.message("catch_no_room"), refused


def _entered(stage: Stage, plan: BattlePlan, side: int, creatures: tuple[Creature, ...]) -> tuple[Creature, ...]:
    entered, most = as_entered(plan.format, side, creatures), stage.content.rules.max_level
    # A pack that fits any game cannot know the highest level.
    is_over = (plan.format.level_of(side) or 0) > most
    return tuple(replace(each, level=most) for each in entered) if is_over else entered


def _side(stage: Stage, plan: BattlePlan, side: Literal[0, 1], may_catch: bool) -> tuple[list[Creature], list[Party]]:
    format, team, parties = plan.format, list[Creature](), list[Party]()
    for entrant, slots in zip(plan.sides[side], plan.slots_of(side), strict=True):
        party = Party(side, slots, len(team), trainer=entrant.trainer)
        if entrant.trainer:
            party = replace(party, bag=dict(stage.content.trainers[entrant.trainer].items) if format.bag else {})
        elif side:
            party = replace(party, wild=True)
        else:
            # An AI would spend the player's items on whatever helps a little.
            bag = dict(stage.progress.bag) if format.bag and not format.first_side.ai else {}
            earns = format.experience and plan.risks_party
            party = replace(party, player=True, may_catch=may_catch, experience=earns, bag=bag)
        creatures = entrant.creatures if party.player else tuple(map(fit_to_battle, entrant.creatures))
        team += _entered(stage, plan, side, creatures)
        parties.append(party)
    return team, parties


def _commander(stage: Stage, plan: BattlePlan, party: Party) -> Player | None:
    level = plan.format.side(party.side).ai
    if party.trainer:
        trainer = stage.content.trainers[party.trainer]
        player = with_tactics(LEVELS[level or trainer.ai], trainer.tactics.values(), stage.rules)
        return in_team_order(player) if trainer.in_order else player
    if party.wild:
        return LEVELS[level or stage.content.rules.wild_ai]
    return LEVELS[level] if level else None


def open_battle(stage: Stage, plan: BattlePlan) -> tuple[Battle, Music]:
    content, progress = stage.content, stage.progress
    leader = plan.sides[1][0]
    about_foe = ScriptContext(content, progress, stranger=leader.creatures[0])
    refusal, refused_items = _catch_refusals(stage, plan)
    (own, first), (foes, second) = _side(stage, plan, 0, not refusal), _side(stage, plan, 1, False)
    setup = Setup(
        (tuple(own), tuple(foes)),
        stage.rng.draw(),
        (first[0], second[0], *first[1:], *second[1:]),
        plan.options.format,
        rules=tuple(full for full, rule in content.battle_rules.items() if rule.when and allows(rule.when, about_foe)),
        story=story_copy(stage.context),
        entries=tuple(full for full, it in content.battle_entries.items() if it.when and allows(it.when, about_foe)),
    )
    state, events = start(stage.rules, setup)
    forbidden = forbidden_commands(about_foe, setup.wild)
    if not plan.format.bag:
        forbidden.setdefault("bag", content.message("bag_forbidden"))
    battle = Battle(
        state,
        [_commander(stage, plan, each) for each in setup.parties],
        Rng(stage.rng.draw()),
        leader.trainer,
        stage.record.backdrop or content.setup.theme.backdrop,
        refusal,
        progress.last_thrown,
        clock.darkness(content, progress) if stage.board.under_sky else 0,
        deque(events),
        refused_throws=refused_items,
        forbidden=forbidden,
        scripts=ScriptRunner.of(stage.rules, state, stage.about()),
        palette=stage.record.palette,
    )
    tracks = (content.trainers[each].music for each in plan.foe_trainers)
    usual = content.setup.music.get("wild_battle" if plan.wild else "trainer_battle")
    return battle, Music(next(filter(None, tracks), usual), rank=1)
