"""Evaluates expressions on sets of states. Once its operands are known, the game's own evaluator does each operation.

An expression's cases overlap only where luck decides. What the model does not know is a rough value, or a `maybe`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial, reduce
from itertools import chain, product
from math import floor, prod
from operator import and_, or_
from typing import Any, NamedTuple

from tallgrass.model.nodes import Node, node
from tallgrass.model.places import Location, Tile
from tallgrass.model.rng import LUCKY, UNLUCKY
from tallgrass.model.scripts import Constant, Expression, Instruction, Local, Variable
from tallgrass.model.values import ValueType
from tallgrass.packs.content import Content
from tallgrass.state.progress import MOST_OF_AN_ITEM, Progress
from tallgrass.state.values import declaration, record_value
from tallgrass.story.choosing import drawn
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import arguments_for, evaluate, holds, is_computed, stored
from tallgrass.tools.story.states.context import NOBODY, EvalContext
from tallgrass.tools.story.states.logic import States
from tallgrass.tools.story.states.values import (
    A_CREATURE,
    ANY_NUMBER,
    ANY_TEXT,
    OneOf,
    Rough,
    Span,
    any_of,
    comparisons,
    covers,
    extremes,
    is_known,
    join,
    lifted,
    span_of,
)
from tallgrass.tools.story.static.operands import OPERANDS, Target, parts

Cases = dict[Rough, States]
"""Each value that an expression may have, with the states in which it does."""
_MOST_PAIRS = 5000
"""The most combinations of operands to work out one by one."""
_MOST_AMOUNTS = 16
"""How many of the lowest amounts, beside the highest, stand for an argument that is only known to be in a range."""
_EVER_CHANGING = ("clock.", "played.", "player.steps", "hour")
"""Readings that make a draw `by` them as good as a new roll."""


class Truth(NamedTuple):
    """The states in which a condition holds, fails, or is undecided."""

    yes: States
    no: States
    maybe: States


class Member(NamedTuple):
    value: Rough
    present: Truth
    many: bool = False
    """Whether it stands for any number of members."""


@cache
def _having(what: str, full: str, count: int) -> Node:
    """Equal tests share one node, since verdicts are remembered by node."""
    return node("beat", trainer=full) if what == "beat" else node("has", what=what, id=full, count=count)


def is_steady(part: object) -> bool:
    """Whether a node or a `draw` is luck that is the same each time in one save."""
    if isinstance(part, Node) and part.op == "call":
        return bool(part["name"] == "by_save")
    return isinstance(part, Node | Instruction) and part.op in ("chance", "draw") and part.args.get("by") is not None


class Evaluator:
    """This class knows nothing of the state, so all that it reads is rough. Subclasses know more."""

    def __init__(self, content: Content, everywhere: States, most_cases: int) -> None:
        self._content, self._all, self._none, self.most_cases = content, everywhere, ~everywhere, most_cases
        nowhere = Location(next(iter(content.maps), ""), Tile(0, 0), "down")
        self._blank = ScriptContext(content, Progress("", nowhere, nowhere))
        self._maybe = self._decided({True, False})

    def _variable(self, variable: Variable, context: EvalContext) -> Cases:
        """A value that play stores."""
        raise NotImplementedError

    def _local(self, local: Local) -> Cases:
        """A local that the context does not bind."""
        return {local.blank: self._all}

    def _plain(self, test: Node, context: EvalContext) -> Truth | None:
        """A test whose operands are literal or are read directly, if something else can decide it."""
        return None

    def _saves(self) -> Sequence[tuple[str, States]]:
        """The playthroughs in which to try steady luck, by their `Progress.adventure`. With none, it is undecided."""
        return ()

    def _decided(self, results: Iterable[object], where: States | None = None) -> Truth:
        results, where = set(map(bool, results)), self._all if where is None else where
        return Truth(*(where if results == each else self._none for each in ({True}, {False}, {True, False})))

    def _any_of(self, truths: Iterable[Truth]) -> Truth:
        """The union of truths that each cover some of the states, or some of the luck."""
        return Truth(*(reduce(or_, each) for each in zip(Truth(*[self._none] * 3), *truths, strict=True)))

    def both(self, truths: Iterable[Truth]) -> Truth:
        yes, no, maybe = self._decided({True})
        for each in truths:
            maybe = maybe & (each.yes | each.maybe) | yes & each.maybe
            yes, no = yes & each.yes, no | each.no
            if yes == maybe == self._none:
                break
        return Truth(yes, no, maybe)

    def _either(self, truths: Iterable[Truth]) -> Truth:
        no, yes, maybe = self.both(Truth(each.no, each.yes, each.maybe) for each in truths)
        return Truth(yes, no, maybe)

    def merged(self, cases: Iterable[tuple[Rough, States]]) -> Cases:
        found: Cases = {}
        for value, states in cases:
            if states.satisfiable():
                found[value] = found[value] | states if value in found else states
        return found

    def combinations(self, operands: Sequence[Expression], context: EvalContext) -> Iterator[tuple[list[Any], States]]:
        """Each possible combination of the operands' values, with its states."""
        each = [self.cases(operand, context) for operand in operands]
        while prod(map(len, each)) > _MOST_PAIRS:
            widest = max(range(len(each)), key=lambda index: len(each[index]))
            each[widest] = {join(each[widest]): self._all}
        for chosen in product(*(cases.items() for cases in each)):
            if (states := reduce(and_, (where for _, where in chosen), self._all)).satisfiable():
                yield [value for value, _ in chosen], states

    def kept(self, value: Rough) -> Rough:
        """The value as a local or an argument keeps it."""
        return lifted(lambda known: stored(Constant(known), self._blank), [value])

    def cases(self, expression: Expression, context: EvalContext) -> Cases:
        if isinstance(expression, int | Constant):
            return {evaluate(expression, self._blank): self._all}
        if isinstance(expression, Local | Variable):
            key = expression.name if isinstance(expression, Local) else expression
            if found := [value for name, value in context.bound if name == key]:
                return {found[-1]: self._all}
            return self._local(expression) if isinstance(expression, Local) else self._value(expression, context)
        if isinstance(expression, str):
            return self._reading(expression, context)
        return self.merged(self._operation(expression, context))

    def _value(self, variable: Variable, context: EvalContext) -> Cases:
        content, declared = self._content, declaration(self._content, variable.name)
        if variable.scope == "item":
            return {lifted(lambda item: replace(self._blank, item=item).read(variable), [context.item]): self._all}
        if variable.scope != "creature":
            return self._variable(variable, context)
        if context.subject == NOBODY:
            return {self._blank.read(variable): self._all}
        if declared.of == "species":
            records = (content.creatures[each] for each in extremes(self._species(context)))
            tables = (each.values_in(form) for each in records for form in (None, *each.forms.values()))
            return {join(record_value(content, table, variable.name) for table in tables): self._all}
        return {self.range_of(variable): self._all}

    def range_of(self, variable: Variable) -> Rough:
        """All that the declaration allows."""
        declared = declaration(self._content, variable.name)
        if declared.holds == "number" and not declared.options:
            return join([declared.least, declared.most])
        return any_of(self._content, declared.type(variable.name))

    def _species(self, context: EvalContext) -> Rough:
        return context.subject if context.subject in self._content.creatures else join(self._content.creatures)

    def _reading(self, name: str, context: EvalContext) -> Cases:
        reading = self._content.readings[name]
        if name.startswith("creature.") and context.subject == NOBODY:
            return {reading.read(self._blank): self._all}
        if name == "creature.species":
            return {join([self._species(context), *[""] * (not context.subject)]): self._all}
        return {context.map if name == "player.map" and context.map else any_of(self._content, reading.type): self._all}

    def _operation(self, tree: Node, context: EvalContext) -> Iterator[tuple[Rough, States]]:
        match tree.op:
            case "truth" | "either":
                yes, no, maybe = self.truth(tree["test"], context)
                first, second = (self.cases(tree.args.get(*each), context) for each in (("yes", 1), ("no", 0)))
                yield from ((value, states & yes) for value, states in first.items())
                yield from ((value, states & no) for value, states in second.items())
                yield join([*first, *second]), maybe
            case "text":
                yield ANY_TEXT if "{" in tree["text"] else evaluate(tree, self._blank), self._all
            case "subject" if tree["what"] == "item":
                yield context.item, self._all
            case "subject":
                yield 0 if context.subject == NOBODY else join([0, A_CREATURE]), self._all
            case "carried":
                # Most comparisons were compiled to `has item` tests. In arithmetic, the number may be any.
                yield Span(0, MOST_OF_AN_ITEM), self._all
            case "about":
                for number, states in self.cases(tree["creature"], context).items():
                    about = self.cases(tree["value"], context._replace(subject=NOBODY if number == 0 else ""))
                    yield from ((value, states & where) for value, where in about.items())
            case "on_map":
                yield from self._on_maps(tree, context)
            case "call" if tree["name"] in ("roll", "uniform", "by_save"):
                yield from self._roll(tree, context)
            case _:
                names = OPERANDS.get(tree.op, ())
                operands = tree["arguments"] if tree.op == "call" else [tree[name] for name in names]
                for values, states in self.combinations(operands, context):
                    yield self._arithmetic(tree, names, values), states

    def _on_maps(self, tree: Node, context: EvalContext) -> Iterator[tuple[Rough, States]]:
        def on(full: Any) -> Cases:
            if not full:
                return {self._blank.read_on("", tree["value"].name): self._all}
            return self._variable(tree["value"], context._replace(map=full))

        for maps, states in self.cases(tree["map"], context).items():
            if is_known(maps):
                yield from ((value, states & where) for value, where in on(maps).items())
            else:
                yield join(value for each in extremes(maps) for value in on(each)), states

    def _arithmetic(self, tree: Node, names: Sequence[str], values: list[Rough]) -> Rough:
        def operation(*known: Any) -> Any:
            given = tuple(map(Constant, known))
            operands = {"arguments": given} if tree.op == "call" else dict(zip(names, given, strict=True))
            return evaluate(tree.but(**operands), self._blank)

        sign = tree.args.get("sign") or (tree.op == "call" and tree["name"])
        if sign == "mod" and not all(map(is_known, values)):
            return join([0, values[1] - 1]) if isinstance(values[1], int) and values[1] > 0 else join([0, values[1]])
        if sign in ("/", "//") and isinstance(values[1], Span) and covers(values[1], 0):
            return ANY_NUMBER
        return lifted(operation, values)

    def _steadily(
        self, keys: Sequence[Expression], context: EvalContext, draw: Callable[[tuple[Any, ...], ScriptContext], Any]
    ) -> Iterator[tuple[Any, States]]:
        """The results of a draw that depends only on the save and its keys. None where they are undecided."""
        for values, states in self.combinations(keys, context):
            if not (self._saves() and all(map(is_known, values))):
                yield None, states
                continue
            for adventure, where in self._saves():
                own = replace(self._blank, progress=replace(self._blank.progress, adventure=adventure))
                yield draw(tuple(map(Constant, values)), own), states & where

    def _is_fresh(self, keys: Sequence[Expression] | None) -> bool:
        """Whether trying again may give another result."""
        read = (part for key in keys or () for part in parts(key) if isinstance(part, str))
        return keys is None or any(name.startswith(_EVER_CHANGING) for name in read)

    def _roll(self, tree: Node, context: EvalContext) -> Iterator[tuple[Rough, States]]:
        keys = tree["arguments"][2:] if is_steady(tree) else None
        for ends, states in self.combinations(tree["arguments"][:2], context):
            low, high = span_of(join(ends))
            whole = Span(low, high) if tree["name"] == "uniform" else join([floor(low), floor(high)])
            if not all(map(is_known, ends)) or is_known(whole):
                yield whole, states
            elif not self._is_fresh(keys):

                def roll(known: tuple[Any, ...], own: ScriptContext, ends: list[Any] = ends) -> Any:
                    return evaluate(tree.but(arguments=(*map(Constant, ends), *known)), own)

                for value, where in self._steadily(keys or (), context, roll):
                    yield whole if value is None else value, states & where
            elif tree["name"] != "uniform" and high - low < self.most_cases:
                yield from ((each, states) for each in range(floor(low), floor(high) + 1))
            else:
                yield from (
                    (each, states) for each in (whole, *list(extremes(whole))[: 1 if tree["name"] == "uniform" else 2])
                )

    def truth(self, tree: Node | None, context: EvalContext) -> Truth:
        if tree is None:
            return self._decided({True})
        if plain := self._plain(tree, context):
            return plain
        match tree.op:
            case "not":
                yes, no, maybe = self.truth(tree["tests"][0], context)
                return Truth(no, yes, maybe)
            case "all" | "any":
                truths = (self.truth(each, context) for each in tree["tests"])
                return self.both(truths) if tree.op == "all" else self._either(truths)
            case "compare" | "same_text" | "count":
                return self._any_of(self._comparison(tree, context))
            case "some":
                return self._either(each.present for each in self.members(tree, tree["into"], context))
            case "chance":
                return self._any_of(self._chance(tree, context))
            case "test" if tree["name"].startswith("creature ") and context.subject == NOBODY:
                return self._decided({False})
        return self._maybe

    def _comparison(self, tree: Node, context: EvalContext) -> Iterator[Truth]:
        # Money and the party are known by their bounds, which can decide a comparison but give no value.
        if tree.op == "compare" and isinstance(tree["left"], str) and self._plain(tree.but(right=0), context):
            for right, states in self.cases(tree["right"], context).items():
                plain = self._plain(tree.but(right=right), context) if type(right) is int else None
                yield Truth(*(each & states for each in plain or self._maybe))
            return
        for (left, right), states in self.combinations([tree[each] for each in OPERANDS[tree.op]], context):
            if tree.op == "compare":
                yield self._decided(comparisons(left, tree["sign"], right), states)
            elif tree.op == "count":
                yield Truth(*(each & states for each in self._count(tree["what"], left, right, context)))
            elif ANY_TEXT in (left, right):
                yield self._decided({True, False}, states)
            else:
                pairs = product(map(Constant, extremes(left)), map(Constant, extremes(right)))
                yield self._decided((holds(tree.but(left=a, right=b), self._blank) for a, b in pairs), states)

    def _count(self, what: str, full: Rough, count: Rough, context: EvalContext) -> Truth:
        if not (isinstance(full, str) and isinstance(count, int)):
            return self._maybe
        if count <= 0 or not full:
            return self._decided({count <= 0})
        return self.truth(_having(what, full, count), context)

    def _chance(self, tree: Node, context: EvalContext) -> Iterator[Truth]:
        for percent, states in self.cases(tree["percent"], context).items():
            ends = [tree.but(percent=Constant(each), by=None) for each in extremes(percent)]
            outcomes = [{holds(each, replace(self._blank, rng=rng)) for each in ends} for rng in (LUCKY, UNLUCKY)]
            if self._is_fresh(tree["by"]) or len(set.union(*outcomes)) == 1:
                yield from (self._decided(each, states) for each in outcomes)
                continue

            def passes(keys: tuple[Any, ...], own: ScriptContext, ends: list[Node] = ends) -> set[bool]:
                return {holds(each.but(by=keys), own) for each in ends}

            for results, where in self._steadily(tree["by"], context, passes):
                yield self._decided(results or {True, False}, states & where)

    def _listed(self, source: Node | Expression, context: EvalContext) -> Iterator[Member]:
        content, sure = self._content, self._decided({True})
        assert isinstance(source, Node)
        if source.op == "records":
            yield from (Member(each, sure) for each in evaluate(source, self._blank))
        elif source.op == "about":
            # Another creature's list is empty if there is no such creature, so no member is sure.
            for listed in self._listed(source["value"], context._replace(subject="")):
                yield listed._replace(present=self.both([listed.present, self._maybe]))
        elif source.op != "listing":
            found: dict[str, list[Truth]] = {}
            for owner, states in self.cases(source["of"], context).items():
                lists = [evaluate(source.but(of=Constant(each)), self._blank) or () for each in extremes(owner)]
                for member in dict.fromkeys(each for one in lists for each in one):
                    found.setdefault(member, []).append(self._decided((member in one for one in lists), states))
            for member, truths in found.items():
                yes, _, maybe = self._any_of(truths)
                yield Member(member, Truth(yes, ~(yes | maybe), maybe))
        elif source["name"] == "party":
            for place in range(content.rules.party_size):
                yield Member(A_CREATURE, self.truth(node("compare", left="party.size", sign=">", right=place), context))
        elif source["name"] == "bag" and not any(map(is_computed, source["arguments"].values())):
            full_bag = replace(self._blank, progress=replace(self._blank.progress, bag=dict.fromkeys(content.items, 1)))
            yield from (Member(each, self._count("item", each, 1, context)) for each in evaluate(source, full_bag))
        elif (kind := content.registry.listings[source["name"]].holds) == "creature":
            yield Member(A_CREATURE, self._maybe, many=True)
        else:
            known = content.records.get(kind)
            yield Member(join(known) if known else any_of(content, ValueType(kind)), self._maybe, many=True)

    def members(self, selection: Node | Instruction, into: Target, context: EvalContext) -> list[Member]:
        """The members of a selection's `list` that may meet its `where`, and have a `weight`."""
        weight, found = selection.args.get("weight", 1), []
        tests = [selection["where"], None if weight == 1 else node("compare", left=weight, sign=">", right=0)]
        for member in self._listed(selection["list"], context):
            key = into.name if isinstance(into, Local) else into
            own = context._replace(bound=(*context.bound, (key, member.value))) if key else context._replace(subject="")
            present = self.both(chain([member.present], map(partial(self.truth, context=own), tests)))
            found += [member._replace(present=present)] if (present.yes | present.maybe).satisfiable() else []
        return found

    def steady_draw(self, step: Instruction, members: list[Member], context: EvalContext) -> Cases | None:
        """The results of a `draw` that cannot be tried again; None for any other."""
        if self._is_fresh(step["by"]):
            return None
        blank, values = ValueType(step["holds"]).blank, [each.value for each in members]
        is_fixed = all(each.present.yes.valid() and is_known(each.value) for each in members)
        if not (is_fixed and isinstance(step["weight"], int)):
            return {join([*values, *[blank] * (not is_fixed)] or [blank]): self._all}

        def draw(keys: tuple[Any, ...], own: ScriptContext) -> Any:
            known = {"list": Constant(values), "into": Local(""), "where": None, "by": keys}  # type: ignore[arg-type]
            return drawn(replace(step, args={**step.args, **known}), replace(own, locals={}))

        results = self._steadily(step["by"], context, draw)
        return self.merged((join(values or [blank]) if value is None else value, where) for value, where in results)

    def commands(self, step: Instruction, context: EvalContext) -> Iterator[tuple[list[Instruction | None], States]]:
        """For each case of a command's computed arguments, the plain commands that it may be. None does nothing."""
        given = (each for value in step.args.values() for each in (value if type(value) is tuple else [value]))
        computed = [each for each in given if is_computed(each)]
        for values, states in self.combinations([each.expression for each in computed], context):
            options = [self._candidates(each) for each in values]
            # With several rough arguments, each candidate appears once, beside the others' first and last.
            rows = [[each[end] for each in options] for end in (0, -1)]
            rows[1:1] = [
                [*row[:index], one, *row[index + 1 :]]
                for row in rows
                for index, each in enumerate(options)
                for one in each
            ]
            plain = (self._command(step, computed, row) for row in dict.fromkeys(map(tuple, rows)))
            yield list({repr(each and each.args): each for each in plain}.values()), states

    def _candidates(self, value: Rough) -> list[Any]:
        if isinstance(value, Span):
            low, high = max(0, floor(value.low)), max(0, floor(value.high))
            return [*range(low, min(high, low + _MOST_AMOUNTS)), high]
        return list(extremes(value)) or [""] if isinstance(value, OneOf) else [value]

    def _command(self, step: Instruction, computed: list[Any], values: Sequence[Any]) -> Instruction | None:
        known = {id(each): replace(each, expression=Constant(one)) for each, one in zip(computed, values, strict=True)}

        def filled(value: Any) -> Any:
            return tuple(map(filled, value)) if type(value) is tuple else known.get(id(value), value)

        arguments = arguments_for({name: filled(value) for name, value in step.args.items()}, self._blank)
        return None if arguments is None else replace(step, args=arguments)
