"""A map's `gates`: the short way to write an entity that blocks the way until a condition holds."""

from tallgrass.model.entities import EntitySpec
from tallgrass.model.fields import Key, Record
from tallgrass.model.nodes import node
from tallgrass.model.places import At, Line, ScriptId, TerrainId
from tallgrass.model.sources import StoryCondition, compiled_condition
from tallgrass.packs.link.entities import MapPlacer
from tallgrass.plugins.plugin import Plugin


class Gate(Record):
    """A barrier that blocks walking and sight until a condition holds."""

    at: At
    """`[x, y]` or a spot."""
    terrain: TerrainId
    """How it looks."""
    until: StoryCondition
    """When it is gone."""
    dialogue: list[Line] = []
    """What the player reads on trying it."""
    then: ScriptId | None = None
    """The script that takes over after that."""


class MapGates(Record):
    gates: dict[Key, Gate] = {}
    """Barriers that the story opens."""


def place_gates(placer: MapPlacer) -> None:
    assert isinstance(placer.record, MapGates)
    for name, gate in placer.record.gates.items():
        if not hasattr(gate.until, "tree"):
            continue
        written, make = placer.written("gates", name), placer.component
        parts = {
            "picture": make("picture", terrain=gate.terrain),
            "body": make("body"),
            "talk": make("talk", dialogue=gate.dialogue, then=gate.then),
        }
        shut = compiled_condition(node("not", tests=(gate.until.tree,)), gate.until.locate(0))
        placer.add(
            EntitySpec(f"{name} gate", name, "gate", written.key_place, when=shut, components=parts), gate.at, written
        )


def build(plugin: Plugin) -> None:
    plugin.extend("maps", MapGates)
    plugin.map_linker(place_gates)
