"""What the player knows of the region map: where they have been, where quests lead, and where creatures live."""

from collections.abc import Iterable, Iterator, Mapping
from pkgutil import resolve_name
from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.places import Encounter, Tile
from tallgrass.model.regions import RegionPlace
from tallgrass.model.scripts import Constant, Variable
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.content import Content
from tallgrass.state.values import name_of_value
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.ui.atlas.layout import atlas_of

_RARITIES = ((0.25, "habitat_common"), (0.1, "habitat_uncommon"), (0, "habitat_rare"))
_TIMES = {"night": "at_night", "not night": "by_day", "day": "by_day"}


class Goal(NamedTuple):
    """A mark that a feature puts on the region map."""

    map: Id
    name: str
    text: str
    main: bool


class Habitat(NamedTuple):
    map: Id
    encounter: Encounter
    share: float
    """Of the weights of those in its table that have no condition, or the same one."""
    way: str = ""
    """The name of the map's value that holds the table, such as one for fishing. Empty for the map's own."""


def has_region_map(story: ScriptContext) -> bool:
    content = story.content
    if "travel" not in content.setup.menu:
        return False
    return bool(landings_of(story)) or (len(atlas_of(content).places) > 1 and bool(known_places(story)))


def as_written(content: Content, place: Id) -> RegionPlace:
    region = content.records["regions"].get(atlas_of(content).places[place].region)
    return region.places.get(place, RegionPlace()) if region else RegionPlace()


def known_places(story: ScriptContext) -> list[Id]:
    def is_told(full: Id) -> bool:
        return (known := as_written(story.content, full).known) is not None and allows(known, story)

    places, visited = atlas_of(story.content).places, story.progress.visited
    return [full for full, place in places.items() if not visited.isdisjoint(place.maps) or is_told(full)]


def landings_of(story: ScriptContext) -> dict[Id, Tile]:
    """The maps that the player can travel to, from a map that allows it."""
    progress = story.progress
    return {
        full: board.landing
        for full, board in story.content.boards.items()
        if board.landing and full in progress.visited and full != progress.location.map
    }


def goals_of(story: ScriptContext) -> list[Goal]:
    """The main ones first."""
    goals = (goal for source in story.content.registry.map_goals for goal in resolve_name(source)(story))
    return sorted((each for each in goals if each.map in atlas_of(story.content).hosts), key=lambda each: not each.main)


def _tables_of(content: Content, full: Id) -> Iterator[tuple[str, Mapping[Id, Encounter]]]:
    """A map's own encounters, and those of each table that it names in its `values`, with that value's name.

    A value's `start` does not count, since it also holds for maps that offer no way to draw from it.
    """
    record = content.maps[full]
    yield "", record.encounters
    for value, literal in record.values.items():
        if content.values[value].holds == "encounter_tables" and literal.stored:
            yield name_of_value(content, value), content.records["encounter_tables"][str(literal.stored)].encounters


def residents(content: Content, maps: Iterable[Id]) -> list[Id]:
    return list(dict.fromkeys(species for full in maps for _, table in _tables_of(content, full) for species in table))


def is_in_a_table(content: Content, species: Id) -> bool:
    return any(species in each.encounters for each in content.records.get("encounter_tables", {}).values())


def _share(encounter: Encounter, table: Iterable[Encounter]) -> float:
    same = encounter.when and encounter.when.tree
    return encounter.weight / sum(each.weight for each in table if not each.when or each.when.tree == same)


def habitats_of(content: Content, species: Id) -> list[Habitat]:
    return [
        Habitat(full, found, _share(found, table.values()), way)
        for full in content.maps
        for way, table in _tables_of(content, full)
        if (found := table.get(species))
    ]


def when_label(content: Content, when: StoryCondition | None) -> str:
    """A hint at a condition that gives no plot away. A value with a `name` is no secret, so its option is told."""
    if not when:
        return ""
    match when.tree:
        case Node("compare", {"left": Variable(name=full), "sign": "==", "right": Constant(option)}):
            if (value := content.values.get(full)) and value.name and option in value.options:
                return content.message("while_option", value=value.name, option=value.options[option].name)
    return content.message(_TIMES.get(" ".join(when.text.lower().split()), "at_times"))


def habitat_label(content: Content, habitat: Habitat) -> str:
    least, most = habitat.encounter.levels
    levels = content.message("level", level=least if least == most else f"{least}–{most}")
    rarity = content.message(next(name for share, name in _RARITIES if habitat.share >= share))
    return " · ".join(filter(None, (habitat.way, levels, rarity, when_label(content, habitat.encounter.when))))
