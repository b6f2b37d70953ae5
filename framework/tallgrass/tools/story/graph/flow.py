"""What the script machine's own steps may do: assignments, choices, luck, loops and calls with arguments."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial, reduce
from operator import and_
from typing import NamedTuple

from tallgrass.model.nodes import node
from tallgrass.model.scripts import PLACEHOLDER, Instruction, Local, Script, Variable
from tallgrass.model.values import ValueType
from tallgrass.state.values import record_name
from tallgrass.story.machine import COUNTING, counted
from tallgrass.tools.story.graph.points import Act
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.context import EvalContext
from tallgrass.tools.story.states.domains import fitted, locals_filled
from tallgrass.tools.story.states.evaluator import Member, Truth
from tallgrass.tools.story.states.facts import Fact, fact_of
from tallgrass.tools.story.states.logic import Logic, States
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.states.values import ANY_NUMBER, OneOf, Rough, is_known, join, lifted
from tallgrass.tools.story.static.operands import Target, evaluated_by, has_luck, is_asking, parts, targets_of

_MOST_LOCAL_SETS = 4
"""How many different sets of locals one line may leave, in units of `most_cases`, before its number is made rough."""


class Outcome(NamedTuple):
    guard: States
    jump: int | None = None
    locals: Mapping[str, Rough] = {}
    """The locals that change; for a call, all of the new script's."""
    sets: Mapping[Fact, int] = {}
    new_subject: bool = False
    act: Act | None = None
    description: str = ""
    spends: bool = False
    lucky: bool = False


def _locals_read(script: Script) -> frozenset[str]:
    read = (part for step in script.instructions for each in evaluated_by(step) for part in parts(each))
    return frozenset(part.name for part in read if isinstance(part, Local))


class Flow:
    def __init__(self, tracking: Tracking, logic: Logic, conditions: Conditions, scripts: Mapping[int, Script]) -> None:
        self._tracking, self._logic, self._conditions, self._content = tracking, logic, conditions, tracking.content
        self._reader = conditions.reader
        self._read = cache(lambda script: _locals_read(scripts.get(script) or self._called[script]))
        self._called = {id(each): each for each in self._content.scripts.values()}
        self._left: dict[int, set[object]] = defaultdict(set)
        self._steps: dict[str, Callable[[Instruction, Script, EvalContext], Iterator[Outcome]]] = {
            "unless": self._test, "choose": self._choose, "assign": self._assign, "random": self._random,
            "draw": self._pick, "menu": self._pick, "gather": self._gather, "next": self._next,
            "call": self._call, "then": self._call,
        }  # fmt: skip

    def handles(self, step: Instruction) -> bool:
        if step.registered:
            return is_asking(step) or any(isinstance(each, Local) for each in targets_of(step))
        if step.op in COUNTING:
            return fact_of(step["flag"]) in self._tracking.general
        return "arguments" in step.args if step.op in ("call", "then") else step.op in self._steps

    def outcomes(self, step: Instruction, script: Script, context: EvalContext) -> Iterator[Outcome]:
        """Yields none if the step changes nothing that is tracked."""
        handler = (
            (self._ask if is_asking(step) else self._fill)
            if step.registered
            else self._steps.get(step.op, self._assign)
        )
        return handler(step, script, context)

    def _is_kept(self, into: Target, script: Script, context: EvalContext) -> bool:
        if isinstance(into, Local):
            return into.name in self._read(id(script))
        return isinstance(into, Variable) and into.scope != "creature" and bool(self._reader.fact(into, context))

    def _limited(self, step: Instruction, value: Rough, context: EvalContext) -> Rough:
        """A local's new value. A line that keeps making new numbers, as in a long loop, ends up making a rough one."""
        value, left = self._reader.kept(value), self._left[id(step)]
        if len(left) < _MOST_LOCAL_SETS * self._reader.most_cases:
            left.add((value, context.bound))
        return value if (value, context.bound) in left or isinstance(value, str | OneOf) else ANY_NUMBER

    def _store(self, step: Instruction, into: Target, value: Rough, script: Script, context: EvalContext) -> Outcome:
        done = Outcome(self._logic.all, new_subject=into is None)
        if not self._is_kept(into, script, context):
            return done
        if isinstance(into, Local):
            return done._replace(locals={into.name: self._limited(step, value, context)})
        assert isinstance(into, Variable)
        fact, domain = self._reader.fact(into, context), self._tracking.domains[fact_of(into)]
        assert fact
        return done._replace(sets={fact: domain.index(fitted(self._content, into, self._reader.kept(value)))})

    def _test(self, step: Instruction, _: Script, context: EvalContext) -> Iterator[Outcome]:
        lucky = has_luck(step["condition"])
        for holds, guard, spends, left in self._conditions.branches(step["condition"], context):
            told = f"let the roll at line {step.place.line} {'succeed' if holds else 'fail'}" if lucky else ""
            yield Outcome(
                guard, None if holds else step["target"], sets=left, description=told, spends=spends, lucky=lucky
            )

    def _choose(self, step: Instruction, _: Script, context: EvalContext) -> Iterator[Outcome]:
        options = step["options"]
        verdicts = [
            self._conditions.test(each, context) for each in step.args.get("conditions") or [None] * len(options)
        ]
        for index, ((label, target), verdict) in enumerate(zip(options, verdicts, strict=True)):
            yield Outcome(verdict.yes, target, act=Act("choose", (index, label)), description=f'choose "{label}"')
        if "target" in step.args:
            yield Outcome(reduce(and_, (each.no for each in verdicts)), step["target"])

    def _assign(self, step: Instruction, script: Script, context: EvalContext) -> Iterator[Outcome]:
        into, reader = step["flag" if step.op in COUNTING else "into"], self._reader
        if not self._is_kept(into, script, context):
            yield from [Outcome(self._logic.all, new_subject=True)] if into is None else ()
            return
        if step.op in COUNTING:
            olds = reader.cases(into, context).items()
            cases = reader.merged((lifted(partial(counted, step), [old]), states) for old, states in olds)
        else:
            cases = reader.cases(step["value"], context)
        lucky = any(map(has_luck, evaluated_by(step)))
        for value, states in cases.items():
            told = f"roll {reader.kept(value)} at line {step.place.line}" if lucky and is_known(value) else ""
            yield self._store(step, into, value, script, context)._replace(guard=states, description=told, lucky=lucky)

    def _ask(self, step: Instruction, script: Script, context: EvalContext) -> Iterator[Outcome]:
        if self._is_kept(step["answer"], script, context):
            longest = step["length"] if isinstance(step["length"], int) else None
            for text in dict.fromkeys(each[:longest] for each in self._tracking.answers):
                done = self._store(step, step["answer"], text, script, context)
                yield done._replace(act=Act("type", text), description=f'type "{text}"')

    def _fill(self, step: Instruction, script: Script, _: EvalContext) -> Iterator[Outcome]:
        """A command, such as `pick move`, that gives a local some value."""
        if filled := {
            each.name: value
            for each, value in locals_filled(self._content, step)
            if each.name in self._read(id(script))
        }:
            yield Outcome(self._logic.all, locals=filled)

    def _random(self, step: Instruction, _: Script, context: EvalContext) -> Iterator[Outcome]:
        reader, closed = self._reader, self._logic.all
        for number, (weight, condition, target) in enumerate(step["branches"], 1):
            tests = (condition, node("compare", left=weight, sign=">", right=0))
            yes, no = self._conditions.resolve(reader.both(reader.truth(each, context) for each in tests), step, number)
            closed &= no
            yield Outcome(yes, target, description=f"draw branch {number} at line {step.place.line}", lucky=True)
        yield Outcome(closed, step["target"])

    def _members(self, step: Instruction, into: Target, context: EvalContext) -> list[Member]:
        """A selection's members. If there are many, those that no state decides on become one rough member."""
        members, logic = self._reader.members(step, into, context), self._logic
        if len(members) <= self._reader.most_cases // 2:
            return members
        found = [each for each in members if not (each.present.yes.valid() or each.present.maybe.valid())]
        for present in (Truth(logic.all, logic.none, logic.none), Truth(logic.none, logic.none, logic.all)):
            if values := [each.value for each in members if each.present == present]:
                found.append(Member(join(values), present, many=True))
        return found

    def _pick(self, step: Instruction, script: Script, context: EvalContext) -> Iterator[Outcome]:
        """A `draw`, or a `menu`, in which the player may also back out."""
        into, type_, is_menu = step["into"], ValueType(step["holds"]), step.op == "menu"
        if not self._is_kept(into, script, context):
            yield from [Outcome(self._logic.all, new_subject=True)] if into is None else ()
            return
        store = partial(self._store, step, into, script=script, context=context)
        if not is_menu and (
            cases := self._reader.steady_draw(step, self._reader.members(step, into, context), context)
        ):
            yield from (store(value=value)._replace(guard=states) for value, states in cases.items())
            return
        empty = self._logic.all
        for value, present, _ in self._members(step, into, context):
            yes, no = self._conditions.resolve(present, step)
            name = record_name(self._content, type_.holds, value) if isinstance(value, str) else ""
            act, verb = (Act("choose", (0, self._label(step, name))), "choose") if is_menu else (None, "draw")
            told = f'{verb} "{name}"' if name else ""
            yield store(value=value)._replace(guard=yes, act=act, description=told, lucky=not is_menu)
            empty &= no
        if is_menu:
            empty = self._logic.all
        yield store(value=type_.blank)._replace(
            guard=empty, act=Act("choose", (0, self._content.message("cancel"))) if is_menu else None
        )

    def _label(self, menu: Instruction, name: str) -> str:
        """A row of a menu, in which only the placeholders for the member's name are filled."""
        if not name or "label" not in menu.args:
            return name
        shown = self._content.placeholders
        own = {key for key, (expression, _) in shown.items() if expression == menu["into"]}
        return PLACEHOLDER.sub(lambda mark: name if mark[1] in own else mark[0], menu["label"]["text"])

    def _gather(self, step: Instruction, *_: object) -> Iterator[Outcome]:
        yield Outcome(self._logic.all, locals={step["into"].name: 0})

    def _next(self, step: Instruction, script: Script, context: EvalContext) -> Iterator[Outcome]:
        """The loop's local is the index of its next member. Whether that is in the list is asked in its turn."""
        counter, into, logic = step["list"].name, step["into"], self._logic
        start = next(index for index, each in enumerate(script.instructions) if each is step) - 1
        gather, index = script.instructions[start], dict(context.bound)[counter]
        assert isinstance(index, int)
        members = self._members(gather, into, context)
        if index >= len(members):
            yield Outcome(logic.all, step["target"], {counter: 0}, new_subject=into is None)
            return
        value, present, many = members[index]
        body = script.instructions[start + 1 : step["target"]]
        if many or self._tracking.may_change(body, evaluated_by(gather), but=into):
            present = Truth(logic.none, logic.none, logic.all)
        yes, no = self._conditions.resolve(present, gather)
        done = self._store(step, into, value, script, context)
        yield done._replace(guard=yes, locals={**done.locals, counter: index + (not many)})
        yield Outcome(logic.all if many else no, start + 1, {counter: index + 1})

    def _call(self, step: Instruction, _: Script, context: EvalContext) -> Iterator[Outcome]:
        called = self._content.scripts[step["script"]]
        given = zip(called.parameters, step["arguments"], strict=False)
        read = {name: argument for (name, _), argument in given if name in self._read(id(called))}
        for values, states in self._reader.combinations(list(read.values()), context):
            kept = {name: self._limited(step, value, context) for name, value in zip(read, values, strict=True)}
            yield Outcome(states, locals=kept, lucky=any(map(has_luck, read.values())))
