"""Runs compiled scripts. It executes control flow and flag commands, and returns all others to its caller."""

from collections.abc import Mapping
from dataclasses import dataclass

from tallgrass.model.ids import Id
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Instruction, Script
from tallgrass.story.conditions import holds
from tallgrass.story.context import ScriptContext

MAX_STEPS = 20_000
"""How many instructions a script may run without waiting for the player."""
COMMAND_STEPS = 20
"""The steps that a command counts as, since a loop of walks or waits takes far longer than one of flags."""
MAX_CALL_DEPTH = 100
COUNTING = ("set", "clear", "add", "subtract")


def counted(instruction: Instruction, old: int) -> int:
    """A flag's value after one of the `COUNTING` instructions."""
    if instruction.op in ("set", "clear"):
        return int(instruction.args.get("value", 0))
    return int(max(0, old + instruction["amount"] * (1 if instruction.op == "add" else -1)))


class ScriptLoops(Exception):
    def __init__(self, place: Place) -> None:
        super().__init__(f"{place}: this script loops without ever waiting for the player")
        self.place = place


@dataclass(slots=True)
class Frame:
    script: Script
    next: int = 0
    held: bool = False
    """Whether this frame survives a `then` in an inner call, as it must if patches run scripts after that call."""


class Machine:
    def __init__(self, scripts: Mapping[Id, Script], first: Script) -> None:
        self._scripts = scripts
        self.frames = [Frame(first)]
        """The call stack, innermost last. It is the machine's whole position."""
        self._steps = 0

    def advance(self, context: ScriptContext) -> Instruction | None:
        """The next command, or None at the end. Raises `ScriptLoops`."""
        while instruction := self.fetch():
            self._steps += 1
            if self._steps > MAX_STEPS or len(self.frames) > MAX_CALL_DEPTH:
                raise ScriptLoops(instruction.place)
            if not (self.steer(instruction) or self._reckon(instruction, context)):
                self._steps += COMMAND_STEPS
                return instruction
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
        self.frames[-1].next = choice["options"][option][1]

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

    def _reckon(self, instruction: Instruction, context: ScriptContext) -> bool:
        if instruction.op == "unless":
            if not holds(instruction["condition"], context):
                self.frames[-1].next = instruction["target"]
        elif instruction.op in COUNTING:
            context.assign(instruction["flag"], counted(instruction, context.value(instruction["flag"])))
        else:
            return False
        return True
