"""A battle from the overworld: its start, and what the player carries out of it."""

from collections import deque

import esper

from tallgrass.battle.ai import LEVELS, with_tactics
from tallgrass.battle.fighters import creature_of
from tallgrass.battle.reducer import start
from tallgrass.battle.state import Setup
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.state.creature import Creature
from tallgrass.world.components import Battle, Music
from tallgrass.world.foes import trainer_team, wild_creature
from tallgrass.world.growing import evolve, teach, welcome
from tallgrass.world.prompts import Activity, ShowBattle, StoryOver
from tallgrass.world.stage import Stage
from tallgrass.world.travel import fade

BREATHER_TICKS = 100
"""Roamers stand still this long after a battle, so that the player can walk away."""


def wild_battle(stage: Stage, species: Id, level: int, can_lose: bool = False) -> Activity:
    yield from _battle(stage, (wild_creature(stage, species, level),), None, can_lose)


def trainer_battle(stage: Stage, trainer: Id, can_lose: bool) -> Activity:
    yield from _battle(stage, trainer_team(stage, stage.content.trainers[trainer]), trainer, can_lose)


def _begin(stage: Stage, foes: tuple[Creature, ...], trainer_id: Id | None) -> tuple[Battle, Music]:
    content, progress = stage.content, stage.progress
    trainer = content.trainers[trainer_id] if trainer_id else None
    setup = Setup(
        (tuple(progress.party), foes),
        stage.rng.draw(),
        slots=2 if trainer and trainer.double else 1,
        wild=trainer is None,
        room=progress.has_room(content.rules),
        experience=True,
        bags=(dict(progress.bag), dict(trainer.items) if trainer else {}),
    )
    state, events = start(stage.rules, setup)
    foe = (
        with_tactics(LEVELS[trainer.ai], trainer.tactics.values(), stage.rules)
        if trainer
        else LEVELS[content.rules.wild_ai]
    )
    backdrop = content.maps[progress.location.map].backdrop or content.setup.theme.backdrop
    track = (trainer and trainer.music) or content.setup.music.get("trainer_battle" if trainer else "wild_battle")
    return Battle(state, foe, Rng(stage.rng.draw()), trainer_id, backdrop, deque(events)), Music(track, rank=1)


def _battle(stage: Stage, foes: tuple[Creature, ...], trainer: Id | None, can_lose: bool) -> Activity:
    progress = stage.progress
    if not progress.can_battle():
        progress.last_battle = "lost"
        yield stage.tell("nobody_can_battle")
        raise StoryOver
    battle, music = _begin(stage, foes, trainer)
    entity = esper.create_entity(battle, music)
    stage.sounds.append("encounter")
    yield ShowBattle(battle, music)
    esper.delete_entity(entity, immediate=True)
    stage.calm_roamers(BREATHER_TICKS)
    stage.darkness = 1
    grown = _settle(stage, battle)
    wiped = not progress.can_battle()
    if wiped or (can_lose and progress.last_battle == "lost"):
        progress.rest()
    if wiped and not can_lose:
        stage.enter(progress.haven)
    yield from fade(stage, 0)
    if wiped and not can_lose:
        yield stage.tell("woke_up", player=progress.name)
    for member, move in battle.offered:
        yield from teach(stage, member, move)
    for member in grown:
        yield from evolve(stage, member)
    if battle.state.outcome and (seat := battle.state.outcome.caught):
        yield from welcome(stage, creature_of(stage.rules, battle.state.teams[seat.side][seat.member]))
    if wiped and not can_lose:
        raise StoryOver


def _settle(stage: Stage, battle: Battle) -> list[int]:
    """Returns the party members that gained a level."""
    progress, state = stage.progress, battle.state
    assert state.outcome
    before, progress.party = progress.party, [creature_of(stage.rules, fighter) for fighter in state.teams[0]]
    progress.bag = {item: count for item, count in state.bags[0].items() if count}
    how, winner = state.outcome.how, state.outcome.winner
    progress.last_battle = (
        ("lost" if winner else "won") if how == "knockout" else "caught" if how == "caught" else "fled"
    )
    if battle.trainer and progress.last_battle == "won":
        progress.beaten.add(battle.trainer)
        progress.money += stage.content.trainers[battle.trainer].prize
    return [member for member, creature in enumerate(progress.party) if creature.level > before[member].level]
