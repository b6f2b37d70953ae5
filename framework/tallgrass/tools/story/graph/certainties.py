"""Finds what the player is sure to have at each point, so that guards need not ask for it.

A road that needs an early badge is walked only by players who have it. A backward search cannot know that, and would
work out how to win from there without the badge, for every set of badges and of places to travel to.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from tallgrass.tools.story.graph.battles import RESPAWN_TASK
from tallgrass.tools.story.states.facts import RESPAWN
from tallgrass.tools.story.states.logic import State, States

if TYPE_CHECKING:
    from tallgrass.tools.story.graph.graph import Graph

_KINDS = ("badge", "item", "flag", "beat", "visited")


def _each_bit(mask: State) -> Iterator[State]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


def _lasting(graph: "Graph") -> dict[State, States]:
    """The variables of the facts that stay true once they are, by their bits."""
    logic, lost = graph.logic, 0
    for edge in graph.all_edges():
        if edge.change and not (graph.saved and edge.source == graph.start[0]):
            lost |= edge.change.mask & ~edge.change.value
            for each in edge.change.additions:
                lost |= 1 << each.shift
    single = (bits[0] for fact, bits in logic.bits.items() if fact.kind in _KINDS and len(bits) == 1)
    return {bit: each for each in single if not (bit := logic.support(each)) & lost}


def _certain(graph: "Graph", lasting: dict[State, States]) -> dict[int, State]:
    """For each point that may be reached, the lasting facts that hold however the player came there."""
    mask, logic, support = sum(lasting), graph.logic, graph.logic.support
    haven_of = cache(lambda guard: logic.value(logic.nearest(guard, 0) or 0, RESPAWN))
    asked = cache(lambda guard: [bit for bit in _each_bit(support(guard) & mask) if guard.imp(lasting[bit]).valid()])
    # `implied` has what comes with each fact, by its bit, and with each place to wake at, by `~` of its number.
    certain, implied = {graph.start[0]: 0}, dict[State, State]()
    askers, pending = defaultdict[State, set[int]](set), {graph.start[0]}
    implied |= {} if graph.saved else {~0: 0}
    while pending:
        turn, waiting, pending = sorted(pending), pending, set()
        for number in turn:
            waiting.remove(number)
            for edge in (each for each in graph.edges[number] if each.guard != logic.none):
                known, needed = certain[number], asked(edge.guard) if edge.test else ()
                if graph.points[number].todo[:1] == (RESPAWN_TASK,):
                    needed = [~haven_of(edge.guard)]
                for bit in needed:
                    askers[bit].add(number)
                    known |= implied.get(bit, 0)
                if not all(bit in implied for bit in needed):
                    continue
                gained = edge.change.value & mask & ~known if edge.change else 0
                known |= gained
                haven = edge.transition.sets.get(RESPAWN)
                for bit in (*_each_bit(gained), *(() if haven is None else (~haven,))):
                    if (less := implied.get(bit, mask) & known) != implied.get(bit):
                        implied[bit] = less
                        pending |= askers[bit]
                if (less := certain.get(edge.target, mask) & known) != certain.get(edge.target):
                    certain[edge.target] = less
                    if edge.target not in waiting:
                        waiting.add(edge.target)
                        turn.append(edge.target)
    return certain


def simplify_guards(graph: "Graph") -> None:
    """The guards stay the same for every state that the player can be in."""
    lasting, logic = _lasting(graph), graph.logic

    @cache
    def given(guard: States, bits: State) -> States:
        for variable in map(lasting.__getitem__, _each_bit(bits)):
            guard = (guard & variable).exists(variable)
        return guard

    for number, known in _certain(graph, lasting).items():
        for edge in graph.edges[number]:
            if edge.test and (bits := logic.support(edge.guard) & known):
                graph.set_guard(edge, given(edge.guard, bits))
