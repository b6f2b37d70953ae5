"""The things that conditions ask about and scripts change."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tallgrass.model.ids import Id, bare
from tallgrass.model.nodes import Node
from tallgrass.model.scripts import Instruction, Variable
from tallgrass.packs.content import Content
from tallgrass.story.machine import COUNTING

ITEM_COMMANDS = ("give item", "take item")


class Fact(NamedTuple):
    """Something with a whole number for its value."""

    kind: Literal[
        "flag", "map flag", "creature flag", "item", "badge", "beat", "money", "party", "creature", "type", "seen",
        "level", "had", "reading", "subject", "map", "visited", "respawn", "finished", "moved", "seen by",
    ]  # fmt: skip
    name: Id = ""
    map: Id = ""


FINISHED, RESPAWN, MONEY = Fact("finished"), Fact("respawn"), Fact("money")
PARTY = Fact("party")
"""How many creatures the player has been given or has caught."""


_DESCRIPTIONS = {
    "flag": "the flag '{name}'",
    "map flag": "the flag 'map.{bare}'",
    "creature flag": "'creature.{bare}'",
    "beat": "a win against '{name}'",
    "money": "the player's money",
    "party": "a creature",
    "level": "a creature of level {name}",
    "seen": "a sighting of '{name}'",
    "had": "the item '{name}'",
    "visited": "a visit to '{name}'",
    "seen by": "the notice of '{bare}'",
}


def describe(content: Content, fact: Fact) -> str:
    """The fact as a noun phrase."""
    form = _DESCRIPTIONS.get(fact.kind, f"the {fact.kind} '{{name}}'")
    return form.format(name=content.short(fact.name), bare=bare(fact.name))


def fact_of(variable: Variable) -> Fact:
    scope = variable.scope
    return Fact("creature flag" if scope == "creature" else "map flag" if scope else "flag", variable.name)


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


def comparison_of(test: Node) -> Comparison:
    """Expresses a leaf test, one with no subtests, as a comparison of two numbers."""
    match test.op:
        case "compare":
            return Comparison(_operand(test["left"]), test["sign"], _operand(test["right"]))
        case "beat":
            return Comparison(Fact("beat", test["trainer"]), ">=", 1)
        case "has":
            return Comparison(Fact(test["what"], test["id"]), ">=", test["count"])
    return Comparison(Fact("map" if test["what"] == "map" else "subject", test["id"]), ">=", 1)


def comparisons_in(tree: Node) -> Iterator[Comparison]:
    return (comparison_of(part) for part in tree.walk() if "tests" not in part.args)


def facts_in(tree: Node) -> Iterator[Fact]:
    return (fact for each in comparisons_in(tree) for fact in each.facts)


def changed_by(step: Instruction) -> Fact | None:
    if step.op in COUNTING:
        return fact_of(step["flag"])
    if step.op in ITEM_COMMANDS:
        return Fact("item", step["item"])
    if step.op in ("give badge", "take badge"):
        return Fact("badge", step["badge"])
    if step.op in ("give money", "take money"):
        return MONEY
    return Fact("beat", step["trainer"]) if step.op == "battle" else None


def added_by(step: Instruction) -> int:
    """The amount that a step adds to the fact that it changes; 0 if it sets a value instead."""
    if step.op in ("add", "give item", "give money", "subtract", "take item", "take money"):
        amount: int = step["count" if step.op in ITEM_COMMANDS else "amount"]
        return amount if step.op.startswith(("add", "give")) else -amount
    return 0


def value_set_by(step: Instruction) -> int:
    return int(step.args.get("value", step.op == "give badge"))
