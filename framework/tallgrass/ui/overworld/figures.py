"""Draws one person, creature or thing on the map. Distances are for 16-pixel tiles; `Canvas.zoom` scales them."""

from collections.abc import Container
from math import floor

from tallgrass.grid.autotile import shape_index
from tallgrass.grid.edge_sheets import edge_region
from tallgrass.grid.painting import Region
from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id
from tallgrass.model.media.art import Terrain
from tallgrass.model.media.walkers import Sheet, creature_sheet, margins
from tallgrass.packs.content import Content
from tallgrass.state.looks import pictures_of
from tallgrass.ui.toolkit.canvas import Canvas, GroundView
from tallgrass.ui.toolkit.fitting import FEET, fitted
from tallgrass.ui.toolkit.ground import TERRAIN_FRAME_MS
from tallgrass.world.world import Actor

JUMP = 10
SADDLE = 4
"""How far a ride raises whoever sits on it."""
_INSET = 2
"""From a tile's bottom edge up to the feet of whoever stands on it."""
_ABOVE_TILE = 8
"""How far a creature or a thing is taken to rise above its tile."""
_LARGEST_ICON = 2
"""In tiles, for a creature that has no `walk`."""


def draw_shadow(canvas: Canvas, terrain: Terrain, x: int, y: int) -> None:
    if shadow := terrain.shadow:
        canvas.map_picture(shadow, x, y - _lift(canvas, terrain, shadow), anchor=0.5)


def _lift(canvas: Canvas, terrain: Terrain, picture: Picture) -> int:
    """It is given in the pixels of the terrain's sprites, if it has any."""
    return round(terrain.lift * canvas.scale_of(terrain.sprites[0] if terrain.sprites else picture))


def draw_prop(canvas: Canvas, terrain: Terrain, sprite: Picture, x: int, y: int, milliseconds: int) -> None:
    width, frame = sprite.size[0] // terrain.frames, milliseconds // TERRAIN_FRAME_MS % terrain.frames
    region = (frame * width, 0, width, sprite.size[1]) if terrain.frames > 1 else None
    canvas.map_picture(sprite, x, y - _lift(canvas, terrain, sprite), region)


def tiles_of(actor: Actor) -> list[tuple[float, float]]:
    return [(actor.x + dx, actor.y + dy) for dy in range(actor.size[1]) for dx in range(actor.size[0])]


def draw_thing(
    canvas: Canvas, view: GroundView, actor: Actor, full: Id, laid: Container[tuple[Id, float, float]]
) -> None:
    """Draws an entity whose picture is a terrain. Edges join those of the entities beside it, which `laid` has."""
    prop, (width, height) = view.ground.as_shown(full, round(actor.x), round(actor.y)), actor.size
    side = canvas.tile_size
    x, feet = round((actor.x + width / 2) * side) - view.left, round((actor.y + height) * side) - view.top
    draw_shadow(canvas, prop, x, feet)
    if prop.sprites:
        draw_prop(canvas, prop, prop.sprites[0], x, feet, view.milliseconds)
        return
    for column, row in tiles_of(actor):
        x, feet = round((column + 0.5) * side) - view.left, round((row + 1) * side) - view.top
        if tiles := prop.tiles:
            canvas.map_picture(tiles, x, feet - _lift(canvas, prop, tiles), (0, 0, tiles.tile_size, tiles.tile_size))
        if edges := prop.edges:
            shape = shape_index(lambda dx, dy: (full, column + dx, row + dy) in laid)  # noqa: B023
            canvas.map_picture(edges, x, feet - _lift(canvas, prop, edges), edge_region(edges, shape))


def head_height(canvas: Canvas, content: Content, actor: Actor) -> int:
    """The pixels from the bottom of an actor's tile to the top of their head, for what is shown over it."""
    if actor.appearance.creature or not actor.appearance.look:
        return canvas.tile_size + round(_ABOVE_TILE * canvas.zoom)
    look = content.looks[actor.appearance.look]
    tall = look.sheet.frame("down")[3] - sum(margins(look.sheet)) + look.lift
    return round(_INSET * canvas.zoom + tall * canvas.scale_of(look.image))


def _stand(canvas: Canvas, picture: Picture, region: Region, x: int, feet: int, beneath: int) -> None:
    """Draws a frame that has `beneath` empty rows under its feet."""
    canvas.map_picture(picture, x, feet + round(beneath * canvas.scale_of(picture)), region)


def _draw_creature(canvas: Canvas, content: Content, actor: Actor, x: int, feet: int, ticks: int) -> None:
    assert actor.appearance.creature
    pictures, share = pictures_of(content, actor.appearance.creature), actor.stride % 1
    sheet = creature_sheet(pictures.walk) if pictures.walk else None
    if sheet and sheet.columns > 1:
        _stand(canvas, sheet.picture, sheet.frame(actor.facing, _beat(actor)), x, feet, margins(sheet)[1])
        return
    hop = 12 * share * (1 - share) if share else (ticks // 20 + round(actor.x + actor.y)) % 2
    feet -= round(hop * canvas.zoom)
    if sheet:
        _stand(canvas, sheet.picture, sheet.frame(actor.facing), x, feet, FEET)
    elif icon := pictures.icon or pictures.sprite or canvas.theme.stand_in:
        shown, scale = fitted(icon, _LARGEST_ICON * icon.tile_size), canvas.scale_of(icon)
        mirrored = actor.facing in ("right", "up")
        canvas.picture(shown.at(canvas.milliseconds), x, feet + shown.below * scale, scale=scale, mirrored=mirrored)


def _beat(actor: Actor) -> int:
    step, share = divmod(actor.stride, 1)
    return 1 + 2 * (int(step) % 2) if 0 < share < 0.6 else 0


def _draw_person(canvas: Canvas, content: Content, actor: Actor, x: int, feet: int, mount: Picture | None) -> None:
    assert actor.appearance.look
    look, beat = content.looks[actor.appearance.look], _beat(actor)
    if mount:
        canvas.map_picture(mount, x, feet + round(_INSET * canvas.zoom), Sheet(mount, 1).frame(actor.facing))
        beat, feet = 0, feet - round((SADDLE + bool(beat)) * canvas.zoom)
    sheet = look.sheet
    _stand(canvas, look.image, sheet.frame(actor.facing, beat), x, feet, margins(sheet)[1] - look.lift)


def draw_actor(canvas: Canvas, content: Content, view: GroundView, actor: Actor, ticks: int) -> None:
    look, creature = actor.appearance.look, actor.appearance.creature
    if not (look or creature):
        return
    ground, side, zoom = view.ground, canvas.tile_size, canvas.zoom
    x, feet = round((actor.x + 0.5) * side) - view.left, round((actor.y + 1) * side) - round(_INSET * zoom) - view.top
    if not (ride := ground.terrain(round(actor.x), round(actor.y)).ride):
        canvas.map_picture(canvas.theme.shadow, x, feet - round(zoom), anchor=0.5)
    elif not creature:
        canvas.map_picture(ride, x, feet + round((4 + ticks // 25 % 2) * zoom))
    feet -= round(JUMP * actor.height * zoom)
    if creature:
        _draw_creature(canvas, content, actor, x, feet, ticks)
    else:
        _draw_person(canvas, content, actor, x, feet, None if ride else actor.appearance.ride)
    row = round(actor.y)
    for column in {floor(actor.x), floor(actor.x + 0.99)} if abs(actor.y - row) < 0.3 else ():
        canvas.map_picture(
            ground.terrain(column, row).cover, (column + 0.5) * side - view.left, (row + 1) * side - view.top
        )
