"""The `sensor` component."""

from collections.abc import Container
from typing import Annotated

from pydantic import AfterValidator

from tallgrass.model.entities import Component, EntitySpec, PrefabId
from tallgrass.model.fields import Label, Positive
from tallgrass.model.places import ScriptId, Tile
from tallgrass.model.problems import suggest
from tallgrass.model.scripts import PLAYER
from tallgrass.model.sources import StoryCondition, StoryVariable
from tallgrass.packs.link.entities import Placement


class Sensor(Component):
    """Notices what steps into its area. With neither `of` nor `prefabs`, that is the player."""

    __shorthand__ = "script"

    script: ScriptId | None = None
    """Runs on each such step; `entity` is the sensor, and `visitor` is what stepped."""
    of: list[Annotated[Label, AfterValidator(str.lower)]] = []
    """`player`, or components such as `pushable` and `body`: it notices whatever has one."""
    prefabs: list[PrefabId] = []
    """It notices entities of these prefabs."""
    size: tuple[Positive, Positive] = (1, 1)
    """The area's width and height, from its own tile."""
    when: StoryCondition | None = None
    """It works only while this holds."""
    sets: StoryVariable | None = None
    """A flag or value that it keeps at the number of such things in its area. Sensors that share one add up."""

    def notices(self, spec: EntitySpec, components: Container[str]) -> bool:
        """`components` are those that the entity has now."""
        if spec.name == PLAYER and (PLAYER in self.of or not (self.of or self.prefabs)):
            return True
        return spec.prefab in self.prefabs or any(name in components for name in self.of)


def check_sensor(sensor: Sensor, placement: Placement) -> None:
    known = [PLAYER, *placement.content.registry.components]
    for name in (each for each in sensor.of if each not in known):
        hint = f"{suggest(name, known, most=30)} Prefabs go under 'prefabs'."
        placement.fault(f"'{name}' is neither 'player' nor a component", hint, "of")
    if (board := placement.board) and (corner := placement.spec.tile):
        far, written = Tile(corner.x + sensor.size[0] - 1, corner.y + sensor.size[1] - 1), placement.entry("size")
        if placement.tiles.on_board(board, far, written.place if written else placement.place()):
            board.sensors.append((corner, far, placement.spec.name))
