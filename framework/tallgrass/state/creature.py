"""One creature, as it is between battles."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tallgrass.model.creatures import Attribute, Dormancy, Form, Level, Species
from tallgrass.model.fields import MOST_COUNT, Count
from tallgrass.model.ids import Id, named
from tallgrass.model.rng import Rng
from tallgrass.model.values import StoredValue
from tallgrass.packs.content import Content
from tallgrass.state.formulas import NO_STORY, creature_input, species_input

AttributeValue = Id | dict[Id, Count]


class Part(NamedTuple):
    """A creature's move, status, ability or item, set aside while its pack is not loaded."""

    kind: Literal["moves", "statuses", "abilities", "items"]
    id: Id
    slot: Count
    lent: bool = False
    """Whether this is a stand-in move, given to a creature left with none until its own moves return."""


@dataclass(frozen=True, slots=True)
class Creature:
    """Stores damage and uses spent, not what is left, so that a pack that changes a maximum leaves both in range."""

    species: Id
    level: Level
    moves: tuple[Id, ...]
    damage: Count = 0
    fainted: bool = False
    spent: dict[Id, Count] = field(default_factory=dict)
    """How often each move was used since the last rest."""
    status: Id | None = None
    status_turns: Count | None = None
    experience: Count = 0
    """Experience earned toward the next level."""
    ability: Id | None = None
    """Overrides the species' ability."""
    item: Id | None = None
    attributes: dict[Id, AttributeValue] = field(default_factory=dict)
    gained: dict[Id, Annotated[int, Field(ge=-MOST_COUNT, le=MOST_COUNT)]] = field(default_factory=dict)
    """The sum of each stat's rolled gains."""
    nickname: str = ""
    number: int = 0
    """A unique id among the player's creatures, which stays the same wherever the creature is moved."""
    flags: dict[Id, StoredValue] = field(default_factory=dict)
    aside: tuple[Part, ...] = ()
    offered: tuple[Id, ...] = ()
    """The moves known or offered since the last level-up, which an evolution does not offer again."""
    put_off_at: Level | None = None
    """The level at which an evolution that the player cancelled was first due. `offered` then reaches back to it."""
    ability_slot: Count = 0
    """Which of its species' abilities it has. A species with fewer gives it the first."""
    form: Id | None = None
    """Its lasting form. One that its species lacks has no effect."""
    dormant: Id | None = None
    grown_from: Level | None = None
    """The level that it had before those whose moves and evolutions are still to be offered."""

    @property
    def able(self) -> bool:
        """Whether it can battle."""
        return not (self.fainted or self.dormant)

    def rested(self) -> "Creature":
        return replace(self, damage=0, fainted=False, spent={}, status=None, status_turns=None)


def cover_of(content: Content, creature: Creature) -> Dormancy | None:
    """The dormancy that hides the creature, if one does."""
    record = content.dormancies.get(creature.dormant) if creature.dormant else None
    return record if record and record.hides else None


def form_of(content: Content, creature: Creature) -> Form | None:
    return content.creatures[creature.species].forms.get(creature.form) if creature.form else None


def types_of(content: Content, creature: Creature) -> list[Id]:
    form = form_of(content, creature) if creature.form else None
    return content.creatures[creature.species].types if form is None or form.types is None else form.types


def ability_of(content: Content, creature: Creature) -> Id | None:
    if creature.ability:
        return creature.ability
    if creature.form and (form := form_of(content, creature)) and form.ability:
        return form.ability
    species = content.creatures[creature.species]
    if not (species.abilities or creature.form):
        return species.ability
    slots = species.slots_in(creature.form)
    return slots[creature.ability_slot if creature.ability_slot < len(slots) else 0] if slots else None


def with_ability(content: Content, creature: Creature, ability: Id | None) -> Creature:
    """One of its species' abilities is kept as a slot, so that it changes on evolving. None ends an override."""
    slots = content.creatures[creature.species].slots_in(creature.form)
    own = replace(
        creature, ability=None, ability_slot=slots.index(ability) if ability in slots else creature.ability_slot
    )
    return own if ability in (None, ability_of(content, own)) else replace(creature, ability=ability)


def name_of(content: Content, creature: Creature) -> str:
    if cover := cover_of(content, creature):
        return cover.name
    return creature.nickname or content.creatures[creature.species].name


def unknown_ids(content: Content, creature: Creature) -> list[Id]:
    """The ids in a stored creature that the loaded packs do not define."""
    types = [creature.attributes.get(full) for full, each in content.attributes.items() if each.kind == "type"]
    held: dict[str, Iterable[object]] = {
        "creatures": [creature.species],
        "moves": creature.moves,
        "statuses": filter(None, [creature.status]),
        "abilities": filter(None, [creature.ability]),
        "items": filter(None, [creature.item]),
        "types": filter(None, types),
        "dormancies": filter(None, [creature.dormant]),
    }
    return [str(full) for kind, ids in held.items() for full in ids if str(full) not in content.records[kind]]


def stats_of(content: Content, creature: Creature, form: Form | None = None) -> dict[Id, int]:
    """`form` takes the place of the creature's lasting one."""
    bases = content.creatures[creature.species].stats
    if creature.form and not form:
        form = form_of(content, creature)
    bases = bases | form.stats if form else bases
    # For each attribute that formulas read: its value by stat, and the default for unlisted stats.
    tables: list[tuple[Mapping[Id, int | Fraction], tuple[int, int]]] = []
    for full, attribute in content.numeric_attributes.items():
        value = creature.attributes.get(full)
        if attribute.kind == "per_stat":
            tables.append((value if isinstance(value, dict) else {}, (0, 1)))
        else:
            tables.append((option.stats if (option := attribute.options.get(str(value))) else {}, (1, 1)))
    values, level, gained = {}, creature.level, creature.gained
    for full, formula in content.stat_formulas.items():
        numbers = [bases[full], 1, level, 1, gained.get(full, 0) if gained else 0, 1]
        for table, usual in tables:
            numbers += table[full].as_integer_ratio() if full in table else usual
        if formula.inputs:
            for wanted in formula.inputs:
                numbers += creature_input(content, NO_STORY, creature, wanted), 1
        top, bottom = formula.function(None, *numbers)
        whole = top // bottom if top > bottom else 1
        values[full] = whole if whole < MOST_COUNT else MOST_COUNT
    return values


def health_of(content: Content, creature: Creature) -> tuple[int, int]:
    """The creature's current and maximum health."""
    most = stats_of(content, creature)[content.health]
    return 0 if creature.fainted else max(1, most - creature.damage), most


def with_health(content: Content, creature: Creature, hp: int) -> Creature:
    """With 0 or less it faints, which ends its status."""
    most = stats_of(content, creature)[content.health]
    if hp <= 0:
        return replace(creature, damage=most, fainted=True, status=None, status_turns=None)
    return replace(creature, damage=max(0, most - hp), fainted=False)


def roll_gains(content: Content, species: Id, level: int, gained: Mapping[Id, int], rng: Rng) -> dict[Id, int]:
    """Returns `gained` plus the stat gains rolled for reaching `level`."""
    bases = content.creatures[species].stats
    sums = {
        full: gained.get(full, 0)
        + stat.gain.whole(rng, partial(species_input, content, species), base=bases.get(full, 0), level=level)
        for full, stat in content.stats.items()
        if stat.gain
    }
    return dict(gained) | {full: max(-MOST_COUNT, min(total, MOST_COUNT)) for full, total in sums.items()}


def options_of(content: Content, attribute: Attribute) -> Collection[Id]:
    """The values of a `choice` or `type` attribute."""
    return (attribute.options if attribute.kind == "choice" else content.types).keys()


def odds_of(content: Content, species: Species, attribute: Id) -> dict[Id, int]:
    """The weight of each option that the species can be rolled with."""
    record = content.attributes[attribute]
    options = options_of(content, record)
    if own := species.odds.get(attribute):
        return {full: weight for name, weight in own.items() if weight and (full := named(name, options))}
    return {full: weight for full, weight in (record.uneven_odds or dict.fromkeys(options, 1)).items() if weight}


def roll_attribute(content: Content, species: Species, full: Id, rng: Rng) -> AttributeValue:
    attribute = content.attributes[full]
    if attribute.kind != "per_stat":
        if full in species.odds or attribute.uneven_odds:
            odds = odds_of(content, species, full)
            return rng.weighted(list(odds), list(odds.values())) if odds else ""
        options = list(attribute.options if attribute.kind == "choice" else content.types)
        return rng.pick(options) if options else ""
    stats = list(content.stat_formulas)
    if attribute.total is None:
        return {stat: rng.below(attribute.most + 1) for stat in stats}
    left, values = attribute.total, {}
    while left and stats and attribute.most:
        values[stats.pop(rng.below(len(stats)))] = share = min(left, attribute.most)
        left -= share
    return values


def _roll_ability_slot(species: Species, form: Id | None, rng: Rng) -> int:
    weights = list(species.abilities_in(form).values())
    return rng.weighted(range(len(weights)), weights) if len(weights) > 1 and any(weights) else 0


def known_moves(content: Content, species: Id, level: int, form: Id | None = None) -> list[Id]:
    """The moves that the species learns up to `level`, oldest first. Always includes its earliest moves."""
    learnset = sorted((at, moves) for at, moves in content.creatures[species].learnset_in(form).items() if moves)
    return list(dict.fromkeys(move for at, moves in learnset if at <= max(level, learnset[0][0]) for move in moves))


def new_creature(
    content: Content,
    species: Id,
    level: int,
    rng: Rng,
    *,
    moves: Sequence[Id] = (),
    ability: Id | None = None,
    item: Id | None = None,
    form: Id | None = None,
) -> Creature:
    """Creates a creature with rolled attributes. Without `moves`, it knows the latest in its learnset."""
    record, level = content.creatures[species], min(level, content.rules.max_level)
    gained: dict[Id, int] = {}
    if content.rolls_gains:
        for reached in range(2, level + 1):
            gained = roll_gains(content, species, reached, gained, rng)
    return Creature(
        species,
        level,
        tuple(moves or known_moves(content, species, level, form)[-content.rules.move_slots :]),
        ability=ability,
        item=item,
        attributes={full: roll_attribute(content, record, full, rng) for full in content.attributes},
        gained=gained,
        ability_slot=_roll_ability_slot(record, form, rng) if record.abilities or form else 0,
        form=form,
    )
