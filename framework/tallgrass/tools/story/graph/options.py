"""What is settled outside the story: the player's settings, the playthrough's luck, and what an earlier game left."""

from collections.abc import Iterable, Iterator

from tallgrass.model.scripts import Variable
from tallgrass.packs.checks.places import place_of
from tallgrass.state.values import name_of_value, shown
from tallgrass.tools.story.graph.points import LOOK, Act, Point, Task, Transition
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.context import EvalContext
from tallgrass.tools.story.states.facts import LUCK, Fact, added_by, fact_of, value_set_by
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.states.values import is_known


class Options:
    def __init__(self, tracking: Tracking, conditions: Conditions) -> None:
        self._tracking, self._conditions, self._content = tracking, conditions, tracking.content
        self._settings = [fact for fact in tracking.limits if fact.kind == "setting"]
        values = self._content.values
        carried = (fact_of(each) for each in tracking.written if each.name in values and values[each.name].carries_over)
        begins_again = any(step.op == "new game" for step in tracking.steps)
        self._carried = [fact for fact in carried if begins_again and fact in tracking.limits]

    def tasks(self) -> list[Task]:
        """What is decided before a new game's first script."""
        facts = (*self._settings, *self._carried, LUCK)
        return [Task("decide", fact) for fact in facts if fact in self._tracking.limits]

    def decide(self, at: Point, fact: Fact) -> Iterator[Transition]:
        if fact != LUCK:
            yield from self._inherit(at, fact) if fact in self._carried else self._set(at, fact)
            return
        for number in range(self._tracking.limits[LUCK] + 1):
            yield Transition(at, sets={LUCK: number}, description="begin a game whose luck is bad", lucky=True)

    def _given(self, fact: Fact) -> Iterable[int]:
        """What scripts may leave a fact at."""
        most, steps = self._tracking.limits[fact], self._tracking.supply.changes[fact]
        if domain := self._tracking.domains.get(fact):
            return (number for number, cell in enumerate(domain.cells) if is_known(cell) or not domain.is_exact)
        return range(most + 1) if any(map(added_by, steps)) else (min(most, value_set_by(each)) for each in steps)

    def _inherit(self, to: Point, fact: Fact) -> Iterator[Transition]:
        place = place_of(self._content, "values", fact.name, "carries_over")
        description = f"begin with '{self._content.short(fact.name)}' as an earlier game left it"
        yield Transition(to, place=place, lucky=True)
        for number in sorted(set(self._given(fact)) - {0}):
            yield Transition(to, sets={fact: number}, description=description, place=place, lucky=True)

    def while_free(self, at: Point) -> Iterator[Transition]:
        for fact in self._settings:
            if not (setting := self._content.values[fact.name]).fixed:
                offered = self._conditions.test(
                    setting.show_when.tree if setting.show_when else None, EvalContext(at.map)
                ).yes
                for transition in self._set(at.first(LOOK), fact):
                    transition.guard = offered
                    yield transition

    def _set(self, to: Point, fact: Fact) -> Iterator[Transition]:
        content, domain, full = self._content, self._tracking.domains[fact], fact.name
        for value in self._tracking.choices(Variable("setting", full)):
            label = shown(content, full, value) if is_known(value) else "something else"
            yield Transition(
                to,
                sets={fact: domain.index(value)},
                act=Act("set", (full, value)),
                description=f"set {name_of_value(content, full)} to {label}",
                place=place_of(content, "values", full),
            )
