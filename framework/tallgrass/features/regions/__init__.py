"""The region map, and fast travel."""

from collections.abc import Iterator

from tallgrass.model.ids import Id
from tallgrass.model.problems import Problem
from tallgrass.model.regions import LARGEST_REGION, Region
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content
from tallgrass.plugins.plugin import Plugin


def _position_faults(content: Content, full: Id, region: Region) -> Iterator[Problem]:
    width, height = region.picture.size if region.picture else (LARGEST_REGION, LARGEST_REGION)
    taken: dict[tuple[int, int], Id] = {}
    for map_id, at in ((map_id, place.at) for map_id, place in region.places.items() if place.at):
        where = place_of(content, "regions", full, "places", map_id, "at")
        if at[0] >= width or at[1] >= height:
            yield Problem("bad-record", where, f"{list(at)} is outside the region's picture, which is {width}×{height}")
        elif (other := taken.setdefault(at, map_id)) != map_id:
            message = f"'{content.short(other)}' is at {list(at)} too"
            yield Problem(
                "bad-record", where, message, "To make them one place, list one under the other's 'includes'."
            )


def check_regions(content: Content) -> Iterator[Problem]:
    listed: dict[Id, Id] = {}
    for full, region in content.records["regions"].items():
        yield from _position_faults(content, full, region)
        for map_id, place in region.places.items():
            for each in (map_id, *place.includes):
                if each in listed:
                    yield Problem(
                        "bad-record",
                        place_of(content, "regions", full, "places", map_id),
                        f"the map '{content.short(each)}' is already in the region '{content.short(listed[each])}'",
                    )
                listed[each] = full


def build(plugin: Plugin) -> None:
    plugin.kind("regions", Region)
    plugin.validator(check_regions)
    plugin.menu("travel", "tallgrass.features.regions.menu:menu_entry")
