"""encounters.txt as maps' encounters, and as tables for rods and scripts."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps.names import map_id
from tallgrass.tools.importing.essentials.pbs import Line, as_id
from tallgrass.tools.importing.notes import Broken, Loss, Source

FILE = "encounters.yaml"
VERSION = "encounter_version"
RATES = {"land": 21, "cave": 5, "water": 2}
"""The usual percent a step, in each habitat."""
RODS = {"oldrod": (1, 45), "goodrod": (2, 70), "superrod": (3, 95)}
"""Each one's power, and its chance of a bite."""
_HOURS = {"morning": (5, 10), "afternoon": (14, 17), "evening": (17, 20)}
_STEPPED = re.compile(f"({'|'.join(RATES)})(day|night|{'|'.join(_HOURS)}|)")


class Slot(NamedTuple):
    species: str
    form: str
    levels: tuple[int, int]
    weight: int
    source: Source


@dataclass
class Table:
    kind: str
    version: int
    source: Source
    rate: int | None
    slots: list[Slot] = field(default_factory=list)


def _slot(job: Job, line: Line) -> Slot:
    if len(parts := line.parts()) < 3:
        raise Broken(line.source, "an encounter needs a chance, a species and a level", line.value)
    creatures, species, form = job.draft.records["creatures"], as_id(parts[1]), ""
    if species not in creatures and (found := re.fullmatch("(.+)_([0-9]+)", species)):
        species, form = found[1], f"form_{found[2]}" * (found[2] != "0")
    if species not in creatures or (form and form not in creatures[species].fields.get("forms", ())):
        raise Broken(line.source, "an encounter names a species or a form that is missing", parts[1])
    least, most = line.whole(parts[2]), line.whole("".join(parts[3:4]) or parts[2])
    if not 1 <= least <= most or (weight := line.whole(parts[0])) < 0:
        raise Broken(line.source, "an encounter's chance or levels are impossible", line.value)
    return Slot(species, form, (least, most), weight, line.source)


def read_tables(job: Job) -> dict[int, list[Table]]:
    """By the map's number. A mistake costs its line, or in a heading what stands under it."""
    tables = defaultdict(list)
    for section in job.sections("encounters"):
        if not (heading := re.fullmatch(r"([0-9]{1,6})\s*(?:,\s*([0-9]{1,6}))?", section.name)):
            job.draft.note(Loss.BROKEN, section.source, "expected a map's number, as in [012]", section.name)
            continue
        table = None
        for line in section.lines:
            try:
                if not line.value[:1].isdigit():
                    table = None
                    kind, rate, *_ = *line.parts(), "", ""
                    table = Table(as_id(kind), int(heading[2] or 0), line.source, line.whole(rate) if rate else None)
                    tables[int(heading[1])].append(table)
                elif not table:
                    raise Broken(line.source, "an encounter is under no type, such as Land", line.value)
                elif (slot := _slot(job, line)).weight:
                    table.slots.append(slot)
            except Broken as error:
                job.draft.notes.append(error.note)
    return {number: [each for each in own if each.slots] for number, own in tables.items()}


def _rows(job: Job, tables: list[tuple[Table, list[str]]], record: DraftRecord) -> dict[str, Any]:
    """Each table comes with its conditions."""
    slots: dict[str, dict[tuple[str, tuple[int, int]], int]] = defaultdict(lambda: defaultdict(int))
    forms: dict[str, str] = {}
    for table, conditions in tables:
        for slot in table.slots:
            slots[slot.species][" and ".join(conditions), slot.levels] += slot.weight
            if forms.setdefault(slot.species, slot.form) != slot.form:
                job.draft.note(
                    Loss.APPROXIMATED, slot.source, "a species has one form in a table", slot.species, record
                )
    rows = {}
    for species, own in slots.items():
        parts: list[dict[str, Any]] = [{"levels": list(levels), "weight": each} for (_, levels), each in own.items()]
        levels = [level for _, span in own for level in span]
        row = parts[0] if len(parts) == 1 else {"levels": [min(levels), max(levels)], "slots": parts}
        is_shared = len({when for when, _ in own}) == 1
        for part, (when, _) in zip(parts, own, strict=True):
            (row if is_shared else part).update({"when": when} if when else {})
        rows[species] = row | ({"form": forms[species]} if forms[species] else {})
    return rows


def _times(time: str, others: Set[str]) -> Iterator[str]:
    """The most particular table counts: a part of the day, then day or night, then the plain one."""
    if time in _HOURS:
        yield "hour >= {} and hour < {}".format(*_HOURS[time])
    elif time:
        yield time
    else:
        yield from (f"not {each}" for each in ("day", "night") if each in others)
    if time == "day" or not (time or "day" in others):
        yield from ("(hour < {} or hour >= {})".format(*hours) for name, hours in _HOURS.items() if name in others)


def _versions(table: Table, tables: list[Table]) -> list[str]:
    """A map with no table of the game's version uses version 0."""
    others = sorted({each.version for each in tables} - {0})
    return [f"{VERSION} == {table.version}"] if table.version else [f"{VERSION} != {each}" for each in others]


def _add_table(job: Job, name: str, tables: list[tuple[Table, list[str]]]) -> DraftRecord:
    record = job.draft.add("encounter_tables", name, FILE, tables[0][0].source, {})
    record.fields["encounters"] = _rows(job, tables, record)
    return record


def keep_tables(job: Job, number: int, tables: list[Table]) -> None:
    """Makes a table of each type that no step and no rod draws from."""
    for kind in dict.fromkeys(each.kind for each in tables):
        own = [(each, _versions(each, tables)) for each in tables if each.kind == kind]
        record = _add_table(job, f"{map_id(job, number)}_{kind}", own)
        cause = "encounters are kept as a table, which only `make encounter` in a script draws from"
        job.draft.note(Loss.APPROXIMATED, record.source, cause, on=record)


def _add_rods(job: Job, record: DraftRecord, tables: list[Table]) -> None:
    rods = [(each, [f"item.rod_power == {RODS[each.kind][0]}"]) for each in tables if each.kind in RODS]
    if rods:
        job.draft.require("fishing")
        own = [(each, conditions + _versions(each, tables)) for each, conditions in rods]
        record.fields.setdefault("values", {})["waters"] = _add_table(job, f"{record.id}_fishing", own).id


def add_encounters(job: Job, number: int, record: DraftRecord, tables: list[Table], terrains: Set[str]) -> None:
    """`terrains` are those that the map has."""
    found = [(each, _STEPPED.fullmatch(each.kind)) for each in tables]
    stepped = [(each, kind[1], kind[2]) for each, kind in found if kind]
    if is_cave := any(habitat == "cave" for _, habitat, _ in stepped):
        record.fields["style"] = "cave"
    present = {"cave": is_cave, "land": "grass" in terrains, "water": "water" in terrains}
    present["barren"] = is_cave and "ice" in terrains
    rows, kept = [], [each for each, kind in found if not kind and each.kind not in RODS]
    for table, habitat, time in stepped:
        if not present[habitat]:
            kept.append(table)
            continue
        alike = [(own, when) for each, own, when in stepped if each.version == table.version]
        # A cave's grass has the cave's creatures, unless it has a table of its own.
        homes = [habitat, *["land"] * (habitat == "cave" and present["land"] and "land" not in dict(alike))]
        place = " or ".join(f"here.terrain.wildlife is {each}" for each in homes)
        conditions = [f"({place})" if homes[1:] else place] * (sum(present.values()) > len(homes))
        conditions += _times(time, {when for own, when in alike if own == habitat})
        rows.append((table, conditions + _versions(table, tables)))
        rate, values = (
            RATES[habitat] if table.rate is None else max(table.rate, 0),
            record.fields.setdefault("values", {}),
        )
        if {values.setdefault(f"{each}_rate", rate) for each in homes} != {rate}:
            cause = "a map has one rate of encounters for each of land, cave and water"
            job.draft.note(Loss.APPROXIMATED, table.source, cause, f"{rate} is not used", record)
    if rows:
        record.fields["encounters"] = _rows(job, rows, record)
    _add_rods(job, record, tables)
    keep_tables(job, number, kept)
