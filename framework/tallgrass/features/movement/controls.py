"""Turns `PlayerInput` into the player's next step or conversation."""

from tallgrass.features.movement.guiding import Guide
from tallgrass.packs.content import Content
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.events import is_heard, raise_event
from tallgrass.world.interaction import faced_entity, talk
from tallgrass.world.resources import CurrentMap, Player, PlayerInput

WALK_TICKS = 10
RUN_TICKS = 6


def read_controls(
    pad: PlayerInput, player: Player, here: CurrentMap, activities: ActivityQueue, content: Content, guide: Guide
) -> None:
    guide.watch()
    if activities.waiting:
        pad.tapped, pad.talking = None, False
        return
    if player.moving:
        return
    way, talking = pad.tapped or (None if pad.pause else pad.held), pad.talking
    pad.tapped, pad.talking, pad.pause = None, False, max(0, pad.pause - 1)
    if way or talking:
        pad.goal = None
    elif pad.goal:
        way, talking = guide.step()
    if talking and (entity := faced_entity(here, player)) is not None:
        activities.add(talk, entity)
    elif talking and is_heard(content, "examine"):
        activities.add(raise_event, "examine")
    elif way:
        player.motion.wish, player.motion.pace = way, RUN_TICKS if pad.running or guide.runs else WALK_TICKS
