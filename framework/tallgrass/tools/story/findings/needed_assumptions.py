"""Finds the undecided conditions on which reaching the ending depends."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.search.backward import BackwardSearch, Goals, is_reached
from tallgrass.tools.story.states.assumptions import Assumption
from tallgrass.tools.story.states.logic import States


class NeededAssumptions:
    def __init__(self, graph: Graph, winnable: BackwardSearch) -> None:
        """Takes the assumptions' variables out of the graph and of `winnable`, to spare later searches."""
        self._graph, logic, assumptions = graph, graph.logic, graph.assumptions
        dropped = assumptions.drop()
        switches = {logic.support(each): each for each in assumptions.switches}
        at_start = logic.support(logic.restricted(winnable.states[graph.start[0]], graph.start[1], ~assumptions.mask))
        self.from_start = [assumptions.switches[each] for bit, each in switches.items() if bit & at_start]
        self._deciding: dict[Assumption, dict[Edge, States]] = defaultdict(dict)
        """For the other assumptions: the edges that test each, with the states in which the ending depends on it."""
        for edge in graph.all_edges():
            if mask := logic.support(edge.guard) & assumptions.mask:
                # A step or a talk that cannot be made is never begun, so only the point before it can depend on that.
                is_attempt = graph.is_attempt(edge.source) and not graph.edges[edge.source][1:]
                for switch in (each for bit, each in switches.items() if bit & mask & ~at_start and not is_attempt):
                    if (states := dropped(winnable.states[edge.source].unique(switch))).satisfiable():
                        self._deciding[assumptions.switches[switch]][edge] = states
                guesses = {each: assumptions.switches[each] for bit, each in switches.items() if bit & mask}
                if guesses := {each: one for each, one in guesses.items() if one.is_guess}:
                    # Each assumption's second variable follows its first.
                    variables = logic.variables(3 * sum(map(logic.support, guesses)))
                    graph.guessed[edge] = dropped(edge.guard.forall(variables)), list(guesses.values())
                graph.set_guard(edge, dropped(edge.guard))
        for number, states in winnable.states.items():
            winnable.states[number] = dropped(states)

    def goals(self) -> Iterator[Goals]:
        """Where the ending depends on an assumption that it does not depend on from the start."""
        return iter(self._deciding.values())

    def made(self, within: Mapping[int, States]) -> Iterator[Assumption]:
        """Yields the assumptions that the ending depends on, from the start or from any other reachable state."""
        yield from self.from_start
        yield from (each for each, goals in self._deciding.items() if is_reached(self._graph, [goals], within))
