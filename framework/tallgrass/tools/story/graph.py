"""Every moment of a story, and the moves between them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from oxidd.util import BooleanOperator

from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.tools.story.logic import MOST_HAVENS, Change, Logic, State, States
from tallgrass.tools.story.moments import Moment, Move, Task
from tallgrass.tools.story.running import WAKE, Running
from tallgrass.tools.story.survey import FINISHED, HAVEN, Survey
from tallgrass.tools.story.walking import Walking

MOST_MOMENTS = 300_000
NEW_GAME: tuple[int, State] = (0, 0)
"""Its moment's number, and its state."""


class OverBudget(Exception):
    """The story is too large or too tangled to be followed to the end."""


@dataclass(slots=True, eq=False)
class Edge:
    source: int
    target: int
    guard: States
    change: Change | None
    move: Move
    test: Callable[[State], bool] | None = None
    """The guard, if there is one, for one state."""

    def after(self, state: State) -> State:
        return state & ~self.change.mask | self.change.value if self.change else state

    def before(self, states: States) -> States:
        if self.change:
            states = states.apply_exists(BooleanOperator.AND, self.change.values, self.change.bits)
        return states & self.guard


class Graph:
    """Raises `OverBudget`."""

    def __init__(self, content: Content, trainers: frozenset[Id] = frozenset()) -> None:
        self.content = content
        self.survey = Survey(content, trainers)
        self.logic = logic = Logic(self.survey)
        self.finished = logic.equals(FINISHED, 1)
        logic.equals(HAVEN, 0)
        self.walking = walking = Walking(self.survey, logic)
        self._running = running = Running(walking)
        self._tasks: dict[str, Callable[[Moment, Any], Iterator[Move]]] = {
            "step": walking.step, "talk": walking.talk, "travel": walking.travel, "warp": walking.warp,
            "trigger": walking.trigger, "greet": walking.greet, "hook": walking.hook, "look": walking.look,
            "run": running.run, "nudge": running.nudge, "battle": running.battle, "wake": running.wake,
            "begin": self._begin,
        }  # fmt: skip
        self.moments: list[Moment] = []
        self.numbers: dict[Moment, int] = {}
        self.edges: list[list[Edge]] = []
        self.idle: list[bool] = []
        """Whether each moment is part of a script that changes nothing."""
        self._havens = 0
        self.number_of(Moment("", None, (Task("begin"),)))

    def all_edges(self) -> Iterator[Edge]:
        return chain.from_iterable(self.edges)

    def _begin(self, at: Moment, _: None) -> Iterator[Move]:
        content, script = self.content, self.content.opening.script
        first = at.first(self.walking.run(content.scripts[script])) if script else at
        yield self.walking.arrive(first, content.start.map, content.start.tile)

    def _moves(self, at: Moment) -> Iterator[Move]:
        if at.todo:
            yield from self._tasks[at.todo[0].op](at._replace(todo=at.todo[1:]), at.todo[0].what)
        elif at.tile:
            yield from self.walking.freely(at)

    def _number(self, moment: Moment, pending: list[int]) -> int:
        if moment not in self.numbers:
            self.numbers[moment] = len(self.moments)
            pending.append(len(self.moments))
            self.moments.append(moment)
            self.edges.append([])
            self.idle.append(bool(moment.map) and moment.tile is None)
        return self.numbers[moment]

    def _expand(self, number: int, pending: list[int]) -> None:
        logic, found, edges = self.logic, list[int](), dict[object, Edge]()
        for move in self._moves(self.moments[number]):
            if (guard := logic.all if move.guard is None else move.guard) != logic.none:
                edge = Edge(
                    number, self._number(move.to, found), guard, logic.change(move.sets) if move.sets else None, move
                )
                edges.setdefault((edge.target, guard, edge.change, move.act, move.marks), edge)
        self.edges[number] = list(edges.values())
        pending += reversed(found)

    def number_of(self, moment: Moment) -> int:
        """A new one is added, with all that follows from it."""
        # Depth first, so that facts get their variables one branch of the world at a time.
        pending, known = list[int](), len(self.moments)
        number = self._number(moment, pending)
        while pending:
            self._expand(pending.pop(), pending)
            if len(self.moments) > MOST_MOMENTS or len(self._running.havens) > MOST_HAVENS:
                raise OverBudget
            if not pending and self._havens != len(self._running.havens):
                self._havens = len(self._running.havens)
                pending += [index for index, each in enumerate(self.moments) if each.todo[:1] == (WAKE,)]
        # The player sets about a step, a talk or a journey only where it is possible.
        for edge in (edge for edges in self.edges[known:] for edge in edges):
            if (todo := self.moments[edge.target].todo) and todo[0].op in ("step", "talk", "travel"):
                edge.guard &= self.logic.any(each.guard for each in self.edges[edge.target])
            edge.test = None if edge.guard.valid() else self.logic.tester(edge.guard)
        return number
