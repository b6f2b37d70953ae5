"""Makes scripts of a `use` component."""

from typing import Any

from tallgrass.features.uses.records import Use, WayToUse
from tallgrass.model.entities import EntitySpec
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Computed, Constant, Instruction, Local, Parameter, Script
from tallgrass.packs.content import Content

_PARTY = node("listing", name="party", arguments={})
_PICKED = Local("item", "")
_ALWAYS = node("all", tests=())


def _pocket(way: WayToUse) -> Node:
    return node("listing", name="bag", arguments={"category": way.category})


def needs_of(way: WayToUse, with_item: bool = True) -> Node:
    """The condition under which a way is open."""
    tests = [way.when.tree] if way.when else []
    if way.creature:
        tests.append(node("some", list=_PARTY, into=None, where=way.creature.tree))
    if with_item and way.item:
        tests.append(node("has", what="item", id=way.item, count=1))
    if with_item and way.category:
        tests.append(node("some", list=_pocket(way), into=_PICKED, where=None))
    return tests[0] if len(tests) == 1 else node("all", tests=tuple(tests))


class _Code:
    def __init__(self, content: Content, place: Place) -> None:
        self._content, self._place = content, place
        self.steps: list[Instruction] = []

    def emit(self, op: str, **args: Any) -> dict[str, Any]:
        """Returns the arguments, so that a jump's target can be filled in later."""
        self.steps.append(Instruction(op, args, self._place, registered=op in self._content.registry.commands))
        return args

    def take(self, way: WayToUse, item: Id | None) -> None:
        """Sets the script's creature and item, and hands over. With no `item`, the player picks one if need be."""
        exits = []
        if way.category and not item:
            self.emit("menu", list=_pocket(way), into=_PICKED, where=None, holds="items", speaker="", text="")
            exits.append(self.emit("unless", condition=node("compare", left=_PICKED, sign="!=", right=Constant(""))))
        if item or way.category:
            self.emit("select item", chosen=item or Computed(_PICKED, Parameter("chosen", "id", "items")))
        if way.creature:
            members = Local("#members")
            self.emit("gather", list=_PARTY, into=members, each=None, where=way.creature.tree)
            exits.append(self.emit("next", list=members, into=None))
        script = self._content.scripts.get(way.script)
        given = {"arguments": (Constant(item) if item else _PICKED,)} if script and script.parameters else {}
        self.emit("then", script=way.script, **given)
        for each in exits:
            each["target"] = len(self.steps)
        if exits:
            self.emit("end")


def use_script(use: Use, otherwise: Script | None, content: Content, spec: EntitySpec) -> Script | None:
    ways, code = list(use.ways.values()), _Code(content, spec.place)
    if not ways or not all(hasattr(each, "tree") for way in ways for each in (way.when, way.creature) if each):
        return otherwise
    conditions = [needs_of(way) for way in ways]
    conditions = [None if each == _ALWAYS else each for each in conditions]  # type: ignore[misc]
    closed: dict[str, Any] = {}
    if all(conditions):
        closed = code.emit(
            "unless", condition=conditions[0] if len(ways) == 1 else node("any", tests=tuple(conditions))
        )
    if len(ways) == 1 and not use.ask:
        code.take(ways[0], ways[0].item)
    else:
        options: list[tuple[str, int]] = []
        choice = code.emit("choose", options=options, speaker="", text=use.ask, conditions=[*conditions, None])
        for way in ways:
            options.append((way.label, len(code.steps)))
            code.take(way, way.item)
        # An option with no label is shown as "Cancel".
        options.append(("", len(code.steps)))
        choice["target"] = len(code.steps)
        code.emit("end")
    closed["target"] = len(code.steps)
    if otherwise:
        code.emit("call", script=otherwise)
    return Script(tuple(code.steps))


def item_script(use: Use, item: Id, content: Content, spec: EntitySpec) -> list[tuple[Node, Script]]:
    found = []
    for way in use.ways.values():
        if item == way.item or (way.category and way.category == content.items[item].category):
            code = _Code(content, spec.place)
            code.take(way, item)
            found.append((needs_of(way, with_item=False), Script(tuple(code.steps))))
    return found
