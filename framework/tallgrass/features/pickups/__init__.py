"""A map's `pickups`: the short way to write an entity that is an item to be found once."""

import esper

from tallgrass.model.creatures import ItemId
from tallgrass.model.entities import Body, EntitySpec
from tallgrass.model.fields import Key, Positive, Record
from tallgrass.model.ids import ONLY, bare, owner
from tallgrass.model.nodes import node
from tallgrass.model.places import At
from tallgrass.model.scripts import Instruction, Script, Variable
from tallgrass.model.sources import compiled_condition
from tallgrass.packs.link.entities import MapPlacer
from tallgrass.plugins.plugin import Plugin
from tallgrass.state.progress import MOST_OF_AN_ITEM
from tallgrass.story.context import ScriptContext
from tallgrass.world.prompts import Activity, StoryOver
from tallgrass.world.stage import Stage


class Pickup(Record):
    """An item that can be found once."""

    at: At
    """`[x, y]` or a spot."""
    item: ItemId
    """What it is."""
    count: Positive = 1
    """How many."""
    hidden: bool = False
    """Whether it shows nothing, and is found by examining its tile."""


class MapPickups(Record):
    pickups: dict[Key, Pickup] = {}
    """Items to find."""


def place_pickups(placer: MapPlacer) -> None:
    assert isinstance(placer.record, MapPickups)
    content, make = placer.content, placer.component
    terrain = content.setup.theme.pickup if ONLY in content.records["game"] else None
    for name, pickup in placer.record.pickups.items():
        written, found = placer.written("pickups", name), Variable("map", f"{owner(name)}:found {bare(name)}")
        place, parts = written.key_place, {}
        if terrain and not pickup.hidden:
            parts = {"picture": make("picture", terrain=terrain), "body": make("body")}
        steps = (("set", {"flag": found, "value": 1}), ("give item", {"item": pickup.item, "count": pickup.count}))
        there = compiled_condition(node("not", tests=(node("compare", left=found, sign="!=", right=0),)), place)
        script = Script(tuple(Instruction(op, args, place) for op, args in steps))
        spec = EntitySpec(f"{name} pickup", name, "pickup", place, when=there, components=parts, script=script)
        placer.add(spec, pickup.at, written)


def refuse_what_does_not_fit(stage: Stage, context: ScriptContext) -> Activity:
    """The pick-up stays, but loses its body so that it cannot block a path for good."""
    spec = stage.population.specs.get(context.entity or "")
    if not spec or spec.noun != "pickup" or not isinstance(stage.record, MapPickups):
        return
    pickup = stage.record.pickups[spec.key]
    # An oversized one needs room for just one stack.
    if stage.progress.item_room(pickup.item) < min(pickup.count, MOST_OF_AN_ITEM):
        if esper.has_component(entity := stage.population.present[spec.name], Body):
            esper.remove_component(entity, Body)
        stage.sounds.append("refuse")
        yield stage.tell("no_room_for", item=stage.content.items[pickup.item].name)
        raise StoryOver


def build(plugin: Plugin) -> None:
    plugin.extend("maps", MapPickups)
    plugin.map_linker(place_pickups)
    plugin.on("before_talk", refuse_what_does_not_fit)
