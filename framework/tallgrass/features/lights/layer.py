"""Draws the darkness of the maps in view, and their lights."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache

import esper

from tallgrass.features.lights.records import LARGEST_OFFSET, LARGEST_RADIUS, Light
from tallgrass.features.lights.scenery import LitScenery
from tallgrass.features.lights.veil import Lamp, Shade, Shades, paint_veil
from tallgrass.grid.joins import Area, Rect
from tallgrass.model.fields import Rgb
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.state import clock
from tallgrass.ui.overworld.layers import MapView
from tallgrass.ui.overworld.minimap import is_too_dark
from tallgrass.ui.overworld.scenery import NIGHT
from tallgrass.ui.toolkit.canvas import Canvas, Veil
from tallgrass.world.components import Motion, Position
from tallgrass.world.stage import Stage

CAVE = 0.15
"""The opacity of the darkness in any cave."""
FLICKER_TICKS = 7
MOST_LAMPS = 64
"""In view at once. The nearest to the middle of the screen are drawn."""
OWN_LIGHT = Light(radius=Fraction(3, 2))
"""Shows a player who has no light on a dark map, so that they can feel their way out."""
_CLEAR: Shade = (0, 0, 0, 0)


def _coats(stage: Stage, map_id: Id, ink: Rgb) -> list[tuple[Rgb, float]]:
    """What lies over a map, as colours with their opacities, lowest first."""
    content, record, coats = stage.content, stage.neighbours.record(map_id), []
    if record.style == "cave":
        coats.append((ink, CAVE))
    elif content.boards[map_id].under_sky and content.setup.clock:
        coats.append((content.setup.clock.night_light, NIGHT * clock.darkness(content, stage.progress)))
    if record.darkness:
        coats.append((record.shade or (ink[0] // 3, ink[1] // 3, ink[2] // 3), float(record.darkness)))
    return coats


def _mixed(coats: list[tuple[Rgb, float]]) -> Shade:
    mixed = [0.0] * 4
    for colour, opacity in coats:
        mixed = [old + (new - old) * opacity for old, new in zip(mixed, (*colour, 255), strict=True)]
    return round(mixed[0]), round(mixed[1]), round(mixed[2]), round(mixed[3])


@lru_cache(maxsize=2)
def _maps_by_tile(area: Area, part: Rect) -> list[Id]:
    return [area.map_at(x, y) for y in range(part.top, part.bottom) for x in range(part.left, part.right)]


def _shades(stage: Stage, view: MapView, part: Rect, ink: Rgb) -> Shades:
    """Each map keeps its own darkness, so that nothing changes as the player crosses a join."""
    board = stage.board
    names = _maps_by_tile(board.area, part.moved(*board.place[:2])) if board.joins else [stage.map.id]
    by_map = {name: _mixed(_coats(stage, name, ink)) for name in set(names)}
    if len(set(by_map.values())) == 1:
        return Shades((by_map[names[0]],))
    side = stage.content.setup.tile_size
    corner = part.left * side - view.left, part.top * side - view.top
    return Shades(tuple(map(by_map.__getitem__, names)), part.right - part.left, *corner, side)


def _carried(stage: Stage, part: Rect, now: float) -> Iterator[tuple[float, float, Light]]:
    if is_too_dark(stage.neighbours.record(stage.map.id)) and not esper.has_component(stage.player, Light):
        yield *stage.motion.place(stage.position, now), OWN_LIGHT
    if "light" not in stage.content.components_used:
        return
    near = part.grown(LARGEST_RADIUS + LARGEST_OFFSET)
    found = [each for each in esper.get_components(Position, Motion, Light) if near.contains(*each[1][0].tile)]
    for _, (position, motion, light) in sorted(found, key=lambda each: each[0]):
        yield *motion.place(position, now), light
    for x, y, figure in stage.neighbours.figures_within(near):
        if "light" in figure.components:
            yield x, y, figure.components["light"]


def _lamps(canvas: Canvas, view: MapView, lights: Iterable[tuple[float, float, Light]]) -> tuple[Lamp, ...]:
    place, side, lamps = view.world.stage.board.place, canvas.tile_size, []
    flicker = 0 if view.ui.settings.reduced_motion else view.ui.ticks // FLICKER_TICKS * 7919
    for x, y, light in lights:
        radius, (right, lower) = light.radius.numerator * side // light.radius.denominator, light.offset
        across, down = round((x + right + 0.5) * side) - view.left, round((y + lower + 0.5) * side) - view.top
        if -radius < across < canvas.width + radius and -radius < down < canvas.height + radius:
            if light.flickers:
                radius -= Rng(flicker + round(x + place.left) * 31 + round(y + place.top) * 977).below(3)
            lamps.append(Lamp(across, down, radius, light.colour))
    if len(lamps) > MOST_LAMPS:
        lamps.sort(key=lambda lamp: abs(2 * lamp.x - canvas.width) + abs(2 * lamp.y - canvas.height))
    return tuple(lamps[:MOST_LAMPS])


def draw_darkness(canvas: Canvas, view: MapView) -> None:
    stage, part = view.world.stage, view.tiles(canvas).grown(1)
    shades = _shades(stage, view, part, canvas.theme.ink)
    if shades.cells == (_CLEAR,):
        return
    scenery = LitScenery(canvas, view)
    lamps, parts = _lamps(canvas, view, (*scenery.lights(), *_carried(stage, part, view.now))), scenery.parts()
    if lamps or parts or len(shades.cells) > 1:
        canvas.items.append(Veil(paint_veil((canvas.width, canvas.height), shades, lamps, parts)))
    else:
        canvas.wash(_coats(stage, stage.map.id, canvas.theme.ink))
