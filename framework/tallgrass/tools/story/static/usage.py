"""What a game's conditions read, and what its scripts write."""

from collections.abc import Iterator, Mapping

from tallgrass.model.fields import Record
from tallgrass.model.ids import bare
from tallgrass.model.nodes import Node
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Instruction, Script, Variable
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.content import Content
from tallgrass.story.machine import COUNTING
from tallgrass.text.placeholders import placeholders


def conditions_in(value: object) -> Iterator[StoryCondition]:
    if isinstance(value, StoryCondition):
        yield value
    elif isinstance(value, Record | Mapping):
        for part in (vars(value) if isinstance(value, Record) else value).values():
            yield from conditions_in(part)


def variables_in(tree: Node) -> list[Variable]:
    return [value for part in tree.walk() for value in part.args.values() if isinstance(value, Variable)]


def written_by(step: Instruction) -> list[Variable]:
    """A plugin's command may change any flag that it names."""
    return [value for value in step.args.values() if isinstance(value, Variable)]


def texts_of(step: Instruction) -> list[str]:
    texts = [step.args.get("speaker"), step.args.get("text"), *(label for label, _ in step.args.get("options", ()))]
    return [text for text in texts if isinstance(text, str)]


def shown_in(step: Instruction) -> list[Variable]:
    names = [name for text in texts_of(step) if "{#" in text for name in placeholders(text)]
    return [Variable.parse(name[1:]) for name in names if name.startswith("#") and ":" in name]


class Usage:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.steps = [step for script in content.scripts.values() for step in script.walk()]
        self.conditions = [(step["condition"], step.place) for step in self.steps if step.op == "unless"]
        self.conditions += [(each.tree, each.locate(0)) for each in conditions_in(content.records)]
        self.read: dict[Variable, Place] = {}
        self.written: dict[Variable, Place] = {}
        for tree, place in self.conditions:
            for variable in variables_in(tree):
                self.read.setdefault(variable, place)
        for each in content.written_by_records:
            self.written.setdefault(each.variable, each.locate(0))
        for step in self.steps:
            for variable in written_by(step):
                self.written.setdefault(variable, step.place)
            for variable in shown_in(step) + written_by(step) * (step.op not in COUNTING):
                self.read.setdefault(variable, step.place)

    def name(self, variable: Variable) -> str:
        return f"{variable.scope}.{bare(variable.name)}" if variable.scope else self.content.short(variable.name)

    def reachable_steps(self, script: Script) -> tuple[list[Instruction], bool]:
        """The instructions of a script and of every script that it may lead to; and whether it may loop."""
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
