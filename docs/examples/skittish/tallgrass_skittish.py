"""A plugin that adds a component: whatever has it backs away from the player, until it tires."""

from collections.abc import Iterator
from dataclasses import dataclass

import tallgrass


class Skittish(tallgrass.Component):
    """It steps away from a player who comes near."""

    near: int = 2
    """How many steps away the player alarms it."""
    stamina: int = 3
    """How often it bolts before it tires."""


@dataclass
class Nerves:
    bolts: int = 0


def bolt(scene: tallgrass.Scene) -> None:
    for entity in scene.entities(Skittish):
        skittish, nerves = entity.get(Skittish), entity.get(Nerves)
        dx, dy = (its - own for its, own in zip(entity.tile, scene.tile, strict=True))
        if abs(dx) + abs(dy) <= skittish.near and nerves.bolts < skittish.stamina and not entity.moving:
            nerves.bolts += 1
            entity.step(("right" if dx > 0 else "left") if abs(dx) > abs(dy) else "down" if dy > 0 else "up")
            if nerves.bolts == skittish.stamina:
                scene.event("tired", entity=entity).start()


def draw_stamina(canvas: tallgrass.Canvas, scene: tallgrass.Scene) -> None:
    for entity in scene.entities(Skittish):
        x, y = canvas.pixel_of(entity.tile)
        for dot in range(entity.get(Skittish).stamina - entity.get(Nerves).bolts):
            canvas.rectangle(x + 2 + 5 * dot, y - 8, 3, 3, (255, 216, 112))


def whistle(scene: tallgrass.Scene) -> Iterator[object]:
    for entity in scene.entities(Skittish):
        entity.get(Nerves).bolts = 0
    yield scene.script('sound alert\nsay "{player} whistles, and everything perks up."')


def build(plugin: tallgrass.Plugin) -> None:
    plugin.component("skittish", Skittish, state=Nerves)
    plugin.event("tired", "something skittish has stopped running", ("entity",))
    plugin.on("step", bolt)
    plugin.overlay(draw_stamina)
    plugin.menu_entry(lambda scene: "Whistle" if scene.entities(Skittish) else None, whistle)
