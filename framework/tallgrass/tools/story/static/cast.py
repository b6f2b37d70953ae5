"""The entities of each map, placed or spawned, with the forms that their components take."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from tallgrass.features.sensors.triggers import Trigger, entry_triggers
from tallgrass.grid.paths import spread
from tallgrass.model.entities import EntitySpec, area
from tallgrass.model.ids import ONLY, Id, bare
from tallgrass.model.nodes import Node
from tallgrass.model.places import Tile
from tallgrass.model.scripts import PLAYER, Instruction, Script
from tallgrass.packs.content import Content
from tallgrass.packs.link.screens import menu_scripts

DIRECTING = ("walk", "face", "move", "remove", "restore")
"""The commands that act on the entity named by their `who`."""
Tests = tuple[tuple[Node, bool], ...]
"""Conditions on an entity, each with the result that it must have."""


class Form(NamedTuple):
    tests: Tests
    component: Any
    """None if the entity then lacks the component."""


class Spawned(NamedTuple):
    """An entity that a saved game has spawned."""

    map: Id
    name: Id
    prefab: Id
    post: Tile


@dataclass(frozen=True, eq=False)
class Actor:
    name: Id
    """Unique on its map, also among the entities that several `spawn` lines give one name."""
    spec: EntitySpec
    called: Id | None
    """Its name in the game; None if `spawn` makes one up."""
    spawned: bool = False

    def forms(self, component: str) -> list[Form]:
        """Exactly one of these holds at any time."""
        found, failed = [], list[tuple[Node, bool]]()
        for state in reversed(self.spec.states):
            if own := state.components.get(component):
                found.append(Form((*failed, (state.when.tree, True)), own if own.enabled else None))
                failed.append((state.when.tree, False))
        return [*found, Form(tuple(failed), self.spec.components.get(component))]

    def variants(self, component: str) -> list[Any]:
        return list(self.spec.variants(component))

    @cached_property
    def components(self) -> set[str]:
        """Those that it has in any state."""
        tables = (self.spec.components, *(state.components for state in self.spec.states))
        own = {name for each in tables for name in each if each[name].enabled}
        return own | {"body"} if self.name == PLAYER else own

    @cached_property
    def roams(self) -> bool:
        """Whether it always moves about by itself, and so never blocks."""
        wanders = all(each.component and each.component.roams for each in self.forms("wander"))
        return wanders or all(each.component for each in self.forms("follow"))

    @cached_property
    def post(self) -> Tile | None:
        """None if it may be anywhere: it comes with the player, follows someone, or was spawned at a computed tile."""
        return None if all(each.component for each in self.forms("follow")) else self.spec.tile

    @property
    def travels(self) -> bool:
        """Whether it comes to every map with the player. What happens to it on one then holds on all."""
        return not (self.spec.tile or self.spawned)

    @cached_property
    def is_load(self) -> bool:
        return bool(self.post) and {"body", "pushable"} <= self.components and not self.roams

    @cached_property
    def is_inert(self) -> bool:
        """Whether it makes no difference to play where it is, or whether it is there."""
        return not self.spec.script and self.components.isdisjoint(("body", "carry", "sensor", "timer"))

    @cached_property
    def walks_up(self) -> bool:
        return any(each.look or each.creature for each in self.variants("picture"))

    @cached_property
    def trainer(self) -> Id | None:
        return next((each.trainer for each in self.variants("talk") if each.trainer), None)

    def conditions(self, *components: str) -> Iterator[Node]:
        """Those that decide whether it is there, and what these components are and do."""
        yield from (self.spec.when.tree,) if self.spec.when else ()
        for name in components:
            yield from (tree for tree, _ in self.forms(name)[-1].tests)
            yield from (each.when.tree for each in self.variants(name) if getattr(each, "when", None))

    def notices(self, other: "Actor") -> bool:
        """Whether its sensor may notice the other."""
        return other is not self and any(each.notices(other.spec, other.components) for each in self.variants("sensor"))


def steps_from(content: Content, scripts: Iterable[Script]) -> list[Instruction]:
    """The instructions of some scripts, and of all that they call."""
    found = {id(each): each for each in scripts}
    pending = list(found.values())
    for script in pending:
        for called in (step["script"] for step in script.instructions if step.op in ("then", "call")):
            called = called if isinstance(called, Script) else content.scripts[called]
            if id(called) not in found:
                found[id(called)] = called
                pending.append(called)
    return [step for script in pending for step in script.instructions]


def spot_named(content: Content, map_id: Id, name: Id) -> Tile | None:
    spots = content.boards[map_id].spots
    return next((spots[each] for each in content.scope.candidates(name, spots)), None)


def written_tile(content: Content, map_id: Id, step: Instruction) -> Tile | None:
    """The tile that a `spawn`, `move` or `walk` line names outright."""
    if step["spot"]:
        return spot_named(content, map_id, step["spot"])
    x, y = step.args.get("x"), step.args.get("y") or 0
    return Tile(x, y) if isinstance(x, int) and isinstance(y, int) else None


class Cast:
    def __init__(self, content: Content, saved: tuple[Spawned, ...] = ()) -> None:
        self._content = content
        self.player = Actor(PLAYER, content.travellers[PLAYER], PLAYER)
        self.people: dict[Id, dict[Id, Actor]] = {
            full: {name: Actor(name, spec, name) for name, spec in content.entities[full].items()}
            for full in content.maps
        }
        self.entry_triggers: dict[Id, dict[Id, Trigger]] = {
            full: entry_triggers(record) for full, record in content.maps.items()
        }
        self.spawns: dict[tuple[Id, int], Actor] = {}
        """What each `spawn` line makes, by map and the line's `id()`."""
        self._lines: dict[Id, list[Instruction]] = {}
        self._directions: dict[Id, dict[Id, list[Instruction]]] = {}
        self._targets: dict[Id, dict[int, list[Actor]]] = {}
        for map_id, name, prefab, post in saved:
            self._add(map_id, prefab, post, name if " " not in name else None)
        if any(step.op == "spawn" for script in content.scripts.values() for step in script.walk()):
            self._add_spawned()
        self.scripts = {
            (full, name): actor.spec.script
            for full, people in self.people.items()
            for name, actor in people.items()
            if actor.spec.script
        }
        """What runs when the player uses an entity, by map and name."""

    def own_scripts(self, actor: Actor, *components: str) -> list[Script]:
        """Those that run with the actor as their entity: by its use, and by its sensor and timer or just these."""
        named = (each.script for name in components or ("sensor", "timer") for each in actor.variants(name))
        used = [actor.spec.script] if actor.spec.script and not components else []
        return used + [self._content.scripts[each] for each in named if each]

    @cached_property
    def _roving_steps(self) -> list[Instruction]:
        """The lines that may run on any map."""
        content = self._content
        named = [each.script for each in content.items.values() if each.script]
        named += [*(each.script for each in content.hooks.values()), *menu_scripts(content).values()]
        return steps_from(content, [*map(content.scripts.__getitem__, named), *self.own_scripts(self.player)])

    def _started_on(self, map_id: Id) -> list[Instruction]:
        content = self._content
        scripts = [script for actor in self.people[map_id].values() for script in self.own_scripts(actor)]
        scripts += [content.scripts[each.script] for each in self.entry_triggers[map_id].values()]
        if ONLY in content.records["game"] and (start := content.setup.start) and start.map == map_id and start.script:
            scripts.append(content.scripts[start.script])
        return steps_from(content, scripts)

    def lines_on(self, map_id: Id) -> list[Instruction]:
        """A superset of the lines that run on a map."""
        if not self._lines:
            started = {full: self._started_on(full) for full in self.people}
            found = {full: [*steps, *self._roving_steps] for full, steps in started.items()}
            for steps in started.values():
                for full in dict.fromkeys(step["map"] for step in steps if step.op == "warp"):
                    found[full] += steps
            self._lines = {full: list({id(each): each for each in steps}.values()) for full, steps in found.items()}
        return self._lines[map_id]

    def _add(self, map_id: Id, prefab: Id, post: Tile | None, called: Id | None) -> Actor:
        people = self.people[map_id]
        for actor in people.values():
            if actor.spawned and (actor.spec.prefab, actor.spec.tile, actor.called) == (prefab, post, called):
                return actor
        name = f"{called or prefab} spawned {len(people)}"
        spec = replace(self._content.prefabs[prefab], name=name, key=called or prefab, tile=post)
        people[name] = Actor(name, spec, called, spawned=True)
        return people[name]

    def _add_spawned(self) -> None:
        content, count = self._content, -1
        while count < (count := len(self.spawns)):
            self._lines = {}
            for map_id in self.people:
                for step in (each for each in self.lines_on(map_id) if each.op == "spawn"):
                    tile, called = written_tile(content, map_id, step), step["new_name"]
                    if not isinstance(step["prefab"], str) or (step["spot"] and not tile):
                        continue
                    board, is_solid = content.boards[map_id], "body" in content.prefabs[step["prefab"]].components
                    tiles = area(tile, content.prefabs[step["prefab"]].size) if tile else []
                    if all(map(board.is_ever_open if is_solid else board.contains, tiles)):
                        called = None if called == PLAYER else called
                        self.spawns[map_id, id(step)] = self._add(map_id, step["prefab"], tile, called)

    def actor(self, map_id: Id, name: Id) -> Actor:
        """With no map, one that travels."""
        return self.player if name == PLAYER else self.people[map_id or next(iter(self.people))][name]

    def named(self, map_id: Id, name: Id) -> list[Actor]:
        """Those that a script means by a name, of which the game has one at most."""
        people = self.people[map_id].values() if name and name != PLAYER else ()
        found = self._content.scope.candidates(name, {each.called for each in people if each.called})[:1]
        return [each for each in people if each.called in found]

    def _in_role(self, map_id: Id) -> Iterator[tuple[Instruction, str, Actor]]:
        """Each line, with whoever may be its script's `entity` or `visitor`."""
        content, people = self._content, list(self.people[map_id].values())
        for actor in people:
            steps = steps_from(content, self.own_scripts(actor))
            hooked = self._roving_steps if actor.spec.script or "sensor" in actor.components else ()
            yield from ((step, "entity", actor) for step in (*steps, *hooked))
            sensed = steps_from(content, self.own_scripts(actor, "sensor"))
            visitors = [each for each in people if each.is_load and actor.notices(each)] if sensed else ()
            yield from ((step, "visitor", each) for step in sensed for each in visitors)
        for script in content.scripts.values() if self.spawns else ():
            made = [self.spawns[key] for step in script.walk() if (key := (map_id, id(step))) in self.spawns]
            yield from ((step, "entity", each) for each in made for step in steps_from(content, [script]))

    def targets(self, map_id: Id, step: Instruction) -> list[Actor]:
        """Those on whom a `DIRECTING` line may act."""
        if (named := self.named(map_id, step["who"])) or bare(step["who"]) not in ("entity", "visitor"):
            return named
        if map_id not in self._targets:
            found: dict[int, dict[Actor, None]] = defaultdict(dict)
            for line, role, actor in self._in_role(map_id):
                if line.op in DIRECTING and bare(line["who"]) == role:
                    found[id(line)][actor] = None
            self._targets[map_id] = {line: list(actors) for line, actors in found.items()}
        return self._targets[map_id].get(id(step), [])

    def directions(self, map_id: Id) -> dict[Id, list[Instruction]]:
        """The `DIRECTING` lines that may act on each entity of a map."""
        if map_id not in self._directions:
            found = self._directions[map_id] = defaultdict(list)
            for step in (each for each in self.lines_on(map_id) if each.op in DIRECTING):
                for actor in self.targets(map_id, step):
                    found[actor.name].append(step)
        return self._directions[map_id]

    def beside_person(self, map_id: Id, step: Instruction) -> list[Tile]:
        """The likely ends of a walk up to a person: next to where they start the script, or a line puts them."""
        people = self.people[map_id].values()
        starters = [
            actor
            for actor in people
            if actor.post
            and any(each.place == step.place for each in steps_from(self._content, self.own_scripts(actor)))
        ]
        if step["person"] == PLAYER:
            sizes = ((each.post, part.size) for each in starters for part in (each.spec, *each.variants("sensor")))
            tiles = [near for post, size in sizes if post for near, _ in spread(area(post, size), bool, 1)]
            lines = [each for each in self.lines_on(map_id) if each.op in DIRECTING and each["who"] == PLAYER]
        else:
            others = self.named(map_id, step["person"]) or starters
            tiles = [tile for each in others if each.post for tile in area(each.post, each.spec.size)]
            lines = [line for each in others for line in self.directions(map_id)[each.name]]
        written = (written_tile(self._content, map_id, each) for each in lines if each.op in ("walk", "move"))
        return [
            tile for tile, _ in spread([*tiles, *filter(None, written)], self._content.boards[map_id].is_ever_open, 1)
        ]

    def is_removable(self, map_id: Id, actor: Actor) -> bool:
        """Whether a script may remove it, or spawn another in its name."""
        is_replaced = bool(actor.called and self.spawns and self.named(map_id, actor.called)[1:])
        lines = (
            step for each in (self.people if actor.travels else [map_id]) for step in self.directions(each)[actor.name]
        )
        return actor.spawned or is_replaced or any(step.op == "remove" for step in lines)

    @cached_property
    def rearranging(self) -> set[int]:
        """The `id()` of each `spawn`, `move`, `remove` and `restore` line that makes a difference to play."""
        found = {line for (_, line), actor in self.spawns.items() if not actor.is_inert}
        for map_id in self.people:
            for step in (each for each in self.lines_on(map_id) if each.op in ("move", "remove", "restore")):
                may_be_player = step.op == "move" and bare(step["who"]) in (PLAYER, "visitor")
                if may_be_player or not all(each.is_inert for each in self.targets(map_id, step)):
                    found.add(id(step))
        return found


_cached = lru_cache(maxsize=2)(Cast)


def cast_of(content: Content, saved: tuple[Spawned, ...] = ()) -> Cast:
    return _cached(content, saved)
