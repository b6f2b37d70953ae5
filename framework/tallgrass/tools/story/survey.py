"""What a game's conditions read and its scripts change, and which of that the model follows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from tallgrass.model.fields import Record
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Instruction, Script, Variable
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.content import Content
from tallgrass.story.machine import COUNTING
from tallgrass.text.placeholders import placeholders

LARGEST_COUNT = 63
"""A counter that is compared with more than this is not followed."""
SPARE_COUNT = 15
"""One that also goes down is followed at least this far."""
ITEM_COMMANDS = ("give item", "take item")
_HUB = 8
"""What is named together with more than this belongs to the main story rather than to one quest."""


class Fact(NamedTuple):
    """Something whose value the model can follow."""

    kind: Literal["flag", "map flag", "item", "badge", "beat", "visited", "haven", "finished", "moved", "seen by"]
    name: Id = ""
    map: Id = ""


FINISHED, HAVEN = Fact("finished"), Fact("haven")


def fact_of(variable: Variable) -> Fact | None:
    return None if variable.scope == "creature" else Fact("map flag" if variable.scope else "flag", variable.name)


def conditions_in(value: object) -> Iterator[StoryCondition]:
    if isinstance(value, StoryCondition):
        yield value
    elif isinstance(value, Record | Mapping):
        for part in (vars(value) if isinstance(value, Record) else value).values():
            yield from conditions_in(part)


def variables_in(tree: Node) -> list[Variable]:
    return [value for part in tree.walk() for value in part.args.values() if isinstance(value, Variable)]


def facts_in(tree: Node) -> Iterator[Fact]:
    yield from filter(None, map(fact_of, variables_in(tree)))
    for part in tree.walk():
        if part.op == "beat":
            yield Fact("beat", part["trainer"])
        elif part.op == "has" and part["what"] in ("item", "badge"):
            yield Fact(part["what"], part["id"])


def changed_by(step: Instruction) -> Fact | None:
    if step.op in COUNTING:
        return fact_of(step["flag"])
    if step.op in ITEM_COMMANDS:
        return Fact("item", step["item"])
    if step.op in ("give badge", "take badge"):
        return Fact("badge", step["badge"])
    return Fact("beat", step["trainer"]) if step.op == "battle" else None


def _shown_in(step: Instruction) -> list[Variable]:
    texts = [step.args.get("text"), *(label for label, _ in step.args.get("options", ()))]
    names = [name for text in texts if isinstance(text, str) for name in placeholders(text)]
    return [Variable.parse(name[1:]) for name in names if name.startswith("#") and ":" in name]


class Survey:
    def __init__(self, content: Content, trainers: frozenset[Id] = frozenset()) -> None:
        """`trainers` are followed although nothing but their own NPC asks whether they were beaten."""
        self.content = content
        self.steps = [step for script in content.scripts.values() for step in script.walk()]
        self.conditions = [(step["condition"], step.place) for step in self.steps if step.op == "unless"]
        self.conditions += [(each.tree, each.locate(0)) for each in conditions_in(content.records)]
        self.read: dict[Variable, Place] = {}
        self.written: dict[Variable, Place] = {}
        self._note_variables()
        self.most: dict[Fact, int] = {}
        """The highest value of each fact that is followed. For a counter, that stands for all higher ones too."""
        self._choose_facts(trainers)
        self._neighbours: dict[Fact, dict[Fact, None]] = defaultdict(dict)
        self._note_neighbours()

    def _note_variables(self) -> None:
        for tree, place in self.conditions:
            self.read = dict.fromkeys(variables_in(tree), place) | self.read
        for step in self.steps:
            named = [value for value in step.args.values() if isinstance(value, Variable)]
            self.written = dict.fromkeys(named, step.place) | self.written
            self.read = dict.fromkeys(_shown_in(step) + named * (step.op not in COUNTING), step.place) | self.read

    def _is_key(self, item: Id) -> bool:
        """Whether only scripts can add it to the bag or take it out."""
        record, creatures = self.content.items[item], self.content.creatures.values()
        evolves = any(way.item == item for each in creatures for way in each.evolutions.values())
        return not (record.price or record.effect or evolves)

    def _choose_facts(self, trainers: frozenset[Id]) -> None:
        content, most = self.content, self.most
        wanted = [Fact("item", each.needs) for each in content.terrains.values() if each.needs]
        wanted += [Fact("item", full) for full, each in content.items.items() if each.script]
        wanted += [Fact("badge", full) for full in content.badges] + [Fact("beat", full) for full in trainers]
        people = [npc for each in content.people.values() for npc in each.values()]
        wanted += [Fact("beat", npc.trainer) for npc in people if npc.trainer and (npc.then or npc.script)]
        most |= dict.fromkeys(wanted, 1)
        for part in (part for tree, _ in self.conditions for part in tree.walk()):
            for fact in facts_in(part) if "tests" not in part.args else ():
                numbers = [value for value in part.args.values() if isinstance(value, int)]
                # One value above the highest that is asked about stands for "more".
                exact = part.op == "has" or part.args.get("sign") in (">=", "<")
                enough = 1 if part.op == "beat" else max(numbers) + (not exact) if numbers else SPARE_COUNT
                most[fact] = max(most.get(fact, 1), enough)
        steps = [*self.steps, *(step for script in content.npc_scripts.values() for step in script.walk())]
        lowered = {changed_by(step) for step in steps if step.op in ("subtract", "take item")}
        for step in steps:
            if (changed := changed_by(step)) in most.keys() & lowered:
                most[changed] = max(most[changed], SPARE_COUNT + 1, step.args.get("value", 0) + 1)
            # Any other command that names a flag or an item may do anything to it.
            for value in step.args.values() if step.op not in (*COUNTING, *ITEM_COMMANDS, "say", "choose") else ():
                for each in value if type(value) is tuple else (value,):
                    named = fact_of(each) if isinstance(each, Variable) else Fact("item", str(each))
                    most.pop(named or Fact("item"), None)
        for fact in list(most):
            if most[fact] > LARGEST_COUNT or (fact.kind == "item" and not self._is_key(fact.name)):
                del most[fact]
        for script in content.npc_scripts.values():
            # A pick-up is worth remembering only if its item is.
            if [step.op for step in script.instructions] == ["set", "give item"]:
                found, item = map(changed_by, script.instructions)
                most |= {found: 1} if found and item in most else {}

    def reachable_steps(self, script: Script) -> tuple[list[Instruction], bool]:
        """Its instructions and those of every script that it may lead to; and whether it may loop."""
        steps: dict[int, Instruction] = {}
        loops, path, done = False, set[int](), set[int]()
        pending = [(script, False)]
        while pending:
            each, leaving = pending.pop()
            if leaving:
                path.remove(id(each))
                done.add(id(each))
            elif id(each) in path:
                loops = True
            elif id(each) not in done:
                path.add(id(each))
                pending.append((each, True))
                steps |= {id(step): step for step in each.instructions}
                called = (step["script"] for step in each.instructions if step.op in ("then", "call"))
                pending += [(one if isinstance(one, Script) else self.content.scripts[one], False) for one in called]
        return list(steps.values()), loops

    def _note_neighbours(self) -> None:
        content = self.content
        groups = [(script, None) for script in content.scripts.values()] + [
            (content.npc_scripts[map_id, name], npc.when)
            for map_id, people in content.people.items()
            for name, npc in people.items()
        ]
        for script, when in groups:
            steps = self.reachable_steps(script)[0] if when else script.instructions
            facts = [*(facts_in(when.tree) if when else ()), *filter(None, map(changed_by, steps))]
            facts += [fact for step in steps if step.op == "unless" for fact in facts_in(step["condition"])]
            followed = dict.fromkeys(fact for fact in facts if fact in self.most)
            # A script that sums up the whole game, as an epilogue does, says nothing of what belongs together.
            for fact in followed if len(followed) <= _HUB else ():
                self._neighbours[fact] |= followed

    def family(self, fact: Fact) -> list[Fact]:
        """It, and the facts that scripts name together with it, directly or not."""
        family = [fact]
        for each in family:
            if len(self._neighbours[each]) <= _HUB:
                family += [other for other in self._neighbours[each] if other not in family]
        return family
