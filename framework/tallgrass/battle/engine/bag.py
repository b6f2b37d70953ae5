"""Items used from the bag, in a battle or outside one."""

from dataclasses import replace
from functools import lru_cache

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.fighters import creature_of, new_fighter
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import BattleState
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment
from tallgrass.model.rng import LUCKY, Rng
from tallgrass.model.sources import EffectText
from tallgrass.state.creature import Creature
from tallgrass.state.formulas import NO_STORY, Story


def apply_item(turn: Turn, side: int, item: Id, member: int) -> bool:
    """Runs the item's effect on a team member, and returns whether it did anything."""
    source, mark = turn.rules.items[item], len(turn.events)
    if run := source.runs.get(Moment.USE):
        turn.fire(Moment.USE, ((run, source),), turn.edit(turn.state.teams[side][member]))
    return len(turn.events) > mark


def use_item(turn: Turn, party: int, item: Id, member: int) -> None:
    """Uses an item from the bag. If it would no longer do anything, it fails and is not consumed."""
    state = turn.state
    side = state.setup.parties[party].side
    if not would_work(turn.rules, state, side, item, member):
        changes.note(turn, state.teams[side][member], "failed")
        return
    bag = {**state.bags[party], item: state.bags[party][item] - 1}
    state.bags = (*state.bags[:party], bag, *state.bags[party + 1 :])
    turn.events.append(events.ItemUsed(events.Seat(side, member), item))
    apply_item(turn, side, item, member)


def would_work(rules: RuleTables, state: BattleState, side: int, item: Id, member: int) -> bool:
    return apply_item(Turn(rules, state.copy(), LUCKY), side, item, member)


@lru_cache(maxsize=1024)
def _catches(effect: EffectText) -> bool:
    return any(part.op == "catch" for sentence in effect.sentences for part in sentence.walk())


def is_thrown(rules: RuleTables, item: Id) -> bool:
    """Whether the item is for catching, and so needs no creature to be used on."""
    effect = rules.content.items[item].effect
    return bool(effect and _catches(effect))


def needs_member(rules: RuleTables, item: Id) -> bool:
    """Whether it matters in battle which of the team the item is used on."""
    effect = rules.content.items[item].effect
    parts = [part for sentence in (effect.sentences if effect else ()) for part in sentence.walk()]
    about = {Who.OTHER if part.op == "flee" else part.args.get("holder") or part.args.get("who") for part in parts}
    about.discard(None)
    return not (is_thrown(rules, item) or (about and about <= {Who.OTHER, Who.FOES}))


def use_outside_battle(
    rules: RuleTables, creature: Creature, item: Id, rng: Rng, story: Story = NO_STORY
) -> tuple[Creature, list[events.Event]] | None:
    """The creature afterwards, and what happened; None if the item would do nothing."""
    fighter = new_fighter(rules, creature, events.Seat(0, 0))
    state = BattleState.empty()
    state.setup = replace(state.setup, story=dict(story))
    state.teams[0].append(fighter)
    trial = Turn(rules, state.copy(), LUCKY)
    apply_item(trial, 0, item, 0)
    if creature_of(rules, trial.state.teams[0][0]) == creature_of(rules, fighter):
        return None
    turn = Turn(rules, state, rng)
    apply_item(turn, 0, item, 0)
    return creature_of(rules, state.teams[0][0]), turn.events
