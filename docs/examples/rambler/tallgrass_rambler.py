"""A plugin that uses every extension point: it counts steps, and gives medals for them."""

from collections.abc import Generator
from dataclasses import dataclass

import tallgrass


class Medal(tallgrass.Record):
    name: tallgrass.Prose
    """What the card calls it."""
    steps: int
    """How many steps earn it."""


@dataclass
class Pedometer:
    steps: int = 0
    last: tuple[str, tuple[int, int]] | None = None


def count_steps(scene: tallgrass.Scene) -> None:
    meter, here = scene.get(Pedometer), (scene.map, scene.tile)
    meter.steps += meter.last is not None and meter.last != here
    meter.last = here


class Card(tallgrass.Screen):
    def __init__(self, medal: Medal, steps: int) -> None:
        self.medal, self.steps = medal, min(steps, medal.steps)

    def draw(self, canvas: tallgrass.Canvas) -> None:
        x, y = canvas.width // 2 - 80, canvas.height // 2 - 70
        canvas.panel(x, y, 160, 50)
        canvas.text(self.medal.name, x + 10, y + 7, 140)
        canvas.rectangle(x + 10, y + 22, 140, 6, (200, 196, 184))
        canvas.rectangle(x + 10, y + 22, 140 * self.steps // max(1, self.medal.steps), 6, (96, 168, 80))
        canvas.text(f"{self.steps} / {self.medal.steps}", x + 10, y + 32, 140)


def show_medal(scene: tallgrass.Scene, medal: Medal, earned: tallgrass.Flag) -> Generator[Card, object, None]:
    steps = scene.get(Pedometer).steps
    earned.value = steps >= medal.steps
    yield Card(medal, steps)


def even_out(effect: tallgrass.Effect) -> None:
    weaker, stronger = sorted((effect.user, effect.who), key=lambda fighter: fighter.hp)
    effect.heal(weaker, effect.hurt(stronger, (stronger.hp - weaker.hp) // 2))


def build(plugin: tallgrass.Plugin) -> None:
    plugin.kind("medals", Medal)
    plugin.component("pedometer", Pedometer)
    plugin.system(count_steps)
    plugin.command("show medal", show_medal)
    plugin.action("*even out health with {who}", even_out)
    plugin.condition("{who} <is|is not> at an even level", lambda effect: effect.who.level % 2 == 0)
