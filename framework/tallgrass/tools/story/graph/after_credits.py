"""Works out whether a save has seen the credits, from what only the ending can have given it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING

from tallgrass.tools.story.states.facts import FINISHED, Fact

if TYPE_CHECKING:
    from tallgrass.tools.story.graph.graph import Edge, Graph


def _is_ending(edge: "Edge") -> bool:
    return FINISHED in edge.transition.sets


def _reached(graph: "Graph", past_ending: bool) -> set[int]:
    """The points to which some path leads from a new game, ignoring guards."""
    found, pending = {0}, [0]
    for number in pending:
        fresh = {edge.target for edge in graph.edges[number] if past_ending or not _is_ending(edge)} - found
        found |= fresh
        pending += fresh
    return found


def _bound_to_end(graph: "Graph") -> set[int]:
    """The points inside scripts from which every path rolls the credits before the player has control."""
    left = {number: len(edges) for number, edges in enumerate(graph.edges) if graph.points[number].todo}
    into: dict[int, list[Edge]] = defaultdict(list)
    settled: list[Edge] = []
    for edge in (edge for number in left for edge in graph.edges[number]):
        (settled if _is_ending(edge) else into[edge.target]).append(edge)
    for edge in settled:
        left[edge.source] -= 1
        settled += [] if left[edge.source] else into[edge.source]
    return {edge.source for edge in settled if not left[edge.source]}


def evidence_of_credits(graph: "Graph", point: int, values: Mapping[Fact, int]) -> Fact | None:
    """A fact that the save has, or the map that it is on, which play reaches only along with the credits."""
    later = _reached(graph, past_ending=True) - _reached(graph, past_ending=False)
    ending = _bound_to_end(graph)
    only_then: dict[Fact, bool] = {}
    for edge in graph.all_edges():
        for fact, amount in (*edge.transition.sets.items(), *edge.transition.adds.items()):
            if amount > 0 and values.get(fact) and fact.kind in ("flag", "map flag", "item", "badge", "beat"):
                only_then[fact] = only_then.get(fact, True) and (edge.source in later or edge.target in ending)
    here = Fact("map", graph.points[point].map) if point in later else None
    return next((fact for fact, only in only_then.items() if only), here)
