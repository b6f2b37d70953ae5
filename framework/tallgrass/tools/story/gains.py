"""What gifts, shops and counters do to the tracked facts."""

from collections.abc import Iterator, Mapping

from tallgrass.model.ids import Id
from tallgrass.model.nodes import node
from tallgrass.model.scripts import Instruction
from tallgrass.tools.story.amounts import SOMEONE_ELSE, Scene
from tallgrass.tools.story.conditions import Conditions
from tallgrass.tools.story.doubts import Doubt, Uncertainties
from tallgrass.tools.story.facts import MONEY, PARTY, Fact, added_by, changed_by, value_set_by
from tallgrass.tools.story.logic import Logic
from tallgrass.tools.story.points import Point, Task, Transition
from tallgrass.tools.story.survey import LARGEST_COUNT, Survey

CREATURE_COMMANDS = ("give creature", "starter", "trade", "pick creature", "relearn", "take creature", "evolve")


class Gains:
    def __init__(self, survey: Survey, logic: Logic, conditions: Conditions, doubts: Uncertainties) -> None:
        self._survey, self._logic, self._conditions, self._doubts = survey, logic, conditions, doubts
        self._content, self._supply = survey.content, survey.supply
        self._shops = {id(step): step for step in self._supply.steps["shop"]}

    def followed(self, amounts: Mapping[Fact, int]) -> dict[Fact, int]:
        return {fact: amount for fact, amount in amounts.items() if amount and fact in self._survey.most}

    def subject(self, species: Id) -> Id:
        """The species as `Point.subject` stores it: all untracked species share one value."""
        if not any(fact.kind == "creature" for fact in self._survey.close):
            return ""
        return species if Fact("creature", species) in self._survey.most else SOMEONE_ELSE

    def creature(self, species: Id, level: int) -> dict[Fact, int]:
        """The increments to tracked facts when the player gains a creature."""
        reached = Fact("level", str(min(level, self._content.rules.max_level)))
        return self.followed({PARTY: 1, Fact("creature", species): 1, reached: 1})

    def matters(self, step: Instruction) -> bool:
        """Whether the step may change a tracked fact."""
        most = self._survey.most
        if step.op in ("shop", "give item"):
            items = step.args.get("items") or [step["item"]]
            return MONEY in most or any(Fact("item", item) in most for item in items)
        return step.op in ("give creature", "starter", "trade") or changed_by(step) in most

    def outcomes(self, at: Point, step: Instruction) -> Iterator[Transition]:
        """The step's transitions. Yields none if it changes nothing that is tracked."""
        if step.op in CREATURE_COMMANDS:
            yield from self._creatures(at, step)
        elif not self.matters(step):
            return
        elif step.op == "shop":
            yield Transition(at.first(Task("shop", id(step))))
        elif fact := self._survey.followed(changed_by(step), at.map):
            for move in self._count(at, step, fact):
                move.adds = {**move.adds, **self.followed({Fact("had", fact.name): step.op == "give item"})}
                yield move
        elif worth := self._supply.resale(step["item"]) * step["count"]:
            # An untracked item counts as its resale value.
            yield Transition(at, adds={MONEY: worth})

    def _creatures(self, at: Point, step: Instruction) -> Iterator[Transition]:
        after, short = at._replace(subject=""), self._content.short
        if step.op in ("give creature", "starter"):
            offered = step.args.get("creatures") or (step["creature"],)
            seen = self.followed({Fact("seen", each): 1 for each in offered})
            for each in offered:
                told = f"take {self._content.creatures[each].name}" if offered[1:] and self.subject(each) else ""
                yield Transition(after, adds=self.creature(each, step["level"]) | seen, told=told)
        elif step.op == "trade":
            tree = node("has", what="creature", id=step["wanted"], count=1)
            tree = self._conditions.made(tree, step.place, f"the player has '{short(step['wanted'])}' to trade")
            gained = self.followed({Fact("creature", step["creature"]): 1})
            yield Transition(after._replace(traded=True), self._conditions.test(tree, Scene()).yes, adds=gained)
            yield Transition(after._replace(traded=False))
        elif at.subject:
            yield Transition(after)

    def _count(self, at: Point, step: Instruction, fact: Fact) -> Iterator[Transition]:
        logic, most, amount = self._logic, self._logic.most(fact), added_by(step)
        if fact.kind == "creature flag":
            yield Transition(at, sets={fact: 1} if amount > 0 or value_set_by(step) else {})
        elif not amount:
            yield Transition(at, sets={fact: min(value_set_by(step), most)})
        elif most > LARGEST_COUNT or fact in self._survey.close:
            yield Transition(at, adds={fact: amount})
            if amount < 0 and fact.kind in ("flag", "map flag"):
                yield Transition(at, logic.at_least(fact, most), {fact: max(0, most + amount)})
        else:
            # The highest value stands for all higher ones, so subtracting from it has several possible results.
            full = logic.at_least(fact, most)
            if amount < 0 and (plain := fact._replace(map="")) in self._survey.coarse:
                doubt = Doubt(step.place, "enough is left after this", frozenset({plain}))
                full &= self._doubts.verdict(step.place, lambda: doubt).yes
            for new in range(most + 1):
                olds = (old for old in range(most) if max(0, min(old + amount, most)) == new)
                guard = logic.any(logic.equals(fact, old) for old in olds)
                yield Transition(at, guard | full if new >= min(most + amount, most) else guard, {fact: new})

    def shop(self, at: Point, line: int) -> Iterator[Transition]:
        step, most, again = self._shops[line], self._survey.most, at.first(Task("shop", line))
        yield Transition(at)
        for item in dict.fromkeys(step["items"]):
            if (fact := Fact("item", item)) in most:
                record = self._content.items[item]
                assumption = f"the player can pay {record.price} for '{self._content.short(item)}'"
                tree = self._conditions.made(
                    node("compare", left="money", sign=">=", right=record.price), step.place, assumption
                )
                guard, adds = self._conditions.test(tree, Scene()).yes, {fact: most[fact]}
                if MONEY in most and record.price:
                    # Stop below the highest count: that one saturates, so it could be sold for ever.
                    guard &= ~self._logic.at_least(fact, most[fact] - 1)
                    adds = {fact: 1, MONEY: -record.price}
                adds |= self.followed({Fact("had", item): 1})
                yield Transition(again, guard, adds=adds, spends=True, told=f"buy {record.name}", place=step.place)
        for fact in most if MONEY in most else ():
            if fact.kind == "item" and (price := self._supply.resale(fact.name)):
                told = f"sell {self._content.items[fact.name].name}"
                yield Transition(
                    again, self._logic.at_least(fact, 1), adds={fact: -1, MONEY: price}, spends=True, told=told
                )
