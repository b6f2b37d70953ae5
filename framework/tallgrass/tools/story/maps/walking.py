"""What a player who has control can do on a map."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial

from tallgrass.grid.paths import STEPS
from tallgrass.model.entities import area
from tallgrass.model.ids import Id, bare
from tallgrass.model.places import Tile
from tallgrass.model.scripts import Script
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.link.screens import menu_scripts
from tallgrass.tools.story.graph.hooks import Hooks
from tallgrass.tools.story.graph.points import LOOK, Act, Mark, Point, Task, Transition
from tallgrass.tools.story.maps.moves import PlayerMoves
from tallgrass.tools.story.maps.people import People, WithLoads
from tallgrass.tools.story.maps.scenery import Scenery
from tallgrass.tools.story.maps.sensors import Sensors
from tallgrass.tools.story.maps.zones import SOMEWHERE
from tallgrass.tools.story.puzzles.actions import PuzzleActions
from tallgrass.tools.story.puzzles.transitions import Puzzles
from tallgrass.tools.story.states.assumptions import Assumption
from tallgrass.tools.story.states.context import Entity, EvalContext, Stance
from tallgrass.tools.story.states.facts import PARTY, Fact
from tallgrass.tools.story.states.logic import States, Verdict
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.static.cast import Actor


class Walking:
    def __init__(self, tracking: Tracking, people: People, hooks: Hooks, puzzles: Puzzles) -> None:
        self.tracking, self.logic, self.content = tracking, people.logic, tracking.content
        self.conditions, self.people, self.zones, self.hooks = people.conditions, people, people.zones, hooks
        self.has_party = self.logic.at_least(PARTY, 1)
        self.unmodelled: set[Assumption] = set()
        """What turned out to be too costly to follow."""
        self.puzzles, self.moves, self.sensors = puzzles, PlayerMoves(self), Sensors(self)
        self.puzzle_actions = PuzzleActions(self)
        self.arrive, self.left_behind = self.moves.arrive, self.moves.left_behind
        self._meetings = cache(self._meetings_on)
        has_bag = "bag" in self.content.setup.menu
        scripted = (each for each in self.content.items.items() if each[1].script and has_bag)
        self._usable = {full: item for full, item in scripted if full not in hooks.diversions}
        self._grassy: dict[tuple[Id, Tile], bool] = {}

    def scenery(self, at: Point) -> Scenery:
        """The map with its loads, as a script or a watcher finds it."""
        plain = self.people.scenery(at)
        return WithLoads(plain, partial(self.puzzles.loaded, at)) if plain.zones.puzzle else plain

    def holds(self, when: StoryCondition | None, at: Point) -> Verdict:
        return self.conditions.test(when.tree if when else None, EvalContext(at.map, at.last_battle))

    def is_wide(self, at: Point) -> bool:
        """Whether the player is in more than a single tile. What changes nothing is offered only there."""
        return at.tile == SOMEWHERE or bool(at.tile and self.zones(at.map).tiles[at.tile][1:])

    def _meetings_on(self, map_id: Id) -> dict[Tile | None, list[tuple[Id, int, Tile]]]:
        """By zone; and under None, those with entities that may be anywhere."""
        zones, found = self.zones(map_id), defaultdict[Tile | None, list[tuple[Id, int, Tile]]](list)
        for meeting in () if zones.puzzle else zones.meetings():
            found[zones.of(meeting[-1])].append(meeting)
        placeless = (each for each in zones.people.values() if not each.post or (each.is_load and not zones.puzzle))
        found[None] = [(each.name, 0, SOMEWHERE) for each in placeless if each.spec.script]
        return found

    def begin(self, at: Point, script: Script, tasks: Sequence[Task], tile: Tile | None) -> Point:
        """Where a script and its hooks start. What changes nothing gets no tile, and so no onward edges."""
        traits = self.hooks.traits(script, at.map)
        if traits.eventful or tasks[1:]:
            return Point(at.map, tile if traits.needs_tile else at.tile, (*tasks, LOOK))
        return Point(at.map, None, tuple(tasks))

    def talking(self, at: Point, actor: Actor, stance: Stance | None, tile: Tile | None) -> Point:
        script, entity = self.tracking.cast.scripts[at.map, actor.name], Entity(at.map, actor.name)
        tasks = [self.hooks.run(script, entity, stance=stance), *self.hooks.tasks("talk", entity=entity)]
        return self.begin(at, script, tasks, tile)

    def stance_toward(self, at: Point, actor: Actor, station: int, tile: Tile) -> Stance | None:
        """How a player on the tile stands to talk to someone, if the script reads that and it is certain."""
        zones, script = self.zones(at.map), self.tracking.cast.scripts[at.map, actor.name]
        if actor.roams or not zones.stations[actor.name] or not self.hooks.traits(script, at.map).reads_position:
            return None
        tiles = area(zones.stations[actor.name][station].tile, actor.spec.size)
        return next(((tile, way) for way in STEPS if zones.board.faced(tile, way) in tiles), None)

    def _talks(self, at: Point) -> Iterator[Transition]:
        meetings = self._meetings(at.map)
        for name, station, tile in (*meetings.get(at.tile, ()), *meetings[None]):
            actor = self.zones(at.map).people[name]
            stance = self.stance_toward(at, actor, station, tile)
            stood = self.talking(at, actor, stance, at.tile if tile == SOMEWHERE else tile).tile
            if stood or tile != SOMEWHERE or self.is_wide(at):
                begun = Point(at.map, stood, (Task("talk", (name, station, stance)),))
                yield Transition(begun, act=Act("talk", name, tile))

    def free_actions(self, at: Point) -> Iterator[Transition]:
        assert at.tile
        content, zones, record = self.content, self.zones(at.map), self.content.maps[at.map]
        if zones.puzzle:
            yield from self.puzzle_actions.chosen(at)
        else:
            for way_out, stance in zones.exits(at.tile).items():
                yield Transition(Point(at.map, at.tile, (Task("step", stance),)), act=Act("step", way_out))
        yield from self._talks(at)
        for full, item in self._usable.items():
            script = content.scripts[item.script or ""]
            for used in self.hooks.stances(zones, at, script):
                tasks = [self.hooks.run(script, item=full, stance=used), *self.hooks.tasks("item_used", item=full)]
                begun, act = self.begin(at, script, tasks, used[0] if used else at.tile), Act("use", full, *used or ())
                yield Transition(begun, self.conditions.has(full).yes, act=act, description=f"use {item.name}")
        yield from self._menu_entries(at)
        yield from self.hooks.while_free(at, zones)
        yield from self.sensors.while_free(at)
        if record.fast_travel and self.moves.landings:
            yield Transition(Point("", None, (Task("travel"),)), sets=self.left_behind(at))

    def _menu_entries(self, at: Point) -> Iterator[Transition]:
        for full, name in menu_scripts(self.content).items():
            entry = self.content.records["menu_entries"][full]
            script, when = self.content.scripts[name], entry.when
            for stance in self.hooks.stances(self.zones(at.map), at, script, when):
                begun = self.begin(
                    at, script, [self.hooks.run(script, stance=stance)], stance[0] if stance else at.tile
                )
                context = EvalContext(at.map, at.last_battle, stance=stance)
                yield Transition(
                    begun,
                    self.conditions.test(when.tree if when else None, context).yes,
                    act=Act("menu", full, *stance or ()),
                    description=f"choose {entry.name} in the menu",
                    place=place_of(self.content, "menu_entries", full, "when") if when else None,
                )

    def is_wild(self, at: Point) -> bool:
        if not (at.tile and self.tracking.supply.has_wildlife and self.content.maps[at.map].encounters):
            return False
        if (key := (at.map, at.tile)) not in self._grassy:
            zones = self.zones(at.map)
            boards = zones.ground.boards(at.tile)
            is_grassy = any(board.is_grass(tile) for tile in zones.tiles[zones.of(at.tile)] for board in boards)
            self._grassy[key] = zones.board.has_grass() if at.tile == SOMEWHERE else is_grassy
        return self._grassy[key]

    def within_reach(self, at: Point, actor: Actor, station: int) -> States:
        puzzle, when = self.zones(at.map).puzzle, actor.spec.when
        # Where a counter decides whether it is there, the puzzle has done so.
        is_counted = puzzle and actor.post and when and puzzle.is_counted(when.tree, actor)
        return self.people.within_reach(at, actor, station, unconditional=bool(is_counted))

    def talk(self, at: Point, meeting: tuple[Id, int, Stance | None]) -> Iterator[Transition]:
        name, station, stance = meeting
        actor = self.zones(at.map).people[name]
        where = f" at [{actor.post.x}, {actor.post.y}]" if actor.post and not actor.is_load else ""
        yield Transition(
            self.talking(at, actor, stance, at.tile),
            self.within_reach(at, actor, station),
            description=f"{'talk to' if actor.walks_up else 'examine'} {bare(actor.spec.key)}{where}",
            marks=(Mark("npc", at.map, name),),
        )

    def travel(self, at: Point, _: None) -> Iterator[Transition]:
        for full, tile in self.moves.landings.items():
            transition = self.arrive(at, full, tile)
            transition.guard, transition.act = self.logic.equals(Fact("visited", full), 1), Act("travel", full)
            transition.description = f"travel to {self.content.maps[full].name}"
            transition.place = place_of(self.content, "maps", full, "landing")
            yield transition

    def enter_map(self, at: Point, _: None) -> Iterator[Transition]:
        triggers = (Task("trigger", name) for name in self.tracking.cast.entry_triggers[at.map])
        yield Transition(at.first(*triggers, *self.hooks.tasks("enter_map")))

    def trigger(self, at: Point, name: Id) -> Iterator[Transition]:
        trigger = self.tracking.cast.entry_triggers[at.map][name]
        begun = at.first(self.hooks.run(self.content.scripts[trigger.script]))
        yield from self.hooks.start(trigger.when, EvalContext(at.map, at.last_battle), begun, at)
