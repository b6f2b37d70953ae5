"""Adds their forms to species. One with a mega stone is for the transformation `mega`."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import yaml

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.pbs import Section, as_id
from tallgrass.tools.importing.essentials.species.lines import Reader
from tallgrass.tools.importing.notes import Broken, Loss

_MEGA = {"name": "Mega", "line": "{creature} takes its mega form!", "form": True}


def form_key(number: int) -> str:
    return f"form_{number}"


def _heading(section: Section) -> tuple[str, int] | None:
    name, _, number = (each.strip() for each in section.name.partition(","))
    return (as_id(name), int(number)) if number.isdecimal() and len(number) < 6 and int(number) else None


def form_sections(job: Job) -> Iterator[tuple[DraftRecord, int, Section]]:
    """The forms that were imported, each with its species and its number."""
    for section in job.sections("pokemon_forms"):
        name, number = _heading(section) or ("", 0)
        if (record := job.draft.records["creatures"].get(name)) and form_key(number) in record.fields.get("forms", ()):
            yield record, number, section


def sections_by_form(job: Job) -> dict[tuple[str, int], Section]:
    """Those that were imported, by species and the number of the form. The plain one is 0."""
    species = job.draft.records["creatures"]
    own = (each for each in job.sections("pokemon") if each.id in species and species[each.id].source == each.source)
    return {(each.id, 0): each for each in own} | {(record.id, n): each for record, n, each in form_sections(job)}


def _name(section: Section, species: str, number: int) -> str:
    own = section.words("FormName")
    return own if species in own else f"{own} {species}" if own else f"{species} {number}"


def _form(reader: Reader, number: int, is_battle_only: bool) -> dict[str, Any]:
    section, base = reader.section, reader.record.fields
    if stray := next((each for each in section.lines if not each.key), None):
        raise Broken(stray.source, "expected a line like Key = value, under a [SECTION]", stray.value)
    stone, types = reader.known("MegaStone", "items"), reader.known("Types", "types")
    if section.text("Types").startswith(","):
        types = list(dict.fromkeys([*base.get("types", [])[:1], *types]))
    is_battle_only = not stone and (is_battle_only or bool(section.get("MegaStone")))
    if line := section.get("MegaMove"):
        is_battle_only = not stone
        reader.job.draft.note(Loss.DROPPED, line.source, "a mega form needs a stone, not a move", "", reader.record)
    abilities, values = reader.abilities(base.get("abilities", {})), reader.values()
    if abilities == base.get("abilities", {}):
        abilities = {}
    # A stone gives one ability, whichever the creature had. Another change in battle to a form with several keeps it.
    is_single = len(abilities) == 1 or bool(stone)
    if "egg_group" in values:
        values = {"breeds": True, "second_egg_group": ""} | values
    # The first comes in a later stage, and the others only serve the source's own screens.
    for key in ("Evolutions", "PokedexForm", "MegaMessage"):
        section.get(key)
    fields = {
        "name": _name(section, base["name"], number),
        "description": section.words("Pokedex"),
        "item": stone and stone[0],
        "battle_only": is_battle_only,
        "types": types,
        "stats": {stat: each for stat, each in reader.stats().items() if each != base["stats"][stat]},
        "ability": is_single and next(iter(abilities), None),
        "abilities": not is_single and abilities,
        "learnset": reader.learnset(),
        "teachable": reader.teachable(),
        "values": {name: each for name, each in values.items() if each != base["values"].get(name)},
    }
    return {key: value for key, value in fields.items() if value}


def import_forms(job: Job) -> None:
    draft, species = job.draft, job.draft.records["creatures"]
    facts = yaml.safe_load(files(__package__).joinpath("forms.yaml").read_bytes())
    for section in list(sections := job.sections("pokemon_forms")):
        name, number = _heading(section) or ("", 0)
        record = species.get(name)
        try:
            if not number:
                raise Broken(section.source, "expected a species and a form's number, as in [NAME,1]", section.name)
            if not record:
                raise Broken(section.source, "a form's species is missing", section.name)
            if form_key(number) in record.fields.get("forms", ()):
                raise Broken(section.source, "an id is used twice", section.name)
            form = _form(Reader(job, section, record), number, number in facts["battle_only"].get(name, ()))
        except Broken as error:
            draft.note(error.note.loss, error.note.source, error.note.cause, error.note.detail, record)
            # Later stages must not take it for a sound form of the same number.
            sections.remove(section)
            continue
        record.fields.setdefault("forms", {})[form_key(number)] = form
        for line in section.unasked():
            detail = f"{form_key(number)} has {line.value}"
            draft.note(Loss.DROPPED, line.source, f"a form has no {line.key} of its own", detail, record)
        if "item" in form and not draft.records["transformations"].get("mega"):
            mega = draft.add("transformations", "mega", "species/mega.yaml", section.source, dict(_MEGA))
            draft.note(Loss.APPROXIMATED, section.source, "a mega form needs its stone, but no key item", on=mega)
    for name, record in species.items():
        if name in facts["scripted"] or "DefaultForm_" in record.fields["values"].get("flags", ""):
            cause = "nothing picks this species' form as the source's scripts do"
            draft.note(Loss.DROPPED, record.source, cause, on=record)
