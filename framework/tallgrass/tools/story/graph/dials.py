"""Values that the pause menu sets at will, and that open or shut ground.

Following one means trying every option in every zone, which a large world cannot afford. So no state holds it: each
transition may take it to be any option that the menu offers by then.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.scripts import Constant, Instruction, Local, Script, Variable
from tallgrass.packs.content import Content
from tallgrass.packs.link.screens import menu_scripts
from tallgrass.story.machine import MAX_CALL_DEPTH
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.context import EvalContext
from tallgrass.tools.story.states.facts import Fact, fact_of, facts_in
from tallgrass.tools.story.states.logic import Logic, States
from tallgrass.tools.story.states.tracking import MOST_COUNTED_TILES, Tracking

_COSTS = ("take item", "take money", "subtract")


class Turn(NamedTuple):
    """A way to set a dial from the pause menu."""

    option: str
    entry: Id
    choice: tuple[int, str] | None
    """The number and the label of the row, if the entry opens a screen."""
    conditions: tuple[Node, ...]


def _certain_steps(content: Content, script: Script, arguments: Mapping[str, Any], depth: int) -> Iterator[Instruction]:
    """What a script does before its first branch, with its calls opened and their arguments filled in."""

    def filled(value: Any) -> Any:
        return arguments.get(value.name, value) if isinstance(value, Local) else value

    for step in script.instructions:
        if "target" in step.args or step.op in ("end", "choose") or depth > MAX_CALL_DEPTH:
            return
        if step.op not in ("call", "then"):
            yield Instruction(step.op, {name: filled(each) for name, each in step.args.items()}, step.place)
            continue
        called = step["script"] if isinstance(step["script"], Script) else content.scripts[step["script"]]
        given = zip(called.parameters, step.args.get("arguments", ()), strict=False)
        yield from _certain_steps(content, called, {name: filled(each) for (name, _), each in given}, depth + 1)
        if step.op == "then":
            return


def _menu_choices(content: Content) -> Iterator[tuple[Script, Turn]]:
    for full, name in menu_scripts(content).items():
        entry, script = content.records["menu_entries"][full], content.scripts[name]
        own = (entry.when.tree,) if entry.when else ()
        if entry.script:
            yield script, Turn("", full, None, own)
            continue
        choice = script.instructions[0]
        for index, ((label, target), when) in enumerate(zip(choice["options"], choice["conditions"], strict=True)):
            row = Script(script.instructions[target : target + 1])
            yield row, Turn("", full, (index, label), (*own, when) if when else own)


def dials_of(content: Content) -> dict[Fact, list[Turn]]:
    """A dial has options, of which the menu sets at least two for nothing. A small world has none."""
    boards = content.boards.values()
    if sum(each.width * each.height for each in boards) <= MOST_COUNTED_TILES:
        return {}
    ruling = (each for board in boards for each in board.changes if each.affects_walking)
    asked, found = {fact for each in ruling for fact in facts_in(each.when.tree)}, defaultdict[Fact, list[Turn]](list)
    for script, turn in _menu_choices(content):
        steps = list(_certain_steps(content, script, {}, 0))
        if not any(step.op in _COSTS for step in steps):
            written = {step["into"]: step["value"] for step in steps if step.op == "assign"}
            for into, value in written.items():
                if isinstance(into, Variable) and not into.scope and isinstance(value, Constant):
                    found[fact_of(into)].append(turn._replace(option=value.value))
    return {
        fact: turns
        for fact, turns in found.items()
        if fact in asked and content.values[fact.name].options and len({each.option for each in turns}) > 1
    }


class Dials:
    def __init__(
        self, turns: Mapping[Fact, list[Turn]], tracking: Tracking, logic: Logic, conditions: Conditions
    ) -> None:
        self.turns, self._tracking, self._logic, self._conditions = turns, tracking, logic, conditions
        self._mask = logic.state(dict.fromkeys(turns, -1))
        self._variables = logic.variables(self._mask)
        self._offers: dict[Id, States] = {}

    def number(self, dial: Fact, option: str) -> int:
        return self._tracking.domains[dial].index(option)

    def _is_open(self, turn: Turn, map_id: Id) -> States:
        states = self._logic.all
        for each in turn.conditions:
            states &= self._conditions.test(each, EvalContext(map_id)).yes
        return states

    def _offered(self, map_id: Id) -> States:
        """The states in which each dial is at its start, or at an option that the menu offers or never sets."""
        if map_id not in self._offers:
            logic, states = self._logic, self._logic.all
            for dial, turns in self.turns.items():
                others = self._tracking.content.values[dial.name].options.keys() - {each.option for each in turns}
                free = {0, *(self.number(dial, each) for each in others if each in self._tracking.domains[dial].cells)}
                states &= logic.any(logic.equals(dial, each) for each in free) | logic.any(
                    logic.equals(dial, self.number(dial, each.option)) & self._is_open(each, map_id) for each in turns
                )
            self._offers[map_id] = states
        return self._offers[map_id]

    def freed(self, guard: States, map_id: Id) -> tuple[States, States | None]:
        """The guard with the dials set as suits it. Also, if it names any, what it needs of them."""
        if not (self._mask and self._logic.support(guard) & self._mask):
            return guard, None
        needs = guard & self._offered(map_id)
        return needs.exists(self._variables), needs
