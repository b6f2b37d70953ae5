"""The stage that imports maps and encounters."""

from itertools import groupby

from tallgrass.model.places import MAX_MAP_SIDE
from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials import media
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps import adventure, encounters, metadata
from tallgrass.tools.importing.essentials.maps.doors import Cell, doorways
from tallgrass.tools.importing.essentials.maps.ground import ON_BRIDGE, Ground
from tallgrass.tools.importing.essentials.maps.joins import add_joins
from tallgrass.tools.importing.essentials.maps.names import map_id, map_source
from tallgrass.tools.importing.essentials.maps.pictures import TilePictures
from tallgrass.tools.importing.essentials.maps.tilesets import Tilesets
from tallgrass.tools.importing.essentials.rpg_maker.files import SYSTEM
from tallgrass.tools.importing.notes import Loss, Source

_MOST_CELLS = 8_000_000


def _add_records(job: Job) -> dict[int, DraftRecord]:
    records, cells = {}, 0
    for number, source in job.data.maps.items():
        name, place = map_id(job, number), map_source(number)
        if source.tileset_id not in job.data.tilesets:
            job.draft.note(Loss.BROKEN, place, "a map's tileset is missing", str(source.tileset_id))
        elif max(source.width, source.height) > MAX_MAP_SIDE or cells + source.width * source.height > _MOST_CELLS:
            job.draft.note(Loss.DROPPED, place, "a map is past the limits on tiles", f"{source.width}×{source.height}")
        else:
            cells += source.width * source.height
            fields = {"name": metadata.shown_name(job.data.infos[number].name), "style": "indoor"}
            fields["tiled"] = f"maps/{name}.tmx"
            records[number] = record = job.draft.add("maps", name, f"maps/{name}.yaml", place, fields)
            _add_music(job, number, record)
    return records


def _add_music(job: Job, number: int, record: DraftRecord) -> None:
    """A map with no music of its own keeps what was playing, which is most often its parent's."""
    source, seen = job.data.maps[number], {number}
    if source.autoplay_bgs and source.bgs.name:
        job.draft.note(Loss.DROPPED, record.source, "a map's background sound is not played", source.bgs.name, record)
    while not source.autoplay_bgm and (number := job.data.infos[number].parent_id) in job.data.maps.keys() - seen:
        source = job.data.maps[number]
        seen.add(number)
    if (
        source.autoplay_bgm
        and source.bgm.name
        and (track := media.track(job, source.bgm.name, record.source, on=record))
    ):
        record.fields["music"] = track
        if seen - {number}:
            cause = "a map with no music of its own plays its parent's, not whatever was playing"
            job.draft.note(Loss.APPROXIMATED, record.source, cause, source.bgm.name, record)


def _contains(job: Job, number: int, cell: Cell) -> bool:
    return 0 <= cell[0] < job.data.maps[number].width and 0 <= cell[1] < job.data.maps[number].height


def _add_spots(job: Job, records: dict[int, DraftRecord]) -> DraftRecord:
    """Returns the map on which the game starts."""
    system = job.data.system
    first, start = system.start_map_id, (system.start_x, system.start_y)
    if first not in records or not _contains(job, first, start):
        first, start = first if first in records else min(records), (0, 0)
        job.draft.note(Loss.BROKEN, Source(SYSTEM), "the start is on no map, so it is moved", on=records[first])
    records[first].fields["spots"] = {adventure.START: list(start)}
    for number, cell in metadata.landings(job).items():
        if number in records and _contains(job, number, cell):
            records[number].fields.setdefault("spots", {})["landing"] = list(cell)
            records[number].fields["landing"] = "landing"
        else:
            job.draft.note(Loss.BROKEN, Source("PBS/town_map.txt"), "a point flies to no map's tile", f"map {number}")
    return records[first]


def _add_grounds(job: Job, records: dict[int, DraftRecord], tables: dict[int, list[encounters.Table]]) -> None:
    """Writes the Tiled files, and adds the encounters and joins, which depend on the ground."""
    pictures, doors, rims = TilePictures(job), doorways(job), {}

    def tileset_of(number: int) -> int:
        return job.data.maps[number].tileset_id

    # By tileset, so that one tall picture is in memory at a time.
    for tileset, numbers in groupby(sorted(records, key=tileset_of), tileset_of):
        tilesets = Tilesets(job, job.data.tilesets[tileset], pictures)
        for number in numbers:
            record = records[number]
            spots = {(x, y) for x, y in record.fields.get("spots", {}).values()}
            ground = Ground(job, record, job.data.maps[number], tilesets, doors[number] | spots)
            job.draft.write_file(record.fields["tiled"], ground.file())
            if ground.has_bridge:
                adventure.add_value(job, ON_BRIDGE, {"holds": "flag"})
                record.fields["may_shut_in"] = True
            terrains = {each.terrain for each in ground.rules.values()}
            encounters.add_encounters(job, number, record, tables.get(number, []), terrains)
            rims[number] = ground.rim
    add_joins(job, records, rims)


def import_maps(job: Job) -> None:
    records, tables = _add_records(job), encounters.read_tables(job)
    if records or tables:
        adventure.add_value(job, encounters.VERSION, {})
    for number in sorted(tables.keys() - records.keys()):
        encounters.keep_tables(job, number, tables[number])
    if not records:
        for base in ("metadata", "map_metadata", "map_connections", "town_map"):
            for file in dict.fromkeys(each.source.file for each in job.sections(base)):
                job.draft.note(Loss.DROPPED, Source(file), "with no maps, what a file says of maps is left out")
        return
    sections = metadata.by_number(job, "map_metadata")
    for number, section in sections.items():
        if number in records:
            metadata.add_metadata(job, records[number], section)
        else:
            job.draft.note(Loss.DROPPED, section.source, "metadata is of a map that is missing", section.name)
    first = _add_spots(job, records)
    _add_grounds(job, records, tables)
    metadata.add_regions(job, records, sections)
    adventure.make_adventure(job, first)
