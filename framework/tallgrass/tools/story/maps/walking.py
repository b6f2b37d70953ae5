"""What a player who has control can do on a map, and what follows from a step."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from operator import and_

from tallgrass.grid.paths import STEPS, ahead
from tallgrass.model.ids import Id, bare
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import Script
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.checks.places import place_of
from tallgrass.tools.story.graph.hooks import Hooks
from tallgrass.tools.story.graph.points import LOOK, Act, Mark, Point, Task, Transition
from tallgrass.tools.story.maps.people import People
from tallgrass.tools.story.maps.stations import station_of
from tallgrass.tools.story.maps.zones import Sightline
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.context import Entity, EvalContext, Stance
from tallgrass.tools.story.states.facts import PARTY, Fact
from tallgrass.tools.story.states.logic import Logic, States, Verdict
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.static.cast import cast_of

_LOSE_SIGHT = Task("lose sight")
_OF_ONE_VISIT = ("trigger", "warp", "enter map", "look", "go back", "dismiss", "lose sight")


class Walking:
    def __init__(self, tracking: Tracking, logic: Logic, conditions: Conditions, people: People, hooks: Hooks) -> None:
        self.tracking, self.logic, self.content = tracking, logic, tracking.content
        self.conditions, self.people, self.zones, self.hooks = conditions, people, people.zones, hooks
        self.has_party = logic.at_least(PARTY, 1)
        self._meetings = cache(self._meetings_on)
        has_bag = "bag" in self.content.setup.menu
        self._usable = {full: item for full, item in self.content.items.items() if item.script and has_bag}
        self._grassy: dict[tuple[Id, Tile], bool] = {}
        travels = "travel" in self.content.setup.menu
        self._landings = {full: each.landing for full, each in self.content.boards.items() if each.landing and travels}

    def _meetings_on(self, map_id: Id) -> dict[Tile, list[tuple[Id, int, Tile]]]:
        zones, found = self.zones(map_id), defaultdict(list)
        for meeting in zones.meetings():
            found[zones.of(meeting[-1])].append(meeting)
        return found

    def _begin(self, at: Point, script: Script, tasks: Sequence[Task], tile: Tile | None) -> Point:
        """Where a script and its hooks start. What changes nothing gets no tile, and so no onward edges."""
        traits = self.hooks.traits(script, at.map)
        if traits.eventful or tasks[1:]:
            return Point(at.map, tile if traits.needs_tile else at.tile, (*tasks, LOOK))
        return Point(at.map, None, tuple(tasks))

    def _talking(self, at: Point, name: Id, stance: Stance | None, tile: Tile | None) -> Point:
        script, entity = cast_of(self.content).scripts[at.map, name], Entity(at.map, name)
        tasks = [self.hooks.run(script, entity, stance=stance), *self.hooks.tasks("talk", entity=entity)]
        return self._begin(at, script, tasks, tile)

    def _stance_toward(self, at: Point, name: Id, station: int, tile: Tile) -> Stance | None:
        """How a player on the tile stands to talk to someone, if the script reads that and it is certain."""
        if not self.hooks.traits(cast_of(self.content).scripts[at.map, name], at.map).reads_position:
            return None
        board, stations = self.zones(at.map).board, list(self.tracking.stations[at.map].get(name, ()))
        post = stations[station].tile if stations else board.posts[name]
        is_still = cast_of(self.content).people[at.map][name].moves in ("stand", "turn")
        return next(((tile, way) for way in STEPS if is_still and board.faced(tile, way) == post), None)

    def holds(self, when: StoryCondition | None, at: Point) -> Verdict:
        return self.conditions.test(when.tree if when else None, EvalContext(at.map, at.last_battle))

    def open(self, at: Point, tile: Tile) -> Verdict:
        yes, no = self.people.vacant(at, tile)
        if item := self.zones(at.map).needs(tile):
            carried = self.conditions.has(item)
            yes, no = yes & carried.yes, no | carried.no
        return Verdict(yes, no)

    def left_behind(self, at: Point, tile: Tile | None = None) -> dict[Fact, int]:
        """The facts to reset when the player moves to `tile`, or leaves the map if that is None."""
        if at.tile is None:
            return {}
        watchers = self.zones(at.map).watchers
        still = watchers.get(tile, ()) if tile else ()
        forgotten = {Fact("seen by", name, at.map): 0 for name in watchers.get(at.tile, ()) if name not in still}
        return forgotten if tile else forgotten | self.people.posts_reset(at.map)

    def carried(self, at: Point, tile: Tile) -> Point:
        """Moves the player during a script. Sight is checked only afterwards, so only the final tile can break it."""
        todo = list(at.todo)
        if self.left_behind(at, tile) and _LOSE_SIGHT not in todo:
            todo.insert(todo.index(LOOK), _LOSE_SIGHT)
        return at._replace(tile=tile, todo=tuple(todo))

    def lose_sight(self, at: Point, _: None) -> Iterator[Transition]:
        yield Transition(at, sets=self._unseen(at.map, at.tile))

    def _unseen(self, map_id: Id, tile: Tile | None = None) -> dict[Fact, int]:
        watchers = self.zones(map_id).watchers
        still = watchers.get(tile, ()) if tile else ()
        return {Fact("seen by", name, map_id): 0 for each in watchers.values() for name in each if name not in still}

    def arrive(
        self, at: Point, map_id: Id, tile: Tile, enters: bool = True, facing: Facing | None = None
    ) -> Transition:
        zones = self.zones(map_id)
        todo = [task for task in at.todo if task.op not in _OF_ONE_VISIT] + [Task("enter map")] * enters
        if any(not station for _, station in zones.bodies.get(tile, ())):
            todo.insert(0, Task("land", facing))
        elif not zones.board.walkable(tile, self.content.items):
            tile = zones.board.free_tile_near(tile, (), self.content.items)
        sets = self.left_behind(at) | ({Fact("visited", map_id): 1} if map_id in self._landings else {})
        # These are 0 already, but saying so keeps them out of the sets that a backward search finds on other maps.
        sets |= self.people.posts_reset(map_id) | self._unseen(map_id)
        return Transition(Point(map_id, tile, (*todo, LOOK), at.last_battle), sets=sets, marks=(Mark("map", map_id),))

    def land(self, at: Point, facing: Facing | None) -> Iterator[Transition]:
        """A player who arrives where someone stands is put beside them."""
        assert at.tile
        zones, (vacant, taken) = self.zones(at.map), self.people.vacant(at, at.tile)
        posts = {
            zones.board.posts[name] for each in zones.bodies.values() for name, _ in each if not zones.people[name].when
        }
        closing = any(zones.people[name].when for name, _ in zones.bodies[at.tile])
        beside = zones.board.free_tile_near(at.tile, {at.tile, *posts}, (), facing if closing else None)
        yield from (Transition(at, vacant), Transition(at._replace(tile=beside), taken))

    def free_actions(self, at: Point) -> Iterator[Transition]:
        assert at.tile
        content, zones, record = self.content, self.zones(at.map), self.content.maps[at.map]
        for zone, (tile, way) in zones.exits(at.tile).items():
            yield Transition(Point(at.map, at.tile, (Task("step", (tile, way)),)), act=Act("step", zone))
        for name, station, tile in self._meetings(at.map).get(at.tile, ()):
            stance = self._stance_toward(at, name, station, tile)
            stood = self._talking(at, name, stance, tile).tile
            yield Transition(
                Point(at.map, stood, (Task("talk", (name, station, stance)),)), act=Act("talk", name, tile)
            )
        for full, item in self._usable.items():
            script = content.scripts[item.script or ""]
            for stance in self.hooks.stances(zones, at, script):
                tasks = [self.hooks.run(script, item=full, stance=stance), *self.hooks.tasks("item_used", item=full)]
                begun, act = (
                    self._begin(at, script, tasks, stance[0] if stance else at.tile),
                    Act("use", full, *stance or ()),
                )
                yield Transition(begun, self.conditions.has(full).yes, act=act, description=f"use {item.name}")
        yield from self.hooks.while_free(at, zones)
        if record.fast_travel and self._landings:
            yield Transition(Point("", None, (Task("travel"),)), sets=self.left_behind(at))

    def is_wild(self, at: Point) -> bool:
        if not (at.tile and self.tracking.supply.has_wildlife and self.content.maps[at.map].encounters):
            return False
        if (key := (at.map, at.tile)) not in self._grassy:
            zones = self.zones(at.map)
            self._grassy[key] = any(map(zones.board.is_grass, zones.tiles[at.tile]))
        return self._grassy[key]

    def step(self, at: Point, stance: tuple[Tile, Facing]) -> Iterator[Transition]:
        zones = self.zones(at.map)
        board, goal = zones.board, zones.step(*stance)
        assert goal
        triggers = cast_of(self.content).triggers[at.map]
        todo = []
        for name in board.sensors_at(goal):
            todo += [Task("trigger", name)] if name in triggers else []
            todo += self.hooks.tasks("touch", entity=Entity(at.map, name))
        todo += [Task("warp", stance[1])] if goal in board.warps else []
        todo += self.hooks.tasks("step", stance=None if goal in board.warps else (goal, stance[1]))
        transition = Transition(Point(at.map, goal, (*todo, LOOK)), self.open(at, goal).yes, self.left_behind(at, goal))
        if board.sensors_at(goal):
            transition.to, transition.sets = self.carried(transition.to._replace(tile=at.tile), goal), {}
        if goal != ahead(*stance):
            x, y = ahead(*stance)
            transition.description = f"jump {stance[1]} over the ledge at [{x}, {y}]"
            transition.place = place_of(self.content, "maps", at.map, "grid")
        yield transition

    def talk(self, at: Point, meeting: tuple[Id, int, Stance | None]) -> Iterator[Transition]:
        name, station, stance = meeting
        npc = cast_of(self.content).people[at.map][name]
        (x, y), own = self.content.boards[at.map].posts[name], bare(npc.spec.key)
        description = f"{'talk to' if npc.walks_up else 'examine'} {own} at [{x}, {y}]"
        yield Transition(
            self._talking(at, name, stance, at.tile),
            self.people.within_reach(at, name, station),
            description=description,
            marks=(Mark("npc", at.map, name),),
        )

    def travel(self, at: Point, _: None) -> Iterator[Transition]:
        for full, tile in self._landings.items():
            transition = self.arrive(at, full, tile)
            transition.guard, transition.act = self.logic.equals(Fact("visited", full), 1), Act("travel", full)
            transition.description = f"travel to {self.content.maps[full].name}"
            transition.place = place_of(self.content, "maps", full, "landing")
            yield transition

    def warp(self, at: Point, facing: Facing) -> Iterator[Transition]:
        board = self.content.boards[at.map]
        if at.tile is None or not (warp := board.warps.get(at.tile)):
            yield Transition(at)
            return
        transition, warps = self.arrive(at, *warp, facing=facing), self.content.maps[at.map].warps
        spots = {name: self.content.scope.candidates(str(each.at), board.spots) for name, each in warps.items()}
        here = (name for name, each in warps.items() if at.tile in (each.at, *map(board.spots.get, spots[name])))
        transition.description = f"go to {self.content.maps[warp.map].name} by [{at.tile.x}, {at.tile.y}]"
        transition.place = place_of(self.content, "maps", at.map, "warps", next(here, ""))
        yield transition

    def trigger(self, at: Point, name: Id) -> Iterator[Transition]:
        trigger, entity = cast_of(self.content).triggers[at.map][name], Entity(at.map, name)
        description = f"step on [{at.tile.x}, {at.tile.y}]" if not trigger.on_entry and at.tile else ""
        begun = at.first(self.hooks.run(self.content.scripts[trigger.script], entity))
        yield from self.hooks.start(
            trigger.when, EvalContext(at.map, at.last_battle, entity=entity), begun, at, description
        )

    def enter_map(self, at: Point, _: None) -> Iterator[Transition]:
        names = [name for name, each in cast_of(self.content).triggers[at.map].items() if each.on_entry]
        yield Transition(at.first(*(Task("trigger", name) for name in names), *self.hooks.tasks("enter_map")))

    def _sees(self, at: Point, name: Id, line: Sightline) -> Verdict:
        verdicts = [self.people.standing(at, name, line.station)]
        if until := cast_of(self.content).people[at.map][name].watches_until:
            verdicts.append(
                Verdict(
                    *self.conditions.test(until, EvalContext(at.map, at.last_battle, entity=Entity(at.map, name)))[::-1]
                )
            )
        verdicts += [self.people.vacant(at, tile, but=name) for tile in line.between]
        return Verdict(reduce(and_, (each.yes for each in verdicts)), self.logic.any(each.no for each in verdicts))

    def _approach_player(self, at: Point, name: Id, line: Sightline) -> Transition:
        """The transition in which a watcher walks up to the player. Its script then moves it from there."""
        assert at.tile
        npc, stations = cast_of(self.content).people[at.map][name], self.tracking.stations[at.map].get(name)
        sets, back = {Fact("seen by", name, at.map): 1}, []
        if stations and line.between and npc.walks_up:
            met_at = station_of(npc, line.between[-1], line.way)
            if met_at in stations:
                sets[Fact("moved", name, at.map)] = stations[met_at]
                back = [Task("go back", (name, met_at.tile, line.station))]
        entity = Entity(at.map, name)
        run = self.hooks.run(cast_of(self.content).scripts[at.map, name], entity)
        met = at.first(run, *self.hooks.tasks("talk", entity=entity), *back, LOOK)
        description = f"step on [{at.tile.x}, {at.tile.y}], in sight of {bare(name)}"
        return Transition(met, sets=sets, description=description, marks=(Mark("npc", at.map, name),))

    def look(self, at: Point, first: int | None) -> Iterator[Transition]:
        """Runs each watcher in turn whose view the player has entered; then the player has control."""
        assert at.tile
        zones, index = self.zones(at.map), first or 0
        watchers = list(zones.watchers.get(at.tile, {}).items())
        if index == len(watchers):
            yield Transition(Point(at.map, zones.of(at.tile)))
            return
        name, lines = watchers[index]
        verdicts, fact = [self._sees(at, name, line) for line in lines], Fact("seen by", name, at.map)
        # A trainer lets a player with no creature pass.
        ready = self.has_party if cast_of(self.content).people[at.map][name].trainer else self.logic.all
        acts, onward = ready & ~self.logic.equals(fact, 1), at.first(Task("look", index + 1))
        for line, verdict in zip(lines, verdicts, strict=True):
            transition = self._approach_player(at, name, line)
            transition.guard = verdict.yes & acts
            yield transition
        yield Transition(onward, self.logic.any(each.yes for each in verdicts) & ~acts, {fact: 1})
        yield Transition(onward, reduce(and_, (each.no for each in verdicts)), {fact: 0})

    def joined(self, at: Point, goal: Tile) -> States:
        """The states in which a script can walk the player to a tile."""
        assert at.tile
        zones, logic = self.zones(at.map), self.logic
        reached, pending = {zones.of(at.tile): logic.all}, [zones.of(at.tile)]
        for zone in pending:
            for other, (tile, way) in zones.exits(zone).items():
                old = reached.get(other, logic.none)
                new = old | (reached[zone] & self.open(at, other).yes)
                if new != old and zones.step(tile, way) == ahead(tile, way):
                    reached[other] = new
                    pending.append(other)
        return reached.get(zones.of(goal), logic.none)
