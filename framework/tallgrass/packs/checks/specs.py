"""Mistakes in creature specs, and in what species say about attributes and forms."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tallgrass.model.creatures import Attribute, Species
from tallgrass.model.ids import Id, bare, named
from tallgrass.model.problems import Problem, suggest
from tallgrass.model.specs import CreatureDetails
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content


class Fault(NamedTuple):
    path: tuple[str, ...]
    """The keys that lead to it from its record."""
    message: str
    hint: str = ""
    code: str = "bad-value"


def _unknown(path: tuple[str, ...], name: str, ids: Collection[Id], lack: str) -> Iterator[Fault]:
    if not named(name, ids):
        yield Fault(path, f"{lack} '{name}'", suggest(name, map(bare, ids)), "unknown-id")


def _unknown_option(content: Content, path: tuple[str, ...], attribute: Id, name: str) -> Iterator[Fault]:
    if record := content.attributes.get(attribute):
        options = content.entries["types"] if record.kind == "type" else record.options
        yield from _unknown(path, name, options, f"'{bare(attribute)}' has no option")


def _number_faults(
    content: Content, path: tuple[str, ...], record: Attribute, value: str | dict[Id, int]
) -> Iterator[Fault]:
    if isinstance(value, str):
        if not (value.isdecimal() and len(value) <= 10):
            yield Fault(path, "expected a number, or a number for each of some stats")
            return
        value = dict.fromkeys(content.stat_formulas, int(value))
    if max(value.values(), default=0) > record.most:
        yield Fault(path, f"these numbers are {record.most} at most")
    elif record.total is not None and sum(value.values()) > record.total:
        yield Fault(path, f"these numbers add up to {record.total} at most")


def spec_faults(content: Content, details: CreatureDetails, species: Id, level: int | None = None) -> Iterator[Fault]:
    """What is wrong with a spec, other than unknown record ids."""
    rules = content.rules
    if level and level > rules.max_level:
        yield Fault(("level",), f"this game's highest level is {rules.max_level}")
    if len(details.moves) > rules.move_slots:
        yield Fault(("moves",), f"a creature knows {rules.move_slots} moves at most", code="bad-record")
    if details.form and species in content.creatures:
        yield from _unknown(("form",), details.form, content.creatures[species].forms, f"'{bare(species)}' has no form")
    if (status := content.statuses.get(details.status or "")) and status.volatile:
        yield Fault(("status",), "a volatile status does not last outside battle")
    for full, value in details.attributes.items():
        path, record = ("attributes", full), content.attributes.get(full)
        if record and record.kind == "per_stat":
            yield from _number_faults(content, path, record, value)
        elif isinstance(value, str):
            yield from _unknown_option(content, path, full, value)
        elif record:
            yield Fault(path, "expected the name of one option")


def foe_faults(content: Content, details: CreatureDetails, species: Id, level: int | None = None) -> Iterator[Fault]:
    """`spec_faults` for a creature that is made to battle."""
    yield from spec_faults(content, details, species, level)
    if details.hp == 0 or details.dormant:
        yield Fault(("dormant" if details.dormant else "hp",), "this creature must be able to battle")


def _species_faults(content: Content, species: Species) -> Iterator[Fault]:
    tables: list[tuple[tuple[str, ...], Id, Collection[str]]] = [
        *((("odds",), full, names) for full, names in species.odds.items()),
        *((("variants",), full, names) for full, names in species.variants.items()),
        *((("forms", key, "variants"), *each) for key, form in species.forms.items() for each in form.variants.items()),
    ]
    for path, full, names in tables:
        for name in names:
            yield from _unknown_option(content, (*path, full, name), full, name)
    for full, weights in species.odds.items():
        if not any(weights.values()):
            yield Fault(("odds", full), "one option at least needs a weight above 0")
    for full, gains in species.yields.items():
        if (attribute := content.attributes.get(full)) and attribute.kind != "per_stat":
            yield Fault(("yields", full), "only a per_stat attribute can grow")
        for stat in (each for each in gains if each in content.stats and not content.stats[each].formula):
            yield Fault(("yields", full, stat), "this stat has only stages")
    for key, evolution in species.evolutions.items():
        if evolution.form and (into := content.creatures.get(evolution.into)):
            lack = f"'{bare(evolution.into)}' has no form"
            yield from _unknown(("evolutions", key, "form"), evolution.form, into.forms, lack)


def placed(content: Content, faults: Iterator[Fault], kind: str, full: Id, *path: str) -> Iterator[Problem]:
    for fault in faults:
        yield Problem(fault.code, place_of(content, kind, full, *path, *fault.path), fault.message, fault.hint)


def check_specs(content: Content) -> Iterator[Problem]:
    for full, species in content.creatures.items():
        yield from placed(content, _species_faults(content, species), "creatures", full)
    for full, spec in content.specs.items():
        yield from placed(content, spec_faults(content, spec, spec.creature, spec.level), "specs", full)
    for full, attribute in content.attributes.items():
        if attribute.options and not any(option.weight for option in attribute.options.values()):
            place = place_of(content, "attributes", full, "options")
            yield Problem("bad-value", place, "one option at least needs a weight above 0")
