"""Converts gates and pick-ups to NPCs with scripts, since they occupy tiles in the same way."""

from functools import partial

from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.nodes import Node, node
from tallgrass.model.places import Gate, Npc, Pickup
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Instruction, Script, Variable
from tallgrass.model.sources import StoryCondition


def _always(place: Place, _offset: int) -> Place:
    return place


def _unless(test: Node, place: Place) -> StoryCondition:
    condition = StoryCondition("", "", partial(_always, place))
    condition.tree = node("not", tests=(test,))
    return condition


def gate_npc(gate: Gate, place: Place) -> Npc:
    return Npc.model_construct(
        at=gate.at, prop=gate.terrain, when=_unless(gate.until.tree, place), dialogue=gate.dialogue, then=gate.then
    )


def pickup_npc(name: Id, pickup: Pickup, terrain: Id | None, place: Place) -> tuple[Npc, Script]:
    found = Variable("map", f"{owner(name)}:found {bare(name)}")
    there = _unless(node("compare", left=found, sign="!=", right=0), place)
    steps = (("set", {"flag": found, "value": 1}), ("give item", {"item": pickup.item, "count": pickup.count}))
    npc = Npc.model_construct(at=pickup.at, prop=None if pickup.hidden else terrain, when=there)
    return npc, Script(tuple(Instruction(op, args, place) for op, args in steps))
