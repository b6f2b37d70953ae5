"""Changing a fighter's form, and making it a copy of another."""

from collections.abc import Mapping

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.fighters import Copy, battle_form, battle_form_key
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.moments import ENTRY
from tallgrass.model.ids import Id
from tallgrass.state.creature import ability_of, form_of, stats_of, types_of

COPIED_PP = 5
REARRANGED = "rearranged"
"""In a fighter's marks, if an effect has changed its stats themselves. They are worked out anew as it leaves."""


def is_in_form(rules: RuleTables, fighter: Fighter, key: Id) -> bool:
    form = rules.content.creatures[fighter.creature.species].forms.get(key)
    return form is not None and form is (battle_form(rules, fighter) or form_of(rules.content, fighter.creature))


def base_stats(rules: RuleTables, fighter: Fighter) -> Mapping[Id, int]:
    bases = rules.content.creatures[fighter.creature.species].stats
    form = battle_form(rules, fighter) or form_of(rules.content, fighter.creature)
    return bases | form.stats if form else bases


def fit_to_form(rules: RuleTables, fighter: Fighter) -> None:
    """Gives the fighter the stats, types and ability of its present form. Its health stays. The caller rehooks it."""
    content, creature, form = rules.content, fighter.creature, battle_form(rules, fighter)
    fighter.stats = stats_of(content, creature, form) | {content.health: fighter.stats[content.health]}
    fighter.own_types = tuple(form.types if form and form.types is not None else types_of(content, creature))
    fighter.types = (fighter.gained_type,) if fighter.gained_type else fighter.own_types
    full = (form and form.ability) or ability_of(content, creature)
    if (ability := rules.abilities[full] if full else None) is not fighter.own_ability:
        fighter.ability = fighter.own_ability = ability


def change_form(turn: Turn, fighter: Fighter, key: Id | None) -> None:
    """Changes the form for the rest of the battle; None is the one that it came with.

    Does nothing if the species lacks the form, or the fighter is a copy of another. A benched fighter must come from
    `Turn.edit`.
    """
    rules, ability = turn.rules, fighter.ability
    key = None if key == fighter.creature.form else key
    lacks = key is not None and key not in rules.content.creatures[fighter.creature.species].forms
    if lacks or key == fighter.notes.get("form") or "copy" in fighter.marks:
        return
    changes.unmask(turn, fighter)
    fighter.notes = {**fighter.notes, "form": key}
    fit_to_form(rules, fighter)
    changes.rehook(turn, fighter)
    turn.events.append(events.FormChanged(fighter.seat, key))
    if fighter.ability is not ability:
        _start_ability(turn, fighter)


def copy_creature(turn: Turn, fighter: Fighter, model: Fighter) -> None:
    """Until it leaves, the fighter has the model's look, types, stats but for health, stages, ability and moves."""
    if fighter.position < 0 or any("copy" in each.marks or "disguise" in each.marks for each in (fighter, model)):
        return
    health, ability = turn.rules.content.health, fighter.ability
    own = Copy(model.seat, fighter.stats, fighter.moves, fighter.pp)
    fighter.marks = {**fighter.marks, "copy": own, "false_form": battle_form_key(turn.rules, model)}
    fighter.stats = {**model.stats, health: fighter.stats[health]}
    fighter.stages, fighter.ability, fighter.moves = model.stages, model.ability, model.moves
    fighter.pp = tuple(min(move.pp, COPIED_PP) for move in model.moves)
    if not fighter.gained_type:
        fighter.types = model.own_types if model.gained_type else model.types
    fighter.last_move = None
    if turn.state.planned:
        # A move that it has yet to make was chosen from those that it no longer has.
        turn.state.planned = tuple(each for each in turn.state.planned if each[0] != fighter.position)
    changes.rehook(turn, fighter)
    turn.events.append(events.Copied(fighter.seat, model.seat))
    if fighter.ability is not ability:
        _start_ability(turn, fighter)


def _start_ability(turn: Turn, fighter: Fighter) -> None:
    ability = fighter.ability
    if ability and fighter.position >= 0 and (run := ability.runs.get(ENTRY)):
        turn.fire(ENTRY, ((run, ability),), fighter)
