"""Makes the progress that a scenario starts from."""

from collections.abc import Iterable

from tallgrass.model.ids import Id, bare
from tallgrass.model.places import Location, Tile
from tallgrass.model.problems import suggest
from tallgrass.model.rng import Rng
from tallgrass.model.specs import CreatureSpec
from tallgrass.model.values import stored_table
from tallgrass.packs.content import Content
from tallgrass.state.clock import HOUR
from tallgrass.state.creature import Creature
from tallgrass.state.progress import Progress
from tallgrass.state.specs import make_creature
from tallgrass.state.values import write_value
from tallgrass.tools.input_driver import Stuck
from tallgrass.tools.scenarios.records import Given, GivenMap


def find_name(content: Content, name: Id, names: Iterable[Id], noun: str) -> Id:
    """Which of a map's spots or entities a scenario means. Raises `Stuck`."""
    known = list(names)
    if not (found := content.scope.candidates(name, known)):
        raise Stuck(f"the map has no {noun} '{bare(name)}'. {suggest(bare(name), map(bare, known))}".strip())
    return found[0]


def find_tile(content: Content, map_id: Id, at: Tile | Id) -> Tile:
    """Raises `Stuck`."""
    spots = content.boards[map_id].spots
    return at if isinstance(at, Tile) else spots[find_name(content, at, spots, "spot")]


def _location(content: Content, given: Given) -> Location:
    map_id = given.map or content.start.map
    if given.at is not None:
        return Location(map_id, find_tile(content, map_id, given.at), given.facing)
    first_spot = next(iter(content.boards[map_id].spots.values()), Tile(0, 0))
    return Location(map_id, content.start.tile if map_id == content.start.map else first_spot, given.facing)


def _set_map_values(content: Content, progress: Progress, map_id: Id, given: GivenMap) -> None:
    for full, literal in given.values.items():
        write_value(content, progress.map_flags.setdefault(map_id, {}), full, literal.stored)
    for name, values in given.entities.items():
        entity = find_name(content, name, content.entities[map_id], "entity")
        # Stored even if they equal the declared start, since the entity may have a start of its own.
        progress.entity_flags.setdefault(map_id, {}).setdefault(entity, {}).update(stored_table(values))


def _set_values(content: Content, progress: Progress, given: Given) -> None:
    here = progress.location.map
    for full, literal in given.values.items():
        scope = content.values[full].of
        table = progress.map_flags.setdefault(here, {}) if scope == "map" else progress.flags
        write_value(content, progress.settings if scope == "setting" else table, full, literal.stored)
    for map_id, values in (*given.maps.items(), (here, GivenMap.model_construct(entities=given.entities))):
        _set_map_values(content, progress, map_id, values)


def starting_progress(content: Content, given: Given, rng: Rng) -> Progress:
    """Raises `Stuck`."""
    start, rules = content.opening, content.rules
    progress = Progress(
        start.name, _location(content, given), content.start, start.money if given.money is None else given.money,
        bag=dict(given.bag), flags={name: value for name, value in given.flags.items() if value},
        badges=set(given.badges), beaten=set(given.beaten), clock=given.hour * HOUR, adventure=f"{given.seed}:0",
    )  # fmt: skip

    def team(specs: Iterable[CreatureSpec]) -> list[Creature]:
        fitted = (spec.model_copy(update={"moves": spec.moves[: rules.move_slots]}) for spec in specs)
        return [progress.adopt(make_creature(content, spec, rng, repeatable=True)) for spec in fitted]

    _set_values(content, progress, given)
    progress.party, progress.storage = team(given.party[: rules.party_size]), team(given.storage)
    progress.stashes = {full: team(specs) for full, specs in given.stashes.items() if specs}
    return progress
