"""Can the game be finished, whatever the player does?"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from oxidd.util import DDMemoryError

from tallgrass.model.ids import ONLY
from tallgrass.model.problems import Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content
from tallgrass.tools.story.assumptions import Assumptions
from tallgrass.tools.story.bounds import bounds
from tallgrass.tools.story.dead_ends import DeadEnd, dead_ends
from tallgrass.tools.story.doubts import Doubt
from tallgrass.tools.story.endless import Loops
from tallgrass.tools.story.facts import Fact
from tallgrass.tools.story.graph import NEW_GAME, Edge, Graph, OverBudget
from tallgrass.tools.story.logic import States
from tallgrass.tools.story.search import Flood, hopeful
from tallgrass.tools.story.touring import Tours
from tallgrass.tools.story.unused import Coverage, unread_flags


class Solution(NamedTuple):
    graph: Graph
    alive: Flood
    bounds: dict[int, States]
    assumptions: list[Doubt]
    dead_ends: list[DeadEnd]

    def worth_following(self) -> frozenset[Fact]:
        # A path that loses to an untracked trainer is real only if that trainer was still unbeaten, so track them.
        acts = (edge.move.act for each in self.dead_ends for edge in each.way)
        trainers = {Fact("beat", act.what) for act in acts if act and act.verb == "lost" and act.what}
        return frozenset(trainers - self.graph.survey.most.keys()).union(*(each.facts for each in self.assumptions))


class Findings(NamedTuple):
    problems: list[Problem]
    assumptions: list[Doubt]
    """The unproved assumptions on which the ending depends."""


def _solve(content: Content, close: frozenset[Fact]) -> Solution:
    graph = Graph(content, close, doubting=True)
    alive = hopeful(graph)
    assumptions = Assumptions(graph, alive)
    within = bounds(graph, alive)
    if not alive.has(*NEW_GAME):
        return Solution(graph, alive, within, [], [])
    return Solution(graph, alive, within, list(assumptions.made(within)), list(dead_ends(graph, alive, within)))


def solutions(content: Content) -> list[Solution]:
    """Solves repeatedly, each time tracking more of what the last solution assumed, while the budget allows.

    Raises `OverBudget` or `DDMemoryError` if even the first solution is too costly.
    """
    found, too_costly = [_solve(content, frozenset())], frozenset[Fact]()
    while more := found[-1].worth_following() - (close := found[-1].graph.survey.close) - too_costly:
        try:
            found.append(_solve(content, close | more))
        except OverBudget as error:
            too_costly |= error.counters & more or more
        except DDMemoryError:
            too_costly |= more
    return found


def _steps(way: list[Edge]) -> str:
    runs = [(told, len(list(same))) for told, same in groupby(edge.move.told for edge in way if edge.move.told)]
    listed = "; ".join(told if count == 1 else f"{told} ({count} times)" for told, count in runs)
    return f"Steps: {listed or 'start a new game'}."


def _errors(solution: Solution) -> Iterator[Problem]:
    graph, alive, within, _, found = solution
    start, loops = place_of(graph.content, "game", ONLY, "start"), Loops(graph)
    if not alive.has(*NEW_GAME):
        endings = [step.place for step in graph.survey.steps if step.op == "credits"]
        hint = "The warnings say where the way stops." if endings else "The ending is a script's 'credits' line."
        yield Problem("no-ending", endings[0] if endings else start, "the ending cannot be reached", hint)
    for place, way in loops.endless(within):
        yield Problem("endless-script", place or start, "this goes round for ever, with no way out", _steps(way))
    for place, way in found:
        if not loops.traps(way):
            yield Problem("dead-end", place or start, "after this, the ending can no longer be reached", _steps(way))


def _coverage(solution: Solution) -> list[Problem]:
    tours = Tours(solution.graph, solution.alive)
    coverage = Coverage(solution.graph, tours.seen)
    tours.finish(solution.bounds, coverage.matters)
    return [
        *coverage.unreached(),
        # A game that can be finished may keep a gate shut on purpose.
        *(() if solution.alive.has(*NEW_GAME) else coverage.shut_gates(solution.bounds)),
        *coverage.missed_cues(),
        *unread_flags(solution.graph.survey),
        *coverage.unobtainable(),
    ]


def _findings(content: Content) -> Findings:
    found = solutions(content)
    try:
        unused = _coverage(found[-1])
    except (OverBudget, DDMemoryError):
        if not found[1:]:
            raise
        unused = _coverage(found[0])
    problems = sorted(dict.fromkeys([*_errors(found[-1]), *unused]), key=lambda each: (each.severity, each.place))
    return Findings(problems, sorted({each[:2]: each for each in found[-1].assumptions}.values()))


def check_story(content: Content) -> Findings:
    """A game with no maps has no story, and so no faults in it."""
    if not content.maps or ONLY not in content.records["game"] or not content.setup.start:
        return Findings([], [])
    try:
        return _findings(content)
    except (OverBudget, DDMemoryError):
        message = "the story checker ran out of its budget, so nothing is known of whether this game can be finished"
        hint = "Many flags or counters that all depend on each other cost the most."
        return Findings([Problem("story-budget", place_of(content, "game", ONLY, "start"), message, hint)], [])
