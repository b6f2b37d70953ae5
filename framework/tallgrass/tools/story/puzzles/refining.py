"""Works out how to split a puzzle's classes, when the ending rests on what the player can do at will there.

To make such an order exact would split the classes by every outcome, and then by the outcomes of those, nearly without
end. Only one question matters: from which states can the order lead to a class that is sure to be winnable?
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tallgrass.model.ids import Id
from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.graph.points import Point
from tallgrass.tools.story.maps.zones import SOMEWHERE
from tallgrass.tools.story.puzzles.orders import CHOSEN, Order
from tallgrass.tools.story.puzzles.transitions import layout_fact
from tallgrass.tools.story.states.assumptions import Assumption
from tallgrass.tools.story.states.facts import Fact
from tallgrass.tools.story.states.logic import States

_MOST_AIMS = 6
"""For one order in one round. Different states of the story may make different outcomes winnable."""


def is_about_puzzle(assumption: Assumption) -> bool:
    return any(each.kind == "order" for each in assumption.facts)


class Refiner:
    def __init__(self, graph: Graph, winnable: Mapping[int, States]) -> None:
        """`winnable` must still name the assumptions' variables."""
        self._graph, self._puzzles = graph, graph.walking.puzzles
        self._winnable = defaultdict(lambda: graph.logic.none, winnable)

    def _aims(self, map_id: Id, order: Order, within: Mapping[int, States]) -> Iterator[Fact]:
        graph, logic = self._graph, self._graph.logic
        own, every = logic.variables(self._puzzles.masks[map_id]), logic.variables(graph.assumptions.mask)
        layout = logic.variables(logic.state({layout_fact(map_id): -1}))

        def sure(number: int) -> States:
            return self._winnable[number].forall(own).exists(every)

        if (resting := graph.numbers.get(Point(map_id, SOMEWHERE))) is None:
            return
        doubtful = (self._winnable[resting].exists(every) & ~sure(resting) & within[resting]).exists(layout)
        cases: list[tuple[States, list[Edge]]] = [(doubtful, [])]
        for edge in graph.edges[resting]:
            if (passage := edge.transition.passage) and passage.order == order:
                wins = replace(edge, test=None).before(sure(edge.target))
                halves = (
                    half
                    for states, edges in cases
                    for half in ((states & wins, [*edges, edge]), (states & ~wins, edges))
                )
                cases = [each for each in halves if each[0].satisfiable()][:_MOST_AIMS]
        yield from (self._puzzles.aim([each.transition.passage for each in edges]) for _, edges in cases if edges)

    def refined(self, assumptions: list[Assumption], within: Mapping[int, States]) -> list[Assumption]:
        """The assumptions, each with an aim to track in place of a chosen order, unless that settles nothing new."""
        exact, changes = self._graph.tracking.exact, dict[Fact, set[Fact]]()
        for fact in dict.fromkeys(
            fact for each in assumptions for fact in sorted(each.facts) if Order.is_named_by(fact)
        ):
            order = Order.of(fact)
            changes[fact] = (set(self._aims(fact.map, order, within)) if order.verb in CHOSEN else {fact}) - exact
        moving = {fact.map for fact, new in changes.items() if new}
        changes = {fact: new for fact, new in changes.items() if fact.map in moving}
        return [
            each._replace(facts=frozenset(one for fact in each.facts for one in changes.get(fact, {fact})))
            for each in assumptions
        ]
