"""Draws a map and everyone on it."""

from collections.abc import Sequence
from math import inf

from tallgrass.packs.content import Content
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.ui.overworld import figures
from tallgrass.ui.overworld.ripple import Ripple
from tallgrass.ui.toolkit.canvas import Canvas, GroundView, Quad, Seam
from tallgrass.ui.toolkit.ground import Ground, Standing
from tallgrass.ui.toolkit.uprights import Upright
from tallgrass.world.world import Actor

NIGHT = 0.4
"""The opacity of the darkness at night."""


def _depth(content: Content, actor: Actor) -> float:
    """What is flat lies under everything. On one tile, the player is in front."""
    prop = content.terrains.get(actor.appearance.prop or "")
    if prop and not prop.sprites:
        return -inf
    return (actor.y + actor.size[1]) * content.setup.tile_size + 0.5 + 0.1 * actor.is_player


def draw_scenery(
    canvas: Canvas, content: Content, ground: Ground, actors: Sequence[Actor], ticks: int, corner: tuple[int, int],
    ripple: Ripple | None = None,
) -> None:  # fmt: skip
    """`actors`, and the pixel at the screen's top left `corner`, are in the coordinates of the ground's area."""
    left, top = corner
    view = GroundView(ground, left, top, ticks * 1000 // TICKS_PER_SECOND)
    canvas.items.append(view)
    side, right, bottom = canvas.tile_size, left + canvas.width, top + canvas.height
    overhang = ground.overhang * side
    bounds = (left - overhang, top - side, right + overhang, bottom + overhang)
    objects = list(ground.standing(*bounds))
    if ripple:
        canvas.items += [*ripple.tiles(canvas, view), Seam()]
        objects = [each for each in objects if ripple.remaining(each.x, each.y) <= 0.5]
        objects += [each for each in ripple.former.standing(*bounds) if ripple.remaining(each.x, each.y) > 0.5]
    objects = [each for each in objects if each.shows_in(left, top, right, bottom)]
    seen = [
        actor
        for actor in actors
        if bounds[0] - (actor.size[0] - 1) * side <= actor.x * side <= bounds[2]
        and bounds[1] - (actor.size[1] - 1) * side <= (actor.y + 1) * side <= bounds[3]
    ]
    laid = {(prop, *tile) for actor in seen if (prop := actor.appearance.prop) for tile in figures.tiles_of(actor)}
    for each in objects:
        figures.draw_shadow(canvas, each.terrain, each.x - left, each.y - top)
    painted = ground.uprights(left, top, right, bottom) if ground.is_painted else ()
    depths: list[tuple[float, Upright | Standing | Actor]]
    depths = [(each.depth, each) for each in sorted(painted, key=lambda each: each.thing)]
    depths += [(each.y, each) for each in objects]
    # Someone in a doorway is level with the house, and must be in front of it.
    depths += [(_depth(content, actor), actor) for actor in seen]
    for _, thing in sorted(depths, key=lambda pair: pair[0]):
        if isinstance(thing, Standing):
            milliseconds = view.milliseconds + 37 * thing.x
            figures.draw_prop(canvas, thing.terrain, thing.sprite, thing.x - left, thing.y - top, milliseconds)
        elif isinstance(thing, Upright):
            region = thing.layer.frame_at(view.milliseconds)
            canvas.items.append(Quad(thing.layer.picture, region, thing.left - left, thing.top - top, *region[2:]))
        else:
            if (prop := thing.appearance.prop) and prop in content.terrains:
                figures.draw_thing(canvas, view, thing, prop, laid)
            figures.draw_actor(canvas, content, view, thing, ticks)
    if ground.is_painted:
        canvas.items.append(view._replace(above=True))
    if ripple:
        ripple.draw_rings(canvas, view)
