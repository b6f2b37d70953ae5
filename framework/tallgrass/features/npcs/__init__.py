"""A map's `npcs`: the short way to write an entity that is a person or a sign."""

from typing import Annotated, Literal

from pydantic import Field

from tallgrass.model.entities import Component, EntitySpec
from tallgrass.model.fields import Facing, Key, Name, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.places import At, Line, LookId, ScriptId, TerrainId
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.link.entities import MapPlacer
from tallgrass.plugins.plugin import Plugin

TRAINER_SIGHT = 4


class Npc(Record):
    """A person, or with no `look` something that answers, such as a sign."""

    at: At
    """`[x, y]` or a spot."""
    name: Name | None = None
    """The name above its `dialogue`; by default its trainer's."""
    look: LookId | None = None
    """How it looks; by default like its trainer."""
    prop: TerrainId | None = None
    """A terrain to show in place of a look."""
    facing: Facing = "down"
    """The way it faces."""
    when: StoryCondition | None = None
    """It is there only while this holds."""
    moves: Literal["stand", "turn", "wander", "patrol"] = "stand"
    """What it does when left alone."""
    range: Annotated[int, Field(ge=1, le=64)] = 2
    """How many steps from its place it wanders."""
    route: list[At] = []
    """The tiles or spots that it patrols, round and round."""
    dialogue: list[Line] = []
    """What it says. A trainer says this before the battle."""
    then: ScriptId | None = None
    """The transition: the script that takes over once its dialogue closes."""
    script: ScriptId | None = None
    """The script that runs in place of `dialogue`."""
    trainer: Annotated[Id, Ref("trainers")] | None = None
    """The trainer that it battles as, until beaten."""
    sight: Annotated[int, Field(ge=0, le=64)] | None = None
    """How many tiles away it notices the player. A trainer sees 4 by default."""
    sees_all_ways: bool = False
    """Whether it sees along all four directions."""
    sight_until: StoryCondition | None = None
    """Once this holds, it no longer notices the player."""


class MapNpcs(Record):
    npcs: dict[Key, Npc] = {}
    """People and signs."""


def _components(placer: MapPlacer, npc: Npc) -> dict[str, Component]:
    trainer = placer.content.trainers.get(npc.trainer or "")
    look, make = npc.look or (trainer.look if trainer else None), placer.component
    talk = {name: getattr(npc, name) for name in ("name", "dialogue", "then", "script", "trainer")}
    parts = {"talk": make("talk", **talk)}
    if look or npc.trainer or npc.prop:
        parts |= {"picture": make("picture", look=look, terrain=npc.prop), "body": make("body")}
    if reach := TRAINER_SIGHT if npc.sight is None and npc.trainer else npc.sight:
        parts["sight"] = make("sight", reach=reach, all_ways=npc.sees_all_ways, until=npc.sight_until)
    if npc.moves != "stand":
        parts["wander"] = make("wander", range=0 if npc.moves == "turn" else npc.range, route=npc.route)
    return parts


def place_npcs(placer: MapPlacer) -> None:
    assert isinstance(placer.record, MapNpcs)
    for name, npc in placer.record.npcs.items():
        written, trainer = placer.written("npcs", name), placer.content.trainers.get(npc.trainer or "")
        if trainer and not npc.look and not trainer.look:
            placer.tiles.fault(written.key_place, "this trainer has no look", "Give it or its trainer a 'look'.")
        if (npc.moves == "patrol") != bool(npc.route):
            placer.tiles.fault(
                written.key_place, "'moves: patrol' and a 'route' go together", "Write both, or neither."
            )
        parts = _components(placer, npc)
        spec = EntitySpec(name, name, "NPC", written.key_place, when=npc.when, facing=npc.facing, components=parts)
        placer.add(spec, npc.at, written)


def build(plugin: Plugin) -> None:
    plugin.extend("maps", MapNpcs)
    plugin.map_linker(place_npcs)
