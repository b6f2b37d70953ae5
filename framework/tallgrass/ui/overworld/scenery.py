"""Draws a map and everyone on it."""

from collections.abc import Container, Sequence
from math import floor, inf

from tallgrass.grid.autotile import shape_index
from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id
from tallgrass.model.media.art import Terrain
from tallgrass.packs.content import Content
from tallgrass.state.looks import pictures_of
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas, GroundView
from tallgrass.ui.toolkit.ground import TERRAIN_FRAME_MS, Ground, Standing
from tallgrass.world.world import Actor

_LOOK_ROWS = ("down", "left", "right", "up")
OVERHANG = 128
"""How far beyond the screen an object's feet can be while some of it shows."""
JUMP = 10
SADDLE = 4
"""How many pixels a ride raises whoever sits on it."""
NIGHT = 0.4
"""The opacity of the darkness at night."""


def _depth(content: Content, actor: Actor) -> float:
    """What is flat lies under everything. On one tile, the player is in front."""
    prop = content.terrains.get(actor.appearance.prop or "")
    return (
        -inf
        if prop and not prop.sprites
        else (actor.y + actor.size[1]) * content.setup.tile_size + 0.5 + 0.1 * actor.is_player
    )


def draw_scenery(
    canvas: Canvas, content: Content, ground: Ground, actors: Sequence[Actor], ticks: int, corner: tuple[int, int]
) -> None:
    """`actors`, and the pixel at the screen's top left `corner`, are in the coordinates of the ground's area."""
    left, top = corner
    view = GroundView(ground, left, top, ticks * 1000 // TICKS_PER_SECOND)
    canvas.items.append(view)
    side = canvas.tile_size
    bounds = (left - OVERHANG, top - side, left + canvas.width + OVERHANG, top + canvas.height + OVERHANG)
    objects = list(ground.standing(*bounds))
    seen = [
        actor
        for actor in actors
        if bounds[0] - (actor.size[0] - 1) * side <= actor.x * side <= bounds[2]
        and bounds[1] - (actor.size[1] - 1) * side <= (actor.y + 1) * side <= bounds[3]
    ]
    laid = {(prop, *tile) for actor in seen if (prop := actor.appearance.prop) for tile in _tiles_of(actor)}
    for each in objects:
        canvas.picture(each.terrain.shadow, each.x - left, each.y - each.terrain.lift - top, anchor=0.5)
    # Someone in a doorway is level with the house, and must be in front of it.
    depths: list[tuple[float, Standing | Actor]] = [(each.y, each) for each in objects]
    depths += [(_depth(content, actor), actor) for actor in seen]
    for _, thing in sorted(depths, key=lambda pair: pair[0]):
        if isinstance(thing, Standing):
            _draw_prop(
                canvas, thing.terrain, thing.sprite, thing.x - left, thing.y - top, view.milliseconds + 37 * thing.x
            )
        else:
            if (prop := thing.appearance.prop) and prop in content.terrains:
                _draw_thing(canvas, ground, thing, prop, laid, view)
            _draw_actor(canvas, content, ground, thing, left, top, ticks)
    if ground.is_painted:
        canvas.items.append(view._replace(above=True))


def _draw_prop(canvas: Canvas, terrain: Terrain, sprite: Picture, x: int, y: int, milliseconds: int) -> None:
    width, frame = sprite.image.width // terrain.frames, milliseconds // TERRAIN_FRAME_MS % terrain.frames
    canvas.picture(
        sprite, x, y - terrain.lift, (frame * width, 0, width, sprite.image.height) if terrain.frames > 1 else None
    )


def _tiles_of(actor: Actor) -> list[tuple[float, float]]:
    return [(actor.x + dx, actor.y + dy) for dy in range(actor.size[1]) for dx in range(actor.size[0])]


def _draw_thing(
    canvas: Canvas, ground: Ground, actor: Actor, full: Id, laid: Container[tuple[Id, float, float]], view: GroundView
) -> None:
    """Draws an entity whose picture is a terrain. Edges join those of the entities beside it, which `laid` has."""
    prop, (width, height) = ground.as_shown(full, round(actor.x), round(actor.y)), actor.size
    side = canvas.tile_size
    x, feet = round((actor.x + width / 2) * side) - view.left, round((actor.y + height) * side) - view.top
    canvas.picture(prop.shadow, x, feet - prop.lift, anchor=0.5)
    if prop.sprites:
        _draw_prop(canvas, prop, prop.sprites[0], x, feet, view.milliseconds)
        return
    for column, row in _tiles_of(actor):
        x, feet = round((column + 0.5) * side) - view.left, round((row + 1) * side) - view.top - prop.lift
        canvas.picture(prop.tiles, x, feet, (0, 0, side, side))
        if prop.edges:
            shape = shape_index(lambda dx, dy: (full, column + dx, row + dy) in laid)  # noqa: B023
            canvas.picture(prop.edges, x, feet, (shape * side, 0, side, side))


def _draw_actor(
    canvas: Canvas, content: Content, ground: Ground, actor: Actor, left: int, top: int, ticks: int
) -> None:
    side = canvas.tile_size
    x, feet = round((actor.x + 0.5) * side) - left, round((actor.y + 1) * side) - 2 - top
    look, creature = actor.appearance.look, actor.appearance.creature
    if not (look or creature):
        return
    if not (ride := ground.terrain(round(actor.x), round(actor.y)).ride):
        canvas.picture(canvas.theme.shadow, x, feet - 1, anchor=0.5)
    elif not creature:
        canvas.picture(ride, x, feet + 4 + ticks // 25 % 2)
    feet -= round(JUMP * actor.height)
    step, share = divmod(actor.stride, 1)
    if creature:
        hop = round(12 * share * (1 - share)) if share else (ticks // 20 + round(actor.x + actor.y)) % 2
        if walk := pictures_of(content, creature).walk:
            width, height = walk.image.width, walk.image.height // 4
            canvas.picture(
                walk, x, feet + widgets.FEET - hop, (0, _LOOK_ROWS.index(actor.facing) * height, width, height)
            )
        else:
            widgets.icon(canvas, content, creature, x, feet - hop, mirrored=actor.facing in ("right", "up"))
    elif look:
        sheet = content.looks[look].image
        width, height = sheet.image.width // 4, sheet.image.height // 4
        frame = 1 + 2 * (int(step) % 2) if 0 < share < 0.6 else 0
        if (mount := actor.appearance.ride) and not ride:
            wide, tall = mount.image.width, mount.image.height // 4
            canvas.picture(mount, x, feet + 2, (0, _LOOK_ROWS.index(actor.facing) * tall, wide, tall))
            frame, feet = 0, feet - SADDLE - bool(frame)
        canvas.picture(sheet, x, feet, (frame * width, _LOOK_ROWS.index(actor.facing) * height, width, height))
    row = round(actor.y)
    for column in {floor(actor.x), floor(actor.x + 0.99)} if abs(actor.y - row) < 0.3 else ():
        canvas.picture(ground.terrain(column, row).cover, (column + 0.5) * side - left, (row + 1) * side - top)
