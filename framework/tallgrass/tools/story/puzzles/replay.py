"""Plays a path of the story graph on real layouts, to prove that it can be followed and to name its pushes."""

from collections.abc import Iterator, Mapping
from itertools import islice, product
from typing import NamedTuple

from tallgrass.model.ids import Id, bare
from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.puzzles.layouts import MOST_INPUTS, Layout, PuzzleTooLarge
from tallgrass.tools.story.puzzles.orders import REST, REST_ONCE, Order
from tallgrass.tools.story.puzzles.partition import first_layout
from tallgrass.tools.story.puzzles.room import OUTSIDE, Move
from tallgrass.tools.story.puzzles.transitions import within_budget
from tallgrass.tools.story.states.assumptions import Assumption
from tallgrass.tools.story.states.logic import State

_MOST_ANSWERS = 16
"""How many combinations of answers are tried for the inputs that the story leaves undecided."""


class Replay(NamedTuple):
    pushes: Mapping[int, list[str]]
    """The pushes that each edge needs, by its index in the path."""
    doubts: list[Assumption]
    """Why the path could not be followed, if it could not."""


def _inputs(graph: Graph, edge: Edge, state: State) -> Iterator[Layout]:
    at, puzzles = graph.points[edge.source], graph.walking.puzzles
    options = []
    for number in range(len(puzzles.partition(at.map).room.layouts.inputs)):
        yes, no = (graph.logic.holds(each, state) for each in puzzles.answer(at, number))
        options.append([1 << number] * yes + [0] * (no or not yes))
    return islice(map(sum, product(*options)), _MOST_ANSWERS)


def _described(graph: Graph, map_id: Id, moves: list[Move]) -> list[str]:
    """One line for each run of pushes on one load in one direction."""
    runs: list[tuple[Id, str, list[int], list[int]]] = []
    for move in moves:
        if move.pushed and move.stance:
            name, origin, goal = move.pushed
            goes_on = runs and runs[-1][:2] == (name, move.stance[1]) and runs[-1][3] == [*origin]
            runs.append((name, move.stance[1], runs.pop()[2] if goes_on else [*origin], [*goal]))
    puzzle, lines = graph.tracking.puzzles[map_id], []
    for name, way, start, end in runs:
        actors = puzzle.loads[puzzle.load_of(name)].actors
        noun = f"the {bare(actors[0].spec.prefab or 'thing')}" if actors[1:] else bare(actors[0].spec.key)
        lines.append(f"push {noun} {way} from {start} to {end}")
    return lines


def replay(graph: Graph, path: list[Edge]) -> Replay:
    puzzles, state, pushes = graph.walking.puzzles, graph.start[1], dict[int, list[str]]()
    places: dict[Id, tuple[int, Layout]] = {}
    rough: dict[Id, dict[Order, None]] = {}
    for index, edge in enumerate(path):
        if passage := edge.transition.passage:
            map_id, partition = passage.map, puzzles.partition(passage.map)
            if map_id not in places:
                new = OUTSIDE, first_layout(partition.room)
                places[map_id] = puzzles.state_in(graph.saved, map_id) if graph.saved else new
            if passage.order not in partition.exact:
                is_first_try = passage.order == REST and REST_ONCE not in partition.exact
                rough.setdefault(map_id, {})[REST_ONCE if is_first_try else passage.order] = None
            position, layout = places[map_id]
            layout = layout >> MOST_INPUTS << MOST_INPUTS
            try:
                with within_budget(map_id):
                    tries = (
                        puzzles.solver(map_id).solve(passage, position, layout | each)
                        for each in _inputs(graph, edge, state)
                    )
                    moves = next(filter(None, tries), None)
            except PuzzleTooLarge:
                moves = None
            if not moves:
                return Replay(pushes, [puzzles.assumption(map_id, passage.order, *rough.get(map_id, ()))])
            for move in moves:
                position, layout = move.target, move.after(layout)
            places[map_id], pushes[index] = (position, layout), _described(graph, map_id, moves)
        state = edge.after(state)
    return Replay(pushes, [])
