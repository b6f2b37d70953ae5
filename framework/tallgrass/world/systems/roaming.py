"""Wild creatures wander, chase the player, give up and go home."""

import esper

from tallgrass.grid.paths import STEPS, ahead, distance
from tallgrass.model.places import Facing, Tile
from tallgrass.model.rng import Rng
from tallgrass.model.rules import Roaming
from tallgrass.state.progress import Progress
from tallgrass.world.components import Motion, Position, Roamer
from tallgrass.world.npcs import bodies
from tallgrass.world.resources import ActivityQueue
from tallgrass.world.wildlife import roaming_interval


class RoamingSystem(esper.Processor):
    def __init__(
        self, rules: Roaming | None, player: Position, progress: Progress, activities: ActivityQueue, rng: Rng
    ) -> None:
        self._rules = rules
        self._player = player
        self._progress = progress
        self._activities = activities
        self._rng = rng

    def process(self) -> None:
        if self._activities or not self._rules:
            return
        roamers = esper.get_components(Position, Motion, Roamer)
        for _, (_, _, roamer) in roamers:
            roamer.wait -= 1
        due = {entity: parts for entity, parts in roamers if parts[2].wait <= 0}
        if not due:
            return
        # A step onto the player starts a battle, so it is taken only if they can fight one.
        contact = {self._player.tile} if self._progress.can_battle() else set()
        taken = bodies() - contact
        taken |= {at.tile for _, (at, _, _) in roamers}
        # Queries come in no fixed order, and roamers draw random numbers, so sort.
        for entity in sorted(due):
            position, motion, roamer = due[entity]
            roamer.wait = roaming_interval(self._rules)
            if position.tile not in contact and (way := self._choose(self._rules, roamer, position.tile, taken)):
                motion.wish = way
                taken.add(ahead(position.tile, way))

    def _choose(self, rules: Roaming, roamer: Roamer, tile: Tile, taken: set[Tile]) -> Facing | None:
        gap, steps_home = distance(tile, self._player.tile), roamer.range[tile]
        if gap <= rules.chase or (roamer.mode == "chase" and gap <= rules.give_up):
            roamer.mode = "chase"
        else:
            roamer.mode = "return" if steps_home else "wander"
        open_ways = {way: to for way in STEPS if (to := ahead(tile, way)) in roamer.range and to not in taken}
        if roamer.mode == "chase":
            ways = [way for way, to in open_ways.items() if distance(to, self._player.tile) < gap]
        else:
            ways = [way for way, to in open_ways.items() if roamer.range[to] < max(1, steps_home)]
        return self._rng.pick(ways) if ways else None
