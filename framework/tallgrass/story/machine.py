"""Runs compiled scripts. It executes control flow and flag commands, and returns all others to its caller."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Expression, Instruction, Script
from tallgrass.model.values import Stored, ValueType
from tallgrass.state.creature import Creature
from tallgrass.story.choosing import drawn, random_target
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import arguments_for, for_each, holds, is_computed, members, store, stored
from tallgrass.story.showing import name_for

MAX_STEPS = 20_000
"""How many instructions a script may run without waiting for the player."""
COMMAND_STEPS = 20
"""The steps that a command counts as, since a loop of walks or waits takes far longer than one of flags."""
MEMBERS_A_STEP = 10
"""How many members of a list a search may test for the cost of one step."""
MAX_CALL_DEPTH = 100
COUNTING = ("set", "clear", "add", "subtract")


class ScriptLoops(Exception):
    def __init__(self, place: Place) -> None:
        super().__init__(f"{place}: this script loops without ever waiting for the player")
        self.place = place


class _Loop(NamedTuple):
    """A `for` loop's remaining members, and the script's creature from before it."""

    rest: Iterator[Stored]
    subject: int | None
    stranger: Creature | None


@dataclass(slots=True)
class Frame:
    script: Script
    next: int = 0
    held: bool = False
    """Whether this frame survives a `then` in an inner call, as it must if patches run scripts after that call."""
    locals: dict[str, Stored] = field(default_factory=dict)
    loops: dict[str, _Loop] = field(default_factory=dict)


def _bound(script: Script, arguments: Sequence[Stored]) -> dict[str, Stored]:
    """A parameter with no argument is 0, or nothing."""
    return {name: value for (name, _), value in zip(script.parameters, arguments, strict=False)}


def _kept(expression: Expression, context: ScriptContext) -> Stored:
    """A result that a name is about to hold. A name holds a creature by its number, so a stranger gets one."""
    parts = expression.walk() if context.stranger and isinstance(expression, Node) else ()
    if any(each.op == "subject" and each["what"] == "creature" for each in parts):
        context.number_stranger()
    return stored(expression, context)


def counted(instruction: Instruction, old: int) -> int:
    """What one of the `COUNTING` instructions makes of a number, before it is kept in range."""
    if instruction.op in ("set", "clear"):
        return int(instruction.args.get("value", 0))
    return int(old + instruction["amount"] * (1 if instruction.op == "add" else -1))


class Machine:
    def __init__(self, scripts: Mapping[Id, Script], first: Script, arguments: Sequence[Stored] = ()) -> None:
        self._scripts = scripts
        self.frames = [Frame(first, locals=_bound(first, arguments))]
        """The call stack, innermost last. It is the machine's whole position."""
        self._steps = 0

    @property
    def position(self) -> tuple[int, int]:
        """Identifies the command that `advance` last returned, which may have been a copy."""
        return id(self.frames[-1].script), self.frames[-1].next

    def advance(self, context: ScriptContext) -> Instruction | None:
        """The next command, with its arguments evaluated, or None at the end. Raises `ScriptLoops`."""
        self._context = context
        while instruction := self.fetch():
            spent, context.searched = divmod(context.searched, MEMBERS_A_STEP)
            self._steps += 1 + spent
            if self._steps > MAX_STEPS or len(self.frames) > MAX_CALL_DEPTH:
                raise ScriptLoops(instruction.place)
            context.locals = self.frames[-1].locals
            if (instruction.registered or not self._run(instruction, context)) and (
                command := self._prepared(instruction, context)
            ):
                self._steps += COMMAND_STEPS
                return command
        return None

    def fetch(self) -> Instruction | None:
        """Moves past the next instruction, and returns it."""
        while self.frames:
            frame = self.frames[-1]
            if frame.next < len(frame.script.instructions):
                frame.next += 1
                return frame.script.instructions[frame.next - 1]
            self.frames.pop()
        return None

    def choose(self, choice: Instruction, option: int) -> None:
        """Answers a `choose` that `advance` returned."""
        self.frames[-1].next = choice["options"][option][1]
        if "members" in choice.args:
            store(self._context, choice["into"], choice["members"][option])

    def waited(self) -> None:
        """Resets the runaway-loop counter, because the player has been asked something."""
        self._steps = 0

    def steer(self, instruction: Instruction) -> bool:
        """Runs `instruction` if it is unconditional control flow, and returns whether it was."""
        match instruction.op:
            case "jump":
                self.frames[-1].next = instruction["target"]
            case "then":
                held = [each for each in self.frames if each.held]
                self.frames = [*held, Frame(self._scripts[instruction["script"]])]
            case "call":
                called = instruction["script"]
                self.frames.append(Frame(called if isinstance(called, Script) else self._scripts[called]))
            case "hold":
                self.frames[-1].held = True
            case "end":
                self.frames.pop()
            case _:
                return False
        return True

    def _run(self, instruction: Instruction, context: ScriptContext) -> bool:
        """Runs `instruction` if it needs neither the world nor the player, and returns whether it did."""
        frame = self.frames[-1]
        match instruction.op:
            case "unless":
                if not holds(instruction["condition"], context):
                    frame.next = instruction["target"]
            case "set" | "clear" | "add" | "subtract":
                context.assign(instruction["flag"], counted(instruction, context.value(instruction["flag"])))
            case "assign":
                store(context, instruction["into"], _kept(instruction["value"], context))
            case "random":
                frame.next = random_target(instruction, context)
            case "draw":
                store(context, instruction["into"], drawn(instruction, context))
            case "gather":
                found = members(context, instruction["list"], instruction["each"], instruction["where"])
                rest = (member for member, _ in found)
                frame.loops[instruction["into"].name] = _Loop(rest, context.subject, context.stranger)
            case "next":
                self._next(instruction, frame, context)
            case "call" | "then" if "arguments" in instruction.args:
                arguments = [_kept(each, context) for each in instruction["arguments"]]
                self.steer(instruction)
                self.frames[-1].locals = _bound(self.frames[-1].script, arguments)
            case _:
                return self.steer(instruction)
        return True

    def _next(self, instruction: Instruction, frame: Frame, context: ScriptContext) -> None:
        loop = frame.loops[instruction["list"].name]
        # A creature may have been given away since the loop began.
        member = next((each for each in loop.rest if isinstance(each, str) or context.owned(each)), None)
        if member is not None:
            store(context, instruction["into"], member)
            return
        frame.next = instruction["target"]
        if instruction["into"] is None:
            context.subject, context.stranger = loop.subject, loop.stranger

    def _prepared(self, instruction: Instruction, context: ScriptContext) -> Instruction | None:
        """The command as the world takes it, or None if it has nothing to act on or to offer."""
        if instruction.op == "menu" and not instruction.registered:
            return self._menu(instruction, context)
        if instruction.op == "choose" and "conditions" in instruction.args:
            pairs = zip(instruction["options"], instruction["conditions"], strict=True)
            if options := [option for option, condition in pairs if condition is None or holds(condition, context)]:
                return replace(instruction, args={**instruction.args, "options": options})
            self.frames[-1].next = instruction["target"]
            return None
        if not any(map(is_computed, instruction.args.values())):
            return instruction
        arguments = arguments_for(instruction.args, context)
        return None if arguments is None else replace(instruction, args=arguments)

    def _menu(self, menu: Instruction, context: ScriptContext) -> Instruction | None:
        """A `choose` among a list's members, and a last option that backs out."""
        type_ = ValueType(menu["holds"])
        if not (found := [member for member, _ in members(context, menu["list"], menu["into"], menu["where"])]):
            store(context, menu["into"], type_.blank)
            return None
        if "label" in menu.args:
            labels = for_each(context, menu["label"], menu["into"], found)
        else:
            labels = [name_for(context, each, type_) for each in found]
        labels.append(context.content.message("cancel"))
        options = [(label.replace("{", "{{").replace("}", "}}"), self.frames[-1].next) for label in labels]
        return Instruction("choose", {**menu.args, "options": options, "members": [*found, type_.blank]}, menu.place)
