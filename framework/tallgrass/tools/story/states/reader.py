"""Reads variables, readings and the player's surroundings in the model's states."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.places import Location, Tile
from tallgrass.model.scripts import READINGS, Variable
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import holds, is_computed
from tallgrass.tools.story.states.context import SOME_ENTITY, EvalContext, Stance
from tallgrass.tools.story.states.evaluator import Cases, Evaluator, Truth
from tallgrass.tools.story.states.facts import LUCK, Fact, entity_owner, fact_of
from tallgrass.tools.story.states.logic import Logic, States, Verdict
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.states.values import Rough, Span, join
from tallgrass.tools.story.static.operands import POSITION_READINGS, TILE_TESTS


class StateReader(Evaluator):
    def __init__(self, tracking: Tracking, logic: Logic, plain: Callable[[Node, EvalContext], Verdict | None]) -> None:
        """`plain` decides a condition on counters and on what the player has, and gives None for any other."""
        super().__init__(tracking.content, logic.all, tracking.most_cases)
        self._tracking, self._logic, self._decide = tracking, logic, plain

    def fact(self, variable: Variable, context: EvalContext) -> Fact | None:
        """The fact that holds a variable here; None if it is not tracked."""
        if variable.scope == "entity":
            home, name = context.entity or SOME_ENTITY
            owner = entity_owner("" if name in self._content.travellers else home, name) if name else ""
        else:
            owner = context.map
        is_bound = owner or variable.scope not in ("map", "entity")
        return self._tracking.tracked(fact_of(variable), owner) if is_bound else None

    def _variable(self, variable: Variable, context: EvalContext) -> Cases:
        if variable.scope == "entity" and not context.entity:
            return {self._blank.read(variable): self._all}
        fact, domain = self.fact(variable, context), self._tracking.domains.get(fact_of(variable))
        if not fact:
            return {domain.hull if domain else self.range_of(variable): self._all}
        if domain and domain.is_constant:
            return {self._start(variable, context): self._all}
        logic, most = self._logic, self._logic.most(fact)
        cells: list[Rough] = [*domain.cells] if domain else [*range(most), Span(most, MOST_COUNT)]
        cells[0] = self._start(variable, context)
        where = [*(logic.equals(fact, index) for index in range(most)), logic.at_least(fact, most)]
        return self.merged(zip(cells, where, strict=True))

    def _start(self, variable: Variable, context: EvalContext) -> Rough:
        """What a variable is until play changes it. Each map and entity may say that for itself."""
        if not (context.entity and variable.scope == "entity"):
            return (self._on_map(context.map) if variable.scope == "map" else self._blank).read(variable)
        actor = self._tracking.cast.people[context.entity.map].get(context.entity.name)
        if actor and actor.spawned and variable.name in actor.spec.values:
            return actor.spec.values[variable.name]
        return replace(self._blank, entity=context.entity.name, entity_map=context.entity.map).read(variable)

    def _placed(self, context: EvalContext) -> ScriptContext | None:
        """A context of the game's in which the player stands as they do here, if that is known."""
        return self._on_map(context.map, context.stance) if context.stance else None

    def _on_map(self, map_id: Id, stance: Stance | None = None) -> ScriptContext:
        return replace(
            self._blank,
            progress=replace(self._blank.progress, location=Location(map_id, *(stance or (Tile(0, 0), "down")))),
        )

    def _reading(self, name: str, context: EvalContext) -> Cases:
        content = self._content
        is_fixed = not (name.endswith("terrain") and context.map and self._tracking.may_come_and_go(context.map, ""))
        if name in POSITION_READINGS and is_fixed and (placed := self._placed(context)):
            return {content.readings[name].read(placed): self._all}
        if name == "entity.picked" and context.entity != SOME_ENTITY:
            actor = context.entity and self._tracking.cast.actor(*context.entity)
            # The model lets a spawn at a computed tile succeed, though in play it may not.
            if not (actor and actor.spawned and not actor.post):
                return {int(bool(actor)): self._all}
        if name not in READINGS:
            return super()._reading(name, context)
        sizes = {"badges": len(content.badges), "hour": 23, "party.size": content.rules.party_size}
        if (most := 1 if content.readings[name].holds == "flag" else sizes.get(name)) is None:
            return {Span(0, MOST_COUNT): self._all}
        truths = {
            each: self.truth(node("compare", left=name, sign="==", right=each), context) for each in range(most + 1)
        }
        unsure = [each for each, truth in truths.items() if truth.maybe.satisfiable()]
        rough = [(join(unsure), self._logic.any(each.maybe for each in truths.values()))] if unsure else []
        return self.merged([*((each, truth.yes) for each, truth in truths.items()), *rough])

    def _plain(self, test: Node, context: EvalContext) -> Truth | None:
        if verdict := self._decide(test, context):
            return Truth(verdict.yes & ~verdict.no, verdict.no & ~verdict.yes, verdict.yes & verdict.no)
        if test.op != "test" or any(map(is_computed, test["arguments"].values())):
            return None
        if test["name"] == "entity is" and context.entity != SOME_ENTITY:
            specs = self._content.entities.get(context.entity.map, self._content.travellers) if context.entity else {}
            spec = specs.get(context.entity.name) if context.entity else None
            return self._decided({spec and spec.prefab == test["arguments"]["prefab"]})
        if test["name"] in TILE_TESTS and (placed := self._placed(context)):
            thing = test["arguments"]["thing"]
            return None if self._tracking.may_come_and_go(context.map, thing) else self._decided({holds(test, placed)})
        return None

    def _saves(self) -> Sequence[tuple[str, States]]:
        if saved := self._tracking.supply.saved:
            return [(saved.progress.adventure, self._all)]
        count = self._tracking.limits.get(LUCK, -1) + 1
        return [(f"{number}:0", self._logic.equals(LUCK, number)) for number in range(count)]
