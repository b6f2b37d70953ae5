"""What gifts, shops and counters do to the tracked facts."""

from collections.abc import Iterator, Mapping, Set

from tallgrass.model.ids import Id
from tallgrass.model.nodes import node
from tallgrass.model.scripts import Instruction
from tallgrass.tools.story.graph.points import Point, Transition
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.context import SOMEONE_ELSE, EvalContext
from tallgrass.tools.story.states.facts import MONEY, PARTY, Fact, added_by, changed_by, takes_all, value_set_by
from tallgrass.tools.story.states.logic import Logic
from tallgrass.tools.story.states.tracking import LARGEST_COUNT, Tracking

CREATURE_COMMANDS = (
    "give creature",
    "starter",
    "trade",
    "pick creature",
    "find creature",
    "make creature",
    "make encounter",
    "relearn",
    "take creature",
    "evolve",
)


class FactChanges:
    def __init__(
        self,
        tracking: Tracking,
        logic: Logic,
        conditions: Conditions,
        assumptions: AssumptionVariables,
        dials: Set[Fact],
    ) -> None:
        self._dials = dials
        self._tracking, self._logic, self._conditions, self._assumptions = tracking, logic, conditions, assumptions
        self._content, self._supply = tracking.content, tracking.supply

    def tracked(self, amounts: Mapping[Fact, int]) -> dict[Fact, int]:
        return {fact: amount for fact, amount in amounts.items() if amount and fact in self._tracking.limits}

    def subject(self, species: Id) -> Id:
        """The species as `Point.subject` stores it: all untracked species share one value."""
        if not any(fact.kind == "creature" for fact in self._tracking.exact):
            return ""
        return species if Fact("creature", species) in self._tracking.limits else SOMEONE_ELSE

    def creature(self, species: Id, level: int) -> dict[Fact, int]:
        """The increments to tracked facts when the player gains a creature."""
        reached = Fact("level", str(min(level, self._content.rules.max_level)))
        return self.tracked({PARTY: 1, Fact("creature", species): 1, reached: 1})

    def matters(self, step: Instruction) -> bool:
        """Whether the step may change a tracked fact."""
        return any(map(self._matters, self._tracking.plain_steps(step)))

    def _matters(self, step: Instruction) -> bool:
        most = self._tracking.limits
        if shop := self._supply.shop_of(step):
            currency = shop.currency and (
                Fact("item", shop.currency.item or ""),
                *(Fact(each, shop.currency.value or "") for each in ("flag", "map flag")),
            )
            return any(fact in most for fact in (*(currency or [MONEY]), *(Fact("item", each) for each in shop.stock)))
        if step.op == "give item":
            return MONEY in most or changed_by(step) in most
        return step.op in ("give creature", "starter", "trade") or (
            changed_by(step) in most and changed_by(step) not in self._dials
        )

    def outcomes(self, at: Point, step: Instruction) -> Iterator[Transition]:
        """The step's transitions. Yields none if it changes nothing that is tracked."""
        if step.op in CREATURE_COMMANDS:
            yield from self._creatures(at, step)
        elif not self.matters(step):
            return
        elif fact := self._tracking.tracked(changed_by(step), at.map):
            for transition in self._count(at, step, fact):
                transition.adds = {**transition.adds, **self.tracked({Fact("had", fact.name): step.op == "give item"})}
                yield transition
        elif step.op == "give item" and (worth := self._supply.resale(step["item"]) * step["count"]):
            # An untracked item counts as its resale value.
            yield Transition(at, adds={MONEY: worth})

    def _creatures(self, at: Point, step: Instruction) -> Iterator[Transition]:
        after, short = at._replace(subject=""), self._content.short
        if step.op in ("give creature", "starter"):
            offered = step.args.get("creatures") or (step["creature"],)
            seen = self.tracked({Fact("seen", each): 1 for each in offered})
            for each in offered:
                description = f"take {self._content.creatures[each].name}" if offered[1:] and self.subject(each) else ""
                yield Transition(after, adds=self.creature(each, step["level"]) | seen, description=description)
        elif step.op == "trade":
            tree = node("has", what="creature", id=step["wanted"], count=1)
            tree = self._conditions.made(tree, step.place, f"the player has '{short(step['wanted'])}' to trade")
            gained = self.tracked({Fact("creature", step["creature"]): 1})
            yield Transition(after._replace(traded=True), self._conditions.test(tree, EvalContext()).yes, adds=gained)
            yield Transition(after._replace(traded=False))
        elif at.subject:
            yield Transition(after)

    def _count(self, at: Point, step: Instruction, fact: Fact) -> Iterator[Transition]:
        logic, most, amount = self._logic, self._logic.most(fact), added_by(step)
        if fact.kind == "creature flag":
            yield Transition(at, sets={fact: 1} if amount > 0 or value_set_by(step) else {})
        elif not amount or (takes_all(step) and -amount >= most):
            yield Transition(at, sets={fact: min(value_set_by(step), most)})
        elif most > LARGEST_COUNT or fact in self._tracking.exact:
            yield Transition(at, adds={fact: amount})
            if amount < 0 and fact.kind in ("flag", "map flag"):
                yield Transition(at, logic.at_least(fact, most), {fact: max(0, most + amount)})
        else:
            # The highest value stands for all higher ones, so subtracting from it has several possible results.
            full = logic.at_least(fact, most)
            if amount < 0 and (plain := fact._replace(map="")) in self._tracking.coarse:
                assumption = Assumption(step.place, "enough is left after this", frozenset({plain}))
                full &= self._assumptions.verdict(step.place, lambda: assumption).yes
            for new in range(most + 1):
                olds = (old for old in range(most) if max(0, min(old + amount, most)) == new)
                guard = logic.any(logic.equals(fact, old) for old in olds)
                yield Transition(at, guard | full if new >= min(most + amount, most) else guard, {fact: new})
