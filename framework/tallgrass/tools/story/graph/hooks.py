"""Starts scripts, and raises events. A hook that changes nothing tracked is left out of the graph."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tallgrass.features.time.passing import PERIODS
from tallgrass.model.events import Hook
from tallgrass.model.ids import Id, bare
from tallgrass.model.nodes import Node, node
from tallgrass.model.places import Tile
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Expression, Instruction, Script
from tallgrass.model.sources import StoryCondition
from tallgrass.model.values import ValueType
from tallgrass.packs.checks.places import place_of
from tallgrass.tools.story.graph.changes import FactChanges
from tallgrass.tools.story.graph.points import LOOK, Act, Mark, Point, Run, Task, Transition
from tallgrass.tools.story.graph.stances import Stances
from tallgrass.tools.story.maps.zones import SOMEWHERE, Zones
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.context import NOBODY, SOME_ENTITY, Entity, EvalContext, Stance
from tallgrass.tools.story.states.facts import PARTY, Fact
from tallgrass.tools.story.states.logic import States
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.states.values import Rough, any_of
from tallgrass.tools.story.static.contexts import ADOPTING, subjects_of
from tallgrass.tools.story.static.operands import evaluated_by, has_luck, reads_position, subjects_used
from tallgrass.world.battles.aftermath import AFTERMATH

EVENTFUL = ("battle", "battle wild", "warp", "heal", "credits", "walk")
_RAISED = (
    "new_game", "enter_map", "talk", "touch", "step", "examine", "creature_met", "battle_start", "battled", "faint",
    "catch", "creature_joined", "battle_end", *PERIODS,
)  # fmt: skip
"""The game's events that the graph raises where the game does. Any other may happen whenever the player has control."""


_GIFTS = ("give creature", *ADOPTING)
_IN_BATTLE = ("creature_met", "battle_start", "level_up", "evolve", *AFTERMATH)
_WON_IN_BATTLE = ("party", "creature", "type", "seen", "level")
"""The kinds of fact that a wild battle adds to."""


class Traits(NamedTuple):
    eventful: bool
    """Whether it may change anything tracked."""
    needs_tile: bool
    """Whether it depends on the player's exact tile."""
    reads_position: bool
    subjects: frozenset[str]


class Raised(NamedTuple):
    """A hook that is about to be tried, with its event's subjects."""

    hook: int
    subject: Id
    entity: Entity | None
    item: Rough
    stance: Stance | None


class Hooks:
    def __init__(
        self, tracking: Tracking, conditions: Conditions, changes: FactChanges, assumptions: AssumptionVariables
    ) -> None:
        self._tracking, self._conditions, self._changes, self._assumptions = tracking, conditions, changes, assumptions
        self._content = content = tracking.content
        self.scripts: dict[int, Script] = {}
        """Scripts by `id()`, which is how points refer to them."""
        self._traits = cache(self._traits_of)
        self._read = cache(lambda script: [each for step in self._steps(script)[0] for each in evaluated_by(step)])
        self._steps = cache(lambda script: tracking.reachable_steps(self.scripts[script]))
        self._reads_position = cache(lambda event: any(map(reads_position, self._read_on(event))))
        self._stances = Stances(content)
        self._names = {id(hook): full for full, hook in content.hooks.items()}
        every = [hook for hooks in content.hooks_on.values() for hook in hooks]
        self._hooks = {id(hook): hook for hook in every if self._matters(hook)}
        self._sport_matters = not tracking.is_large or self._wild_battles_matter()
        for hook in (each for each in every if each.on == "examine" and self._is_sport(each.script)):
            del self._hooks[id(hook)]
        lessons = {full for full in tracking.lessons if Fact("item", full) not in tracking.limits}
        is_watched = any(hook.on == "item_used" for hook in self._hooks.values())
        self.diversions = {
            full: item.script
            for full, item in content.items.items()
            if item.script and not is_watched and (full in lessons or self._is_sport(item.script))
        }
        """The items that are left out, with their scripts. Trying one in every zone costs much and shows nothing."""
        self._skipped = [hook for hook in every if id(hook) not in self._hooks]
        self._on = {
            hook.on: [each for each in self._hooks.values() if each.on == hook.on] for hook in self._hooks.values()
        }
        self._on_a_creature: dict[tuple[int, Rough], Script] = {
            (id(script := content.scripts[item.script]), full): _if_any_suits(item.use_on, script)
            for full, item in content.items.items()
            if item.script and item.use_on
        }
        """What using each item with a `use_on` runs, by its own script's `id()` and the item."""
        self._some_item = any_of(content, ValueType("items"))

    def _number(self, script: Script | Id) -> int:
        script = script if isinstance(script, Script) else self._content.scripts[script]
        self.scripts[id(script)] = script
        return id(script)

    def _matters(self, hook: Hook) -> bool:
        steps, loops = self._steps(self._number(hook.script))
        # One more creature matters to few stories, so a hook that gives one is left out until the party does.
        gifts = () if PARTY in self._tracking.exact or hook.on in ("new_game", "enter_map") else _GIFTS
        return loops or any(self._is_eventful(step) for step in steps if step.op not in gifts)

    def _wild_battles_matter(self) -> bool:
        entries = (each.script for each in self._content.battle_entries.values() if each.is_in(True, None))
        return (
            any(fact.kind in _WON_IN_BATTLE for fact in self._tracking.exact)
            or any(hook.on in _IN_BATTLE for hook in self._hooks.values())
            or any(self._is_eventful(step) for each in filter(None, entries) for step in self._steps_of(each))
        )

    def _is_sport(self, script: Id) -> bool:
        """Whether all that it does is start wild battles on which nothing tracked depends, as a fishing rod does."""
        steps, loops = self._steps(self._number(script))
        ops = {each.op for each in filter(self._is_eventful, steps)}
        return ops == {"battle wild"} and not (self._sport_matters or loops)

    def _steps_of(self, script: Id) -> list[Instruction]:
        return self._steps(self._number(script))[0]

    def _is_eventful(self, step: Instruction) -> bool:
        return step.op in EVENTFUL or id(step) in self._tracking.cast.rearranging or self._changes.matters(step)

    @property
    def skips_gifts(self) -> bool:
        return any(step.op in _GIFTS for hook in self._skipped for step in self._steps_of(hook.script))

    def skipped_marks(self) -> set[Mark]:
        """The lines that were left out. They count as run, unless a `when` never holds or nothing gives the item."""
        context = EvalContext(subject="", entity=SOME_ENTITY, item=self._some_item)
        possible = (
            each for each in self._skipped if self._conditions.test(_tree(each.when), context).yes.satisfiable()
        )
        used = (script for full, script in self.diversions.items() if full in self._tracking.supply.items)
        steps = [step for script in {*(hook.script for hook in possible), *used} for step in self._steps_of(script)]
        catches = {Mark("catch") for step in steps if step.op == "battle wild" and not step["no_catch"]}
        return {Mark("line", what=id(step)) for step in steps} | catches

    def _traits_of(self, script: int, map_id: Id) -> Traits:
        (steps, loops), moved = self._steps(script), self._tracking.stations.get(map_id, {})
        turned = (self._tracking.cast.targets(map_id, step) for step in steps if step.op == "face" and moved)
        faces = any(actor.name in moved for actors in turned for actor in actors)
        placed = any(map(reads_position, self._read(script)))
        subjects = frozenset(each for step in steps for each in subjects_used(step))
        eventful = loops or faces or any(map(self._is_eventful, steps))
        return Traits(eventful, faces or placed or any(step.op in ("walk", "move") for step in steps), placed, subjects)

    def traits(self, script: Script, map_id: Id) -> Traits:
        return self._traits(self._number(script), map_id)

    def run(
        self,
        script: Script,
        entity: Entity | None = None,
        item: Rough = "",
        stance: Stance | None = None,
        in_hook: bool = False,
        visitor: tuple[Id, Tile | None] | None = None,
    ) -> Task:
        """The task that runs a script. It keeps only the subjects that the script reads, so that runs share points."""
        script = self._on_a_creature.get((id(script), item), script) if not in_hook else script
        traits = self.traits(script, "")
        visitor = visitor if "visitor" in traits.subjects else None
        entity, item = (
            entity if "entity" in traits.subjects or visitor else None,
            item if "item" in traits.subjects else "",
        )
        frames = ((id(script), 0, False, ()),)
        return Task("run", Run(frames, entity, item, stance if traits.reads_position else None, in_hook, visitor))

    def stances(
        self, zones: Zones, zone: Point, source: Script | str, when: StoryCondition | None = None
    ) -> list[Stance | None]:
        """One stance in the zone for each that a script and its `when`, or an event's hooks, can tell apart."""
        if not zone.tile or zone.tile == SOMEWHERE:
            return [None]
        read = self._read(self._number(source)) if isinstance(source, Script) else self._read_on(source)
        return self._stances.distinct(zone.map, zones.tiles[zones.of(zone.tile)], [*read, when.tree] if when else read)

    def _read_on(self, event: str) -> list[Expression]:
        hooks = self._on.get(event, ())
        read = [each for hook in hooks for each in self._read(self._number(hook.script))]
        return [*read, *(hook.when.tree for hook in hooks if hook.when)]

    def tasks(
        self, event: str, subject: Id = "", entity: Entity | None = None, item: Rough = "", stance: Stance | None = None
    ) -> list[Task]:
        """The tasks that raise an event once."""
        if event not in self._on:
            return []
        stance = stance if stance and self._reads_position(event) else None
        return [Task("hook", Raised(id(hook), subject, entity, item, stance)) for hook in self._on[event]]

    def some_times(self, event: str) -> list[Task]:
        """The tasks that raise an event which the model cannot foresee, any number of times."""
        return [Task("some times", event)] if event in self._on else []

    def repeat(self, at: Point, event: str) -> Iterator[Transition]:
        again = at.first(Task("some times", event))
        yield Transition(again.first(*self._unknown_subjects(event)), self._happens(event))
        yield Transition(at)

    def _unknown_subjects(self, event: str) -> list[Task]:
        subjects = subjects_of(self._content, event)
        return self.tasks(
            event, "", SOME_ENTITY if "entity" in subjects else None, self._some_item if "item" in subjects else ""
        )

    def _place(self, hook: Hook) -> Place:
        return place_of(self._content, "hooks", self._names[id(hook)], "on")

    def _happens(self, event: str) -> States:
        wording = f"the event '{bare(event)}' can happen when it is needed"
        # A creature that faints is as much the player's doing as a lost battle.
        assumption = Assumption(self._place(self._on[event][0]), wording, is_guess=event != "faint")
        return self._assumptions.verdict(event, lambda: assumption).yes

    def start(
        self, when: StoryCondition | None, context: EvalContext, begun: Point, at: Point, description: str = ""
    ) -> Iterator[Transition]:
        """Goes to `begun` if a condition holds, and else to `at`."""
        lucky = bool(when and has_luck(when.tree))
        for holds, guard, spends, left in self._conditions.branches(_tree(when), context):
            told = description if holds else ""
            yield Transition(begun if holds else at, guard, left, description=told, spends=spends, lucky=lucky)

    def hook(self, at: Point, raised: Raised) -> Iterator[Transition]:
        hook, (_, subject, entity, item, stance) = self._hooks[raised.hook], raised
        run = self.run(self._content.scripts[hook.script], entity, item, stance, in_hook=True)
        has_creature = "creature" in subjects_of(self._content, hook.on) or hook.on not in self._content.registry.events
        wild = hook.on in ("catch", "creature_met", "battle_end")
        context = EvalContext(
            at.map, at.last_battle, subject if has_creature else NOBODY, False, wild, entity, item, stance
        )
        begun = at._replace(subject=subject).first(run, *([Task("clear subject")] if subject else ()))
        yield from self.start(hook.when, context, begun, at)

    def clear_subject(self, at: Point, _: None) -> Iterator[Transition]:
        """Clears the subject after a hook, so that the waiting script does not inherit the hook's creature."""
        yield Transition(at._replace(subject=""))

    def while_free(self, at: Point, zones: Zones) -> Iterator[Transition]:
        """The events that may be raised while the player has control and stays in one zone."""
        assert at.tile
        for event in self._on:
            if event == "examine" or (event == "step" and (at.tile == SOMEWHERE or zones.tiles[at.tile][1:])):
                for stance in self.stances(zones, at, event):
                    tile, facing = stance or (None, None)
                    where = f" at [{tile.x}, {tile.y}], facing {facing}" if tile else ""
                    to = Point(at.map, tile or at.tile, (*self.tasks(event, stance=stance), LOOK))
                    act, told = ("pace", "take a step") if event == "step" else ("examine", "press confirm")
                    yield Transition(to, act=Act(act, None, tile, facing), description=told + where)  # type: ignore[arg-type]
            elif event in PERIODS and (self._content.setup.clock or PERIODS[event].counter != "clock"):
                to = at.first(*self.tasks(event), LOOK)
                yield Transition(to, act=Act("wait", event), description=f"wait for the next {event}")
            elif event in self._content.registry.events and event not in _RAISED:
                to, told = at.first(*self._unknown_subjects(event), LOOK), f"let '{event}' happen"
                yield Transition(to, self._happens(event), act=Act("wait", event), description=told)

    def timing_assumptions(self, made: Iterable[Assumption]) -> Iterator[Assumption]:
        """The graph lets the player do any amount without time passing, or a step being counted, in between.

        `made` are the other assumptions. One about a counter of steps shows that those were not counted.
        """
        counters = self._tracking.changed_by_steps & self._tracking.deferred
        is_counted = self._tracking.counts_steps and not any(each.facts & counters for each in made)
        unforeseen = (each for each in self._on if each in self._content.registry.events and each not in _RAISED)
        untimed = [*PERIODS, *unforeseen, *["step"] * (not is_counted)]
        for hook in (
            each for event in untimed for each in self._on.get(event, ()) if self._tracking.supply.steps["credits"]
        ):
            name = self._content.short(self._names[id(hook)])
            yield Assumption(self._place(hook), f"the hook '{name}' runs no more often than the player can afford")


def _if_any_suits(use_on: StoryCondition, script: Script) -> Script:
    anyone = node("some", list=node("listing", name="party", arguments={}), into=None, where=use_on.tree)
    test = Instruction("unless", {"condition": anyone, "target": 2}, use_on.locate(0))
    return Script((test, Instruction("call", {"script": script}, test.place)))


def _tree(when: StoryCondition | None) -> Node | None:
    return when.tree if when else None
