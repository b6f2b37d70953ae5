"""Finds who sees the player, and has them come over."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, cast

import esper
from pydantic import Field

from tallgrass.grid.board import Board
from tallgrass.grid.paths import OPPOSITE, STEPS, distance
from tallgrass.model.entities import Component
from tallgrass.model.ids import Id, bare
from tallgrass.model.media.acting import Emote
from tallgrass.model.nodes import Node, node
from tallgrass.model.places import Facing, Tile
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.link.entities import Placement
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.story.conditions import holds
from tallgrass.story.context import ScriptContext
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.components import Appearance, Identity, Motion, Position
from tallgrass.world.interaction import show_emote, talk, walk, walk_to
from tallgrass.world.population import bodies
from tallgrass.world.prompts import Activity
from tallgrass.world.resources import CurrentMap, Player
from tallgrass.world.stage import Stage

ALERT_TICKS = 25


class Sight(Component):
    """When the player comes into view, it has its `talk`. A person first walks up, and afterwards walks back."""

    __shorthand__ = "reach"

    reach: Annotated[int, Field(ge=1, le=64)] = 4
    """How many tiles away it notices the player."""
    all_ways: bool = False
    """Whether it sees along all four directions."""
    until: StoryCondition | None = None
    """Once this holds, or its trainer is beaten, it no longer notices the player."""


@dataclass(slots=True)
class Watching:
    seeing: bool = False
    """Whether the player is in view. A watcher acts only when this turns true."""


def check_sight(_: Sight, placement: Placement) -> None:
    if placement.board and not any(placement.spec.variants("talk")):
        placement.fault("this sees the player, but has nothing to say", "Give it a 'talk'.")


def trainer_of(components: Mapping[str, Any]) -> Id | None:
    return components["talk"].trainer if "talk" in components else None


def watches_until(sight: Sight, trainer: Id | None) -> Node | None:
    tests = [sight.until.tree] if sight.until else []
    tests += [node("beat", trainer=trainer)] if trainer else []
    return node("any", tests=tuple(tests)) if tests else None


def seen_by(board: Board, context: ScriptContext, at: Position, sight: Sight, identity: Identity) -> dict[Tile, Facing]:
    """The tiles that a watcher sees, each with the direction in which it sees it."""
    context.entity = identity.spec.name
    is_done = (until := watches_until(sight, trainer_of(identity.components))) and holds(until, context)
    context.entity = None
    if is_done:
        return {}
    blocked, seen = bodies(), {}
    for way in STEPS if sight.all_ways else (at.facing,):
        for tile in board.in_sight(at.tile, way, sight.reach):
            seen[tile] = way
            if tile in blocked:
                break
    return seen


def _way_to(
    tile: Tile, board: Board, context: ScriptContext, at: Position, sight: Sight, identity: Identity
) -> Facing | None:
    if (tile.x != at.tile.x and tile.y != at.tile.y) or distance(tile, at.tile) > sight.reach:
        return None
    return seen_by(board, context, at, sight, identity).get(tile)


def restore_sight(here: CurrentMap, player: Player, context: ScriptContext) -> None:
    """After loading, marks watchers that see the player as having already reacted, as they had at the save."""
    for _, (at, sight, identity, watching) in esper.get_components(Position, Sight, Identity, Watching):
        watching.seeing = _way_to(player.position.tile, here.board, context, at, sight, identity) is not None


def _alert(stage: Stage, entity: int) -> Activity:
    """Shows the last pack's `alert` emote, with the theme's picture and the game's sound in place of its own."""
    setup, emotes = stage.content.setup, cast("Mapping[Id, Emote]", stage.content.records["emotes"])
    emote = next((emotes[full] for full in reversed(list(emotes)) if bare(full) == "alert"), None)
    if setup.theme.alert:
        emote = Emote(image=setup.theme.alert, seconds=ALERT_TICKS / TICKS_PER_SECOND)
    if emote:
        yield from show_emote(stage, entity, emote.model_copy(update={"sound": setup.sounds.get("alert", emote.sound)}))
    else:
        stage.sounds.append("alert")
        yield ALERT_TICKS


def confront(stage: Stage, entity: int, facing: Facing, gap: int) -> Activity:
    """A watcher walks up to the player, runs its script, and goes back, so that it never blocks the way."""
    position, identity, appearance = esper.try_components(entity, Position, Identity, Appearance)  # type: ignore[misc]
    post, usual = position.tile, position.facing
    position.facing = facing
    yield from _alert(stage, entity)
    yield from walk(entity, [facing] * gap if appearance.look or appearance.creature else ())
    stage.position.facing = OPPOSITE[facing]
    met_at = position.tile
    yield from talk(stage, entity)
    if esper.entity_exists(entity) and position.tile == met_at and (met_at != post or not identity.directed):
        yield from walk_to(stage, entity, post)
        position.facing = usual


def watch(here: CurrentMap, player: Player, activities: ActivityQueue, context: ScriptContext) -> None:
    if activities.waiting or player.moving:
        return
    x, y = tile = player.position.tile
    near = [
        each
        for each in esper.get_components(Position, Sight, Identity, Watching)
        if each[1][0].tile.x == x or each[1][0].tile.y == y or each[1][3].seeing
    ]
    for entity, (at, sight, identity, watching) in sorted(near, key=lambda each: each[0]):
        way = _way_to(tile, here.board, context, at, sight, identity)
        if way and esper.component_for_entity(entity, Motion).origin:
            continue
        noticed, watching.seeing = not watching.seeing, way is not None
        if way and noticed and (context.progress.can_battle() or not trainer_of(identity.components)):
            activities.add(confront, entity, way, distance(at.tile, tile) - 1)
            return
