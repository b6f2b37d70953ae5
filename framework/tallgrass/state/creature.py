"""One creature, as it is between battles."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from tallgrass.model.creatures import Attribute, Form, Level
from tallgrass.model.ids import Id, bare
from tallgrass.model.rng import Rng
from tallgrass.packs.content import Content

AttributeValue = Id | dict[Id, int]


@dataclass(frozen=True, slots=True)
class Creature:
    """Losses are kept rather than what is left, so that a pack which changes a maximum leaves nothing out of range."""

    species: Id
    level: Level
    moves: tuple[Id, ...]
    damage: int = 0
    fainted: bool = False
    spent: dict[Id, int] = field(default_factory=dict)
    """How often each move was used since the last rest."""
    status: Id | None = None
    status_turns: int | None = None
    experience: int = 0
    """Earned toward the next level."""
    ability: Id | None = None
    """In place of its species' own."""
    item: Id | None = None
    attributes: dict[Id, AttributeValue] = field(default_factory=dict)
    gained: dict[Id, int] = field(default_factory=dict)
    """The sum of each stat's rolled gains."""

    def rested(self) -> "Creature":
        return replace(self, damage=0, fainted=False, spent={}, status=None, status_turns=None)


def name_of(content: Content, creature: Creature) -> str:
    return content.creatures[creature.species].name


def unknown_ids(content: Content, creature: Creature) -> list[Id]:
    """What a stored creature names that the loaded packs lack."""
    named = {
        "creatures": [creature.species],
        "moves": creature.moves,
        "statuses": [creature.status],
        "abilities": [creature.ability],
        "items": [creature.item],
        "types": [creature.attributes.get(full) for full, each in content.attributes.items() if each.kind == "type"],
    }
    return [str(full) for kind, ids in named.items() for full in ids if full and str(full) not in content.records[kind]]


def _attribute_number(attribute: Attribute, value: AttributeValue | None, stat: Id) -> int | Fraction:
    if attribute.kind == "per_stat":
        return value.get(stat, 0) if isinstance(value, dict) else 0
    option = attribute.options.get(value) if isinstance(value, str) else None
    return option.stats.get(stat, 1) if option else 1


def stats_of(content: Content, creature: Creature, form: Form | None = None) -> dict[Id, int]:
    bases = content.creatures[creature.species].stats | (form.stats if form else {})
    carried = [(bare(full), record, creature.attributes.get(full)) for full, record in content.attributes.items()]
    values = {}
    for full, stat in content.stats.items():
        if stat.formula:
            variables = {name: _attribute_number(record, value, full) for name, record, value in carried}
            variables |= {"base": bases[full], "level": creature.level, "gained": creature.gained.get(full, 0)}
            values[full] = max(1, stat.formula.whole(None, **variables))
    return values


def health_of(content: Content, creature: Creature) -> tuple[int, int]:
    """Its current and its maximum health."""
    most = stats_of(content, creature)[content.health]
    return 0 if creature.fainted else max(1, most - creature.damage), most


def roll_gains(content: Content, species: Id, level: int, gained: Mapping[Id, int], rng: Rng) -> dict[Id, int]:
    """`gained` after reaching `level`."""
    bases = content.creatures[species].stats
    return dict(gained) | {
        full: gained.get(full, 0) + stat.gain.whole(rng, base=bases.get(full, 0), level=level)
        for full, stat in content.stats.items()
        if stat.gain
    }


def _roll_attribute(content: Content, attribute: Attribute, rng: Rng) -> AttributeValue:
    if attribute.kind != "per_stat":
        options = list(attribute.options if attribute.kind == "choice" else content.types)
        return rng.pick(options) if options else ""
    stats = [full for full, stat in content.stats.items() if stat.formula]
    if attribute.total is None:
        return {stat: rng.between(0, attribute.most) for stat in stats}
    left, values = attribute.total, {}
    for stat in rng.sample(stats, len(stats)):
        values[stat] = min(left, attribute.most)
        left -= values[stat]
    return values


def known_moves(content: Content, species: Id, level: int) -> list[Id]:
    """All that the species has learned by that level, oldest first; at the least, its first."""
    learnset = sorted((at, moves) for at, moves in content.creatures[species].learnset.items() if moves)
    return list(dict.fromkeys(move for at, moves in learnset if at <= max(level, learnset[0][0]) for move in moves))


def new_creature(content: Content, species: Id, level: int, rng: Rng) -> Creature:
    level = min(level, content.rules.max_level)
    gained: dict[Id, int] = {}
    if any(stat.gain for stat in content.stats.values()):
        for reached in range(2, level + 1):
            gained = roll_gains(content, species, reached, gained, rng)
    return Creature(
        species,
        level,
        tuple(known_moves(content, species, level)[-content.rules.move_slots :]),
        attributes={full: _roll_attribute(content, record, rng) for full, record in content.attributes.items()},
        gained=gained,
    )
