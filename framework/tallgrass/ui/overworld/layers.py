"""What features and plugins get to draw over the map."""

from collections.abc import Sequence
from typing import NamedTuple

from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.world import Actor, World


class MapView(NamedTuple):
    ui: Ui
    world: World
    actors: Sequence[Actor]
    left: int
    """`left` and `top` are the map pixel at the screen's corner."""
    top: int
