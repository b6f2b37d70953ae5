"""The things that conditions ask about and scripts change."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from tallgrass.model.ids import Id, bare
from tallgrass.model.nodes import Node
from tallgrass.model.scripts import READINGS, Expression, Instruction, Variable
from tallgrass.packs.content import Content
from tallgrass.state.progress import MOST_OF_AN_ITEM
from tallgrass.story.machine import COUNTING, counted
from tallgrass.tools.story.static.operands import is_asking, parts

ITEM_COMMANDS = ("give item", "take item")
_NAMING: dict[str, tuple[Any, str]] = {
    "give item": ("item", "item"), "take item": ("item", "item"), "give badge": ("badge", "badge"),
    "take badge": ("badge", "badge"), "battle": ("beat", "trainer"),
}  # fmt: skip
"""For each command, the kind of fact that it changes and the argument that names it."""


class Fact(NamedTuple):
    """Something with a whole number for its value."""

    kind: Literal[
        "flag", "map flag", "creature flag", "item", "badge", "beat", "money", "party", "creature", "type", "seen",
        "level", "had", "reading", "subject", "map", "visited", "respawn", "finished", "moved", "seen by",
        "entity flag", "setting", "item value", "detail", "luck", "spawned", "removed", "rung", "layout", "order",
        "skipped", "ground",
    ]  # fmt: skip
    name: Id = ""
    map: Id = ""
    """The map that has it; for an entity's flag, the `entity_owner`."""


FINISHED, RESPAWN, MONEY = Fact("finished"), Fact("respawn"), Fact("money")
PARTY = Fact("party")
"""How many creatures the player has been given or has caught."""
DETAIL = Fact("detail")
"""No part of a state. To track it exactly is to tell more values of each variable and local apart."""
LUCK = Fact("luck")
"""Which of several playthroughs this is, for draws that are the same each time in one save."""
WHEREABOUTS = ("seen by", "moved", "rung", "layout", "ground")
"""The kinds of fact that say where things are, rather than what has happened."""
_KINDS: dict[str, Any] = {
    "": "flag", "map": "map flag", "creature": "creature flag", "entity": "entity flag", "setting": "setting",
    "item": "item value",
}  # fmt: skip


_DESCRIPTIONS = {
    "flag": "the flag '{name}'",
    "map flag": "the flag 'map.{bare}'",
    "creature flag": "'creature.{bare}'",
    "entity flag": "'entity.{bare}'",
    "item value": "'item.{bare}'",
    "beat": "a win against '{name}'",
    "money": "the player's money",
    "party": "a creature",
    "level": "a creature of level {name}",
    "seen": "a sighting of '{name}'",
    "had": "the item '{name}'",
    "visited": "a visit to '{name}'",
    "seen by": "the notice of '{bare}'",
    "rung": "the timer of '{bare}'",
}


def describe(content: Content, fact: Fact) -> str:
    """The fact as a noun phrase."""
    form = _DESCRIPTIONS.get(fact.kind, f"the {fact.kind} '{{name}}'")
    return form.format(name=content.short(fact.name), bare=bare(fact.name))


def fact_of(variable: Variable) -> Fact:
    return Fact(_KINDS[variable.scope], variable.name)


def variable_of(fact: Fact) -> Variable | None:
    return next((Variable(scope, fact.name) for scope, kind in _KINDS.items() if kind == fact.kind), None)


def entity_owner(map_id: Id, name: Id) -> str:
    return f"{map_id} {name}"


def _operand(operand: int | str | Variable) -> Fact | int:
    if isinstance(operand, Variable):
        return fact_of(operand)
    return operand if isinstance(operand, int) else MONEY if operand == "money" else Fact("reading", operand)


class Comparison(NamedTuple):
    left: Fact | int
    sign: str
    right: Fact | int

    @property
    def facts(self) -> list[Fact]:
        return [each for each in (self.left, self.right) if isinstance(each, Fact)]

    @property
    def numbers(self) -> list[int]:
        return [each for each in (self.left, self.right) if isinstance(each, int)]


def comparison_of(test: Expression) -> Comparison | None:
    """A test as a comparison of two facts or literals; None for one that is anything more."""
    if not isinstance(test, Node):
        return None
    match test.op:
        case "compare":
            sides = test["left"], test["right"]
            is_plain = all(isinstance(each, int | Variable) or each in READINGS for each in sides)
            return Comparison(_operand(sides[0]), test["sign"], _operand(sides[1])) if is_plain else None
        case "beat":
            return Comparison(Fact("beat", test["trainer"]), ">=", 1)
        case "has":
            return Comparison(Fact(test["what"], test["id"]), ">=", test["count"])
        case "is":
            return Comparison(Fact("map" if test["what"] == "map" else "subject", test["id"]), ">=", 1)
    return None


def comparisons_in(tree: Expression) -> Iterator[Comparison]:
    return filter(None, map(comparison_of, parts(tree)))


def facts_in(tree: Expression) -> Iterator[Fact]:
    yield from (fact for each in comparisons_in(tree) for fact in each.facts)
    yield from (fact_of(part) for part in parts(tree, comparison_of) if isinstance(part, Variable))


def changed_by(step: Instruction) -> Fact | None:
    """The one fact that a step changes, if its arguments say which."""
    if step.op in COUNTING:
        return fact_of(step["flag"])
    if isinstance(into := step.args.get("answer" if is_asking(step) else "into"), Variable):
        return fact_of(into)
    if step.op in ("give money", "take money"):
        return MONEY
    kind, argument = _NAMING.get(step.op, ("", ""))
    return Fact(kind, step[argument]) if isinstance(step.args.get(argument), str) else None


def added_by(step: Instruction) -> int:
    """The amount that a plain step adds to the fact that it changes; 0 if it sets a value instead."""
    if step.op in COUNTING:
        return counted(step, 0) if counted(step, 0) != counted(step, 1) else 0
    if step.op in (*ITEM_COMMANDS, "give money", "take money"):
        amount: int = step["count" if step.op in ITEM_COMMANDS else "amount"]
        return amount if step.op.startswith("give") else -amount
    return 0


def takes_all(step: Instruction) -> bool:
    """Whether a plain step takes as many of an item as the bag can hold."""
    return step.op == "take item" and step["count"] >= MOST_OF_AN_ITEM


def value_set_by(step: Instruction) -> int:
    return counted(step, 0) if step.op in COUNTING and not added_by(step) else int(step.op == "give badge")
