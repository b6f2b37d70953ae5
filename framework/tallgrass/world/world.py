"""One game in progress: its entities, and the schedule of systems that runs each tick."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

import esper

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.rng import Rng, stream
from tallgrass.model.sound import Cue
from tallgrass.state import clock
from tallgrass.state.missing_content import fit_to_packs
from tallgrass.state.progress import Progress
from tallgrass.state.snapshot import Snapshot
from tallgrass.world.components import Appearance, Motion, Person, Position, Roamer, Watcher
from tallgrass.world.entities import Entities
from tallgrass.world.npcs import bodies
from tallgrass.world.plugin_components import PluginSystems, attach_components
from tallgrass.world.prompts import Activity, Say
from tallgrass.world.resources import PlayerInput
from tallgrass.world.scripting import run_entry_scripts, run_script
from tallgrass.world.snapshots import restore, take_snapshot
from tallgrass.world.stage import Stage
from tallgrass.world.systems.audio import AudioSystem
from tallgrass.world.systems.battle import BattleSystem
from tallgrass.world.systems.controls import InputSystem
from tallgrass.world.systems.encounters import EncounterSystem
from tallgrass.world.systems.movement import MovementSystem
from tallgrass.world.systems.roaming import RoamingSystem
from tallgrass.world.systems.sight import SightSystem, seen_by
from tallgrass.world.systems.story import StorySystem
from tallgrass.world.systems.strolling import StrollingSystem


class Actor(NamedTuple):
    """Someone on the map, as a screen needs them. `x` and `y` are in tiles."""

    x: float
    y: float
    facing: Facing
    stride: float
    """Steps taken, plus the fraction of the current one."""
    height: float
    """The height of a jump, from 0 to 1."""
    appearance: Appearance
    is_player: bool


class Bystander(NamedTuple):
    tile: Tile
    post: Tile
    seeing: bool
    """Whether they have the player in view."""


class World:
    def __init__(self, rules: Ruleset, progress: Progress, rng: Rng, cues: deque[Cue]) -> None:
        self.pad = PlayerInput()
        self.progress = progress
        self.entities = Entities()
        content = rules.content
        self._tick_length = clock.tick_length(content)
        with self.entities:
            self.stage = stage = Stage(rules, progress, rng)
            attach_components(stage)
            stage.enter(progress.location)
            arrivals: list[Tile] = []
            # When one step sets off several things, this is their order: a trigger, a warp, a watcher, a roamer.
            schedule = (
                InputSystem(self.pad, stage),
                StorySystem(stage.activities),
                RoamingSystem(content.rules.roaming, stage.position, progress, stage.activities, rng),
                StrollingSystem(stage),
                MovementSystem(stage, arrivals),
                SightSystem(stage),
                EncounterSystem(stage, arrivals),
                BattleSystem(rules),
                PluginSystems(stage),
                AudioSystem(content.setup.sounds, stage.sounds, cues),
            )
            for index, system in enumerate(schedule):
                esper.add_processor(system, priority=-index)

    @classmethod
    def begin(cls, rules: Ruleset, name: str, seed: int, cues: deque[Cue], moment: int = 0) -> "World":
        """Starts a new game. `moment`, such as a tick count, tells apart two games begun with one seed."""
        content, start = rules.content, rules.content.opening
        morning = content.setup.clock.start * clock.HOUR if content.setup.clock else 0
        world = cls(
            rules,
            Progress(name, content.start, None, start.money, clock=morning, adventure=f"{seed}:{moment}"),
            stream(seed, "world"),
            cues,
        )
        if start.script:
            world.perform(run_script(world.stage, content.scripts[start.script]))
        world.perform(run_entry_scripts(world.stage, world.stage.visits))
        return world

    @classmethod
    def resume(cls, rules: Ruleset, snapshot: Snapshot, cues: deque[Cue]) -> "World":
        """Loads a snapshot without rerunning triggers. If the packs have changed, tells the player the effects."""
        saved = snapshot.progress.location
        saved = replace(saved, map=rules.content.renamed("maps", saved.map))
        told = fit_to_packs(rules.content, snapshot.progress, Rng(snapshot.rng))
        world = cls(rules, snapshot.progress, Rng(snapshot.rng), cues)
        if snapshot.progress.location == saved:
            with world.entities:
                restore(world.stage, snapshot)
        if told:
            world.perform(Say(line) for line in told)
        return world

    def perform(self, activity: Activity) -> None:
        self.stage.activities.waiting.append(activity)

    @property
    def at_rest(self) -> bool:
        """Whether the player is free: no step, script or battle is under way."""
        return not (self.stage.activities or self.stage.motion.origin)

    @property
    def prompt(self) -> object:
        return self.stage.activities.prompt

    def answer(self, value: object = None) -> None:
        self.stage.activities.prompt, self.stage.activities.answer = None, value

    def tick(self) -> None:
        self.progress.ticks += 1
        self.progress.clock += self._tick_length
        with self.entities:
            esper.process()

    def snapshot(self) -> Snapshot:
        """Only a world at rest can be saved, so that editing a script never strands a save."""
        with self.entities:
            return take_snapshot(self.stage)

    def place_of(self, entity: int) -> Tile:
        with self.entities:
            return esper.component_for_entity(entity, Position).tile

    def taken_tiles(self) -> set[Tile]:
        with self.entities:
            return bodies(but=self.stage.player)

    def bystanders(self) -> dict[Id, Bystander]:
        """The map's NPCs, gates and pick-ups, by name."""
        found = {}
        with self.entities:
            for entity, (at, person) in esper.get_components(Position, Person):
                watcher = esper.try_component(entity, Watcher)
                found[person.name] = Bystander(
                    at.tile, at.tile if person.displaced else person.post, bool(watcher and watcher.seeing)
                )
        return dict(sorted(found.items()))

    def roamer_tiles(self) -> set[Tile]:
        with self.entities:
            return {at.tile for _, (at, _) in esper.get_components(Position, Roamer)}

    def watched_tiles(self) -> set[Tile]:
        with self.entities:
            return {
                tile
                for _, (at, watcher) in esper.get_components(Position, Watcher)
                for tile in seen_by(self.stage, at, watcher)
            }

    def actors(self) -> list[Actor]:
        actors = []
        with self.entities:
            for entity, (position, motion, appearance) in sorted(
                esper.get_components(Position, Motion, Appearance), key=lambda each: each[0]
            ):
                left = 1 - motion.elapsed / motion.length if motion.origin else 0
                (x, y), (from_x, from_y) = position.tile, motion.origin or position.tile
                x_now, y_now = x + (from_x - x) * left, y + (from_y - y) * left
                height = 4 * left * (1 - left) if abs(from_x - x) + abs(from_y - y) > 1 else 0
                is_player = entity == self.stage.player
                actors.append(Actor(x_now, y_now, position.facing, motion.steps - left, height, appearance, is_player))
        return actors
