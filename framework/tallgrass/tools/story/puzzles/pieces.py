"""The pieces of a map's puzzle: its loads, which the player pushes, and the values that its sensors count."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from tallgrass.grid.paths import OPPOSITE, STEPS, ahead, spread
from tallgrass.grid.traversal import OpenGround, take_step
from tallgrass.model.ids import Id, bare
from tallgrass.model.nodes import Node
from tallgrass.model.places import Tile
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Instruction, Variable
from tallgrass.packs.content import Content
from tallgrass.story.conditions import SIGNS
from tallgrass.tools.story.maps.ground import Ground
from tallgrass.tools.story.states.facts import Fact
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.static.cast import Actor, Cast, steps_from, written_tile
from tallgrass.tools.story.static.operands import evaluated_by, parts, subjects_in

MOST_FLOOR = 600
"""The most tiles to which a map's loads can be pushed."""
MOST_CLASSES = 1023
"""The highest number of a class of a puzzle's states."""
TRAVERSED = ("body", "pushable", "carry", "wander", "follow")
"""The components that decide a step."""


def strictness(map_id: Id) -> Fact:
    """To track this exactly is to follow which of a map's loads is removed."""
    return Fact("order", "apart", map_id)


class Load(NamedTuple):
    """Loads that nothing tells apart, so that it does not matter which is where."""

    actors: tuple[Actor, ...]
    tiles: frozenset[Tile]
    """Where they may ever be."""
    removable: bool

    @property
    def first(self) -> Actor:
        return self.actors[0]

    @property
    def is_shuffled(self) -> bool:
        """Whether they go back to their posts with some missing, and it is not followed which."""
        return self.removable and len(self.actors) > 1 and not self.first.spec.stays

    @property
    def posts(self) -> set[Tile]:
        return {each.post for each in self.actors if each.post}


class Counter(NamedTuple):
    """A value that sensors keep at the number of things in their areas."""

    variable: Variable
    owner: Actor | None
    """The entity that has it, if it is an entity's."""
    sensors: tuple[Actor, ...]
    tests: tuple[tuple[str, int], ...] | None
    """The comparisons made of it, as (sign, number); None if it is also used in other ways."""
    is_read: bool
    """Whether anything reads it besides the conditions that decide steps on this map."""

    @property
    def outlasts_visit(self) -> bool:
        return self.is_read and not self.variable.scope

    def results(self, value: int) -> Hashable:
        return value if self.tests is None else tuple(SIGNS[sign](value, number) for sign, number in self.tests)

    def typical(self, value: int) -> int:
        """The lowest value that nothing tells apart from this one."""
        return next(each for each in range(value + 1) if self.results(each) == self.results(value))


@dataclass(frozen=True)
class Puzzle:
    map: Id
    loads: tuple[Load, ...]
    counters: tuple[Counter, ...]
    is_tidy: bool
    """Whether no load ever shares a tile with another, or with the player."""

    @cached_property
    def floor(self) -> frozenset[Tile]:
        return frozenset().union(*(each.tiles for each in self.loads))

    @property
    def place(self) -> Place:
        return (self.loads[0].first if self.loads else self.counters[0].sensors[0]).spec.place

    def load_of(self, name: Id) -> int:
        return next(index for index, each in enumerate(self.loads) if any(one.name == name for one in each.actors))

    def counter_of(self, operand: object, actor: Actor | None) -> Counter | None:
        return next((each for each in self.counters if each.variable == operand and each.owner in (None, actor)), None)

    def is_counted(self, tree: Node, actor: Actor | None) -> bool:
        """Whether a condition reads a counter."""
        return any(self.counter_of(each, actor) for each in parts(tree))


def _restored_together(content: Content) -> dict[int, int]:
    """For each `restore` line, a number that it shares with those next to it."""
    runs: dict[int, int] = {}
    for script in content.scripts.values():
        steps = script.instructions
        entered = {step.own("target") for step in steps} | {
            target for step in steps if step.op == "choose" for _, target in step["options"]
        }
        for index, step in enumerate(steps):
            if step.op == "restore":
                follows = index and index not in entered and steps[index - 1].op == "restore"
                runs[id(step)] = runs[id(steps[index - 1])] if follows else id(step)
    return runs


def _likeness(content: Content, cast: Cast, actor: Actor, lines: Sequence[Instruction], strict: bool) -> Hashable:
    """Equal for loads that can stand in for each other.

    Unless `strict`, that includes those which differ only in which post their removal leaves empty.
    """
    spec, runs = actor.spec, _restored_together(content) if lines else {}
    steps = steps_from(content, cast.own_scripts(actor))
    read = [*actor.conditions(*actor.components), *(each for step in steps for each in evaluated_by(step))]

    def is_impersonal(step: Instruction) -> bool:
        if step.op == "restore":
            return bare(step["who"]) not in ("entity", "visitor")
        return bare(step["who"]) == "visitor" and (
            step.op == "move" or (step.op == "remove" and (spec.stays or not strict))
        )

    is_alone = actor.spawned or spec.when or any("entity" in subjects_in(each) for each in read)
    if is_alone or not all(map(is_impersonal, (each for each in lines if each.op != "face"))):
        return actor
    orders = frozenset(runs.get(id(step), id(step)) for step in lines)
    forms = [actor.forms(name) for name in (*TRAVERSED, "talk", "use", "timer")]
    return spec.prefab, spec.stays, orders, frozenset(actor.components), repr(forms)


def _reach(content: Content, ground: Ground, starts: Iterable[Tile], fixed: set[Tile], slides: bool) -> frozenset[Tile]:
    """Where a load can be pushed or carried, if nothing that can move is in the way."""
    around, found = OpenGround(content.items), list(dict.fromkeys(starts))
    seen = set(found)
    for tile in found if len(found) <= MOST_FLOOR else ():
        for way in STEPS:
            behind, goal = ahead(tile, OPPOSITE[way]), ahead(tile, way)
            boards = ground.boards(behind, tile, goal)
            is_moved = slides or any(
                board.terrain(tile).carries or (behind not in fixed and board.walkable(behind, around.bag))
                for board in boards
            )
            is_open = goal not in fixed and any(take_step(board, tile, way, around, "load") for board in boards)
            if is_moved and is_open and goal not in seen and len(seen) <= MOST_FLOOR:
                seen.add(goal)
                found.append(goal)
    return frozenset(seen)


def _loads(
    content: Content, cast: Cast, map_id: Id, saved: GameState | None, strict: bool
) -> tuple[tuple[Load, ...], bool]:
    people = cast.people[map_id].values()
    if not (actors := [each for each in people if each.is_load]):
        return (), True
    directions, ground = cast.directions(map_id), Ground(content.boards[map_id])

    def is_constant(actor: Actor) -> bool:
        return not (actor.spawned or any(actor.conditions("body", "wander", "follow")))

    fixed = {
        each.post
        for each in people
        if each.post and is_constant(each) and not (each.is_load or each.roams or directions[each.name])
        if any(body.stops_loads for body in each.variants("body"))
    }
    groups: dict[Hashable, list[Actor]] = defaultdict(list)
    for actor in actors:
        is_apart = (strict and saved and not saved.name_of(map_id, actor)) or cast.named(map_id, actor.called or "")[1:]
        groups[actor if is_apart else _likeness(content, cast, actor, directions[actor.name], strict)].append(actor)
    loads = []
    for group in groups.values():
        lines = [step for actor in group for step in directions[actor.name]]
        moved = [written_tile(content, map_id, step) for step in lines if step.op == "move"]
        starts = [each.post for each in group] + [saved.place_of(map_id, each)[0] for each in group if saved]
        tiles = [each for each in (*starts, *moved) if each and ground.board.contains(each)]
        if any(step.op == "walk" for step in lines):
            tiles = [tile for tile, _ in spread(tiles, ground.board.is_ever_open)]
        slides = any("carry" in each.components for each in people)
        removable = cast.is_removable(map_id, group[0]) or bool(
            saved and not all(saved.name_of(map_id, each) for each in group)
        )
        loads.append(Load(tuple(group), _reach(content, ground, tiles, fixed, slides), removable))
    put_back = any(step.op == "restore" for actor in actors for step in directions[actor.name])
    return tuple(loads), all(map(is_constant, actors)) and not put_back and len({a.spec.stays for a in actors}) == 1


def _uses(variable: Variable, expressions: Iterable[Any]) -> Iterator[tuple[str, int] | None]:
    """Each comparison of a variable with a number, and None for each other use."""
    for expression in expressions:
        found = list(parts(expression))
        tests = [
            (each["sign"], each["right"])
            for each in found
            if isinstance(each, Node) and each.op == "compare" and each["left"] == variable
            if isinstance(each["right"], int)
        ]
        yield from [*tests, *[None] * (found.count(variable) > len(tests))]


def _counters(content: Content, cast: Cast, map_id: Id, elsewhere: Sequence[Node]) -> tuple[Counter, ...]:
    people = cast.people[map_id].values()
    sensors: dict[tuple[Variable, Actor | None], dict[Actor, None]] = defaultdict(dict)
    for actor in people:
        for variable in (each.sets.variable for each in actor.variants("sensor") if each.sets):
            sensors[variable, actor if variable.scope == "entity" else None][actor] = None
    found = []
    for (variable, owner), counting in sensors.items():
        local, read = list[Any](), list[Any]()
        for actor in [owner] if owner else people:
            # The story itself decides what an entity does of its own accord.
            acts = actor.components & {"sight", "timer"} or cast.own_scripts(actor, "sensor")
            (read if acts else local).extend(actor.conditions(*(actor.components if acts else TRAVERSED)))
        if any("sight" in each.components for each in people) or any(
            step.op in ("walk", "move", "spawn") for step in cast.lines_on(map_id)
        ):
            # What blocks the player also blocks sight, and scripted walks.
            read += local
        changes = [each.when.tree for each in content.boards[map_id].changes if each.affects_walking]
        steps = cast.lines_on(map_id) if variable.scope else [s for one in content.scripts.values() for s in one.walk()]
        read += [*changes, *(each for step in steps for each in evaluated_by(step))]
        read += [each.when.tree for each in cast.entry_triggers[map_id].values() if each.when]
        read += [each.when.tree for each in content.hooks.values() if each.when]
        own = {id(tree) for actor in people for tree in actor.conditions(*actor.components)}
        read += [] if variable.scope else [each for each in elsewhere if id(each) not in own]
        uses = list(_uses(variable, [*local, *read]))
        tests = None if None in uses else tuple(dict.fromkeys(filter(None, uses)))
        found.append(Counter(variable, owner, tuple(counting), tests, tests is None or any(_uses(variable, read))))
    return tuple(found)


def puzzle_on(
    content: Content, cast: Cast, map_id: Id, conditions: Sequence[Node], saved: GameState | None, strict: bool
) -> Puzzle | None:
    """`conditions` are all of the game's. With `strict`, it matters which load is removed."""
    (loads, is_tidy), counters = (
        _loads(content, cast, map_id, saved, strict),
        _counters(content, cast, map_id, conditions),
    )
    return Puzzle(map_id, loads, counters, is_tidy) if loads or counters else None
