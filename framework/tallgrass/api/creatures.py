"""Creatures, as programs make and read them."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import ValidationError

from tallgrass.model.ids import bare
from tallgrass.model.problems import Place, TextError, UserError
from tallgrass.model.specs import CreatureSpec
from tallgrass.model.values import ValueLiteral
from tallgrass.packs.checks.specs import spec_faults
from tallgrass.packs.content import Content
from tallgrass.packs.link.values import read_literal
from tallgrass.state import creature
from tallgrass.state.values import read_value

_KINDS = {"ability": "abilities", "item": "items", "status": "statuses", "dormant": "dormancies"}


class Creature:
    """One creature, outside any battle."""

    def __init__(self, owner: Content, inner: creature.Creature) -> None:
        short = owner.short
        self._inner = inner
        self.name = creature.name_of(owner, inner)
        self.species = short(inner.species)
        self.level = inner.level
        self.moves = list(map(short, inner.moves))
        self.hp, self.max_hp = creature.health_of(owner, inner)
        self.types = list(map(short, creature.types_of(owner, inner)))
        self.ability, self.item, self.status, self.dormant = (
            full and short(full)
            for full in (creature.ability_of(owner, inner), inner.item, inner.status, inner.dormant)
        )
        self.form = inner.form and bare(inner.form)
        self.attributes = {
            short(full): bare(value) if isinstance(value, str) else {short(stat): each for stat, each in value.items()}
            for full, value in inner.attributes.items()
            if full in owner.attributes
        }
        self.values = {
            short(full): read_value(owner, inner.flags, full)
            for full, value in owner.values.items()
            if value.of == "creature"
        }

    def __repr__(self) -> str:
        return f"<{self.name}, level {self.level}>"


def _literal(content: Content, name: str, value: object) -> tuple[str, ValueLiteral]:
    full = content.find("values", name)
    if content.values[full].of != "creature":
        raise TextError(f"'{name}' is not declared with 'of: creature'")
    literal = ValueLiteral(str(value), content.game, lambda _: Place("", 0, 0), full)
    literal.stored = read_literal(content, literal.pack, full, literal.text)
    return full, literal


def _attribute(content: Content, value: object) -> object:
    if isinstance(value, Mapping):
        return {content.find("stats", stat): number for stat, number in value.items()}
    return str(value)


def _with_full_ids(content: Content, details: Mapping[str, Any]) -> dict[str, Any]:
    find = content.find
    fields = {name: find(_KINDS[name], each) if name in _KINDS else each for name, each in details.items()}
    converters: dict[str, Callable[[Any], object]] = {
        "moves": lambda moves: [find("moves", move) for move in moves],
        "items": lambda items: {find("items", item): chance for item, chance in items.items()},
        "attributes": lambda table: {
            find("attributes", name): _attribute(content, each) for name, each in table.items()
        },
        "values": lambda table: dict(_literal(content, *each) for each in table.items()),
    }
    return fields | {name: convert(fields[name]) for name, convert in converters.items() if name in fields}


def spec_of(content: Content, name: str, details: Mapping[str, Any]) -> CreatureSpec:
    """The species or named spec `name`, with the details that are not None. Raises `UserError`."""
    if isinstance(level := details.get("level"), int) and not 1 <= level <= content.rules.max_level:
        raise UserError(f"A creature has a level from 1 to {content.rules.max_level}.")
    try:
        try:
            base = {"creature": content.find("creatures", name)}
        except TextError:
            if name.lower() not in (*content.specs, *map(bare, content.specs)):
                raise
            base = dict(content.specs[content.find("specs", name)])
        given = {field: each for field, each in details.items() if each is not None}
        spec = CreatureSpec.model_validate(base | _with_full_ids(content, given))
    except TextError as error:
        raise error.for_user() from None
    except ValidationError as errors:
        fault = errors.errors()[0]
        raise UserError(f"A creature's '{fault['loc'][0]}' is wrong: {fault['msg']}.") from None
    for path, message, hint, _ in spec_faults(content, spec, spec.creature, spec.level):
        raise UserError(f"A creature's '{path[0]}' is wrong: {message}. {hint}".strip())
    return spec
