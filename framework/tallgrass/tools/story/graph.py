"""Every moment of a story, and the moves between them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from oxidd.util import BooleanOperator

from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.tools.story.logic import MOST_HAVENS, Change, Logic, States
from tallgrass.tools.story.moments import Moment, Move
from tallgrass.tools.story.running import WAKE, Running
from tallgrass.tools.story.survey import Fact, Survey
from tallgrass.tools.story.walking import Walking

MOST_MOMENTS = 300_000


class OverBudget(Exception):
    """The story is too large or too tangled to be followed to the end."""


@dataclass(slots=True, eq=False)
class Edge:
    source: int
    target: int
    guard: States
    change: Change | None
    move: Move

    def after(self, states: States) -> States:
        if not self.change:
            return states & self.guard
        return states.apply_exists(BooleanOperator.AND, self.guard, self.change.bits) & self.change.values

    def before(self, states: States) -> States:
        if self.change:
            states = states.apply_exists(BooleanOperator.AND, self.change.values, self.change.bits)
        return states & self.guard


class Graph:
    """Moments are numbered, and a new game begins at 0. Raises `OverBudget`."""

    def __init__(self, content: Content, trainers: frozenset[Id] = frozenset()) -> None:
        self.content = content
        self.survey = Survey(content, trainers)
        self.logic = logic = Logic(self.survey)
        self.finished = logic.equals(Fact("finished"), 1)
        logic.equals(Fact("haven"), 0)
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
        self._build()
        self.start = logic.change(dict.fromkeys(logic.bits, 0)).values
        self.idle = [bool(each.map) and each.tile is None for each in self.moments]
        """Whether each moment is part of a script that changes nothing."""

    def _begin(self, at: Moment, _: None) -> Iterator[Move]:
        content, script = self.content, self.content.setup.start.script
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

    def _build(self) -> None:
        # Depth first, so that facts get their variables one branch of the world at a time.
        pending: list[int] = []
        self._number(Moment("", None, (WAKE._replace(op="begin"),)), pending)
        havens = 0
        while pending:
            self._expand(pending.pop(), pending)
            if len(self.moments) > MOST_MOMENTS or len(self._running.havens) > MOST_HAVENS:
                raise OverBudget
            if not pending and havens != len(self._running.havens):
                havens = len(self._running.havens)
                pending += [number for number, each in enumerate(self.moments) if each.todo[:1] == (WAKE,)]
