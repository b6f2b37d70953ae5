"""Scripted walks and emotes, and the player's use of an entity."""

from collections.abc import Callable, Container, Iterable
from functools import partial

import esper

from tallgrass.grid.paths import OPPOSITE, route
from tallgrass.model.entities import Body, area
from tallgrass.model.ids import Id
from tallgrass.model.media.acting import Emote
from tallgrass.model.media.sound import PlaySound
from tallgrass.model.places import Facing, Tile
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.story.conditions import holds
from tallgrass.world.components import Appearance, Emoting, Identity, Motion, Position
from tallgrass.world.events import call_listeners, raise_event
from tallgrass.world.population import bodies
from tallgrass.world.prompts import Activity
from tallgrass.world.resources import CurrentMap, Player
from tallgrass.world.scripting import run_script
from tallgrass.world.stage import Stage

BRISK_TICKS = 10


def walk(entity: int, ways: Iterable[Facing]) -> Activity:
    """Walks an entity through these steps. A blocked step only turns it. A body of several tiles stays put."""
    if (identity := esper.try_component(entity, Identity)) and identity.spec.size != (1, 1):
        return
    motion = esper.component_for_entity(entity, Motion)
    usual, motion.pace, motion.carried = motion.pace, BRISK_TICKS, None
    yield lambda: not motion.origin
    for motion.wish in ways:
        yield lambda: not (motion.wish or motion.origin) or not esper.entity_exists(entity)
    motion.pace = usual


def open_to(stage: Stage, entity: int, taken: Container[Tile]) -> Callable[[Tile], bool]:
    """Whether a script may route an entity through a tile."""
    board, bag, is_player = stage.board, stage.progress.bag, entity == stage.player
    return lambda tile: tile not in taken and (board.walkable(tile, bag) if is_player else not board.solid(tile))


def show_emote(stage: Stage, entity: int, emote: Emote) -> Activity:
    if not esper.entity_exists(entity):
        return
    appearance = esper.component_for_entity(entity, Appearance)
    appearance.emoting = Emoting(emote, stage.progress.ticks)
    stage.sounds.extend([PlaySound(emote.sound)] if emote.sound else ())
    yield round(emote.seconds * TICKS_PER_SECOND)
    appearance.emoting = None


def walk_to(stage: Stage, entity: int, goal: Tile) -> Activity:
    """Walks an entity to `goal`. It stays where it is if there is no path."""
    passable = open_to(stage, entity, bodies(but=entity))
    start = esper.component_for_entity(entity, Position).tile
    yield from walk(entity, route(start, goal, passable, walled=stage.board.is_walled) or ())


def talk(stage: Stage, entity: int) -> Activity:
    """Runs an entity's script, with the entity turned to the player meanwhile."""
    if not esper.entity_exists(entity):
        return
    position, identity, motion = esper.try_components(entity, Position, Identity, Motion)  # type: ignore[misc]
    yield lambda: not motion.origin
    spec = identity.spec
    yield from call_listeners(stage, "before_talk", stage.about(entity=spec.name))
    usual, position.facing, identity.directed = position.facing, OPPOSITE[stage.position.facing], False
    yield from run_script(stage, spec.script, stage.about(entity=spec.name)) if spec.script else ()
    position.facing = position.facing if identity.directed else usual
    yield from raise_event(stage, "talk", entity=spec.name)


def faced_entity(here: CurrentMap, player: Player) -> int | None:
    """What the player would use: the faced tile before their own, and a solid thing before a sign or a hidden item."""
    tiles = [here.board.faced(player.position.tile, player.position.facing), player.position.tile]
    found = {
        entity: (tiles.index(tile), not esper.has_component(entity, Body), entity)
        for entity, (at, identity, appearance) in esper.get_components(Position, Identity, Appearance)
        if identity.spec.script and entity != player.entity and not appearance.hidden
        for tile in area(at.tile, identity.spec.size)
        if tile in tiles
    }
    return min(found, key=found.__getitem__, default=None)


def run_for_entity(stage: Stage, script: Id, entity: Id, visitor: Id | None = None) -> Activity:
    yield from run_script(stage, stage.content.scripts[script], stage.about(entity=entity, visitor=visitor))


def use_on_faced(stage: Stage, item: Id) -> Callable[[], Activity] | None:
    """What using an item from the bag on the entity ahead would run, if anything."""
    with stage.entities:
        if (entity := faced_entity(stage.map, stage.get(Player))) is None:
            return None
        identity = stage.population.identity(entity)
    context, types = stage.about(entity=identity.spec.name, item=item), stage.content.registry.components
    for name, component in identity.components.items():
        ways = with_item(component, item, stage.content, identity.spec) if (with_item := types[name].with_item) else []
        if script := next((script for condition, script in ways if holds(condition, context)), None):
            return partial(run_script, stage, script, context)
    return None
