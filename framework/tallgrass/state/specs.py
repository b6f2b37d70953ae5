"""Makes creatures from specs."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from tallgrass.model.ids import Id, named
from tallgrass.model.rng import SPAN, Rng
from tallgrass.model.specs import DEFAULT_LEVEL, CreatureSpec
from tallgrass.model.values import Stored
from tallgrass.packs.content import Content
from tallgrass.state.creature import AttributeValue, Creature, new_creature, options_of, with_ability, with_health
from tallgrass.state.teams.team import usual_value
from tallgrass.state.values import write_value


def make_creature(
    content: Content,
    spec: CreatureSpec,
    rng: Rng,
    *,
    level: int | None = None,
    wild: bool = False,
    repeatable: bool = False,
) -> Creature:
    """Rolls what the spec leaves out. `level` replaces the spec's, and a `wild` one may hold one of `wild_items`.

    A `repeatable` one, a trainer's or a scenario's, is the same every time unless the rules `roll_trainers`.
    The spec must have passed `spec_faults`.
    """
    species = content.creatures[spec.creature]
    form = named(spec.form, species.forms) if spec.form else None
    made = new_creature(content, spec.creature, level or spec.level or DEFAULT_LEVEL, rng, moves=spec.moves, form=form)
    if repeatable and not content.rules.roll_trainers:
        usual = {full: usual_value(content, spec.creature, full) for full in content.attributes}
        made = replace(made, attributes=usual, ability_slot=0)
    given = {full: _value(content, full, each, made.attributes[full]) for full, each in spec.attributes.items()}
    flags: dict[Id, Stored] = {}
    for full, literal in spec.values.items():
        write_value(content, flags, full, literal.stored)
    made = replace(
        made,
        item=spec.item or _roll_item(spec.items or (species.wild_items if wild else {}), rng),
        nickname=spec.nickname,
        attributes=made.attributes | given,
        flags=flags,
        dormant=spec.dormant,
    )
    if spec.ability:
        made = with_ability(content, made, spec.ability)
    if spec.status:
        made = with_status(content, made, spec.status, rng)
    return made if spec.hp is None else with_health(content, made, spec.hp)


def spec_named(content: Content, full: Id) -> CreatureSpec:
    """What a command means by an id: a plain creature of that species, or else the named spec."""
    return CreatureSpec.model_construct(creature=full) if full in content.creatures else content.specs[full]


def with_number(content: Content, creature: Creature, attribute: Id, stat: Id, number: int) -> Creature:
    """Sets one number of a `per_stat` attribute, within its `most` and its `total`."""
    record, value = content.attributes[attribute], creature.attributes.get(attribute)
    numbers = value if isinstance(value, dict) else {}
    others = sum(each for full, each in numbers.items() if full != stat)
    most = record.most if record.total is None else min(record.most, record.total - others)
    return replace(creature, attributes=creature.attributes | {attribute: numbers | {stat: max(0, min(number, most))}})


def with_status(content: Content, creature: Creature, status: Id | None, rng: Rng) -> Creature:
    """A creature that has fainted takes no status, and a volatile status does not last outside battle."""
    if creature.fainted or (status and content.statuses[status].volatile):
        return creature
    turns = content.statuses[status].turns if status else None
    return replace(creature, status=status, status_turns=rng.between(*turns) if turns else None)


def _value(content: Content, attribute: Id, written: str | dict[Id, int], rolled: AttributeValue) -> AttributeValue:
    if isinstance(rolled, str):
        return named(str(written), options_of(content, content.attributes[attribute])) or rolled
    if isinstance(written, str):
        return dict.fromkeys(content.stat_formulas, int(written))
    # Rolled numbers could pass the attribute's total together with the written ones.
    return written if content.attributes[attribute].total is not None else rolled | written


def _roll_item(chances: Mapping[Id, Fraction], rng: Rng) -> Id | None:
    left = Fraction(rng.draw(), SPAN) if chances else Fraction(0)
    for item, chance in chances.items():
        if (left := left - chance) < 0:
            return item
    return None
