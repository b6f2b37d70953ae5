"""What is settled outside the story: the player's settings, and the luck of the playthrough."""

from collections.abc import Iterator

from tallgrass.model.scripts import Variable
from tallgrass.packs.checks.places import place_of
from tallgrass.state.values import name_of_value, shown
from tallgrass.tools.story.graph.points import LOOK, Act, Point, Task, Transition
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.context import EvalContext
from tallgrass.tools.story.states.facts import LUCK, Fact
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.states.values import is_known


class Options:
    def __init__(self, tracking: Tracking, conditions: Conditions) -> None:
        self._tracking, self._conditions, self._content = tracking, conditions, tracking.content
        self._settings = [fact for fact in tracking.limits if fact.kind == "setting"]

    def tasks(self) -> list[Task]:
        """What is decided before a new game's first script."""
        return [Task("decide", fact) for fact in (*self._settings, LUCK) if fact in self._tracking.limits]

    def decide(self, at: Point, fact: Fact) -> Iterator[Transition]:
        if fact != LUCK:
            yield from self._set(at, fact)
            return
        for number in range(self._tracking.limits[LUCK] + 1):
            yield Transition(at, sets={LUCK: number}, description="begin a game whose luck is bad", lucky=True)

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
