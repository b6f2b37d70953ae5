"""What scripts read and change about their creature. With no creature, a reading is blank and a change does nothing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id, bare, named
from tallgrass.model.readings import Reading
from tallgrass.model.specs import MAX_NICKNAME
from tallgrass.model.values import Stored, ValueType
from tallgrass.packs.content import Content
from tallgrass.state import growth, party
from tallgrass.state.creature import (
    Creature,
    ability_of,
    cover_of,
    form_of,
    health_of,
    odds_of,
    roll_attribute,
    stats_of,
    with_ability,
    with_health,
)
from tallgrass.state.specs import with_number, with_status
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import dice
from tallgrass.story.formulas import story_copy
from tallgrass.world.creatures.making import Purpose

Read = Callable[[ScriptContext, Creature], Stored | None]
Write = Callable[[ScriptContext, Creature, Any], Creature]
NONE = "none"
_CHANGES = {"species": ("species",), "level": ("level",), "experience": ("level",), "dormant": ("places",)}


def _reading(
    name: str, about: str, read: Read, write: Write | None = None, holds: str = "number", **details: Any
) -> Reading:
    blank = "" if details.get("options") else ValueType(holds).blank

    def reader(context: ScriptContext) -> Stored:
        return (read(context, creature) if (creature := context.creature) else None) or blank

    def writer(context: ScriptContext, value: Stored) -> None:
        if write and (creature := context.creature):
            context.change_creature(changed := write(context, creature, value))
            place = party.place_of(context.progress, changed)
            if not (cover_of(context.content, changed) or party.is_wild(context.content, place)):
                context.progress.register(changed.species)

    return Reading(
        f"creature.{name}",
        about,
        reader,
        holds,
        write=writer if write else None,
        changes=_CHANGES.get(name, ()),
        **details,
    )


def _species(context: ScriptContext, creature: Creature, species: Id) -> Creature:
    """Any attribute that the new species' own odds rule out is rolled again."""
    if not species or species == creature.species:
        return creature
    content, record = context.content, context.content.creatures[species]
    rolled = {
        full: roll_attribute(content, record, full, dice(context))
        for full in (*content.creatures[creature.species].odds, *record.odds)
        if str(creature.attributes.get(full)) not in odds_of(content, record, full)
    }
    changed = growth.as_species(content, creature, species)
    return replace(changed, attributes=creature.attributes | rolled, put_off_at=None)


def _level(context: ScriptContext, creature: Creature, level: int) -> Creature:
    return _grown(context, creature, growth.at_level(context.content, creature, level, dice(context)))


def _experience(context: ScriptContext, creature: Creature, amount: int) -> Creature:
    if amount <= creature.experience:
        return replace(creature, experience=max(0, amount))
    earned = amount - creature.experience
    return _grown(context, creature, growth.earn(context.content, story_copy(context), creature, earned, dice(context)))


def _grown(context: ScriptContext, before: Creature, after: Creature) -> Creature:
    """Only the player's creatures are offered what their new levels bring."""
    return growth.noting_growth(after, before.level) if party.place_of(context.progress, before) else after


def _health(context: ScriptContext, creature: Creature, hp: int) -> Creature:
    return with_health(context.content, creature, max(hp, party.is_needed(context.progress, creature)))


def _dormant(context: ScriptContext, creature: Creature, dormancy: Id) -> Creature:
    refused = dormancy and party.is_needed(context.progress, creature)
    return creature if refused else replace(creature, dormant=dormancy or None)


def _nickname(_: ScriptContext, creature: Creature, text: str) -> Creature:
    return replace(creature, nickname="".join(filter(str.isprintable, text)).strip()[:MAX_NICKNAME].strip())


def _place(context: ScriptContext, creature: Creature) -> str:
    place = party.place_of(context.progress, creature) or NONE
    return place if place in (party.PARTY, party.STORAGE, NONE) else "stash"


READINGS = (
    _reading("species", "its species", lambda _, it: it.species, _species, "creatures"),
    _reading("level", "the level of the script's creature", lambda _, it: it.level, _level),
    _reading("experience", "its experience toward the next level", lambda _, it: it.experience, _experience),
    _reading(
        "next_level", "what its next level costs", lambda at, it: growth.level_cost(at.content, story_copy(at), it)
    ),
    _reading(
        "level_limit",
        "the highest level that experience can now take it to",
        lambda at, it: growth.level_limit(at.content, story_copy(at), it),
    ),
    _reading("hp", "its health", lambda at, it: health_of(at.content, it)[0], _health),
    _reading("max_hp", "its full health", lambda at, it: health_of(at.content, it)[1]),
    _reading(
        "status",
        "its status",
        lambda _, it: it.status,
        lambda at, it, status: with_status(at.content, it, status or None, dice(at)),
        "statuses",
    ),
    _reading(
        "ability",
        "its ability",
        lambda at, it: ability_of(at.content, it),
        lambda at, it, ability: with_ability(at.content, it, ability or None),
        "abilities",
    ),
    _reading(
        "ability_slot",
        "which of its species' abilities it has, from 1",
        lambda _, it: it.ability_slot + 1,
        lambda _, it, slot: replace(it, ability=None, ability_slot=max(0, min(slot, MOST_COUNT) - 1)),
    ),
    _reading(
        "item", "what it holds", lambda _, it: it.item, lambda _, it, item: replace(it, item=item or None), "items"
    ),
    _reading("nickname", "its nickname", lambda _, it: it.nickname, _nickname, "text"),
    _reading("dormant", "what keeps it out of battle", lambda _, it: it.dormant, _dormant, "dormancies"),
    _reading("able", "whether it can battle", lambda _, it: it.able, holds="flag"),
    _reading("hidden", "whether its dormancy hides it", lambda at, it: bool(cover_of(at.content, it)), holds="flag"),
    _reading(
        "needed",
        "whether it is the only one in the party that can battle",
        lambda at, it: party.is_needed(at.progress, it),
        holds="flag",
    ),
    _reading("move_count", "how many moves it knows", lambda _, it: len(it.moves)),
    _reading(
        "first_stage",
        "the species that its evolution line starts with",
        lambda at, it: growth.first_stage(at.content, it.species),
        holds="creatures",
    ),
    _reading("place", "where it is kept", _place, options=(NONE, party.PARTY, party.STORAGE, "stash")),
    _reading(
        "purpose",
        "in a hook on `creature_made` or `creature_met`: what it was made for",
        lambda at, _: at.purpose or NONE,
        options=(NONE, *get_args(Purpose)),
    ),
)


def _form_reading(content: Content) -> Reading:
    """Its options are the bare names of all species' forms, so that one script serves species of any pack."""

    def read(context: ScriptContext, creature: Creature) -> str:
        return bare(creature.form) if creature.form and form_of(context.content, creature) else NONE

    def write(context: ScriptContext, creature: Creature, name: str) -> Creature:
        form = named(name, context.content.creatures[creature.species].forms)
        return replace(creature, form=form) if form or name == NONE else creature

    def show(context: ScriptContext, name: str) -> str:
        own = [context.content.creatures[creature.species]] if (creature := context.creature) else []
        forms = (each for record in (*own, *context.content.creatures.values()) for each in record.forms.items())
        return next((form.name for full, form in forms if bare(full) == name), "")

    names = dict.fromkeys([NONE, *(bare(full) for each in content.creatures.values() for full in each.forms)])
    return _reading("form", "its lasting form", read, write, options=tuple(names), show=show)


def _option(attribute: Id, context: ScriptContext, creature: Creature) -> str:
    record, value = context.content.attributes[attribute], str(creature.attributes.get(attribute))
    return value if value in (record.options if record.kind == "choice" else context.content.types) else ""


def _set_option(attribute: Id, _: ScriptContext, creature: Creature, option: Id) -> Creature:
    return replace(creature, attributes=creature.attributes | {attribute: option}) if option else creature


def _option_name(attribute: Id, context: ScriptContext, option: Id) -> str:
    return context.content.attributes[attribute].options[option].name


def _number(attribute: Id, stat: Id | None, _: ScriptContext, creature: Creature) -> int:
    numbers = value if isinstance(value := creature.attributes.get(attribute), dict) else {}
    return numbers.get(stat, 0) if stat else sum(numbers.values())


def _set_number(attribute: Id, stat: Id, context: ScriptContext, creature: Creature, number: int) -> Creature:
    return with_number(context.content, creature, attribute, stat, number)


def _stat(stat: Id, context: ScriptContext, creature: Creature) -> int:
    return stats_of(context.content, creature)[stat]


def record_readings(content: Content) -> Iterator[Reading]:
    """The readings for a game's forms, stats and attributes."""
    for stat in content.stat_formulas:
        yield _reading(bare(stat), "that stat", partial(_stat, stat))
    yield _form_reading(content)
    for full, record in content.attributes.items():
        name, about, access = bare(full), "that attribute", (partial(_option, full), partial(_set_option, full))
        if record.kind == "type":
            yield _reading(name, about, *access, "types")
        elif record.kind == "choice" and record.options:
            yield _reading(name, about, *access, options=tuple(record.options), show=partial(_option_name, full))
        elif record.kind == "per_stat":
            yield _reading(name, "the sum of that attribute's numbers", partial(_number, full, None))
            for stat in content.stat_formulas:
                read, write = partial(_number, full, stat), partial(_set_number, full, stat)
                yield _reading(f"{name}.{bare(stat)}", "that attribute's number for that stat", read, write)
