"""Where each line of a script can run: on which map, and with what as the script's creature.

It follows calls, warps and tests of the map and the creature. Any other condition may go either way.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tallgrass.model.ids import ONLY, Id
from tallgrass.model.nodes import Node
from tallgrass.model.scripts import READINGS, Instruction, Script, Variable
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.content import Content
from tallgrass.packs.link.screens import menu_scripts
from tallgrass.story.conditions import SIGNS
from tallgrass.tools.story.static.cast import cast_of
from tallgrass.tools.story.static.operands import successors
from tallgrass.tools.story.static.usage import is_built_in, stated_changes
from tallgrass.world.battles.script_roles import battle_roles

Subject = Literal["none", "own", "unowned", "gone"]
ADOPTING = ("store creature", "stash creature", "fetch creature")
_GIVING = ("give creature", "starter")
_OFFERING = ("pick creature", "trade", "relearn")
_DIVERTING = (
    "end", "then", "call", "warp", "spawn", "assign", "next", "draw", "menu", "select item", "take creature",
    "select ahead", "make creature", "make encounter", "find creature",
    "battle wild", *ADOPTING, *_GIVING, *_OFFERING,
)  # fmt: skip
_UNOWNED_EVENTS = ("creature_made", "creature_met")
_FOES: tuple[Subject, ...] = ("own", "unowned", "none")


class Context(NamedTuple):
    map: Id
    creature: Subject = "none"
    usual: bool = True
    """False once the path here depends on an undecided condition, or on the player cancelling."""
    entity: bool = False
    item: bool = False
    """`entity` and `item` say whether the script has one."""
    in_battle: bool = False


class Entry(NamedTuple):
    """A way in which a script is started."""

    script: Script
    context: Context


def subjects_of(content: Content, event: str) -> Sequence[str]:
    """What the hooks of one of the game's events, or of a pack's, may refer to."""
    subjects: Sequence[str] = (content.records["events"].get(event) or content.registry.events[event]).subjects
    return subjects


def is_about_creature(operand: object) -> bool:
    return operand.scope == "creature" if isinstance(operand, Variable) else str(operand).startswith("creature.")


def _value(operand: int | str | Variable, context: Context) -> int | None:
    if isinstance(operand, int):
        return operand
    if operand == "creature.picked":
        return context.creature != "none"
    if operand == "creature.gone":
        return context.creature in ("gone", "unowned")
    is_blank = operand == "trade.done" or (is_about_creature(operand) and operand in READINGS)
    return 0 if context.creature == "none" and is_blank else None


def _results(tree: Node, context: Context) -> set[bool]:
    match tree.op:
        case "compare":
            left, right = _value(tree["left"], context), _value(tree["right"], context)
            return {True, False} if left is None or right is None else {SIGNS[tree["sign"]](left, right)}
        case "is" if tree["what"] == "map":
            return {tree["id"] == context.map}
        case "is" if context.creature == "none":
            return {False}
        case "not":
            return {not each for each in _results(tree["tests"][0], context)}
        case "all" | "any":
            parts, deciding = [_results(each, context) for each in tree["tests"]], tree.op == "any"
            found = {deciding} if any(deciding in each for each in parts) else set()
            return found | ({not deciding} if all((not deciding) in each for each in parts) else set())
    return {True, False}


def game_entries(content: Content) -> Iterator[Entry]:
    def started(script: Id, context: Context, when: StoryCondition | None = None) -> Iterator[Entry]:
        if True in (results := _results(when.tree, context) if when else {True}):
            yield Entry(content.scripts[script], context._replace(usual=len(results) == 1))

    if ONLY in content.records["game"] and (start := content.setup.start) and start.script:
        yield from started(start.script, Context(start.map))
    cast = cast_of(content)
    for map_id, people in cast.people.items():
        scripts = (script for actor in (*people.values(), cast.player) for script in cast.own_scripts(actor))
        yield from (Entry(script, Context(map_id, entity=True)) for script in scripts)
    used = [item for item in content.items.values() if item.script]
    in_battles = dict.fromkeys(role.script for role in battle_roles(content))
    for map_id in content.maps:
        for script in in_battles:
            yield from started(script, Context(map_id, "unowned", in_battle=True))
        for item in used:
            yield from started(item.script or "", Context(map_id, "own" if item.use_on else "none", item=True))
        for full, script in menu_scripts(content).items():
            yield from started(script, Context(map_id), content.records["menu_entries"][full].when)
        for trigger in cast.entry_triggers[map_id].values():
            yield from started(trigger.script, Context(map_id))
        for hook in content.hooks.values():
            subjects = subjects_of(content, hook.on)
            creature: Subject = (
                "none" if "creature" not in subjects else "unowned" if hook.on in _UNOWNED_EVENTS else "own"
            )
            context = Context(map_id, creature, True, "entity" in subjects, "item" in subjects)
            # A battle's foe may have been caught or not, and a trainer's battle has none.
            for each in _FOES if hook.on == "battle_end" else (creature,):
                yield from started(hook.script, context._replace(creature=each), hook.when)


_Run = tuple[int, Context]
"""A script's `id()`, and the context in which it began."""


class Contexts:
    def __init__(self, content: Content, entries: Iterable[Entry]) -> None:
        self._content = content
        self._scripts: dict[int, Script] = {}
        self._found: dict[int, dict[Context, None]] = defaultdict(dict)
        self._seen: set[tuple[_Run, int, Context]] = set()
        self._pending: list[tuple[_Run, int, Context]] = []
        self._exits: dict[_Run, set[tuple[Context, bool]]] = defaultdict(set)
        """Each run's possible exits, as (context, whether it ended by `then`)."""
        self._callers: dict[_Run, set[tuple[_Run, int]]] = defaultdict(set)
        self.add(entries)

    def of(self, step: Instruction) -> list[Context]:
        return list(self._found.get(id(step), ()))

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._begin(*entry)
        while self._pending:
            self._follow(*self._pending.pop())

    def _begin(self, script: Script, context: Context) -> _Run:
        self._scripts[id(script)] = script
        self._go(run := (id(script), context), 0, context)
        return run

    def _go(self, run: _Run, index: int, context: Context) -> None:
        if (point := (run, index, context)) not in self._seen:
            self._seen.add(point)
            self._pending.append(point)

    def _leave(self, run: _Run, context: Context, handed_over: bool) -> None:
        if (context, handed_over) not in self._exits[run]:
            self._exits[run].add((context, handed_over))
            for caller in self._callers[run]:
                self._resume(*caller, context, handed_over)

    def _resume(self, run: _Run, index: int, context: Context, handed_over: bool) -> None:
        """Continues a caller after the script started at `index` ends. A `then` ends any caller that is not held."""
        steps = self._scripts[run[0]].instructions
        held = any(step.op == "hold" for step in steps[:index])
        if steps[index].op == "then" or (handed_over and not held):
            self._go(run, -1, context)
        else:
            self._go(run, index + 1, context)

    def _follow(self, run: _Run, index: int, context: Context) -> None:
        steps = self._scripts[run[0]].instructions
        if not 0 <= index < len(steps):
            self._leave(run, context, handed_over=index < 0)
            return
        step = steps[index]
        self._found[id(step)][context] = None
        match step.op:
            case "end":
                self._go(run, len(steps), context)
            case "unless":
                results = _results(step["condition"], context)
                if (join := _sure_join(steps, index)) is not None:
                    self._go(run, join, context)
                context = context._replace(usual=context.usual and len(results) == 1)
                for holds in results:
                    self._go(run, index + 1 if holds else step["target"], context)
            case "then" | "call":
                named = step["script"]
                called = self._begin(named if isinstance(named, Script) else self._content.scripts[named], context)
                self._callers[called].add((run, index))
                for ending in self._exits[called]:
                    self._resume(run, index, *ending)
            case "next" if not step.registered:
                self._go(run, index + 1, context._replace(creature="own") if step["into"] is None else context)
                self._go(run, step["target"], context._replace(usual=False) if step["into"] is None else context)
            case _:
                for after in _after(self._content, step, context):
                    for following in successors(step, index):
                        self._go(run, following, after)


@lru_cache(maxsize=1)
def game_contexts(content: Content) -> Contexts:
    """The contexts of all that the game itself starts. They are shared, so nothing may be added to them."""
    return Contexts(content, game_entries(content))


def _sure_join(steps: Sequence[Instruction], index: int) -> int | None:
    """Where the branches of an `if` meet again, if none of them can leave or change the context."""
    last = steps[steps[index]["target"] - 1]
    if last.op != "jump" or last["target"] < index:
        return None
    if any(step.op in _DIVERTING or step.own("target", 0) > last["target"] for step in steps[index : last["target"]]):
        return None
    return int(last["target"])


def _after(content: Content, step: Instruction, context: Context) -> list[Context]:
    if step.op == "warp":
        return [context._replace(map=step["map"])]
    if step.op in ("spawn", "select ahead"):
        return [context._replace(entity=True)]
    if not step.registered and step.args.get("into", "") is None:
        return [context._replace(creature="own"), context._replace(creature="none", usual=False)]
    if is_built_in(content, step, "select item"):
        return [context._replace(item=True)]
    if is_built_in(content, step, "make creature", "make encounter"):
        made = context._replace(creature="unowned")
        return [made] if step.op == "make creature" else [made, context._replace(creature="none", usual=False)]
    if step.op == "battle wild" and not step["creature"] and context.creature == "unowned":
        return [context, context._replace(creature="own", usual=False)]
    if step.op in _GIVING or (is_built_in(content, step, *ADOPTING) and context.creature != "none"):
        return [context._replace(creature="own")]
    if step.op in _OFFERING or "creature" in (stated_changes(content, step) or ()):
        return [context._replace(creature="own"), context._replace(creature="none", usual=False)]
    if step.op == "take creature" and (step["creature"] or context.creature == "own"):
        return [context._replace(creature="gone"), context._replace(usual=False)]
    return [context]
