"""Finds the undecided conditions (doubts) on which reaching the ending depends."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from tallgrass.tools.story.doubts import Doubt
from tallgrass.tools.story.graph import NEW_GAME, Edge, Graph
from tallgrass.tools.story.logic import States
from tallgrass.tools.story.search import Flood, Goals


class Assumptions:
    def __init__(self, graph: Graph, alive: Flood) -> None:
        """Takes the doubts' variables out of the graph and of `alive`, so that later searches do not carry them."""
        self._graph, logic, doubts = graph, graph.logic, graph.doubts
        dropped = doubts.drop()
        switches = {logic.support(each): each for each in doubts.switches}
        at_start = logic.support(logic.restricted(alive.states[NEW_GAME[0]], NEW_GAME[1], ~doubts.mask))
        self._needed = [doubts.switches[each] for bit, each in switches.items() if bit & at_start]
        self._deciding: dict[Doubt, dict[Edge, States]] = defaultdict(dict)
        """For the other doubts: the edges that test each, with the states in which the ending depends on it."""
        for edge in graph.all_edges():
            if mask := logic.support(edge.guard) & doubts.mask:
                for switch in (each for bit, each in switches.items() if bit & mask & ~at_start):
                    if (states := dropped(alive.states[edge.source].unique(switch))).satisfiable():
                        self._deciding[doubts.switches[switch]][edge] = states
                graph.set_guard(edge, dropped(edge.guard))
        for number, states in alive.states.items():
            alive.states[number] = dropped(states)

    def made(self, within: Mapping[int, States]) -> Iterator[Doubt]:
        """Yields the doubts that the ending depends on, from a new game or from any other reachable state."""

        def is_reached(goals: Goals) -> bool:
            return bool(Flood(self._graph, goals, within=within, until={NEW_GAME[0]: [NEW_GAME[1]]}).start)

        yield from self._needed
        yield from (doubt for doubt, goals in self._deciding.items() if is_reached(goals))
