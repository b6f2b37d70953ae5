"""What the player carries out of a battle, and the events that follow it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.battle.state.events import Outcome
from tallgrass.state.creature import Creature, cover_of
from tallgrass.state.growth import noting_growth
from tallgrass.state.party import adopt, is_wild, place_of, remove
from tallgrass.state.progress import Progress
from tallgrass.story.context import ScriptContext
from tallgrass.world.battles.plan import BattlePlan
from tallgrass.world.components import Battle
from tallgrass.world.creatures.growing import grow, raise_all, welcome
from tallgrass.world.events import raise_event
from tallgrass.world.prompts import Activity, OfferNickname, ShowCatch
from tallgrass.world.stage import Stage

AFTERMATH = ("battled", "item_used", "faint", "catch", "creature_joined", "battle_end")
"""The events that follow a battle and its creatures' growth, in order."""


def _result(outcome: Outcome | None) -> str:
    how, winner, _ = outcome or Outcome("fled")
    if how in ("fled", "foe_fled", "caught"):
        return how
    return "drawn" if winner is None else "lost" if winner else "won"


def _took_part(fighter: Fighter) -> bool:
    return fighter.position >= 0 or fighter.left_turn > 0


def _pairs(plan: BattlePlan, state: BattleState, side: int) -> list[tuple[Creature, Fighter]]:
    """Each creature of the side's leader as it was before the battle, with its fighter."""
    return list(zip(plan.sides[side][0].creatures, state.teams[side], strict=False))


def _put_back(progress: Progress, before: Creature, after: Creature) -> None:
    """Does nothing for a creature that is kept nowhere."""
    for team in progress.teams:
        team[:] = [after if each is before or 0 < each.number == before.number else each for each in team]


def _used_items(plan: BattlePlan, state: BattleState) -> dict[str, int]:
    had = state.setup.parties[0].bag if plan.format.lasting else {}
    return {item: used for item, count in had.items() if (used := count - state.bags[0].get(item, 0))}


def settle(stage: Stage, plan: BattlePlan, battle: Battle, wild: Sequence[ScriptContext]) -> int:
    """Copies the battle's result into the player's progress. Returns how much of the prize money did not fit."""
    progress, state = stage.progress, battle.state
    for side in (side for side in (0, 1) if plan.lasts_for(side)):
        for member, (before, fighter) in enumerate(_pairs(plan, state, side)):
            after = noting_growth(creature_of(stage.rules, fighter), before.level)
            if side and wild:
                wild[member].change_creature(after)
            else:
                _put_back(progress, before, after)
    for item, used in _used_items(plan, state).items():
        progress.add_item(item, -used)
    progress.seen |= {each.creature.species for each in state.teams[1] if _took_part(each)}
    progress.last_battle, progress.last_battle_wild = _result(state.outcome), plan.wild
    progress.last_thrown = battle.last_thrown
    if progress.last_battle != "won":
        return 0
    progress.beaten.update(plan.foe_trainers)
    prize = sum(stage.content.trainers[each].prize for each in plan.foe_trainers)
    return progress.add_money(prize) if plan.format.prize else 0


def _take_catch(stage: Stage, state: BattleState, wild: Sequence[ScriptContext]) -> tuple[Creature | None, bool]:
    """The caught creature, for the caller to add to a team, and whether it is new to the player."""
    if not (state.outcome and (seat := state.outcome.caught)):
        return None, False
    # One that joined in mid-battle has no context.
    met = wild[seat.member] if seat.member < len(wild) else None
    foe = met.creature if met else creature_of(stage.rules, state.teams[seat.side][seat.member])
    if not foe:
        return None, False
    is_new = is_wild(stage.content, place_of(stage.progress, foe))
    remove(stage.progress, foe)
    if met:
        met.numbered.pop(foe.number, None)
    return adopt(stage.content, stage.progress, foe), is_new


def follow_up(stage: Stage, plan: BattlePlan, state: BattleState, wild: Sequence[ScriptContext]) -> Activity:
    """Moves, evolutions and the catch; then the packs' hooks, which may change the party as they like."""
    progress = stage.progress
    events = yield from grow(stage)
    result = progress.last_battle, progress.last_battle_wild
    registered = set(progress.caught)
    caught, is_new = _take_catch(stage, state, wild)
    if caught:
        if caught.species in progress.caught - registered and "index" in stage.content.setup.menu:
            yield ShowCatch(caught)
        if not cover_of(stage.content, caught) and (nickname := (yield OfferNickname(caught))):
            caught = replace(caught, nickname=nickname)
        yield from welcome(stage, caught)
    yield from raise_all(stage, events)
    own = _pairs(plan, state, 0) if plan.risks_party else []
    occasions: dict[str, list[dict[str, Any]]] = {
        "battled": [{"subject": before.number} for before, fighter in own if _took_part(fighter)],
        "item_used": [{"item": item} for item, used in _used_items(plan, state).items() for _ in range(used)],
        "faint": [{"subject": before.number} for before, fighter in own if not fighter.hp and not before.fainted],
        "catch": [{"subject": caught.number}] if caught else [],
        "battle_end": [{"subject": each.subject, "numbered": each.numbered} for each in wild] or [{}],
    }
    occasions["creature_joined"] = occasions["catch"] if is_new else []
    for event in AFTERMATH:
        for subjects in occasions[event]:
            # An earlier hook may have taken the creature away.
            if event not in ("battled", "creature_joined") or stage.context.owned(subjects["subject"]):
                yield from raise_event(stage, event, **subjects)
                # The hook may have fought a battle of its own, but what follows asks about this one.
                progress.last_battle, progress.last_battle_wild = result
    progress.last_battle, progress.last_battle_wild = result
