"""Plays a path of the story graph on real layouts, to prove that it can be followed and to name its pushes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from tallgrass.model.ids import Id, bare
from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.puzzles.layouts import MOST_INPUTS, Layout, PuzzleTooLarge
from tallgrass.tools.story.puzzles.orders import CHOSEN
from tallgrass.tools.story.puzzles.partition import first_layout
from tallgrass.tools.story.puzzles.room import OUTSIDE, Move
from tallgrass.tools.story.puzzles.solving import Passage
from tallgrass.tools.story.puzzles.transitions import within_budget
from tallgrass.tools.story.states.assumptions import Assumption
from tallgrass.tools.story.states.logic import State

_MOST_ANSWERS, _MOST_TRIED = 1024, 4
"""How many combinations of answers are looked at, and searched, for the inputs that the story leaves undecided."""


class Replay(NamedTuple):
    path: list[Edge]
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


def _doubt(graph: Graph, passages: list[Passage], last: list[Passage]) -> Assumption:
    """What to split the classes by, so that they say whether the passages can follow each other."""
    puzzles, failed = graph.walking.puzzles, last[0]
    rough = [
        each
        for each in ([[one] for one in passages] + [last])
        if each[0].order not in puzzles.partition(failed.map).exact
    ]
    facts = {puzzles.aim(each) if each[0].order.verb in CHOSEN else each[0].order.fact(failed.map) for each in rough}
    assumption = puzzles.assumption(failed.map, failed.order)
    return assumption._replace(facts=frozenset(facts - graph.tracking.exact) or assumption.facts)


def replay(graph: Graph, path: list[Edge], endings: Sequence[Edge] = ()) -> Replay:
    """`endings` are edges of one order and label, of which the nearest is to take the place of the path's last."""
    puzzles, state, pushes = graph.walking.puzzles, graph.start[1], dict[int, list[str]]()
    places: dict[Id, tuple[int, Layout]] = {}
    taken: dict[Id, list[Passage]] = defaultdict(list)
    path = [*path[:-1], endings[0]] if endings else [*path]
    for index, edge in enumerate(path):
        if passage := edge.transition.passage:
            map_id, partition = passage.map, puzzles.partition(passage.map)
            if map_id not in places:
                new = OUTSIDE, first_layout(partition.room)
                places[map_id] = puzzles.state_in(graph.saved, map_id) if graph.saved else new
            options = {
                each.transition.passage.target: each for each in (edge, *(endings if index == len(path) - 1 else ()))
            }
            position, layout = places[map_id][0], places[map_id][1] >> MOST_INPUTS << MOST_INPUTS
            moves, solver = None, puzzles.solver(map_id)
            with suppress(PuzzleTooLarge), within_budget(map_id):
                fitting = solver.fitting(passage, position, (layout | each for each in _inputs(graph, edge, state)))
                tries = (solver.solve(passage, position, each, options) for each in islice(fitting, _MOST_TRIED))
                moves = next(filter(None, tries), None)
            if not moves:
                doubt = _doubt(graph, taken[map_id], [each.transition.passage for each in options.values()])
                return Replay(path, pushes, [doubt])
            for move in moves:
                position, layout = move.target, move.after(layout)
            places[map_id], pushes[index] = (position, layout), _described(graph, map_id, moves)
            path[index] = options[partition.class_of(position, layout)]
            taken[map_id].append(passage)
        state = edge.after(state)
    return Replay(path, pushes, [])
