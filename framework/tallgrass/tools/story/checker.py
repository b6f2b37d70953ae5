"""Can the game be finished, whatever the player does?"""

from collections.abc import Iterator
from typing import NamedTuple

from oxidd.util import DDMemoryError

from tallgrass.model.ids import ONLY, Id
from tallgrass.model.problems import Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content
from tallgrass.tools.story.bounds import bounds
from tallgrass.tools.story.dead_ends import DeadEnd, dead_ends
from tallgrass.tools.story.graph import NEW_GAME, Graph, OverBudget
from tallgrass.tools.story.logic import States
from tallgrass.tools.story.search import Flood, hopeful
from tallgrass.tools.story.survey import Fact
from tallgrass.tools.story.touring import Tours
from tallgrass.tools.story.unused import Coverage, idle_flags


class Solution(NamedTuple):
    graph: Graph
    alive: Flood
    bounds: dict[int, States]
    dead_ends: list[DeadEnd]


def solve(content: Content) -> Solution:
    """Raises `OverBudget` or `DDMemoryError`."""
    trainers: frozenset[Id] = frozenset()
    while True:
        graph = Graph(content, trainers)
        alive = hopeful(graph)
        within = bounds(graph, alive)
        found = list(dead_ends(graph, alive, within))
        # A way that loses to a trainer who is not followed is only real if they were still unbeaten.
        acts = (edge.move.act for each in found for edge in each.way)
        lost_to = {act.what for act in acts if act and act.verb == "lost" and act.what}
        if not (doubtful := {each for each in lost_to if Fact("beat", each) not in graph.survey.most}):
            return Solution(graph, alive, within, found)
        trainers |= doubtful


def _problems(content: Content) -> Iterator[Problem]:
    graph, alive, within, found = solve(content)
    start = place_of(content, "game", ONLY, "start")
    if not alive.has(*NEW_GAME):
        endings = [step.place for step in graph.survey.steps if step.op == "credits"]
        hint = "The warnings say where the way stops." if endings else "The ending is a script's 'credits' line."
        yield Problem("no-ending", endings[0] if endings else start, "the ending cannot be reached", hint)
    for place, way in found:
        steps = "; ".join(edge.move.told for edge in way if edge.move.told)
        yield Problem("dead-end", place or start, "after this, the ending can no longer be reached", f"Steps: {steps}.")
    tours = Tours(graph, alive)
    coverage = Coverage(graph, tours.seen)
    tours.finish(within, coverage.matters)
    yield from (*coverage.unreached(), *idle_flags(graph.survey), *coverage.unobtainable())


def check_story(content: Content) -> list[Problem]:
    """A game with no maps has no story, and so no faults in it."""
    if not content.maps or ONLY not in content.records["game"] or not content.setup.start:
        return []
    try:
        return sorted(dict.fromkeys(_problems(content)), key=lambda problem: (problem.severity, problem.place))
    except (OverBudget, DDMemoryError):
        message = "the story checker ran out of its budget, so nothing is known of whether this game can be finished"
        hint = "Many flags or counters that all depend on each other cost the most."
        return [Problem("story-budget", place_of(content, "game", ONLY, "start"), message, hint)]
