"""Prunes unreachable states, on which a backward search would spend nearly all of its time."""

from collections import Counter, defaultdict
from functools import cache

from tallgrass.tools.story.graph.graph import AND, Graph
from tallgrass.tools.story.search.backward import BackwardSearch
from tallgrass.tools.story.search.work_queue import WorkQueue
from tallgrass.tools.story.states.facts import RESPAWN
from tallgrass.tools.story.states.logic import States


def bounds(graph: Graph, winnable: BackwardSearch) -> dict[int, States]:
    """For each point, a superset of its reachable states, from a forward search over the main story's facts."""
    logic = graph.logic
    at_rest = (states for number, states in winnable.states.items() if not graph.points[number].todo)
    tracked = logic.named_in(at_rest) | logic.state({RESPAWN: -1})
    # Additions are implemented only for backward search, so leave out the facts that they change.
    summed = {each.fact: -1 for edge in graph.all_edges() if edge.change for each in edge.change.additions}
    tracked &= ~logic.state(summed)
    others = logic.variables(~tracked)
    blurred = cache(lambda states: states.exists(others))
    reached: dict[int, States] = defaultdict(lambda: logic.none)
    # Chat leads nowhere, so bounding it would gain nothing.
    chat = {
        number
        for number, edges in enumerate(graph.edges)
        if graph.idle[number]
        or (graph.points[number].todo and edges and all(graph.idle[each.target] for each in edges))
    }
    reached |= dict.fromkeys(chat, logic.all)
    onward = [[edge for edge in edges if edge.target not in chat] for edges in graph.edges]
    entrances = Counter(edge.target for edge in graph.all_edges())
    queue = WorkQueue(graph, backward=False)
    reached[graph.start[0]] = blurred(logic.only(graph.start[1]))
    queue.add(graph.start[0], reached[graph.start[0]])
    for first in queue:
        pending = [first]
        for number, fresh in pending:
            for edge in onward[number]:
                if edge.change and edge.change.mask & tracked:
                    states = fresh.apply_exists(AND, blurred(edge.guard), edge.change.bits)
                    states &= blurred(edge.change.values)
                elif entrances[edge.target] > 1:
                    states = fresh & blurred(edge.guard) if edge.test else fresh
                else:
                    # What is new here is new to a point that has no other way in, which need not wait in the queue.
                    if not edge.test:
                        reached[edge.target] = reached[number]
                        pending.append((edge.target, fresh))
                    elif (states := fresh & blurred(edge.guard)).satisfiable():
                        reached[edge.target] |= states
                        pending.append((edge.target, states))
                    continue
                if (new := reached[edge.target].imp_strict(states)).satisfiable():
                    reached[edge.target] |= new
                    queue.add(edge.target, new)
        queue.charge(sum(len(onward[number]) for number, _ in pending), reached[first[0]])
    return reached
