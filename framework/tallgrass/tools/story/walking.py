"""What a free player can do, and what follows from a step."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, reduce
from operator import and_

from tallgrass.grid.paths import ahead
from tallgrass.model.ids import Id, bare
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import PLAYER, Script
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.checks.places import place_of
from tallgrass.tools.story.logic import Logic, States, Verdict
from tallgrass.tools.story.moments import Act, Mark, Moment, Move, Task
from tallgrass.tools.story.survey import Fact, Survey, changed_by
from tallgrass.tools.story.zones import Zones
from tallgrass.world.people import watches_until

LOOK = Task("look")
_OF_ONE_VISIT = ("trigger", "warp", "greet", "look")
_EVENTFUL = ("battle", "battle wild", "warp", "heal", "credits", "walk")


class Walking:
    def __init__(self, survey: Survey, logic: Logic) -> None:
        self.survey, self.logic, self.content = survey, logic, survey.content
        self.scripts: dict[int, Script] = {}
        """By `id()`, which is how moments hold them."""
        self.zones = cache(self._zones)
        self._meetings = cache(self._meetings_on)
        self._nature = cache(self._nature_of)
        self.movable = cache(self._movable_on)
        self._walked = {step["who"] for step in survey.steps if step.op == "walk"} - {PLAYER}
        travels = "travel" in self.content.setup.menu
        self._landings = {full: each.landing for full, each in self.content.boards.items() if each.landing and travels}

    def _zones(self, map_id: Id) -> Zones:
        return Zones(self.content, map_id, self.survey.most)

    def _movable_on(self, map_id: Id) -> set[Id]:
        people = self.content.people[map_id]
        return {found for name in self._walked for found in self.content.scope.candidates(name, people)}

    def _meetings_on(self, map_id: Id) -> dict[Tile, list[tuple[Id, Tile]]]:
        zones, found = self.zones(map_id), defaultdict(list)
        for name, tile in zones.meetings():
            found[zones.of(tile)].append((name, tile))
        return found

    def _nature_of(self, script: int) -> tuple[bool, bool]:
        """Whether it may change anything that is followed, and whether it may walk the player."""
        steps, loops = self.survey.reachable_steps(self.scripts[script])
        eventful = loops or any(step.op in _EVENTFUL or changed_by(step) in self.survey.most for step in steps)
        return eventful, any(step.op == "walk" and step["who"] == PLAYER for step in steps)

    def run(self, script: Script) -> Task:
        self.scripts[id(script)] = script
        return Task("run", ((id(script), 0, False),))

    def _begin(self, at: Moment, script: Script, tile: Tile | None) -> Moment:
        """What changes nothing leads nowhere, and is the same wherever the player stands."""
        task = self.run(script)
        eventful, walks = self._nature(id(script))
        return Moment(at.map, tile if walks else at.tile, (task, LOOK)) if eventful else Moment(at.map, None, (task,))

    def holds(self, when: StoryCondition | None, at: Moment) -> Verdict:
        return self.logic.test(when.tree if when else None, at.map, at.last_battle)

    def _standing(self, at: Moment, name: Id) -> Verdict:
        """Whether an NPC is at its post."""
        there = self.holds(self.content.people[at.map][name].when, at)
        if name not in self.movable(at.map):
            return there
        moved = self.logic.equals(Fact("moved", name, at.map), 1)
        return Verdict(there.yes & ~moved, there.no | moved)

    def open(self, at: Moment, tile: Tile) -> Verdict:
        zones, logic = self.zones(at.map), self.logic
        verdicts = [Verdict(*self._standing(at, name)[::-1]) for name in zones.bodies.get(tile, ())]
        verdicts += [logic.has(item)] if (item := zones.needs(tile)) else []
        return Verdict(
            reduce(and_, (each.yes for each in verdicts), logic.all), logic.any(each.no for each in verdicts)
        )

    def left_behind(self, at: Moment, tile: Tile | None = None) -> dict[Fact, int]:
        """What is forgotten on going to another tile of the map, or with none on leaving it."""
        if at.tile is None:
            return {}
        watchers = self.zones(at.map).watchers
        lost = {name for name, _ in watchers.get(at.tile, ())} - {
            name for name, _ in (tile and watchers.get(tile)) or ()
        }
        forgotten = [Fact("seen by", name, at.map) for name in sorted(lost)]
        forgotten += [] if tile else [Fact("moved", name, at.map) for name in sorted(self.movable(at.map))]
        return dict.fromkeys(forgotten, 0)

    def arrive(self, at: Moment, map_id: Id, tile: Tile, greeted: bool = True) -> Move:
        zones = self.zones(map_id)
        fixed = {where for where, names in zones.bodies.items() if any(not zones.people[each].when for each in names)}
        todo = [task for task in at.todo if task.op not in _OF_ONE_VISIT] + [Task("greet")] * greeted
        tile = zones.board.free_tile_near(tile, fixed, self.content.items)
        sets = self.left_behind(at) | ({Fact("visited", map_id): 1} if map_id in self._landings else {})
        return Move(Moment(map_id, tile, (*todo, LOOK), at.last_battle), sets=sets, marks=(Mark("map", map_id),))

    def freely(self, at: Moment) -> Iterator[Move]:
        assert at.tile
        content, zones, record = self.content, self.zones(at.map), self.content.maps[at.map]
        for zone, (tile, way) in zones.exits(at.tile).items():
            yield Move(Moment(at.map, at.tile, (Task("step", (tile, way)),)), act=Act("step", zone))
        for name, tile in self._meetings(at.map).get(at.tile, ()):
            stood = self._begin(at, content.npc_scripts[at.map, name], tile).tile
            yield Move(Moment(at.map, stood, (Task("talk", name),)), act=Act("talk", name, tile))
        for full, item in content.items.items():
            if item.script:
                begun = self._begin(at, content.scripts[item.script], at.tile)
                yield Move(begun, self.logic.has(full).yes, act=Act("use", full), told=f"use {item.name}")
        if record.fast_travel and self._landings:
            yield Move(Moment("", None, (Task("travel"),)), sets=self.left_behind(at))
        if self.is_wild(at):
            met = at.first(Task("battle", (None, False, True)), LOOK)
            marks: dict[States, list[Mark]] = {self.logic.all: []}
            for full, each in record.encounters.items():
                marks.setdefault(self.holds(each.when, at).yes, []).append(Mark("wild", what=full))
            yield from (Move(met, guard, act=Act("meet"), marks=tuple(each)) for guard, each in marks.items())

    def is_wild(self, at: Moment) -> bool:
        zones = self.zones(at.map)
        tiles = zones.tiles[at.tile] if at.tile and self.content.maps[at.map].encounters else ()
        return any(map(zones.board.is_grass, tiles))

    def step(self, at: Moment, stance: tuple[Tile, Facing]) -> Iterator[Move]:
        zones = self.zones(at.map)
        board, goal = zones.board, zones.step(*stance)
        assert goal
        todo = [Task("trigger", name) for name in board.triggers_at(goal)] + [Task("warp")] * (goal in board.warps)
        move = Move(Moment(at.map, goal, (*todo, LOOK)), self.open(at, goal).yes, self.left_behind(at, goal))
        if goal != ahead(*stance):
            x, y = ahead(*stance)
            move.told = f"jump {stance[1]} over the ledge at [{x}, {y}]"
            move.place = place_of(self.content, "maps", at.map, "grid")
        yield move

    def talk(self, at: Moment, name: Id) -> Iterator[Move]:
        npc, script = self.content.people[at.map][name], self.content.npc_scripts[at.map, name]
        (x, y), (own, _, kind) = self.content.boards[at.map].npcs[name], bare(name).partition(" ")
        told = f"{'examine' if kind or not (npc.look or npc.trainer) else 'talk to'} {own} at [{x}, {y}]"
        yield Move(
            self._begin(at, script, at.tile),
            self.holds(npc.when, at).yes,
            told=told,
            marks=(Mark("npc", at.map, name),),
        )

    def travel(self, at: Moment, _: None) -> Iterator[Move]:
        for full, tile in self._landings.items():
            move = self.arrive(at, full, tile)
            move.guard, move.act = self.logic.equals(Fact("visited", full), 1), Act("travel", full)
            move.told = f"travel to {self.content.maps[full].name}"
            move.place = place_of(self.content, "maps", full, "landing")
            yield move

    def warp(self, at: Moment, _: None) -> Iterator[Move]:
        board = self.content.boards[at.map]
        if at.tile is None or not (warp := board.warps.get(at.tile)):
            yield Move(at)
            return
        move, warps = self.arrive(at, *warp), self.content.maps[at.map].warps
        spots = {name: self.content.scope.candidates(str(each.at), board.spots) for name, each in warps.items()}
        here = (name for name, each in warps.items() if at.tile in (each.at, *map(board.spots.get, spots[name])))
        move.told = f"go to {self.content.maps[warp.map].name} by [{at.tile.x}, {at.tile.y}]"
        move.place = place_of(self.content, "maps", at.map, "warps", next(here, ""))
        yield move

    def trigger(self, at: Moment, name: Id) -> Iterator[Move]:
        trigger = self.content.maps[at.map].triggers[name]
        yes, no = self.holds(trigger.when, at)
        told = f"step on [{at.tile.x}, {at.tile.y}]" if trigger.at and at.tile else ""
        yield Move(at.first(self.run(self.content.scripts[trigger.script])), yes, told=told)
        yield Move(at, no)

    def greet(self, at: Moment, _: None) -> Iterator[Move]:
        names = [name for name, each in self.content.maps[at.map].triggers.items() if each.at is None]
        yield Move(at.first(*(Task("trigger", name) for name in names), *self.hooks("enter_map")))

    def hooks(self, event: str) -> list[Task]:
        return [Task("hook", full) for full, hook in self.content.hooks.items() if hook.on == event]

    def hook(self, at: Moment, full: Id) -> Iterator[Move]:
        hook = self.content.hooks[full]
        yes, no = self.holds(hook.when, at)
        yield Move(at.first(self.run(self.content.scripts[hook.script])), yes)
        yield Move(at, None if hook.on == "faint" else no)

    def _sees(self, at: Moment, name: Id, between: list[Tile]) -> Verdict:
        until = watches_until(self.content.people[at.map][name])
        verdicts = [self._standing(at, name)]
        verdicts += [Verdict(*self.logic.test(until, at.map)[::-1])] if until else []
        bodies = self.zones(at.map).bodies
        verdicts += [Verdict(*self._standing(at, each)[::-1]) for tile in between for each in bodies.get(tile, ())]
        return Verdict(reduce(and_, (each.yes for each in verdicts)), self.logic.any(each.no for each in verdicts))

    def look(self, at: Moment, first: int | None) -> Iterator[Move]:
        """Each watcher in turn acts if the player has come into its view; then the player is free."""
        assert at.tile
        zones, index = self.zones(at.map), first or 0
        watchers = zones.watchers.get(at.tile, [])
        if index == len(watchers):
            yield Move(Moment(at.map, zones.of(at.tile)))
            return
        name, between = watchers[index]
        (yes, no), fact = self._sees(at, name, between), Fact("seen by", name, at.map)
        seen, onward = self.logic.equals(fact, 1), at.first(Task("look", index + 1))
        met = at.first(self.run(self.content.npc_scripts[at.map, name]), LOOK)
        told = f"step on [{at.tile.x}, {at.tile.y}], in sight of {bare(name)}"
        yield Move(met, yes & ~seen, {fact: 1}, told=told, marks=(Mark("npc", at.map, name),))
        yield Move(onward, yes & seen)
        yield Move(onward, no, {fact: 0})

    def joined(self, at: Moment, goal: Tile) -> States:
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
