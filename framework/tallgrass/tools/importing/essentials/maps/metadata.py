"""What map_metadata.txt and town_map.txt say of maps."""

from collections import defaultdict
from typing import Any

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials import media
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps.doors import Cell
from tallgrass.tools.importing.essentials.maps.names import slug
from tallgrass.tools.importing.essentials.media_files import find_picture
from tallgrass.tools.importing.essentials.pbs import Line, Section, without_placeholders
from tallgrass.tools.importing.notes import Broken, Loss

REGIONS = "maps/regions.yaml"
_WEATHERS = {"rain": "rain", "snow": "snow", "sandstorm": "sandstorm", "sun": "sunshine", "fog": "fog"}
_MILDER = {"storm": "rain", "heavyrain": "rain", "blizzard": "snow"}
_BASES = {"grass": "grass", "tallgrass": "grass", "sand": "sand", "ice": "ice", "puddle": "puddle"}
_SQUARE = 16
"""The pixels of a square of the town map."""


def numbers(line: Line, count: int, first: int = 0) -> list[int]:
    """Raises `Broken`."""
    return [line.whole(each) for each in [*line.parts()[first:], *[""] * count][:count]]


def by_number(job: Job, base: str) -> dict[int, Section]:
    sections = {}
    for section in job.sections(base):
        if section.name.isascii() and section.name.isdigit() and len(section.name) < 7:
            sections[int(section.name)] = section
        else:
            job.draft.note(Loss.BROKEN, section.source, "expected a number, as in [012]", section.name)
    return sections


def _weather(job: Job, record: DraftRecord, line: Line) -> None:
    name, (chance,) = line.parts()[0].lower(), numbers(line, 1, 1)
    shown = _WEATHERS.get(name) or _MILDER.get(name)
    if shown and chance >= 50:
        record.fields["weather"] = shown
    if chance and name != "none":
        cause = "a map's weather is always there or never, in the kit's pictures, and does not reach battles"
        job.draft.note(Loss.APPROXIMATED, line.source, cause, line.value, record)


def _apply(job: Job, record: DraftRecord, section: Section, line: Line) -> None:
    fields = record.fields
    match line.key.lower():
        case "name":
            fields["name"] = shown_name(line.text())
        case "outdoor" if line.truth():
            fields |= {"style": "wild", "fast_travel": True}
        case "darkmap" if line.truth():
            fields["darkness"] = "95%"
        case "weather":
            _weather(job, record, line)
        case "battleback":
            base = _BASES.get(section.text("Environment").lower(), "")
            if backdrop := media.backdrop(job, line.text(), line.source, base, record):
                fields["backdrop"] = backdrop
        case "healingspot":
            cause = "the player wakes where they were last healed, not at a map's HealingSpot"
            job.draft.note(Loss.APPROXIMATED, line.source, cause, line.value, record)


def shown_name(name: str) -> str:
    return without_placeholders(name.replace("\\PN", "Player").strip()[:100]) or "Somewhere"


def add_metadata(job: Job, record: DraftRecord, section: Section) -> None:
    for line in filter(None, map(section.get, ("Name", "Outdoor", "DarkMap", "Weather", "BattleBack", "HealingSpot"))):
        try:
            _apply(job, record, section, line)
        except Broken as error:
            job.draft.note(Loss.BROKEN, line.source, error.note.cause, error.note.detail, record)
    section.get("MapPosition")
    job.note_unasked(section, record)


def landings(job: Job) -> dict[int, Cell]:
    """Where flying to each map arrives."""
    found: dict[int, Cell] = {}
    for line in (each for section in job.sections("town_map") for each in section.all("Point")):
        try:
            if any(line.parts()[4:5]):
                number, x, y = numbers(line, 3, 4)
                found.setdefault(number, (x, y))
        except Broken as error:
            job.draft.notes.append(error.note)
    return found


def _places(records: list[DraftRecord], square: Cell) -> dict[str, Any]:
    """Maps in one square are one place, which is named after where travel lands, or else an outdoor map."""
    main, *others = sorted(records, key=lambda each: ("landing" not in each.fields, each.fields["style"] != "wild"))
    place: dict[str, Any] = {"at": [each * _SQUARE + _SQUARE // 2 for each in square]}
    return {main.id: place | ({"includes": [each.id for each in others]} if others else {})}


def add_regions(job: Job, records: dict[int, DraftRecord], sections: dict[int, Section]) -> None:
    squares: dict[int, dict[Cell, list[DraftRecord]]] = defaultdict(lambda: defaultdict(list))
    for number, record in records.items():
        if number in sections and (line := sections[number].get("MapPosition")):
            try:
                region, x, y = numbers(line, 3)
                squares[region][x, y].append(record)
            except Broken as error:
                job.draft.notes.append(error.note)
    for number, section in by_number(job, "town_map").items():
        if not squares[number]:
            job.draft.note(Loss.DROPPED, section.source, "a region has no maps", section.text("Name"))
            continue
        name, file = shown_name(section.text("Name")), section.text("Filename")
        record = job.draft.add("regions", f"{slug(name, 'region')}_{number}", REGIONS, section.source, {"name": name})
        stems = (f"Graphics/{folder}/{file.rsplit('.', 1)[0]}" for folder in ("UI/Town Map", "Pictures"))
        found = next(filter(None, (find_picture(job, each) for each in stems)), None)
        if picture := found and media.copy_picture(job, found, f"art/regions/{record.id}"):
            record.fields |= {"picture": picture, "roads": False, "fog": False}
        places = (_places(own, square) for square, own in squares[number].items())
        record.fields["places"] = {name: place for each in places for name, place in each.items()}
        cause = "a town map shows maps by their own names, and travel needs no move"
        job.draft.note(Loss.APPROXIMATED, section.source, cause, on=record)
