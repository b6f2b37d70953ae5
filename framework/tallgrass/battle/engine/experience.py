"""What creatures earn when a foe faints."""

from tallgrass.battle.engine.changing import history
from tallgrass.battle.engine.fighters import Copy, battle_form, creature_of, learn_moves
from tallgrass.battle.engine.formulas import battle_reader
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, stats_of
from tallgrass.state.growth import earnable, level_ups
from tallgrass.state.specs import with_number
from tallgrass.state.teams.team import numbers_of

_BEATEN = "beaten"
"""In a fighter's notes once it has fainted, so that it gives no more experience if it is revived."""


def award_experience(turn: Turn, beaten: Fighter) -> None:
    content, story = turn.rules.content, turn.state.setup.story
    if not (rules := content.rules.experience):
        return
    state = turn.state
    member = state.teams[beaten.seat.side][beaten.seat.member]
    if _BEATEN in member.notes:
        return
    turn.edit(member).notes = {**member.notes, _BEATEN: True}
    able = [fighter for fighter in state.teams[1 - beaten.seat.side] if fighter.hp and state.party(fighter).experience]
    participants = [fighter for fighter in able if beaten.seat.member in fighter.faced]
    others = [fighter for fighter in able if fighter not in participants and rules.shared]
    for fighter in map(turn.edit, (*participants, *others)):
        for attribute, gains in content.creatures[beaten.creature.species].yields.items():
            fighter.creature = _trained(content, fighter.creature, attribute, gains)
        reward = rules.reward.exact(
            None,
            battle_reader(turn, fighter, beaten),
            base_exp=content.creatures[beaten.creature.species].base_exp,
            level=beaten.creature.level,
            own_level=fighter.creature.level,
            trainer=not state.party(beaten).wild,
            participants=max(1, len(participants)),
        )
        shared = beaten.seat.member not in fighter.faced
        amount = int(reward * rules.shared if shared else reward)
        if (amount := earnable(content, story, fighter.creature, amount)) <= 0:
            continue
        turn.events.append(events.ExperienceGained(fighter.seat, amount, shared))
        experience = min(fighter.creature.experience + amount, MOST_COUNT)
        fighter.creature = creature_of(turn.rules, fighter, experience=experience, item=fighter.creature.item)
        for grown, learned, offered in level_ups(content, story, fighter.creature, turn.rng):
            _grow(turn, fighter, grown)
            turn.events.append(
                events.LevelReached(fighter.seat, grown.level, fighter.hp, fighter.max_hp, learned, offered)
            )
    # A move that has just been learnt may ask what nothing did.
    history.admit(turn)


def _trained(content: Content, creature: Creature, attribute: Id, gains: dict[Id, int]) -> Creature:
    """Its stats follow at its next level, or after the battle."""
    for stat, gain in gains.items():
        creature = with_number(
            content, creature, attribute, stat, numbers_of(content, creature, attribute)[stat] + gain
        )
    return creature


def _grow(turn: Turn, fighter: Fighter, grown: Creature) -> None:
    rules, content = turn.rules, turn.rules.content
    changed = content.transformations[fighter.transformation.source.id] if fighter.transformation else None
    fighter.creature = grown
    own_health = stats_of(content, grown)[content.health]
    copied = fighter.stats, fighter.moves, fighter.pp
    own = fighter.marks.get("copy", fighter)
    known, left = own.moves, own.pp
    fighter.stats = stats_of(content, grown, battle_form(rules, fighter)) | {content.health: own_health}
    most = int(own_health * (changed.health if changed else 1))
    fighter.hp, fighter.max_hp = max(1, fighter.hp + most - fighter.max_hp), most
    learn_moves(rules, fighter, grown)
    # A level only adds moves in battle, and a borrowed one keeps its slot.
    fighter.moves, fighter.pp = known + fighter.moves[len(known) :], left + fighter.pp[len(known) :]
    if copy := fighter.marks.get("copy"):
        fighter.marks = {**fighter.marks, "copy": Copy(copy.model, fighter.stats, fighter.moves, fighter.pp)}
        fighter.stats, fighter.moves, fighter.pp = {**copied[0], content.health: own_health}, *copied[1:]
