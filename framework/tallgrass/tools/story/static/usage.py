"""What a game's conditions read, and what its scripts write."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from tallgrass.model.fields import Record
from tallgrass.model.ids import Id, bare
from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Expression, Instruction, Script, Variable
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content
from tallgrass.text.placeholders import placeholders
from tallgrass.tools.story.static.operands import evaluated_by, event_raised, is_asking, parts, targets_of


def conditions_in(value: object) -> Iterator[StoryCondition]:
    if isinstance(value, StoryCondition):
        yield value
    elif isinstance(value, Record | Mapping):
        for part in (vars(value) if isinstance(value, Record) else value).values():
            yield from conditions_in(part)


@lru_cache(maxsize=1)
def _conditions_of_records(content: Content) -> list[tuple[Node, Place]]:
    return [(each.tree, each.locate(0)) for each in conditions_in(content.records)]


def variables_in(expression: Expression) -> list[Variable]:
    return [part for part in parts(expression) if isinstance(part, Variable)]


def written_by(step: Instruction) -> list[Variable]:
    return [each for each in targets_of(step) if isinstance(each, Variable)]


def is_opaque(step: Instruction) -> bool:
    """Whether it is a command that may read the variables that it names, and do anything to them."""
    return step.registered and not is_asking(step)


def stated_changes(content: Content, step: Instruction) -> tuple[str, ...] | None:
    """What a command, or a change to a reading, states that it may change. None if it does not say."""
    if step.registered:
        return content.registry.commands[step.op].changes
    into = step.args.get("into")
    return content.readings[into].changes if isinstance(into, str) else ()


def is_built_in(content: Content, step: Instruction, *commands: str) -> bool:
    """Whether a step is one of these commands of the framework's, all of which a plugin's may have replaced."""
    return step.op in commands and content.registry.commands[step.op].yields


def texts_of(step: Instruction) -> list[str]:
    texts = [step.args.get("speaker"), step.args.get("text"), *(label for label, _ in step.own("options", ()))]
    return [text for text in texts if isinstance(text, str)]


def shown_by(content: Content, step: Instruction) -> list[Expression]:
    """What the placeholders in a step's text show."""
    names = [name for text in texts_of(step) if "{#" in text or "{@" in text for name in placeholders(text)]
    counts = [Variable.parse(name[1:]) if ":" in name else name[1:] for name in names if name.startswith("#")]
    return [*counts, *(content.placeholders[name][0] for name in names if name in content.placeholders)]


def read_by(content: Content, step: Instruction) -> list[Variable]:
    read = [each for part in (*evaluated_by(step), *shown_by(content, step)) for each in variables_in(part)]
    return read + written_by(step) * is_opaque(step)


def _currency_steps(content: Content, full: Id) -> dict[tuple[str, Id], Instruction]:
    shop, place = content.records["shops"][full], place_of(content, "shops", full)
    if not (shop.currency and (value := shop.currency.value)):
        return {}
    purse = Variable("map" if content.values[value].of == "map" else "", value)
    prices = {("buy", item): -shop.buying_price(content, item) for item in shop.stock}
    prices |= {("sell", item): price for item, price in shop.buys.items()}
    sums = {key: node("binary", sign="+", left=purse, right=price) for key, price in prices.items()}
    return {key: Instruction("assign", {"into": purse, "value": each}, place) for key, each in sums.items()}


class Usage:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.steps = [step for script in content.scripts.values() for step in script.walk()]
        """The lines that packs wrote."""
        specs = (
            spec
            for table in (*content.entities.values(), content.prefabs, content.travellers)
            for spec in table.values()
        )
        made = list({id(spec.script): spec.script for spec in specs if spec.script}.values())
        self.all_steps = [*self.steps, *(step for script in made for step in script.walk())]
        """Those, and the lines that entities' components compile to."""
        nested = (inner for step in self.all_steps if isinstance(inner := step.args.get("script"), Script))
        self.shop_steps = {full: _currency_steps(content, full) for full in content.records["shops"]}
        """For each shop, what each sale and purchase does to a value that is its currency."""
        trading = [step for steps in self.shop_steps.values() for step in steps.values()]
        self.all_steps += trading
        self.scripts = [Script(tuple(trading)), *content.scripts.values(), *made, *nested]
        self.conditions = [
            (each, step.place) for step in self.steps for each in evaluated_by(step) if isinstance(each, Node)
        ]
        """Every condition, and every other expression that may have one in it."""
        in_records = _conditions_of_records(content)
        self.conditions += in_records
        self.expressions = [
            *(each for step in self.all_steps for each in evaluated_by(step)),
            *(each for each, _ in in_records),
        ]
        self.read: dict[Variable, Place] = {}
        self.written: dict[Variable, Place] = {}
        self.opaque = {each.variable for each in content.written_by_records}
        """The variables that something other than a script's own steps changes."""
        for tree, place in self.conditions:
            for variable in variables_in(tree):
                self.read.setdefault(variable, place)
        for each in content.written_by_records:
            self.written.setdefault(each.variable, each.locate(0))
        for step in self.steps:
            for variable in written_by(step):
                self.written.setdefault(variable, step.place)
                self.opaque.update([variable] if is_opaque(step) else ())
            for variable in (Variable.parse(each) for each in stated_changes(content, step) or () if ":" in each):
                self.written.setdefault(variable, step.place)
                self.opaque.add(variable)
            for variable in read_by(content, step):
                self.read.setdefault(variable, step.place)

    def is_read(self, variable: Variable) -> bool:
        """Whether a script, a formula or a record's text reads it. A screen or an effect may read a declared one."""
        content = self.content
        shown = (each for expression, _ in content.placeholders.values() for each in variables_in(expression))
        return variable in self.read or variable.name in (*content.values, *content.story_inputs) or variable in shown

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
                hooks = (
                    hook
                    for step in each.instructions
                    for hook in self.content.hooks_on.get(event_raised(step) or "", ())
                )
                pending += [(self.content.scripts[hook.script], False) for hook in hooks]
                pending += [(one if isinstance(one, Script) else self.content.scripts[one], False) for one in called]
        return list(steps.values()), loops
