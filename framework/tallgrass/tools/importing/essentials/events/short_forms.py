"""Writes doors as warps, item balls as pick-ups, and plain trainers with no script."""

import re

from tallgrass.grid.paths import STEPS
from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.essentials.events import shapes
from tallgrass.tools.importing.essentials.events.blocks import Code, acting
from tallgrass.tools.importing.essentials.events.guessing import is_blocking
from tallgrass.tools.importing.essentials.events.pictures import picture_of
from tallgrass.tools.importing.essentials.events.ruby import Unknown
from tallgrass.tools.importing.essentials.events.shapes import EVENT_TOUCH
from tallgrass.tools.importing.essentials.events.site import Live, Site
from tallgrass.tools.importing.essentials.events.writer import Writer
from tallgrass.tools.importing.essentials.maps import is_passable
from tallgrass.tools.importing.notes import Loss


def _destination(site: Site, writer: Writer, door: shapes.Door) -> tuple[str, str]:
    """A player who would be walked out of the door at the other end arrives outside it. Raises `Unknown`."""
    story, (place, x, y, is_plain) = site.story, door
    for other in (each for each in story.events.get(place, {}).values() if (each.x, each.y) == (x, y)):
        ways = next(filter(None, (shapes.exit_steps(story, *each) for each in other.pages)), [])
        outside = x + sum(STEPS[way][0] for way in ways), y + sum(STEPS[way][1] for way in ways)
        if story.contains(place, *outside) and is_passable(story.job, place, *outside):
            x, y = outside
    if not is_plain:
        writer.approximate("a door or a stairway is passed with a plain fade")
        story.lose(Loss.APPROXIMATED, *(each for each in writer.steps if each.code not in shapes.PLAIN_PASSAGE))
    return story.spot(place, x, y)


def as_door(site: Site, live: list[Live]) -> bool:
    if len(live) != 1 or live[0][2] != "true" or not (door := shapes.door_of(live[0][1], live[0][0].steps)):
        return False
    writer, page, _ = live[0]
    try:
        to, spot = _destination(site, writer, door)
    except Unknown as error:
        site.lose_page(writer, "a door leads nowhere", str(error))
        return True
    taken = [each["at"] for each in site.record.fields.get("warps", {}).values()]
    for index, tile in enumerate(each for each in map(list, site.tiles) if each not in taken):
        site.put("warps", site.event.name + f"_{index + 1}" * bool(index), {"at": tile, "to": to, "spot": spot})
    if picture := picture_of(writer, page, site.event.map, may_walk=False):
        site.put("entities", site.event.name, {"at": site.at, "picture": picture})
    return True


def as_pickup(site: Site) -> bool:
    writer, page = site.writer(0), site.event.pages[0][0]
    if site.size != [1, 1] or not (fields := shapes.pickup_of(writer, site.event)):
        return False
    theme = site.story.draft.records["game"][ONLY].fields.setdefault("theme", {})
    if not (page.graphic.character_name or page.graphic.tile_id):
        fields["hidden"] = True
    else:
        is_ball = "ball" in page.graphic.character_name.lower() and not page.through and site.is_open
        terrain = is_ball and (picture_of(writer, page, site.event.map) or {}).get("terrain")
        if not terrain or theme.setdefault("pickup", terrain) != terrain:
            return False
    site.put("pickups", site.event.name, {"at": site.at, **fields})
    return True


def as_trainer(site: Site) -> bool:
    event, writer = site.event, site.writer(0)
    (first, _), (last, _) = event.pages[0], event.pages[-1]
    if not site.is_open or not is_blocking(first):
        return False
    if (
        first.trigger > EVENT_TOUCH
        or last.trigger
        or first.graphic != last.graphic
        or first.move_type
        or last.move_type
    ):
        return False
    if not (found := shapes.trainer_of(writer, event)) or any(
        each.code != Code.TEXT for each in acting(event.pages[1][1])
    ):
        return False
    before, after = shapes.dialogue_of(writer, found[1]), shapes.dialogue_of(site.writer(1), event.pages[1][1])
    if before is None or after is None or not (picture := picture_of(writer, first, event.map)):
        return False
    if intro := next((each for each in writer.steps if "pbTrainerIntro" in each.ruby), None):
        writer.step = intro
        writer.approximate("no music plays before a trainer's battle")
    fields = {"at": site.at, **site.facing(first), "picture": picture, "body": True}
    fields["talk"] = {"trainer": found[0], "dialogue": before}
    if first.trigger == EVENT_TOUCH and (reach := re.search(r"(?i)(?:trainer|sight)\(([1-9]\d?)\)", event.title)):
        fields["sight"] = {"reach": min(int(reach[1]), 64), "until": f"beat {found[0]}"}
    fields["states"] = {"beaten": {"when": f"beat {found[0]}", "talk": {"trainer": None, "dialogue": after}}}
    site.put("entities", event.name, fields)
    return True
