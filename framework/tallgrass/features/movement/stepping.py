"""Carries out each entity's steps, as the traversal rules decide them."""

import esper

from tallgrass.features.movement.records import Pushable
from tallgrass.features.movement.surroundings import LiveSurroundings
from tallgrass.grid.paths import OPPOSITE, ahead
from tallgrass.grid.settling import settle_player
from tallgrass.grid.traversal import OpenGround, Passed, TileStep, carry_on, take_step
from tallgrass.model.entities import Body
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.model.media.sound import PlaySound
from tallgrass.model.places import Facing, Tile
from tallgrass.story.context import ScriptContext
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.components import Identity, Motion, Position
from tallgrass.world.population import Population
from tallgrass.world.prompts import Activity, Say
from tallgrass.world.resources import Arrivals, CurrentMap, Player, Sounds
from tallgrass.world.stage import Stage
from tallgrass.world.travel import run_entry_scripts

BUMP_TICKS = 20
"""The time between two bump sounds; and how long the player pushes against a wanderer before they swap tiles."""
PUSH_TICKS = 16
SLIDE_TICKS = 6
LEAP_TICKS = 24


def _refuse(stage: Stage, text: str, entity: Id) -> Activity:
    yield Say(stage.about(entity=entity).words(text))


class Stepper:
    def __init__(
        self,
        here: CurrentMap,
        player: Player,
        population: Population,
        activities: ActivityQueue,
        arrivals: Arrivals,
        sounds: Sounds,
        context: ScriptContext,
        stage: Stage,
    ) -> None:
        self._stage = stage
        self._here, self._player, self._population, self._activities = here, player, population, activities
        self._arrivals, self._sounds, self._context = arrivals, sounds, context
        self._quiet_until = 0
        self._chosen = False
        """Whether the player's latest step was their own, and not a script's."""
        self._crossed_on = 0
        """The visit that began with the step under way, if that crosses a join."""
        self._leaning: tuple[int, int, int] | None = None
        self._refused: tuple[int, int] | None = None
        self._courses: dict[int, Passed] = {}
        self._surroundings: LiveSurroundings | None = None

    @property
    def _around(self) -> LiveSurroundings:
        self._surroundings = self._surroundings or LiveSurroundings(self._context, self._stage.neighbours)
        return self._surroundings

    def tick(self) -> None:
        arrivals, player = self._arrivals, self._player
        arrivals.player, self._surroundings = False, None
        arrivals.others.clear()
        active = [each for each in esper.get_component(Motion) if (it := each[1]).origin or it.wish or it.carried]
        arrived, now = False, self._context.progress.ticks
        for entity, motion in sorted(active) if len(active) > 1 else active:
            # The player's step may have crossed a join, and left the others behind.
            if self._crossed_on and not esper.entity_exists(entity):
                continue
            if not motion.origin and (position := esper.try_component(entity, Position)):
                if motion.wish:
                    self._try_step(entity, position, motion, motion.wish)
                elif motion.carried and not self._activities.waiting:
                    self._carry_on(entity, position, motion, motion.carried)
            if motion.origin:
                motion.elapsed, motion.moved_at = motion.elapsed + 1, now
                if motion.elapsed >= motion.length:
                    motion.origin = None
                    motion.carried = motion.carried if motion.carried and motion.carried.onward else None
                    if entity == player.entity:
                        arrived = True
                    else:
                        arrivals.others.append(entity)
        if player.waits_for:
            player.waits_for = [each for each in player.waits_for if each.origin or each.carried]
        if arrived:
            arrivals.player = self._chosen
            progress = self._context.progress
            progress.steps = min(progress.steps + self._chosen, MOST_COUNT)
            self._population.stale |= self._population.deferred
            if visit := self._crossed_on:
                self._crossed_on = 0
                self._activities.start(run_entry_scripts, visit)

    def settle_player(self) -> None:
        """Has the player leap clear of ground that has just changed. Nothing is set off where they land."""
        old, new, player = self._here.former, self._here.board, self._player
        if not old or old.ruling == new.ruling:
            return
        around = LiveSurroundings(self._context, self._stage.neighbours)
        around.ignore_passers_by(player.entity)
        if (tile := settle_player(old, new, player.position.tile, around)) != player.position.tile:
            player.motion.stop()
            player.motion.set_off(player.position, tile)
            player.motion.length, self._chosen = min(player.motion.length, LEAP_TICKS), False
            self._sounds.append("jump")
            self._population.make_way()

    def _begin_player_step(self, step: TileStep, pace: int | None) -> None:
        player, goal = self._player, step.goal
        if step.map:
            place = self._here.board.place_of(step.map)
            goal = Tile(goal.x + place.left, goal.y + place.top)
        self._begin(player.entity, player.position, player.motion, goal, pace)
        if step.map:
            self._stage.cross(step.map)
            self._crossed_on, self._surroundings = self._here.visits, None
            self._arrivals.others.clear()

    def _begin(self, entity: int, position: Position, motion: Motion, goal: Tile, pace: int | None = None) -> None:
        self._around.moved(entity, position.tile, goal)
        usual, motion.pace = motion.pace, pace or motion.pace
        motion.set_off(position, goal)
        motion.pace = usual

    def _try_step(self, entity: int, position: Position, motion: Motion, way: Facing) -> None:
        turning, position.facing, motion.wish, motion.carried = position.facing != way, way, None, None
        if entity == self._player.entity:
            self._try_player_step(way, turning)
        elif motion.ground is not None:
            if (goal := ahead(position.tile, way)) in motion.ground:
                self._begin(entity, position, motion, goal)
        else:
            around = self._around if esper.has_component(entity, Body) else OpenGround()
            if step := take_step(self._here.board, position.tile, way, around, "person"):
                self._begin(entity, position, motion, step.goal)

    def _try_player_step(self, way: Facing, turning: bool) -> None:
        player, board, around, scripted = self._player, self._here.board, self._around, bool(self._activities)
        tile, ticks = player.position.tile, self._context.progress.ticks
        # A script walks the player just where it says: it pushes nothing, and nothing carries them on.
        step = take_step(board, tile, way, around, carried=scripted) or self._squeeze_past(tile, way)
        if not step:
            if not scripted and not self._explain(ahead(tile, way)) and ticks >= self._quiet_until:
                self._quiet_until = ticks + BUMP_TICKS
                self._sounds.extend(() if turning else ("bump",))
            return
        self._chosen = not scripted
        if step.pushed:
            self._push(around.bodies[step.goal][0], step.pushed)
        self._begin_player_step(step, PUSH_TICKS if step.pushed else None)
        if step.pushed:
            player.motion.length = PUSH_TICKS
        player.motion.carried, self._courses[player.entity] = step if step.onward and not scripted else None, set()
        own = self._here.board.terrain(step.goal).step
        self._sounds.append(
            "push" if step.pushed else "jump" if step.kind == "jump" else PlaySound(own) if own else "step"
        )

    def _push(self, entity: int, step: TileStep) -> None:
        position, motion, identity = esper.try_components(entity, Position, Motion, Identity)  # type: ignore[misc]
        self._begin(entity, position, motion, step.goal)
        motion.length, motion.gliding, motion.carried, identity.walked = PUSH_TICKS, True, step, True
        self._courses[entity] = set()
        self._player.waits_for.append(motion)

    def _carry_on(self, entity: int, position: Position, motion: Motion, last: TileStep) -> None:
        is_player, pushable = entity == self._player.entity, esper.try_component(entity, Pushable)
        passed, slides = self._courses.setdefault(entity, set()), bool(pushable and pushable.slides)
        step = carry_on(self._here.board, last, self._around, "player" if is_player else "load", passed, slides)
        motion.carried = step
        if not step:
            del self._courses[entity]
            return
        if is_player:
            position.facing, self._chosen = step.way, True
            self._begin_player_step(step, SLIDE_TICKS)
        else:
            self._begin(entity, position, motion, step.goal, SLIDE_TICKS)
        motion.gliding = True

    def _explain(self, tile: Tile) -> bool:
        """Says why what is there cannot be pushed, once until the player has stepped away."""
        found, around = self._around.pushable_at(tile), self._around
        if not found or not found[1].refusal or around.gives_way(*found):
            return False
        if self._refused == (refused := (found[0], self._player.motion.steps)):
            return False
        self._refused = refused
        self._activities.add(_refuse, found[1].refusal, self._population.identity(found[0]).spec.name)
        return True

    def _squeeze_past(self, tile: Tile, way: Facing) -> TileStep | None:
        """Swaps with a wanderer that the player keeps pushing against, so that it never blocks a corridor for good."""
        step = take_step(self._here.board, tile, way, OpenGround(self._around.bag))
        # Two bodies on one tile may be a wanderer and a gate that closed on it, which must still block.
        if not step or step.kind == "jump" or len(blockers := self._around.bodies[step.goal]) != 1:
            return None
        blocker, ticks = blockers[0], self._context.progress.ticks
        position, motion = esper.component_for_entity(blocker, Position), esper.component_for_entity(blocker, Motion)
        identity = esper.try_component(blocker, Identity)
        displaced = identity is not None and identity.own_place(position) != position.tile
        if not (displaced or motion.roams) or motion.origin:
            return None
        if not self._leaning or self._leaning[:2] != (blocker, self._player.motion.steps):
            self._leaning = blocker, self._player.motion.steps, ticks
        # A scripted walk tries each step once, so it swaps at once with someone who had stepped aside.
        if ticks - self._leaning[2] < BUMP_TICKS and not (displaced and self._activities):
            return None
        position.facing, motion.wish = position.facing if displaced else OPPOSITE[way], None
        self._begin(blocker, position, motion, tile)
        return step
