"""The states in which a story condition may hold, and may fail."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, reduce
from itertools import pairwise, product
from math import inf
from operator import and_
from typing import NamedTuple

from tallgrass.model.ids import ONLY, Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import Place
from tallgrass.model.scripts import BATTLE_RESULTS, Expression, Instruction, Local, Variable, counts_as
from tallgrass.packs.checks.places import place_of
from tallgrass.state import clock
from tallgrass.state.progress import Progress
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.context import EvalContext
from tallgrass.tools.story.states.evaluator import Truth, is_steady
from tallgrass.tools.story.states.facts import (
    DETAIL,
    LUCK,
    MONEY,
    Comparison,
    Fact,
    added_by,
    comparison_of,
    comparisons_in,
    describe,
    fact_of,
    facts_in,
    value_set_by,
)
from tallgrass.tools.story.states.logic import Logic, States, Verdict
from tallgrass.tools.story.states.ranges import HOUR, LAST_BATTLE, MOST_TRACKED, Ranges
from tallgrass.tools.story.states.reader import StateReader
from tallgrass.tools.story.states.tracking import LARGEST_COUNT, Tracking
from tallgrass.tools.story.states.values import Span, comparisons
from tallgrass.tools.story.static.operands import evaluated_by, parts

_MOST_TIED = 2
"""How many of the facts that a condition reads more than once are kept consistent between those reads."""
_SUBJECTS = {
    "hour": "the time of day",
    "last battle": "the result of the last battle",
    "money": "the player's money",
    "item": "the number of '{}' in the bag",
    "creature": "whether '{}' is in the party",
    "type": "whether the type '{}' is in the party",
    "subject": "the species of the script's creature",
    "flag": "the flag '{}'",
    "map flag": "the flag 'map.{}'",
    "creature flag": "'creature.{}'",
}
_Values = Mapping[Fact, Span]


class Branch(NamedTuple):
    holds: bool
    guard: States
    spends: bool = False
    """Whether the branch is taken only if the player has spent something."""
    left: Mapping[Fact, int] = {}
    """The most that the player can have left of each spent fact."""


def _source(fact: Fact) -> Fact:
    """The underlying fact: `HOUR` for day and night, `LAST_BATTLE` for a battle result, else the fact itself."""
    if fact.kind == "reading" and fact.name in ("day", "night", *BATTLE_RESULTS):
        return LAST_BATTLE if fact.name in BATTLE_RESULTS else HOUR
    return fact


def _comparison(test: Node) -> Comparison:
    comparison = comparison_of(test)
    assert comparison
    return comparison


class Conditions:
    def __init__(self, tracking: Tracking, logic: Logic, assumptions: AssumptionVariables) -> None:
        self._tracking, self._logic, self._assumptions, self._content = tracking, logic, assumptions, tracking.content
        self._ranges = Ranges(tracking, logic, self.may_have_held)
        self._between = cache(self._ranges.between)
        self._places = {id(each): step.place for step in tracking.all_steps for each in evaluated_by(step)}
        self._places |= {id(part): place for tree, place in tracking.conditions for part in tree.walk()}
        self._known: dict[tuple[int, EvalContext, bool], tuple[Node, Verdict]] = {}
        self._asking: set[int] = set()
        self._made: dict[object, Node] = {}
        self._wordings: dict[int, str] = {}
        self._plain: dict[int, tuple[Node, bool]] = {}
        self._undecided: set[Fact] = set()
        """The facts that the reader has asked about in vain since the last guess."""
        self.reader = StateReader(tracking, logic, self._decide)

    def _is_plain(self, tree: Node) -> bool:
        """Whether a condition only compares counters, literals and what the player has."""
        if id(tree) not in self._plain:
            if "tests" in tree.args:
                is_plain = all(map(self._is_plain, tree["tests"]))
            else:
                is_plain = bool(test := comparison_of(tree)) and self._tracking.general.isdisjoint(test.facts)  # type: ignore[union-attr]
            self._plain[id(tree)] = tree, is_plain
        return self._plain[id(tree)][1]

    def _decide(self, tree: Node, context: EvalContext) -> Verdict | None:
        if not self._is_plain(tree):
            return None
        verdict = self._evaluate(tree, context)
        self._undecided.update(facts_in(tree) if (verdict.yes & verdict.no).satisfiable() else ())
        return verdict

    def resolve(self, truth: Truth, source: Node | Instruction, part: int = 0) -> Verdict:
        """Lets what is undecided go either way, under an assumption about a condition, or about a `part` of a step."""
        if not truth.maybe.satisfiable():
            return Verdict(truth.yes, truth.no)
        guess = self.guess(source, part)
        return Verdict(truth.yes | truth.maybe & guess.yes, truth.no | truth.maybe & guess.no)

    def guess(self, source: Node | Instruction, part: int = 0) -> Verdict:
        verdict = self._assumptions.verdict((id(source), part), lambda: self._guess_about(source))
        self._undecided.clear()
        return verdict

    def _guess_about(self, source: Node | Instruction) -> Assumption:
        tracking, read = self._tracking, [source] if isinstance(source, Node) else evaluated_by(source)
        inputs = tracking.inputs_of(read)
        every = [part for each in inputs for part in parts(each)]
        asked = {fact for each in inputs for fact in facts_in(each)}
        asked |= self._undecided if len(self._undecided) <= MOST_TRACKED else set()
        facts = {each for fact in asked for each in self._worth_tracking(fact)} - tracking.exact
        if any(map(is_steady, (source, *every))) and not tracking.supply.saved:
            facts.add(LUCK)
        if not facts and any(
            isinstance(each, Local) or fact_of(each) in tracking.domains
            for each in every
            if isinstance(each, Local | Variable)
        ):
            facts.add(DETAIL)
        names = dict.fromkeys(
            filter(None, (self._noun(part) for part in (*(p for each in read for p in parts(each)), source)))
        )
        place = source.place if isinstance(source, Instruction) else self._place_of_part(source)
        wording = self._wordings.get(id(source)) or f"{' and '.join(names) or 'this'} can be what is needed here"
        return Assumption(place, wording, frozenset(facts), is_guess=True)

    def _worth_tracking(self, fact: Fact) -> set[Fact]:
        if fact in self._tracking.general:
            return {fact} & self._tracking.deferred - self._tracking.supply.unknown
        is_tracked = (
            fact in self._tracking.limits and fact.kind in ("flag", "map flag") and fact not in self._tracking.coarse
        )
        return set() if is_tracked else self._ranges.worth_tracking(fact)

    def _noun(self, part: Expression | Instruction) -> str:
        """What a note calls a part of an expression; nothing if the part itself is never in doubt."""
        if is_steady(part):
            return "the save's luck"
        if isinstance(part, Variable):
            return describe(self._content, fact_of(part)).replace("the flag ", "")
        if isinstance(part, Local):
            return "the number of rounds" if part.name.startswith("#") else f"'{part.name}'"
        if isinstance(part, Node) and part.op in ("test", "listing"):
            return f"'{part['name']}'"
        if isinstance(part, Node) and part.op in ("subject", "is"):
            return f"the script's {part['what']}"
        if isinstance(part, Node) and part.op in ("has", "count", "carried"):
            return "what the player has"
        return f"'{part}'" if isinstance(part, str) else ""

    def made(self, tree: Node, place: Place, wording: str) -> Node:
        """Registers a condition that the engine tests implicitly, with the wording of the assumption that it holds."""
        tree = self._made.setdefault((place, wording), tree)
        self._places[id(tree)], self._wordings[id(tree)] = place, wording
        return tree

    def has(self, item: Id) -> Verdict:
        wording = f"the player still has '{self._content.short(item)}' when it is needed"
        tree = node("has", what="item", id=item, count=1)
        return self.test(self.made(tree, place_of(self._content, "items", item), wording), EvalContext())

    def may_have_held(self, tree: Node) -> States:
        """The states in which the condition may have held at some earlier time, on any map and for any creature."""
        if id(tree) in self._asking:
            return self._logic.all
        self._asking.add(id(tree))
        yes, _, maybe = self.reader.truth(tree, EvalContext(subject=""))
        states = yes | maybe
        self._asking.remove(id(tree))
        return states if self._lasts(tree) or not states.satisfiable() else self._logic.all

    def _lasts(self, tree: Node) -> bool:
        """Whether the condition stays true once true, because it only tests facts that are never taken away."""
        changes = self._tracking.supply.changes
        return (
            self._is_plain(tree)
            and all(part.op != "not" for part in tree.walk())
            and all(
                isinstance(test.left, Fact)
                and test.left.kind in ("flag", "badge", "beat")
                and test[1:] in (("!=", 0), (">=", 1))
                and all(step.op == "battle" or added_by(step) > 0 or value_set_by(step) for step in changes[test.left])
                for test in comparisons_in(tree)
            )
        )

    def test(self, tree: Node | None, context: EvalContext) -> Verdict:
        if tree is None:
            return Verdict(self._logic.all, self._logic.none)
        if not self._is_plain(tree):
            return self.resolve(self.reader.truth(tree, context), tree)
        yes, no = self._evaluate(tree, context)
        if not (yes & no).satisfiable() or any(map(self._is_trivial, facts_in(tree))):
            return Verdict(yes, no)
        assumption = self._assumptions.verdict(id(tree), lambda: self._assumption(tree, context))
        return Verdict(yes & no.imp(assumption.yes), no & yes.imp(assumption.no))

    def branches(self, tree: Node | None, context: EvalContext) -> Iterator[Branch]:
        verdict = self.test(tree, context)
        unspent = (
            self._evaluate(tree, context, unspent=True)
            if tree and self._tracking.exact and self._is_plain(tree)
            else self._logic.either
        )
        for holds, possible, kept in zip((True, False), verdict, unspent, strict=True):
            yield Branch(holds, possible & kept)
            if tree and (spent := possible & ~kept).satisfiable():
                yield from self._spending(tree, context, holds, spent)

    def _spending(self, tree: Node, context: EvalContext, holds: bool, states: States) -> Iterator[Branch]:
        """Branches that need spending. Each caps the stock left, so that a refill gift cannot accumulate."""
        tracking, tests = self._tracking, list(comparisons_in(tree))
        stocks = (fact for fact in facts_in(tree) if fact in tracking.limits and self._ranges.is_spendable(fact))
        # A held item is out of the bag but not spent, so skip holdable items.
        if fact := next((one for one in stocks if one == MONEY or not tracking.supply.is_holdable(one.name)), None):
            for span in reversed(self._spans(fact, tests)[:-1]):
                guard = states & self._logic.at_least(fact, int(span.high) + 1)
                guard &= self._combine(tree, context, True, {fact: span})[not holds]
                yield Branch(holds, guard, True, {fact: int(span.high)})
                states &= ~guard
        yield Branch(holds, states, True)

    def _is_trivial(self, fact: Fact) -> bool:
        """Whether the fact is a pick-up or a trainer that is untracked because nothing depends on it."""
        tracking = self._tracking
        return (
            fact.kind in ("beat", "map flag")
            and fact not in tracking.limits
            and fact not in tracking.deferred
            and fact not in tracking.supply.unknown
        )

    def _assumption(self, tree: Node, context: EvalContext) -> Assumption:
        unsure = [one for one in tree.walk() if "tests" not in one.args]
        unsure = [one for one in unsure if reduce(and_, self._combine(one, context, False, {})).satisfiable()]
        facts = dict.fromkeys(fact for one in unsure for fact in facts_in(one))
        short = self._content.short
        forms = (
            (_SUBJECTS.get(_source(one).name if one.kind == "reading" else one.kind, "'{}'"), one) for one in facts
        )
        subjects = " and ".join(dict.fromkeys(form.format(short(one.name)) for form, one in forms))
        return Assumption(
            self._places.get(id(tree)) or self._place_of_part(tree),
            self._wordings.get(id(tree)) or f"{subjects} can be what is needed here",
            frozenset(each for fact in facts for each in self._ranges.worth_tracking(fact)),
            is_guess=not self._tracking.deferred.isdisjoint(facts),
        )

    def _place_of_part(self, tree: Node) -> Place:
        """The place of the written condition inside a tree that a gate or a watcher has wrapped around it."""
        places = (self._places[id(part)] for part in tree.walk() if id(part) in self._places)
        return next(places, None) or place_of(self._content, "game", ONLY, "start")

    def _evaluate(self, tree: Node, context: EvalContext, unspent: bool = False) -> Verdict:
        context = EvalContext(*context[:5], unowned=context.unowned)
        if (key := (id(tree), context, unspent)) not in self._known:
            tests, logic = list(comparisons_in(tree)), self._logic
            named = Counter(_source(fact) for test in tests for fact in test.facts)
            tied = [fact for fact, count in named.most_common(_MOST_TIED) if count > 1]
            yes = no = logic.none
            for spans in product(*(self._spans(fact, tests) for fact in tied)):
                values = dict(zip(tied, spans, strict=True))
                states = reduce(and_, (self._between(*each, context, unspent) for each in values.items()), logic.all)
                verdict = self._combine(tree, context, unspent, values)
                yes, no = yes | states & verdict.yes, no | states & verdict.no
            # Keeping the tree keeps its `id()` from being used again.
            self._known[key] = tree, Verdict(yes, no)
        return self._known[key][1]

    def _combine(self, tree: Node, context: EvalContext, unspent: bool, values: _Values) -> Verdict:
        if "tests" not in tree.args:
            return self._compare(_comparison(tree), context, unspent, values)
        yes, no = zip(*(self._combine(each, context, unspent, values) for each in tree["tests"]), strict=True)
        if tree.op == "not":
            return Verdict(no[0], yes[0])
        if tree.op == "all":
            return Verdict(reduce(and_, yes), self._logic.any(no))
        return Verdict(self._logic.any(yes), reduce(and_, no))

    def _spans(self, fact: Fact, tests: list[Comparison]) -> list[Span]:
        """Splits the fact's range into spans, cut wherever one of the tests may change its result."""
        if fact in (HOUR, LAST_BATTLE):
            return [Span(each, each) for each in range(24 if fact == HOUR else len(BATTLE_RESULTS) + 1)]
        cuts = {0}
        for test in (test for test in tests if fact in test.facts):
            cuts.update(cut for number in test.numbers for cut in (number, number + 1))
            cuts.update(() if test.numbers else range(LARGEST_COUNT + 2))
        return [Span(low, high - 1) for low, high in pairwise(sorted(cuts))] + [Span(max(cuts), inf)]

    def _read(self, fact: Fact, span: Span) -> Span:
        """The fact's value when its `_source` is in `span`."""
        if _source(fact) == fact:
            return span
        if fact.name in BATTLE_RESULTS:
            value = counts_as((*BATTLE_RESULTS, "")[span.low], fact.name)
        else:
            start = self._content.start
            is_night = clock.is_night(self._content, Progress("", start, start, clock=span.low * clock.HOUR))
            value = is_night == (fact.name == "night")
        return Span(value, value)

    def _compare(self, test: Comparison, context: EvalContext, unspent: bool, values: _Values) -> Verdict:
        logic = self._logic

        def options(side: Fact | int) -> list[tuple[Span, States]]:
            if isinstance(side, int):
                return [(Span(side, side), logic.all)]
            if (source := _source(side)) in values:
                return [(self._read(side, values[source]), logic.all)]
            found = ((span, self._between(source, span, context, unspent)) for span in self._spans(source, [test]))
            return [(self._read(side, span), states) for span, states in found if states.satisfiable()]

        found = {True: logic.none, False: logic.none}
        for (left, here), (right, there) in product(options(test.left), options(test.right)):
            for result in comparisons(left, test.sign, right):
                found[result] |= here & there
        return Verdict(found[True], found[False])
