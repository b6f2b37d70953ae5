"""A battle from the overworld: its start, and what the player carries out of it."""

from collections import Counter, deque
from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import Any

import esper

from tallgrass.battle.ai import LEVELS, with_tactics
from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.engine.reducer import start
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.state import clock
from tallgrass.state.creature import Creature
from tallgrass.state.growth import noting_growth
from tallgrass.state.party import adopt, is_wild, place_of, remove
from tallgrass.state.specs import spec_named
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.story.formulas import story_copy
from tallgrass.world.battles.battle_limits import forbidden_commands, refused_throws, thrown_items
from tallgrass.world.battles.foes import trainer_team, wild_creature
from tallgrass.world.components import Battle, Music
from tallgrass.world.creatures.growing import grow, raise_all, welcome
from tallgrass.world.creatures.making import fit_to_battle
from tallgrass.world.creatures.receiving import tell_owed_money
from tallgrass.world.events import is_heard, raise_event, raise_now
from tallgrass.world.prompts import Activity, ShowBattle, StoryOver
from tallgrass.world.scripting import fade
from tallgrass.world.stage import Stage

AFTERMATH = ("battled", "item_used", "faint", "catch", "creature_joined", "battle_end")
"""The events that follow a battle and its creatures' growth, in order."""


@dataclass(frozen=True)
class _Match:
    foes: tuple[Creature, ...]
    can_lose: bool
    trainer: Id | None = None
    double: bool = False
    no_catch: bool = False
    wild: ScriptContext | None = None
    """The context whose creature is the wild foe."""


def wild_battle(stage: Stage, creature: Id, level: int, can_lose: bool = False, no_catch: bool = False) -> Activity:
    """A battle with a plain creature of a species."""
    yield from meet(stage, wild_creature(stage, spec_named(stage.content, creature), level), can_lose, no_catch)


def meet(stage: Stage, foe: Creature, can_lose: bool = False, no_catch: bool = False) -> Activity:
    """A battle with a wild creature."""
    yield from meet_subject(stage, stage.about(stranger=foe), can_lose, no_catch)


def meet_subject(stage: Stage, wild: ScriptContext, can_lose: bool, no_catch: bool) -> Activity:
    """A battle with the context's creature, which is nobody's or is in a stash. The context follows it afterwards."""
    assert wild.creature
    if is_heard(stage.content, "creature_met") or is_heard(stage.content, "battle_end"):
        wild.number_stranger()
    yield from _battle(stage, _Match((wild.creature,), can_lose, no_catch=no_catch, wild=wild))


def trainer_battle(stage: Stage, trainer: Id, can_lose: bool, double: bool) -> Activity:
    record = stage.content.trainers[trainer]
    yield from _battle(stage, _Match(trainer_team(stage, record), can_lose, trainer, double or record.double))


def _catch_refusals(stage: Stage, match: _Match, context: ScriptContext) -> tuple[str, dict[Id, str]]:
    """Why nothing can be caught, if so, and why particular items cannot be thrown."""
    content = stage.content
    if match.trainer or match.no_catch or not content.rules.capture:
        return content.message("catch_owned" if match.trainer else "catch_forbidden"), {}
    refused = refused_throws(stage.rules, context)
    if refused and len(refused) == len(thrown_items(stage.rules)):
        return next(iter(refused.values())), refused
    return "" if stage.progress.has_room(content.rules) else content.message("catch_no_room"), refused


def _begin(stage: Stage, match: _Match) -> tuple[Battle, Music]:
    content, progress = stage.content, stage.progress
    trainer = content.trainers.get(match.trainer or "")
    about_foe = ScriptContext(content, progress, stranger=match.foes[0])
    refusal, refused_items = _catch_refusals(stage, match, about_foe)
    slots = 2 if match.double else 1
    setup = Setup(
        (tuple(each for each in progress.party if not each.dormant), tuple(map(fit_to_battle, match.foes))),
        stage.rng.draw(),
        (
            Party(0, slots, player=True, may_catch=not refusal, experience=True, bag=dict(progress.bag)),
            Party(1, slots, wild=not trainer, bag=dict(trainer.items) if trainer else {}, trainer=match.trainer),
        ),
        rules=tuple(full for full, rule in content.battle_rules.items() if rule.when and allows(rule.when, about_foe)),
        story=story_copy(stage.context),
    )
    state, events = start(stage.rules, setup)
    foe = (
        with_tactics(LEVELS[trainer.ai], trainer.tactics.values(), stage.rules)
        if trainer
        else LEVELS[content.rules.wild_ai]
    )
    backdrop = stage.record.backdrop or content.setup.theme.backdrop
    track = (trainer and trainer.music) or content.setup.music.get("trainer_battle" if trainer else "wild_battle")
    darkness = clock.darkness(content, progress) if stage.board.under_sky else 0
    battle = Battle(
        state,
        [None, foe],
        Rng(stage.rng.draw()),
        match.trainer,
        backdrop,
        refusal,
        progress.last_thrown,
        darkness,
        deque(events),
        refused_items=refused_items,
        forbidden=forbidden_commands(about_foe, setup.wild),
    )
    return battle, Music(track, rank=1)


def _announce(stage: Stage, match: _Match) -> Generator[object, Any, _Match | None]:
    """Runs the hooks that come before a battle. They may change a wild foe; if they take it, there is no match."""
    wild, homes = match.wild, {each.number: place_of(stage.progress, each) for each in match.foes}

    def remaining() -> _Match | None:
        if not wild:
            return match
        foe = wild.creature
        return replace(match, foes=(foe,)) if foe and place_of(stage.progress, foe) == homes.get(foe.number) else None

    if wild:
        wild.purpose = "wild"
        yield from raise_now(stage, "creature_met", wild)
    if remaining():
        stage.progress.last_battle_wild = not match.trainer
        yield from raise_now(stage, "battle_start", stage.about())
    return remaining()


def _battle(stage: Stage, match: _Match) -> Activity:
    progress = stage.progress
    if progress.can_battle():
        if not (announced := (yield from _announce(stage, match))):
            progress.last_battle = ""
            return
        match = announced
    if not progress.can_battle():
        progress.last_battle = "lost"
        yield stage.tell("nobody_can_battle")
        raise StoryOver
    battle, music = _begin(stage, match)
    entity = esper.create_entity(battle, music)
    stage.sounds.append("encounter")
    yield ShowBattle(battle, music)
    esper.delete_entity(entity, immediate=True)
    stage.notify("battle_closed")
    stage.darkness, stage.battles = 1, stage.battles + 1
    owed = _settle(stage, battle)
    if match.wild:
        match.wild.change_creature(creature_of(stage.rules, battle.state.teams[1][0]))
    sent_home = progress.last_battle == "lost" and not match.can_lose
    if not progress.can_battle():
        progress.rest()
    if sent_home:
        # Entry scripts are skipped, or one that starts a battle there would loop for ever.
        stage.enter(progress.haven or stage.content.start)
    stage.refresh()
    yield from fade(stage, 0)
    if sent_home:
        yield stage.tell("woke_up")
    yield from tell_owed_money(stage, owed)
    yield from _aftermath(stage, battle, match.wild)
    if sent_home:
        raise StoryOver


def _settle(stage: Stage, battle: Battle) -> int:
    """Copies the battle's result into the player's progress. Returns how much of the prize money did not fit."""
    progress, state = stage.progress, battle.state
    fighters = iter(state.teams[0])
    progress.party[:] = [
        each if each.dormant else noting_growth(creature_of(stage.rules, next(fighters)), each.level)
        for each in progress.party
    ]
    progress.bag = {item: count for item, count in state.bags[0].items() if count}
    progress.seen |= {state.teams[1][member].creature.species for each in state.teams[0] for member in each.faced}
    how, winner, _ = state.outcome or ("fled", None, None)
    progress.last_battle = (
        ("lost" if winner else "won") if how == "knockout" else how if how in ("caught", "foe_fled") else "fled"
    )
    progress.last_battle_wild, progress.last_thrown = state.setup.wild, battle.last_thrown
    if battle.trainer and progress.last_battle == "won":
        progress.beaten.add(battle.trainer)
        return progress.add_money(stage.content.trainers[battle.trainer].prize)
    return 0


def _aftermath(stage: Stage, battle: Battle, wild: ScriptContext | None) -> Activity:
    """Moves, evolutions and the catch; then the packs' hooks, which may change the party as they like."""
    progress, state = stage.progress, battle.state
    events = yield from grow(stage)
    result, caught = (progress.last_battle, progress.last_battle_wild), None
    is_new = False
    if state.outcome and state.outcome.caught and wild and (foe := wild.creature):
        is_new = is_wild(stage.content, place_of(progress, foe))
        remove(progress, foe)
        wild.numbered.pop(foe.number, None)
        caught = adopt(stage.content, progress, foe)
        yield from welcome(stage, caught)
    yield from raise_all(stage, events)
    pairs, used = (
        zip(state.setup.teams[0], state.teams[0], strict=True),
        Counter(state.setup.parties[0].bag) - Counter(state.bags[0]),
    )
    occasions: dict[str, list[dict[str, Any]]] = {
        "battled": [{"subject": each.creature.number} for each in state.teams[0] if each.faced],
        "item_used": [{"item": item} for item in used.elements()],
        "faint": [{"subject": before.number} for before, fighter in pairs if not fighter.hp and not before.fainted],
        "catch": [{"subject": caught.number}] if caught else [],
        "battle_end": [{"subject": wild.subject, "numbered": wild.numbered} if wild else {}],
    }
    occasions["creature_joined"] = occasions["catch"] if is_new else []
    for event in AFTERMATH:
        for subjects in occasions[event]:
            # An earlier hook may have taken the creature away.
            if event not in ("battled", "creature_joined") or stage.context.owned(subjects["subject"]):
                yield from raise_event(stage, event, **subjects)
    # A hook may have fought a battle of its own, but the script that waits asks about this one.
    progress.last_battle, progress.last_battle_wild = result
