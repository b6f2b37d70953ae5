"""Transformations: one mechanism, whose cases are data."""

from tallgrass.battle.engine import changes
from tallgrass.battle.engine.fighters import held_form
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Affliction, BattleState, Fighter
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment
from tallgrass.state.creature import ability_of, stats_of, types_of


def _holds_form_item(rules: RuleTables, fighter: Fighter) -> bool:
    return bool(fighter.item and fighter.item.id == fighter.creature.item and held_form(rules, fighter))


def available_transformations(rules: RuleTables, state: BattleState, fighter: Fighter) -> list[Id]:
    if fighter.transformation:
        return []
    return [
        full
        for full, record in rules.content.transformations.items()
        if (fighter.party, full) not in state.transformed
        and (not record.form or _holds_form_item(rules, fighter))
        and (not record.type_from or fighter.creature.attributes.get(record.type_from))
    ]


def transform(turn: Turn, fighter: Fighter, full: Id) -> None:
    rules, record = turn.rules, turn.rules.content.transformations[full]
    turn.state.transformed += ((fighter.party, full),)
    fighter.transformation = Affliction(rules.transformations[full], record.turns, turn.state.turn, fighter.position)
    arriving = [rules.transformations[full]]
    if record.form and (form := held_form(rules, fighter)):
        health = rules.content.health
        fighter.stats = stats_of(rules.content, fighter.creature, form) | {health: fighter.stats[health]}
        fighter.types = fighter.own_types = fighter.own_types if form.types is None else tuple(form.types)
        if form.ability:
            fighter.ability = fighter.own_ability = rules.abilities[form.ability]
            arriving.append(fighter.ability)
    if record.type_from:
        fighter.gained_type = str(fighter.creature.attributes[record.type_from])
        fighter.types = (fighter.gained_type,)
    fighter.hp, fighter.max_hp = int(fighter.hp * record.health), int(fighter.max_hp * record.health)
    changes.rehook(turn, fighter)
    turn.events.append(events.Transformed(fighter.seat, full, True, fighter.hp, fighter.max_hp))
    hooks = tuple((source.runs[Moment.ENTRY], source) for source in arriving if Moment.ENTRY in source.runs)
    turn.fire(Moment.ENTRY, hooks, fighter)


def revert(turn: Turn, fighter: Fighter) -> None:
    """Ends a transformation that lasts a limited number of turns."""
    assert fighter.transformation
    rules, full, creature = turn.rules, fighter.transformation.source.id, fighter.creature
    if rules.content.transformations[full].form:
        ability = ability_of(rules.content, creature)
        fighter.stats = stats_of(rules.content, creature)
        fighter.ability = fighter.own_ability = rules.abilities[ability] if ability else None
        fighter.types = fighter.own_types = tuple(types_of(rules.content, creature))
    if fighter.gained_type:
        fighter.gained_type, fighter.types = None, fighter.own_types
    most = fighter.stats[rules.content.health]
    fighter.hp, fighter.max_hp = -(-fighter.hp * most // fighter.max_hp), most
    fighter.transformation = None
    changes.rehook(turn, fighter)
    turn.events.append(events.Transformed(fighter.seat, full, False, fighter.hp, fighter.max_hp))
