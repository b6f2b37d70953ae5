"""One game in progress: its entities, and the schedule of systems that runs each tick."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple, TypeVar

import esper

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.grid.joins import Rect
from tallgrass.model.ids import Id
from tallgrass.model.media.sound import Cue
from tallgrass.model.places import Facing, Tile
from tallgrass.model.registry import STAGES
from tallgrass.model.rng import Rng, stream
from tallgrass.model.values import Stored
from tallgrass.state import clock
from tallgrass.state.missing_content import fit_to_packs
from tallgrass.state.progress import Progress
from tallgrass.state.snapshot import Snapshot
from tallgrass.world.components import Appearance, Identity, Motion, Position
from tallgrass.world.entities import Entities
from tallgrass.world.events import raise_event
from tallgrass.world.population import bodies
from tallgrass.world.prompts import Activity, Say
from tallgrass.world.resources import Player, PlayerInput, Speaker
from tallgrass.world.saved_state import attach_player_state
from tallgrass.world.scripting import run_script
from tallgrass.world.snapshots import restore, take_snapshot
from tallgrass.world.stage import Stage
from tallgrass.world.travel import run_entry_scripts

T = TypeVar("T")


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
    size: tuple[int, int] = (1, 1)
    """The tiles that it covers, to the right and down."""


class Bystander(NamedTuple):
    entity: int
    tile: Tile
    post: Tile


class _System(esper.Processor):
    def __init__(self, run: Callable[[], object]) -> None:
        self.process = run  # type: ignore[method-assign, assignment]


class World:
    def __init__(self, rules: Ruleset, progress: Progress, rng: Rng, cues: deque[Cue]) -> None:
        self.progress = progress
        self.entities = Entities()
        content = rules.content
        self._tick_length = clock.tick_length(content)
        with self.entities:
            self.stage = stage = Stage(rules, progress, rng, self.entities)
            self.input, self.player = stage.get(PlayerInput), stage.get(Player)
            stage.resources.add(Speaker(cues))
            attach_player_state(stage)
            stage.enter(progress.location)
            systems = sorted(content.registry.systems, key=lambda each: STAGES.index(each.stage))
            for index, system in enumerate(each for each in systems if each.is_needed(content)):
                esper.add_processor(_System(partial(system.run, *stage.arguments(system.run))), priority=-index)

    @classmethod
    def begin(
        cls,
        rules: Ruleset,
        name: str,
        seed: int,
        cues: deque[Cue],
        moment: int = 0,
        settings: Mapping[Id, Stored] | None = None,
        look: Id | None = None,
    ) -> "World":
        """Starts a new game. `moment`, such as a tick count, tells apart two games begun with one seed."""
        content, start = rules.content, rules.content.opening
        morning = content.setup.clock.start * clock.HOUR if content.setup.clock else 0
        world = cls(
            rules,
            Progress(
                name,
                content.start,
                None,
                start.money,
                look=look,
                clock=morning,
                adventure=f"{seed}:{moment}",
                settings=dict(settings or {}),
            ),
            stream(seed, "world"),
            cues,
        )
        if start.script:
            world.perform(run_script(world.stage, content.scripts[start.script]))
        world.perform(raise_event(world.stage, "new_game"))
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
        return not (self.stage.activities or self.player.moving)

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

    def part(self, entity: int, component: type[T]) -> T | None:
        with self.entities:
            return esper.try_component(entity, component)

    def tiles_with(self, component: type) -> set[Tile]:
        with self.entities:
            return {at.tile for _, (at, _) in esper.get_components(Position, component)}

    def place_of(self, entity: int) -> Tile:
        with self.entities:
            return esper.component_for_entity(entity, Position).tile

    def facing_of(self, entity: int) -> Facing:
        with self.entities:
            return esper.component_for_entity(entity, Position).facing

    def taken_tiles(self) -> set[Tile]:
        with self.entities:
            return bodies(but=self.stage.player)

    def bystanders(self) -> dict[Id, Bystander]:
        """The entities now on the map, by name."""
        found = {}
        with self.entities:
            for name, entity in sorted(self.stage.population.present.items()):
                tile, identity = self.place_of(entity), self.stage.population.identity(entity)
                found[name] = Bystander(entity, tile, tile if identity.displaced else identity.post)
        return found

    def actors(self, now: float = inf) -> list[Actor]:
        """`now` may be a time between the last two ticks."""
        actors = []
        with self.entities:
            for entity, (position, motion, appearance) in sorted(
                esper.get_components(Position, Motion, Appearance), key=lambda each: each[0]
            ):
                if appearance.hidden:
                    continue
                left, (x_now, y_now) = motion.left(now), motion.place(position, now)
                height = 4 * left * (1 - left) if sum(map(abs, motion.stride)) > 1 else 0
                stride, is_player = motion.steps - (0 if motion.gliding else left), entity == self.stage.player
                size = own.spec.size if appearance.prop and (own := esper.try_component(entity, Identity)) else (1, 1)
                actors.append(Actor(x_now, y_now, position.facing, stride, height, appearance, is_player, size))
        return actors

    def actors_beyond(self, part: Rect) -> list[Actor]:
        """Those within these tiles who are on other maps, in this one's coordinates."""
        figures = self.stage.neighbours.figures_within(part)
        return [Actor(x, y, each.facing, 0, 0, each.appearance, False, each.size) for x, y, each in figures]
