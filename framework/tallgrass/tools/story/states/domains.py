"""Works out which values each variable and local can have anywhere, for those that are more than plain counters."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import pairwise, product

from oxidd.bdd import BDDManager

from tallgrass.model.nodes import Node, node
from tallgrass.model.scripts import Expression, Instruction, Local, Script, Variable
from tallgrass.model.values import Stored, ValueType
from tallgrass.packs.content import Content
from tallgrass.state.values import declaration, read_value, write_value
from tallgrass.story.expressions import is_computed
from tallgrass.story.machine import COUNTING, counted
from tallgrass.tools.story.states.context import SOME_ENTITY, EvalContext
from tallgrass.tools.story.states.evaluator import Cases, Evaluator, is_steady
from tallgrass.tools.story.states.facts import Comparison, comparison_of, fact_of
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.states.values import OneOf, Rough, Span, any_of, covers, is_known, join, lifted, span_of
from tallgrass.tools.story.static.operands import evaluated_by, event_raised, is_asking, parts, targets_of
from tallgrass.tools.story.static.usage import Usage, is_built_in, is_opaque

WRONG_ANSWER = "Zzyzx"
"""Stands for any text that no script expects."""
_ITEM = "#item"
"""Stands for a script's item among its locals."""
_Key = Variable | tuple[int, str]
"""A variable, or a script's `id()` and the name of one of its locals."""


class Domain:
    """The values that the model tells apart. A fact holds the index of one, and 0 stands for the variable's start."""

    def __init__(self, start: Rough, values: Iterable[Rough], whole: Rough, is_constant: bool) -> None:
        self.is_constant = is_constant
        values = list(dict.fromkeys(values))
        self.hull = join(values)
        self.is_exact = all(map(is_known, values))
        # A rough operand may give a result that no known one does.
        self.cells = [start, *dict.fromkeys([*(each for each in values if each != start), self.hull, whole])]
        self._indexes: dict[Rough, int] = {cell: index for index, cell in reversed(list(enumerate(self.cells)))}

    def index(self, value: Rough) -> int:
        """The narrowest cell that covers the value."""
        if value not in self._indexes:
            covering = (index for index, cell in enumerate(self.cells) if not is_known(cell) and covers(cell, value))
            self._indexes[value] = min(covering, key=self._width, default=len(self.cells) - 1)
        return self._indexes[value]

    def _width(self, index: int) -> float:
        cell = self.cells[index]
        if isinstance(cell, OneOf):
            return len(cell.options) if cell.options else float("inf")
        return float(span_of(cell).high - span_of(cell).low)


def fitted(content: Content, variable: Variable, value: Rough) -> Rough:
    """What a variable holds once the game has written the value to it."""

    def written(known: Stored) -> Stored:
        write_value(content, table := dict[str, Stored](), variable.name, known)
        return read_value(content, table, variable.name)

    return lifted(written, [value])


def locals_filled(content: Content, step: Instruction) -> Iterator[tuple[Local, Rough]]:
    """The locals that a command is given to store an answer in, each with all that it may store."""
    for parameter in content.registry.commands[step.op].parameters:
        if isinstance(local := step[parameter.name], Local):
            yield local, any_of(content, ValueType(parameter.kind or "text"))


def _sources(step: Instruction) -> list[Expression]:
    """What a step's result depends on. A roll by save stands in for a draw by save."""
    return [*evaluated_by(step), *([node("call", name="by_save", arguments=())] if is_steady(step) else ())]


def _is_counter(content: Content, variable: Variable) -> bool:
    """Whether it behaves as an undeclared flag does."""
    declared, plain = declaration(content, variable.name), declaration(content, "")
    same = all(getattr(declared, each) == getattr(plain, each) for each in ("holds", "options", "least", "most"))
    same = same and not any(variable.name in each.values for each in content.maps.values())
    return same and declared.initial == 0 and declared.of in ("game", "map", "creature") and variable.scope != "entity"


class Domains(Evaluator):
    """Evaluates with no state and no order: a variable has every value that any line may give it."""

    def __init__(self, usage: Usage, most: Callable[[Variable], int], most_cases: int, saved: GameState | None) -> None:
        """`most` says how many values of a variable to tell apart."""
        super().__init__(usage.content, BDDManager(16, 16, 1).true(), most_cases)
        self._usage, self._most, self._saved = usage, most, saved
        self._script = 0
        self._owners = {id(step): script for script in usage.scripts for step in script.instructions}
        self._values: dict[_Key, dict[Rough, None]] = defaultdict(dict)
        self._widened: set[_Key] = set()
        self._counted: set[tuple[int, Rough]] = set()
        """The values to which each counting step has been applied."""
        self.sources: dict[Variable | str, list[Expression]] = defaultdict(list)
        """The expressions that each variable, and any local of each name, gets its value from."""
        self.general = self._general()
        """The variables that are not plain counters."""
        for variable in self.general:
            for value in self._first_values(variable):
                self._add(variable, value)
        self._first_items()
        self._close()
        self.domains = {
            each: Domain(self._start(each), self._values[each], self.range_of(each), self._is_constant(each))
            for each in self.general
            if each.scope not in ("creature", "item")
        }

    @property
    def _anywhere(self) -> EvalContext:
        return EvalContext(subject="", entity=SOME_ENTITY, item=join(["", *self._values[self._script, _ITEM]]))

    def _general(self) -> dict[Variable, None]:
        usage = self._usage
        found: list[object] = [part for each in usage.expressions for part in parts(each, comparison_of)]
        found += [
            each
            for step in usage.all_steps
            if step.op not in COUNTING and not is_opaque(step)
            for each in targets_of(step)
        ]
        found += [each for each in (*usage.read, *usage.written) if not _is_counter(self._content, each)]
        return {each: None for each in found if isinstance(each, Variable)}

    def _is_constant(self, variable: Variable) -> bool:
        """Whether it keeps its start everywhere, as a pack's knob does."""
        is_saved = self._saved and self._saved.has_changed(variable)
        return not (
            variable in self.sources or variable in self._usage.opaque or variable.scope == "setting" or is_saved
        )

    def _start(self, variable: Variable) -> Rough:
        """Each entity and map may have its own start, so cell 0 has a placeholder that equals no value."""
        return OneOf(frozenset()) if variable.scope in ("entity", "map") else self._blank.read(variable)

    def _first_values(self, variable: Variable) -> Iterator[Rough]:
        content, declared = self._content, declaration(self._content, variable.name)
        yield declared.initial
        if variable in self._usage.opaque:
            yield self.range_of(variable)
        if variable.scope == "entity":
            tables = (content.prefabs, content.travellers, *content.entities.values())
            specs = (spec for table in tables for spec in table.values())
            yield from (spec.values[variable.name] for spec in specs if variable.name in spec.values)
        if variable.scope == "map":
            yield from (
                each.values[variable.name].stored for each in content.maps.values() if variable.name in each.values
            )
        if variable.scope == "setting":
            yield from self.choices(variable)
        yield from self._saved.all_values(variable) if self._saved else ()
        if declared.of == "creature":
            yield self.range_of(variable)

    def choices(self, setting: Variable) -> Sequence[Rough]:
        """What the player can set a setting to."""
        declared, whole = declaration(self._content, setting.name), self.range_of(setting)
        if not isinstance(whole, Span):
            return list(declared.options) or [whole]
        every = range(whole.low, whole.high + 1)
        return every if len(every) <= self._most(setting) else [whole.low, whole.high, whole]

    def _variable(self, variable: Variable, context: EvalContext) -> Cases:
        return dict.fromkeys(self._values[variable] or [self.range_of(variable)], self._all)

    def _local(self, local: Local) -> Cases:
        return dict.fromkeys([local.blank, *self._values[self._script, local.name]], self._all)

    def _add(self, key: _Key, value: Rough) -> bool:
        """Returns whether the value is new. Past the limit, rough cells are added that cover all further values."""
        values = self._values[key]
        if value in values or key in self._widened:
            return False
        if len(values) < (self._most(key) if isinstance(key, Variable) else self.most_cases):
            values[value] = None
        else:
            self._widened.add(key)
            values.update(dict.fromkeys(self._rough_cells(key, value)))
        return True

    def _rough_cells(self, key: _Key, value: Rough) -> list[Rough]:
        if isinstance(value, str | OneOf) and not isinstance(key, Variable):
            self._widened.remove(key)
            return [value]
        whole = self.range_of(key) if isinstance(key, Variable) else any_of(self._content, ValueType())
        if not isinstance(whole, Span) or not isinstance(key, Variable):
            return [whole]
        known = span_of(join(self._values[key]))
        numbers = {number for test in self._comparisons if fact_of(key) in test.facts for number in test.numbers}
        cuts = {known.low, known.high + 1, *numbers, *(each + 1 for each in numbers)}
        inside = sorted(each for each in cuts if whole.low < each <= whole.high)
        cells = [join([low, high - 1]) for low, high in pairwise(inside)]
        return [*cells, *(join(ends) for cut in inside for ends in ([whole.low, cut - 1], [cut, whole.high])), whole]

    @cached_property
    def _comparisons(self) -> list[Comparison]:
        return list(filter(None, (comparison_of(part) for each in self._usage.expressions for part in parts(each))))

    @cached_property
    def answers(self) -> list[str]:
        """What is worth typing: every text that an expression or a value spells out, and one that none does."""
        written = (part for each in self._usage.expressions for part in parts(each) if isinstance(part, Node))
        texts = [part["text"] for part in written if part.op == "text" and "{" not in part["text"]]
        for variable in (each for each in self.general if declaration(self._content, each.name).holds == "text"):
            texts += [each for each in self._first_values(variable) if isinstance(each, str)]
        return list(dict.fromkeys([WRONG_ANSWER, *filter(None, texts)]))

    def _written(self, step: Instruction) -> Iterable[Rough]:
        """What a step may store in its target."""
        if is_asking(step):
            return self.answers
        if step.op in COUNTING:
            olds = [each for each in self._values[step["flag"]] if (id(step), each) not in self._counted]
            self._counted.update((id(step), each) for each in olds)
            return [lifted(partial(counted, step), [old]) for old in olds]
        if step.op == "assign":
            return self.cases(step["value"], self._anywhere)
        into = step["each" if step.op == "gather" else "into"]
        values = [each.value for each in self.members(step, into, self._anywhere)]
        return values if step.op == "gather" else [*values, ValueType(step["holds"]).blank]

    def _writes(self) -> Iterator[tuple[Instruction, _Key, Expression | None]]:
        """Each step that gives a general variable or a local a value, with the argument if it is a call."""
        for step in self._usage.all_steps:
            if not step.registered and "arguments" in step.args:
                called = self._content.scripts[step["script"]]
                for (name, _), argument in zip(called.parameters, step["arguments"], strict=False):
                    self.sources[name].append(argument)
                    yield step, (id(called), name), argument
            elif is_opaque(step):
                for local, value in locals_filled(self._content, step):
                    self._add((id(self._owners[id(step)]), local.name), value)
            elif step.op != "next":
                for into in [step["each"]] if step.op == "gather" else targets_of(step):
                    if isinstance(into, Local) or into in self.general:
                        self.sources[into.name if isinstance(into, Local) else into] += _sources(step)
                        yield step, (id(self._owners[id(step)]), into.name) if isinstance(into, Local) else into, None

    def _first_items(self) -> None:
        content = self._content
        for full, item in content.items.items():
            if item.script:
                self._add((id(content.scripts[item.script]), _ITEM), full)
        for hook in content.hooks.values():
            if hook.on in content.registry.events and "item" in content.registry.events[hook.on].subjects:
                self._add((id(content.scripts[hook.script]), _ITEM), any_of(content, ValueType("items")))

    def _pass_items_on(self, steps: list[Instruction]) -> bool:
        """Follows a script's item into what it starts, and through `select item`. Returns whether any is new."""
        content, is_new = self._content, False
        for step in steps:
            self._script = id(self._owners[id(step)])
            items, started = list(self._values[self._script, _ITEM]), [self._owners[id(step)]]
            if step.op == "select item":
                items = [each["chosen"] for each in self.plain_steps(step)]
            elif event := event_raised(step):
                started = [content.scripts[hook.script] for hook in content.hooks_on.get(event, ())]
            else:
                started = [one if isinstance(one := step["script"], Script) else content.scripts[one]]
            for script, item in product(started, items):
                is_new |= self._add((id(script), _ITEM), item)
        return is_new

    def _inputs(self, step: Instruction) -> list[_Key]:
        """What a step reads. It is worked out again only when one of those has gained a value."""
        script, read = id(self._owners[id(step)]), [part for each in evaluated_by(step) for part in parts(each)]
        variables: list[_Key] = [each for each in (*read, step.args.get("flag")) if isinstance(each, Variable)]
        return [*variables, (script, _ITEM), *((script, each.name) for each in read if isinstance(each, Local))]

    def _close(self) -> None:
        writes, growing = list(self._writes()), True
        passing = [
            step
            for step in self._usage.all_steps
            if step.op in ("call", "then") or event_raised(step) or is_built_in(self._content, step, "select item")
        ]
        inputs, last_known = {id(step): self._inputs(step) for step, _, _ in writes}, dict[object, int]()
        while growing:
            growing = self._pass_items_on(passing)
            for step, key, argument in writes:
                self._script = id(self._owners[id(step)])
                # A counter climbs all the way at once, so that what reads it is not worked out again for each value.
                while key not in self._widened:
                    known = sum(len(self._values[each]) for each in inputs[id(step)])
                    if last_known.get((id(step), key)) == known:
                        break
                    last_known[id(step), key] = known
                    values = self._written(step) if argument is None else self.cases(argument, self._anywhere)
                    for value in map(self.kept, list(values)):
                        stored = fitted(self._content, key, value) if isinstance(key, Variable) else value
                        growing |= self._add(key, stored)

    def plain_steps(self, step: Instruction) -> list[Instruction]:
        """The commands, with plain arguments, that a step may turn out to be."""
        if not any(map(is_computed, step.args.values())):
            return [step]
        self._script = id(self._owners.get(id(step)))
        found = (each for steps, _ in self.commands(step, self._anywhere) for each in steps if each)
        return list({repr(each.args): each for each in found}.values())
