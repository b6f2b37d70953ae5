"""Transformations: one mechanism, whose cases are data."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.forms import fit_to_form
from tallgrass.battle.engine.fighters import held_form
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Affliction, BattleState, Fighter
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment


def _holds_form_item(rules: RuleTables, fighter: Fighter) -> bool:
    holds = fighter.item and fighter.item.id == fighter.creature.item
    return bool(holds and "copy" not in fighter.marks and held_form(rules, fighter))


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
        changes.unmask(turn, fighter)
        fighter.notes = {**fighter.notes, "form": None}
        fit_to_form(rules, fighter)
        if form.ability:
            fighter.ability = rules.abilities[form.ability]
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
    rules, full, fighter.transformation = turn.rules, fighter.transformation.source.id, None
    if rules.content.transformations[full].form:
        fit_to_form(rules, fighter)
    if fighter.gained_type:
        fighter.gained_type, fighter.types = None, fighter.own_types
    most = fighter.stats[rules.content.health]
    fighter.hp, fighter.max_hp = -(-fighter.hp * most // fighter.max_hp), most
    changes.rehook(turn, fighter)
    turn.events.append(events.Transformed(fighter.seat, full, False, fighter.hp, fighter.max_hp))
