"""Sets a value from the pause menu where a plan needs it. See `tools.story.graph.dials`."""

from collections.abc import Iterator
from itertools import takewhile

from tallgrass.story.conditions import holds
from tallgrass.tools.playtest.field_actions import FieldActions
from tallgrass.tools.playtest.planner import Planner
from tallgrass.tools.playtest.prompts import PromptHandler
from tallgrass.tools.story.graph.dials import Turn
from tallgrass.tools.story.graph.graph import Edge
from tallgrass.tools.story.graph.points import Act
from tallgrass.tools.story.states.logic import State
from tallgrass.world.world import World


class Dialler:
    def __init__(self, world: World, planner: Planner, prompt_handler: PromptHandler, field: FieldActions) -> None:
        self._world, self._planner, self._prompts, self._field = world, planner, prompt_handler, field
        self._graph = planner.graph

    def _arrives(self, edge: Edge) -> bool:
        return any(task.op in ("note ground", "enter map") for task in self._graph.points[edge.source].todo[:1])

    def _suits(self, edges: list[Edge], state: State) -> bool:
        for edge in edges:
            if edge.needs is not None and not self._graph.logic.holds(edge.needs, state):
                return False
            state = edge.after(state)
        return True

    def _turns(self, leg: list[Edge]) -> Iterator[Turn]:
        """Each way to make the dials suit the part of a leg that is on its first map. None if they do already."""
        graph, here = self._graph, self._graph.points[leg[0].source].map
        edges = list(takewhile(lambda edge: graph.points[edge.source].map == here and not self._arrives(edge), leg))
        if all(edge.needs is None for edge in edges):
            return
        facts = self._planner.facts(self._world, False)
        if self._suits(edges, graph.logic.state(facts)):
            return
        for dial, turns in graph.dials.turns.items():
            for turn in turns:
                state = graph.logic.state(facts | {dial: graph.dials.number(dial, turn.option)})
                if self._suits(edges, state) and all(
                    holds(each, self._world.stage.about()) for each in turn.conditions
                ):
                    yield turn

    def turn_for(self, leg: list[Edge]) -> bool:
        """Sets what the leg needs. Returns whether there was anything to set."""
        if not (turn := next(self._turns(leg), None)):
            return False
        self._prompts.planned += [Act("choose", turn.choice)] if turn.choice else []
        is_done = self._field.choose_entry(turn.entry)
        self._prompts.planned.clear()
        return is_done
