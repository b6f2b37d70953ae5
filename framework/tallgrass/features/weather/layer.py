"""Draws a map's weather. It comes after the darkness, so that fireflies glow at night."""

from itertools import product

from tallgrass.features.weather.sky import Sky
from tallgrass.ui.overworld.layers import MapView
from tallgrass.ui.toolkit.animation_player import Playing
from tallgrass.ui.toolkit.canvas import Canvas, Seam
from tallgrass.ui.toolkit.particles import Setting


def draw_weather(canvas: Canvas, view: MapView) -> None:
    stage = view.world.stage
    if not (shown := stage.get(Sky).strengths(view.now)):
        return
    player, place = next(actor for actor in view.actors if actor.is_player), stage.board.place
    side = canvas.tile_size
    over = (player.x + 0.5) * side - view.left, player.y * side - view.top
    camera = view.left + place.left * side, view.top + place.top * side
    setting = Setting(dict.fromkeys(("user", "target"), over), camera=camera, on_map=True)
    for (name, strength), behind in product(shown, (True, False)):
        Playing(stage.content.animations[name], setting, view.ui.ticks, loops=True, strength=strength).draw(
            canvas, behind
        )
    canvas.items.append(Seam())
