"""Every point of a story, and the transitions between them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any, TypeVar, cast

from oxidd.util import BooleanOperator

from tallgrass.model.places import Location
from tallgrass.packs.content import Content
from tallgrass.tools.story.graph.after_credits import evidence_of_credits
from tallgrass.tools.story.graph.battles import RESPAWN_TASK, Battles
from tallgrass.tools.story.graph.budget import AN_EDGE, AN_OPERATION, Budget, OverBudget
from tallgrass.tools.story.graph.certainties import simplify_guards
from tallgrass.tools.story.graph.changes import FactChanges
from tallgrass.tools.story.graph.dials import Dials, dials_of
from tallgrass.tools.story.graph.hooks import Hooks
from tallgrass.tools.story.graph.options import Options
from tallgrass.tools.story.graph.points import Point, Task, Transition
from tallgrass.tools.story.graph.scripts import ScriptRunner
from tallgrass.tools.story.maps.branching import TooManyBranches
from tallgrass.tools.story.maps.directing import Directing
from tallgrass.tools.story.maps.people import People
from tallgrass.tools.story.maps.walking import Walking
from tallgrass.tools.story.maps.zones import SOMEWHERE
from tallgrass.tools.story.puzzles.layouts import PuzzleTooLarge
from tallgrass.tools.story.puzzles.transitions import Puzzles
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.facts import FINISHED, MONEY, PARTY, RESPAWN, Fact, variable_of
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.states.logic import MOST_RESPAWNS, Change, Logic, State, States
from tallgrass.tools.story.states.tracking import Tracking

T = TypeVar("T")
AND = BooleanOperator.AND
MOST_POINTS = 300_000
NEW_GAME: tuple[int, State] = (0, 0)
"""The point number and the state in which a new game starts."""


@dataclass(slots=True, eq=False)
class Edge:
    source: int
    target: int
    guard: States
    change: Change | None
    transition: Transition
    test: Callable[[State], bool] | None = None
    """Evaluates the guard for a single state. None if the guard always holds."""
    needs: States | None = None
    """The guard before the dials were taken out of it, if it named any."""

    def after(self, state: State) -> State:
        if not (change := self.change):
            return state
        for addition in change.additions:
            state = addition.after(state)
        return state & ~change.mask | change.value

    def before(self, states: States) -> States:
        if change := self.change:
            states = states.apply_exists(AND, change.values, change.bits)
            states = states.substitute(change.sums) if change.sums else states
        return states & self.guard if self.test else states


class Graph:
    """Raises `OverBudget` or `PuzzleTooLarge`."""

    def __init__(
        self,
        content: Content,
        exact: frozenset[Fact] = frozenset(),
        assuming: bool = False,
        saved: GameState | None = None,
        budget: Budget | None = None,
    ) -> None:
        """`exact` names extra facts to track exactly. With `assuming`, guards record their assumptions."""
        self.content, self.budget = content, budget or Budget()
        """Building the graph and every search of it spend from `budget`."""
        turns = dials_of(content)
        self.tracking = tracking = Tracking(content, exact.union(turns), saved)
        self.logic = logic = Logic(tracking)
        self.finished = logic.equals(FINISHED, 1)
        logic.equals(RESPAWN, 0)
        self.assumptions = assumptions = AssumptionVariables(logic, assuming)
        self.conditions = conditions = Conditions(tracking, logic, assumptions)
        self.dials = Dials(turns, tracking, logic, conditions)
        people, changes = (
            People(tracking, logic, conditions, turns.keys()),
            FactChanges(tracking, logic, conditions, assumptions, turns.keys()),
        )
        self.hooks = hooks = Hooks(tracking, conditions, changes, assumptions)
        self._options = options = Options(tracking, conditions)
        self.walking = walking = Walking(tracking, people, hooks, Puzzles(tracking, people, hooks, assumptions))
        self.directing = directing = Directing(walking, assumptions)
        moves, sensors = walking.moves, walking.sensors
        self._battles = battles = Battles(walking, changes, assumptions)
        self.battle_scripts = battles.scripts
        self._runner = runner = ScriptRunner(walking, changes, battles, directing, lambda work: self.budget.spend(work))
        self._tasks: dict[str, Callable[[Point, Any], Iterator[Transition]]] = {
            "step": moves.step, "talk": walking.talk, "travel": walking.travel, "warp": moves.warp,
            "land": moves.land, "trigger": walking.trigger, "enter map": walking.enter_map, "hook": hooks.hook,
            "clear subject": hooks.clear_subject, "some times": hooks.repeat,
            "decide": options.decide, "look": sensors.look, "dismiss": directing.dismiss,
            "run": runner.run, "force steps": moves.force_steps, "respawn": runner.respawn, "battle": battles.battle,
            "lose sight": moves.lose_sight, "shop": runner.shops.trade,
            "begin": self._begin, "go back": directing.go_back, "slide": moves.slide, "cross": moves.cross,
            "reground": moves.reground, "sensors": sensors.several, "sense": sensors.sense,
            "note ground": moves.note_ground, "order": walking.puzzle_actions.order,
        }  # fmt: skip
        self.points: list[Point] = []
        self.numbers: dict[Point, int] = {}
        self.edges: list[list[Edge]] = []
        self.idle: list[bool] = []
        """Whether each point is part of a script that changes nothing."""
        self.guessed: dict[Edge, tuple[States, list[Assumption]]] = {}
        """The edges whose guards rest on guesses, each with the states in which it needs none, and the guesses."""
        self._worked_out: dict[Callable[[Graph], Any], Any] = {}
        self._respawns, self._readers = 0, cache(self._reader_of)
        self.number_of(Point("", None, (Task("begin"),)))
        self.saved, self.start = saved, NEW_GAME
        """`start` is where the searches begin: a new game, or the point that loads the save."""
        self.credits_evidence: Fact | None = None
        """What shows that the save has seen the credits, if it has."""
        if saved:
            self._start_from(saved)
        self._rule_out_empty_parties()
        if turns:
            # Dials put the same few badges in the way all over the world.
            simplify_guards(self)
        logic.reorder()

    def _start_from(self, saved: GameState) -> None:
        """Adds a point whose one edge sets every fact to its value in the save."""
        haven = saved.progress.haven
        respawn = self._runner.respawn_number(haven.map, haven.tile) if haven else 0
        target = self.point_of(saved.here)
        values = self.values_in(saved) | {RESPAWN: respawn}
        self.credits_evidence = FINISHED if saved.progress.finished else evidence_of_credits(self, target, values)
        values |= {FINISHED: 1} if self.credits_evidence else {}
        number = self._number(Point("", None, (Task("load"),)), [])
        transition = Transition(self.points[target], sets=values)
        self.edges[number] = [Edge(number, target, self.logic.all, self.logic.change(values, {}), transition)]
        self.start = number, 0

    def point_of(self, here: Location) -> int:
        zones = self.walking.zones(here.map)
        return self.number_of(Point(here.map, SOMEWHERE if zones.puzzle else zones.of(here.tile)))

    def _reader_of(self, fact: Fact) -> Callable[[GameState], int]:
        if (domain := self.tracking.domains.get(fact._replace(map=""))) and (variable := variable_of(fact)):
            return lambda game: domain.index(game.stored(variable, fact.map))
        most = self.logic.most(fact)
        return lambda game: min(int(game.value(fact)), most)

    def values_in(self, game: GameState) -> dict[Fact, int]:
        """The value in a real game of each fact that the graph uses, other than `FINISHED` and `RESPAWN`."""
        facts = (fact for fact in self.logic.bits if fact not in (FINISHED, RESPAWN))
        values = {fact: self._readers(fact)(game) for fact in facts}
        return values | dict(self.walking.people.values_in(game)) | self.walking.puzzles.values_in(game)

    def _rule_out_empty_parties(self) -> None:
        """Simplifies guards where the party cannot be empty, or the ending would need every gift creature."""
        logic, some, alone = self.logic, self.walking.has_party, [NEW_GAME[0]]
        alone += [self.start[0]] if self.saved and not self.saved.progress.party else []
        seen, bits = set(alone), logic.state({PARTY: -1})
        for edge in (edge for number in alone for edge in self.edges[number]):
            if edge.target not in seen and PARTY not in edge.transition.adds and not edge.guard.imp(some).valid():
                seen.add(edge.target)
                alone.append(edge.target)
        for edge in self.all_edges():
            if edge.source not in seen and (PARTY in edge.transition.adds or logic.support(edge.guard) & bits):
                guard = edge.guard & some
                self.set_guard(edge, guard if PARTY in self.tracking.exact else guard.exists(some))

    def all_edges(self) -> Iterator[Edge]:
        return chain.from_iterable(self.edges)

    def worked_out(self, table: Callable[["Graph"], T]) -> T:
        """A table of the graph's shape, which is kept until the graph grows."""
        if table not in self._worked_out:
            self._worked_out[table] = table(self)
        return cast(T, self._worked_out[table])

    def _begin(self, at: Point, _: None) -> Iterator[Transition]:
        content, script = self.content, self.content.opening.script
        opening = [self.hooks.run(content.scripts[script])] if script else []
        first = at.first(*self._options.tasks(), *opening, *self.hooks.tasks("new_game"))
        transition = self.walking.arrive(first, content.start.map, content.start.tile, facing=content.start.facing)
        transition.adds = {MONEY: content.opening.money} if MONEY in self.tracking.limits else {}
        yield transition

    def _transitions(self, at: Point) -> Iterator[Transition]:
        if at.todo:
            yield from self._tasks[at.todo[0].op](at._replace(todo=at.todo[1:]), at.todo[0].what)
        elif at.tile:
            yield from self.walking.free_actions(at)
            yield from self._battles.meetings(at)
            yield from self._options.while_free(at)

    def _number(self, point: Point, pending: list[int]) -> int:
        if point not in self.numbers:
            self.numbers[point] = len(self.points)
            pending.append(len(self.points))
            self.points.append(point)
            self.edges.append([])
            self._worked_out.clear()
            self.idle.append(bool(point.map) and point.tile is None)
        return self.numbers[point]

    def _expand(self, number: int, pending: list[int]) -> None:
        logic, found, edges = self.logic, list[int](), dict[object, Edge]()
        for transition in self._transitions(self.points[number]):
            self.budget.spend(AN_EDGE + len(transition.marks) * AN_OPERATION)
            guard = logic.all if transition.guard is None else transition.guard
            guard, needs = self.dials.freed(guard, self.points[number].map)
            if transition.sets and self.dials.turns:
                transition.sets = {fact: each for fact, each in transition.sets.items() if fact not in self.dials.turns}
            if guard != logic.none:
                edge = Edge(
                    number,
                    self._number(transition.to, found),
                    guard,
                    logic.change(transition.sets, transition.adds),
                    transition,
                    needs=needs,
                )
                self.set_guard(edge, guard)
                edges.setdefault(
                    (edge.target, guard, id(edge.change), transition.act, transition.marks, transition.blackout), edge
                )
        self.edges[number] = list(edges.values())
        pending += reversed(found)

    def _stale_respawns(self) -> list[int]:
        """The points that respawn the player, if a new place to do so has been found since they were expanded."""
        if self._respawns == len(self._runner.respawns):
            return []
        self._respawns = len(self._runner.respawns)
        return [index for index, each in enumerate(self.points) if each.todo[:1] == (RESPAWN_TASK,)]

    def number_of(self, point: Point) -> int:
        """The point's number. A new point is added first, with every point that follows from it."""
        # Depth first, so that facts get their variables one branch of the world at a time.
        pending, known = list[int](), len(self.points)
        number = self._number(point, pending)
        while pending or (pending := self._stale_respawns()):
            try:
                self._expand(pending.pop(), pending)
            except TooManyBranches as error:
                raise OverBudget from error
            if len(self.points) > MOST_POINTS or len(self._runner.respawns) > MOST_RESPAWNS:
                raise OverBudget
        # Guard the start of a step, talk or fast travel, so that it begins only in states where it can go on.
        for edge in (edge for edges in self.edges[known:] for edge in edges):
            if self.is_attempt(edge.target):
                self.set_guard(edge, edge.guard & self.logic.any(each.guard for each in self.edges[edge.target]))
        return number

    def is_attempt(self, number: int) -> bool:
        """Whether the point begins a step, a talk or fast travel."""
        return any(task.op in ("step", "talk", "travel") for task in self.points[number].todo[:1])

    def guesses_on(self, path: list[Edge]) -> list[Assumption]:
        """The guesses without which a path from the start could not be followed."""
        found, state = [], self.start[1]
        for edge in path:
            if edge in self.guessed and not self.logic.holds(self.guessed[edge][0], state):
                found += self.guessed[edge][1]
            state = edge.after(state)
        return found

    @contextmanager
    def without_guesses(self) -> Iterator[None]:
        guards = {edge: edge.guard for edge in self.guessed}
        for edge, (certain, _) in self.guessed.items():
            self.set_guard(edge, certain)
        yield
        for edge, guard in guards.items():
            self.set_guard(edge, guard)

    def set_guard(self, edge: Edge, guard: States) -> None:
        edge.guard, edge.test = guard, None if guard.valid() else self.logic.tester(guard)


def graph_of(
    content: Content,
    exact: frozenset[Fact] = frozenset(),
    assuming: bool = False,
    saved: GameState | None = None,
    budget: Budget | None = None,
) -> Graph:
    """A graph without the puzzles that are too large even for a first look. Raises `OverBudget`."""
    while True:
        try:
            return Graph(content, exact, assuming, saved, budget)
        except PuzzleTooLarge as error:
            if orders := [each for each in exact if each.kind == "order" and each.map == error.map]:
                raise OverBudget(*orders) from error
            exact |= {Fact("skipped", map=error.map)}
