"""One game in progress: its entities, and the schedule of systems that runs each tick."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

import esper

from tallgrass.battle.ruleset import Ruleset
from tallgrass.model.places import Facing
from tallgrass.model.rng import Rng, stream
from tallgrass.model.sound import Cue
from tallgrass.state.progress import Progress
from tallgrass.state.snapshot import RoamerSnapshot, Snapshot
from tallgrass.world.components import Appearance, Motion, Position, Roamer
from tallgrass.world.entities import Entities
from tallgrass.world.happenings import Pad
from tallgrass.world.scripting import run_script
from tallgrass.world.stage import Stage
from tallgrass.world.systems.audio import AudioSystem
from tallgrass.world.systems.battle import BattleSystem
from tallgrass.world.systems.controls import InputSystem
from tallgrass.world.systems.encounters import EncounterSystem
from tallgrass.world.systems.movement import MovementSystem
from tallgrass.world.systems.roaming import RoamingSystem
from tallgrass.world.systems.sight import SightSystem, overlook_player
from tallgrass.world.systems.story import StorySystem


class Actor(NamedTuple):
    """Someone on the map, as a screen needs them. `x` and `y` are in tiles."""

    x: float
    y: float
    facing: Facing
    stride: float
    """Steps taken, with the share of the one under way."""
    appearance: Appearance
    is_player: bool


class World:
    def __init__(self, rules: Ruleset, progress: Progress, rng: Rng, cues: deque[Cue]) -> None:
        self.pad = Pad()
        self.progress = progress
        self.entities = Entities()
        content = rules.content
        with self.entities:
            self.stage = stage = Stage(rules, progress, rng)
            stage.enter(progress.location)
            # When one step sets off several things, this is also their order: a warp, a watcher, a roamer.
            schedule = (
                InputSystem(self.pad, stage),
                StorySystem(stage.agenda),
                RoamingSystem(content.rules.roaming, stage.position, stage.agenda, rng),
                MovementSystem(stage),
                SightSystem(stage),
                EncounterSystem(stage),
                BattleSystem(rules),
                AudioSystem(content.setup.sounds, stage.sounds, cues),
            )
            for index, system in enumerate(schedule):
                esper.add_processor(system, priority=-index)

    @classmethod
    def begin(cls, rules: Ruleset, name: str, seed: int, cues: deque[Cue]) -> "World":
        start = rules.content.setup.start
        here = rules.content.start
        world = cls(rules, Progress(name, here, here, start.money), stream(seed, "world"), cues)
        if start.script:
            world.stage.agenda.waiting.append(run_script(world.stage, rules.content.scripts[start.script]))
        return world

    @classmethod
    def resume(cls, rules: Ruleset, snapshot: Snapshot, cues: deque[Cue]) -> "World":
        world = cls(rules, snapshot.progress, Rng(snapshot.rng), cues)
        stage = world.stage
        with world.entities:
            for entity in [entity for entity, _ in esper.get_component(Roamer)]:
                esper.delete_entity(entity, immediate=True)
            for each in snapshot.roamers:
                known = each.species in rules.content.creatures
                if known and (
                    roamer := stage.wildlife.add(
                        each.species, each.level, each.home, Position(each.tile, each.facing), each.wait
                    )
                ):
                    roamer.mode = each.mode
            stage.rng.state = snapshot.rng
            stage.wildlife.replenish(stage.position.tile)
            overlook_player(stage)
        return world

    @property
    def at_rest(self) -> bool:
        """Whether the player is free: no step, script or battle is under way."""
        return not (self.stage.agenda or self.stage.motion.origin)

    @property
    def prompt(self) -> object:
        return self.stage.agenda.prompt

    def answer(self, value: object = None) -> None:
        self.stage.agenda.prompt, self.stage.agenda.answer = None, value

    def tick(self) -> None:
        self.progress.ticks += 1
        with self.entities:
            esper.process()

    def snapshot(self) -> Snapshot:
        """Only a world at rest can be saved, so that editing a script never strands a save."""
        with self.entities:
            found = sorted(esper.get_components(Position, Roamer), key=lambda each: each[0])
        roamers = [
            RoamerSnapshot(it.species, it.level, it.home, at.tile, at.facing, it.wait, it.mode) for _, (at, it) in found
        ]
        return Snapshot(replace(self.progress, location=self.stage.here), self.stage.rng.state, roamers)

    def actors(self) -> list[Actor]:
        actors = []
        with self.entities:
            for entity, (position, motion, appearance) in sorted(
                esper.get_components(Position, Motion, Appearance), key=lambda each: each[0]
            ):
                left = 1 - motion.elapsed / motion.length if motion.origin else 0
                (x, y), (from_x, from_y) = position.tile, motion.origin or position.tile
                x_now, y_now = x + (from_x - x) * left, y + (from_y - y) * left
                actors.append(
                    Actor(x_now, y_now, position.facing, motion.steps - left, appearance, entity == self.stage.player)
                )
        return actors
