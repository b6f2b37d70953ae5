"""The player's steps, slides and arrivals, as the game's traversal rules decide them."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from tallgrass.grid.paths import OPPOSITE, ahead
from tallgrass.grid.settling import settle_player
from tallgrass.grid.traversal import Passed, TileStep
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import Instruction
from tallgrass.packs.checks.places import place_of
from tallgrass.tools.story.graph.points import LOOK, Mark, Point, Task, Transition
from tallgrass.tools.story.maps.branching import TooManyBranches
from tallgrass.tools.story.maps.people import ground_fact
from tallgrass.tools.story.maps.scenery import Moment, Scenery
from tallgrass.tools.story.maps.zones import SOMEWHERE
from tallgrass.tools.story.puzzles.orders import Order
from tallgrass.tools.story.states.assumptions import Assumption
from tallgrass.tools.story.states.context import Stance
from tallgrass.tools.story.states.facts import Fact
from tallgrass.tools.story.states.logic import States
from tallgrass.tools.story.static.cast import written_tile

if TYPE_CHECKING:
    from tallgrass.tools.story.maps.walking import Walking

_LOSE_SIGHT = Task("lose sight")
_OF_ONE_VISIT = (
    "trigger", "warp", "enter map", "look", "go back", "dismiss", "lose sight", "sensors", "sense", "slide", "order",
    "reground",
)  # fmt: skip
_MOST_SETTLINGS = 64
"""How many different cases of changing ground are worked out for one tile."""
_Course = tuple[TileStep, frozenset[tuple[Id, Tile, Facing]]]
"""The last step before the story must be consulted, and where the player has been carried from so far."""


class PlayerMoves:
    def __init__(self, walking: "Walking") -> None:
        self._walking, self._people, self._zones = walking, walking.people, walking.zones
        self._content, self._logic, self._hooks = walking.content, walking.logic, walking.hooks
        travels = "travel" in self._content.setup.menu
        self.landings = {full: each.landing for full, each in self._content.boards.items() if each.landing and travels}
        self._walks = cache(self._states_walking)

    def left_behind(self, at: Point, tile: Tile | None = None) -> dict[Fact, int]:
        """The facts to reset when the player moves to `tile`, or leaves the map if that is None."""
        if at.tile is None:
            return {}
        zones = self._zones(at.map)
        still = zones.watchers.get(tile, ()) if tile else ()
        forgotten = {Fact("seen by", name, at.map): 0 for name in zones.watchers.get(at.tile, ()) if name not in still}
        forgotten |= self._unseen(at.map, tile) if zones.puzzle else {}
        return forgotten if tile else forgotten | self._people.posts_reset(at.map)

    def carried(self, at: Point, tile: Tile) -> Point:
        """Moves the player during a script. Sight is checked only afterwards, so only the final tile can break it."""
        todo = list(at.todo)
        if self.left_behind(at, tile) and _LOSE_SIGHT not in todo:
            todo.insert(todo.index(LOOK), _LOSE_SIGHT)
        return at._replace(tile=tile, todo=tuple(todo))

    def lose_sight(self, at: Point, _: None) -> Iterator[Transition]:
        yield Transition(at, sets=self._unseen(at.map, at.tile))

    def _unseen(self, map_id: Id, tile: Tile | None = None) -> dict[Fact, int]:
        watchers = self._zones(map_id).watchers
        still = watchers.get(tile, ()) if tile else ()
        return {Fact("seen by", name, map_id): 0 for each in watchers.values() for name in each if name not in still}

    def arrive(
        self,
        at: Point,
        map_id: Id,
        tile: Tile,
        enters: bool = True,
        facing: Facing | None = None,
        then: Sequence[Task] | None = None,
    ) -> Transition:
        """`then` is given for a step over a join, which ends on that very tile. It follows the entry scripts."""
        zones = self._zones(map_id)
        todo = (
            [task for task in at.todo if task.op not in _OF_ONE_VISIT] + [Task("enter map")] * enters + [*(then or ())]
        )
        may_be_taken = any(not station or actor.spec.stays for actor, station in zones.bodies.get(tile, ()))
        if zones.puzzle:
            verb: Literal["enter", "cross"] = "enter" if then is None else "cross"
            todo.insert(0, Task("order", Order(verb, to=tile, way=facing if may_be_taken else None)))
        elif then is None and (may_be_taken or not all(board.walkable(tile) for board in zones.ground.boards(tile))):
            todo.insert(0, Task("land", facing))
        todo[:0] = (Task("note ground", index) for index in zones.ground.changes)
        sets = self.left_behind(at) | ({Fact("visited", map_id): 1} if map_id in self.landings else {})
        # These are 0 already, but saying so keeps them out of the sets that a backward search finds on other maps.
        sets |= self._people.posts_reset(map_id) | self._unseen(map_id)
        return Transition(Point(map_id, tile, (*todo, LOOK), at.last_battle), sets=sets, marks=(Mark("map", map_id),))

    def land(self, at: Point, facing: Facing | None) -> Iterator[Transition]:
        """A player who arrives where they cannot stand is put nearby."""
        tile = at.tile
        assert tile
        for landing, states in self._people.scenery(at).outcomes(lambda moment: moment.landing(tile, facing)).items():
            yield Transition(at._replace(tile=landing), states)

    def warp(self, at: Point, facing: Facing) -> Iterator[Transition]:
        board = self._content.boards[at.map]
        if at.tile is None or not (warp := board.warps.get(at.tile)):
            yield Transition(at)
            return
        transition, warps = self.arrive(at, *warp, facing=facing), self._content.maps[at.map].warps
        spots = {name: self._content.scope.candidates(str(each.at), board.spots) for name, each in warps.items()}
        here = (name for name, each in warps.items() if at.tile in (each.at, *map(board.spots.get, spots[name])))
        transition.description = f"go to {self._content.maps[warp.map].name} by [{at.tile.x}, {at.tile.y}]"
        transition.place = place_of(self._content, "maps", at.map, "warps", next(here, ""))
        yield transition

    def on_arrival(self, map_id: Id, tile: Tile, way: Facing, sensed: Sequence[Task] | None = None) -> list[Task]:
        """What a step onto a tile sets off, in the game's order. `sensed` replaces the sensors' tasks."""
        is_warp = tile in self._content.boards[map_id].warps
        tasks = [*(self._walking.sensors.tasks(map_id, tile) if sensed is None else sensed)]
        tasks += [Task("warp", way)] if is_warp else []
        return tasks + self._hooks.tasks("step", stance=None if is_warp else (tile, way))

    def _followed(self, moment: Moment, step: TileStep | None, passed: Passed) -> _Course | None:
        zones = moment.scenery.zones
        while step and step.onward:
            if step.map or zones.counts_steps or zones.noticing(step.goal, zones.cast.player):
                return step, frozenset(passed)
            onward = moment.onward(step, passed)
            step = onward or step._replace(onward=None, kind="slide")
        return (step, frozenset()) if step else None

    def _stepped(self, at: Point, course: _Course, guard: States) -> Transition:
        """`at` has the tile that the player came from, and what is to be done afterwards."""
        (step, passed), (x, y) = course, course[0].goal
        tasks = self.on_arrival(step.map or at.map, step.goal, step.way)
        if step.onward:
            is_in_room = self._zones(step.map or at.map).puzzle
            onward = Order("carry", step.goal, way=step.onward)
            tasks.append(Task("order", onward) if is_in_room else Task("slide", (step._replace(map=None), passed)))
        if step.map:
            transition = self.arrive(at, step.map, step.goal, then=tasks)
            transition.description = f"go {step.way} into {self._content.maps[step.map].name} at [{x}, {y}]"
            transition.place = place_of(self._content, "maps", at.map, "joins")
        elif step.onward or step.goal in self._zones(at.map).sensors:
            transition = Transition(self.carried(at.first(*tasks), step.goal))
        else:
            transition = Transition(at._replace(tile=step.goal).first(*tasks), sets=self.left_behind(at, step.goal))
        if step.kind in ("jump", "slide") and not step.map:
            ledge = ahead(step.goal, OPPOSITE[step.way])
            jump = f"jump {step.way} over the ledge at [{ledge.x}, {ledge.y}]"
            transition.description = jump if step.kind == "jump" else f"slide {step.way} to [{x}, {y}]"
            transition.place = place_of(self._content, "maps", at.map, "grid")
        transition.guard = guard
        return transition

    def step(self, at: Point, stance: Stance) -> Iterator[Transition]:
        def course_of(moment: Moment) -> _Course | None:
            # A dial is free for each step, but not to take away the ground that the step starts from.
            may_go = self._people.dials and self._zones(at.map).ground.changes_at(stance[0])
            if may_go and not moment.board(stance[0]).walkable(stance[0], moment.bag):
                return None
            return self._followed(moment, moment.step(*stance), set())

        found = self._people.scenery(at).outcomes(course_of)
        begun = Point(at.map, at.tile, (LOOK,))
        yield from (self._stepped(begun, course, states) for course, states in found.items() if course)

    def slide(self, at: Point, course: _Course) -> Iterator[Transition]:
        """Carries the player on after a sensor's script, unless that has moved them."""

        def onward(moment: Moment) -> _Course | None:
            passed = set(course[1])
            return self._followed(moment, moment.onward(course[0], passed), passed)

        for found, states in self._people.scenery(at).outcomes(onward).items():
            yield self._stepped(at, found, states) if found else Transition(at, states)

    def cross(self, at: Point, attempt: tuple[Facing, bool]) -> Iterator[Transition]:
        """A step over a join, from a map whose other steps are a puzzle's."""
        tile = at.tile
        assert tile
        way, carried = attempt
        for step, states in (
            self._people.scenery(at).outcomes(lambda moment: moment.step(tile, way, carried=carried)).items()
        ):
            yield self._stepped(at, (step, frozenset()), states) if step and step.map else Transition(at, states)

    def without_slides(self, at: Point) -> Point:
        is_slide = [task.op == "slide" or (task.op == "order" and task.what.verb == "carry") for task in at.todo]
        return at._replace(todo=tuple(task for task, slides in zip(at.todo, is_slide, strict=True) if not slides))

    def direct_player(self, at: Point, step: Instruction) -> Iterator[Transition]:
        """The transitions of a `walk` or a `move` of the player, which also ends any slide."""
        if step.op not in ("walk", "move") or not at.tile:
            return
        at = self.without_slides(at)
        if step.args.get("direction"):
            yield Transition(at.first(Task("force steps", (step["direction"], step["steps"]))))
            return
        goal = written_tile(self._content, at.map, step)
        if not goal or not self._zones(at.map).kind(goal):
            yield Transition(at)
            return
        arrives = self._joined(at, goal) if step.op == "walk" else self._logic.all
        yield from (*self.put(at, goal, arrives), Transition(at, ~arrives))

    def put(self, at: Point, goal: Tile, guard: States) -> Iterator[Transition]:
        if self._zones(at.map).puzzle:
            yield Transition(at.first(Task("order", Order("put player", at.tile or SOMEWHERE, to=goal))), guard)
            return

        def is_open(moment: Moment) -> bool:
            return moment.board(goal).walkable(goal, moment.bag) and goal not in moment.bodies

        for moves, states in self._people.scenery(at).outcomes(is_open).items():
            yield Transition(self.carried(at, goal) if moves else at, guard & states)

    def force_steps(self, at: Point, walk: tuple[Facing, int]) -> Iterator[Transition]:
        tile = at.tile
        assert tile
        way, steps = walk
        rest = at.first(Task("force steps", (way, steps - 1)))
        zones = self._zones(at.map)
        if not steps:
            yield Transition(at)
        elif zones.puzzle and not any(each.map for each in zones.exits_from(tile, way)):
            yield Transition(rest.first(Task("order", Order("walk player", tile, way=way))))
        else:
            found = self._people.scenery(at).outcomes(lambda moment: moment.step(tile, way, carried=True))
            for step, states in found.items():
                transition = (
                    Transition(at) if not step
                    else self.arrive(rest, step.map, step.goal, then=()) if step.map
                    else Transition(self.carried(rest, step.goal))
                )  # fmt: skip
                transition.guard = states
                yield transition

    def _states_walking(self, scenery: Scenery, tile: Tile, way: Facing) -> States:
        steps = scenery.outcomes(lambda moment: moment.step(tile, way, carried=True))
        return self._logic.any(each for step, each in steps.items() if step and step.kind != "jump" and not step.map)

    def _joined(self, at: Point, goal: Tile) -> States:
        """The states in which a script can walk the player to a tile. Loads are taken to leave a way."""
        assert at.tile
        zones, logic, scenery = self._zones(at.map), self._logic, self._people.scenery(at)
        if at.tile == SOMEWHERE:
            return logic.all
        reached, pending = {zones.of(at.tile): logic.all}, [zones.of(at.tile)]
        for zone in pending:
            for way_out, (tile, way) in zones.exits(zone).items():
                walks = self._walks(scenery, tile, way)
                old = reached.get(way_out.zone, logic.none)
                if (new := old | reached[zone] & walks) != old:
                    reached[way_out.zone] = new
                    pending.append(way_out.zone)
        return reached.get(zones.of(goal), logic.none)

    def note_ground(self, at: Point, index: int) -> Iterator[Transition]:
        """Remembers whether one change of the ground holds."""
        verdict = self._people.scenery(at).holds(self._zones(at.map).board.changes[index].when.tree, None)
        for value, states in zip((1, 0), verdict, strict=True):
            yield Transition(at, states, {ground_fact(at.map, index): value})

    def reground(self, at: Point, index: int) -> Iterator[Transition]:
        """Moves a player whom one change of the ground has left in a wall, or shut in."""
        for noted in self.note_ground(at, index):
            ((fact, value),) = noted.sets.items()
            assert noted.guard is not None
            yield Transition(at, noted.guard & self._logic.equals(fact, value))
            for each in self._settled(at, index, noted.guard & ~self._logic.equals(fact, value)):
                each.sets = noted.sets
                yield each

    def _settled(self, at: Point, index: int, guard: States) -> Iterator[Transition]:
        zones, tile = self._zones(at.map), at.tile

        def settled(moment: Moment) -> Tile:
            assert tile
            new = moment.whole_board()
            return settle_player(zones.board.variant(tuple(sorted({*new.active} ^ {index}))), new, tile, moment)

        try:
            found = self._people.scenery(at).outcomes(settled, _MOST_SETTLINGS) if tile and tile != SOMEWHERE else {}
        except TooManyBranches:
            wording = "this change of the ground never moves the player, which was too costly to work out"
            self._walking.unmodelled.add(Assumption(zones.board.changes[index].when.locate(0), wording))
            found = {}
        for goal, states in found.items() or [(tile, self._logic.all)]:
            yield from (
                self.put(at, goal, guard & states) if goal and goal != tile else [Transition(at, guard & states)]
            )
