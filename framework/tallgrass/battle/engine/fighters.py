"""From creatures to fighters and back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tallgrass.battle.engine.changing.history import begin_keeping, facts_asked
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.state.battle import BENCH, NOTHING, Affliction, Fighter
from tallgrass.battle.state.bound import BoundMove, hooks_of
from tallgrass.battle.state.events import Seat
from tallgrass.model.creatures import Form
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, ability_of, stats_of, types_of

LineUp = tuple[list[Fighter], list[Fighter]]
NO_STAGES: dict[str, int] = {}
SET_ASIDE = "set_aside"
"""In a fighter's marks: the slot, move and PP of each of its moves that a borrowed one has replaced."""


class Copy(NamedTuple):
    """`marks["copy"]`: whom a fighter is a copy of, and what it gets back on leaving the field."""

    model: Seat
    stats: Mapping[Id, int]
    moves: tuple[BoundMove, ...]
    pp: tuple[int, ...]


def new_fighter(rules: RuleTables, creature: Creature, seat: Seat) -> Fighter:
    content, species = rules.content, rules.content.creatures[creature.species]
    fighter = Fighter()
    fighter.creature = creature
    fighter.seat = seat
    fighter.stats = stats_of(content, creature)
    fighter.max_hp = fighter.stats[content.health]
    fighter.hp = 0 if creature.fainted else max(1, fighter.max_hp - creature.damage)
    if creature.form or species.abilities:
        fighter.own_types, ability = tuple(types_of(content, creature)), ability_of(content, creature)
    else:  # The usual case, without the calls.
        fighter.own_types, ability = tuple(species.types), creature.ability or species.ability
    fighter.own_ability = rules.abilities[ability] if ability else None
    fighter.item = rules.items[creature.item] if creature.item else None
    learn_moves(rules, fighter, creature)
    status = rules.statuses[creature.status] if creature.status else None
    fighter.status = Affliction(status, creature.status_turns, 1, BENCH) if status else None
    _begin(fighter)
    fighter.hooks = hooks_of(status, fighter.ability, fighter.item)
    return fighter


def line_up(rules: RuleTables, teams: Sequence[Sequence[Creature]]) -> LineUp:
    first, second = (
        [new_fighter(rules, each, Seat(side, member)) for member, each in enumerate(teams[side])] for side in (0, 1)
    )
    if facts := facts_asked(rules, first + second):
        for fighter in first + second:
            begin_keeping(fighter, facts)
    return first, second


def probe(rules: RuleTables, types: tuple[Id, ...], level: int) -> Fighter:
    """A dummy fighter with only types and a level, for querying the damage chain."""
    fighter = Fighter()
    fighter.creature, fighter.seat = Creature("", level, ()), Seat(0, 0)
    fighter.stats, fighter.own_types, fighter.hooks = {}, types, hooks_of()
    fighter.hp = fighter.max_hp = 1
    fighter.moves = fighter.pp = ()
    fighter.own_ability = fighter.item = fighter.status = None
    _begin(fighter)
    return fighter


def _begin(fighter: Fighter) -> None:
    fighter.gained_type = fighter.transformation = None
    fighter.acted_turn = fighter.left_turn = fighter.hurt_turn = fighter.taken = fighter.protection_streak = 0
    fighter.faced, fighter.party, fighter.notes = frozenset(), fighter.seat[0], NOTHING
    fighter.item_owner, fighter.item_is_new, fighter.own_item_used = fighter.seat, False, False
    fighter.marks = NOTHING
    bench(fighter)


def learn_moves(rules: RuleTables, fighter: Fighter, creature: Creature) -> None:
    moves, left = [], []
    for full in creature.moves:
        moves.append(move := rules.moves[full])
        left.append(max(0, move.pp - creature.spent[full]) if full in creature.spent and move.pp > 0 else move.pp)
    fighter.moves, fighter.pp = tuple(moves), tuple(left)


def own_moves(fighter: Fighter) -> tuple[tuple[BoundMove, ...], tuple[int, ...]]:
    """Its moves and their PP, without those that it has borrowed until it leaves the field."""
    own = fighter.marks.get("copy", fighter)
    moves, pp = own.moves, own.pp
    for slot, move, left in reversed(fighter.marks.get(SET_ASIDE, ())):
        moves, pp = (*moves[:slot], move, *moves[slot + 1 :]), (*pp[:slot], left, *pp[slot + 1 :])
    return moves, pp


def bench(fighter: Fighter) -> None:
    """Resets the state that a fighter has only while it is on the field."""
    fighter.position = BENCH
    fighter.stages = NO_STAGES
    fighter.types = (fighter.gained_type,) if fighter.gained_type else fighter.own_types
    fighter.ability = fighter.own_ability
    fighter.volatiles = ()
    if fighter.marks:
        if copy := fighter.marks.get("copy"):
            fighter.stats = copy.stats
        fighter.moves, fighter.pp = own_moves(fighter)
        fighter.marks = NOTHING
    fighter.lock = fighter.last_move = None
    fighter.streak = fighter.moves_made = 0
    fighter.protected_turn = fighter.protection_turn = -1


def held_form(rules: RuleTables, fighter: Fighter) -> Form | None:
    """The form that matches the item that the fighter brought to the battle, if any."""
    return _held_form(rules.content, fighter)


def _held_form(content: Content, fighter: Fighter) -> Form | None:
    forms = content.creatures[fighter.creature.species].forms.values()
    return next((form for form in forms if form.item and form.item == fighter.creature.item), None)


def battle_form(rules: RuleTables, fighter: Fighter) -> Form | None:
    """The form that an effect, or else a transformation, has given the fighter."""
    return form_in_battle(rules.content, fighter)


def form_in_battle(content: Content, fighter: Fighter) -> Form | None:
    change = fighter.transformation
    if key := fighter.notes.get("form"):
        return content.creatures[fighter.creature.species].forms.get(key)
    return _held_form(content, fighter) if change and content.transformations[change.source.id].form else None


def battle_form_key(rules: RuleTables, fighter: Fighter) -> Id | None:
    forms, form = rules.content.creatures[fighter.creature.species].forms, battle_form(rules, fighter)
    return next((key for key, each in forms.items() if each is form), None)


def creature_of(rules: RuleTables, fighter: Fighter, **changes: Any) -> Creature:
    """The creature as it would leave the battle now: with the item that it brought, unless that was used up."""
    most = fighter.stats[rules.content.health]
    status = fighter.status if fighter.hp else None
    changes.setdefault("item", None if fighter.own_item_used else fighter.creature.item)
    return replace(
        fighter.creature,
        damage=most + (-fighter.hp * most // fighter.max_hp),
        fainted=not fighter.hp,
        spent={move.id: move.pp - left for move, left in zip(*own_moves(fighter), strict=True) if left < move.pp},
        status=status.source.id if status else None,
        status_turns=status.turns if status else None,
        **changes,
    )
