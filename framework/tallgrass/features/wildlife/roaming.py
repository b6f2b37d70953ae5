"""Wild creatures wander, chase the player, give up and go home."""

import esper

from tallgrass.features.wildlife.population import Roamer, roaming_interval
from tallgrass.grid.paths import STEPS, ahead, distance
from tallgrass.model.places import Facing, Tile
from tallgrass.model.rng import Rng
from tallgrass.model.rules import Roaming
from tallgrass.packs.content import Content
from tallgrass.state.progress import Progress
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.components import Motion, Position
from tallgrass.world.population import bodies
from tallgrass.world.resources import Player

BREATHER_TICKS = 100
"""Roamers stand still this long after a battle, so that the player can walk away."""


def calm_roamers() -> None:
    for _, roamer in esper.get_component(Roamer):
        roamer.wait = max(roamer.wait, BREATHER_TICKS)


def _ways(rules: Roaming, roamer: Roamer, tile: Tile, player: Tile, taken: set[Tile]) -> list[Facing]:
    gap, steps_home = distance(tile, player), roamer.range[tile]
    if gap <= rules.chase or (roamer.mode == "chase" and gap <= rules.give_up):
        roamer.mode = "chase"
    else:
        roamer.mode = "return" if steps_home else "wander"
    open_ways = {way: to for way in STEPS if (to := ahead(tile, way)) in roamer.range and to not in taken}
    if roamer.mode == "chase":
        return [way for way, to in open_ways.items() if distance(to, player) < gap]
    return [way for way, to in open_ways.items() if roamer.range[to] < max(1, steps_home)]


def roam(content: Content, player: Player, progress: Progress, activities: ActivityQueue, rng: Rng) -> None:
    if activities.waiting:
        return
    roamers, due = esper.get_components(Position, Motion, Roamer), []
    for entity, (position, motion, roamer) in roamers:
        roamer.wait -= 1
        if roamer.wait <= 0:
            due.append((entity, position, motion, roamer))
    if not due or not (rules := content.rules.roaming):
        return
    # A step onto the player starts a battle, so it is taken only if they can fight one.
    contact = {player.position.tile} if progress.can_battle() else set()
    taken = (bodies() - contact) | {at.tile for _, (at, _, _) in roamers}
    # Queries come in no fixed order, and roamers draw random numbers, so sort.
    for _, position, motion, roamer in sorted(due):
        roamer.wait = roaming_interval(rules)
        if position.tile not in contact and (ways := _ways(rules, roamer, position.tile, player.position.tile, taken)):
            motion.wish = rng.pick(ways)
            taken.add(ahead(position.tile, motion.wish))
