"""Walking, jumping, sliding and pushing: all that the traversal rules cover."""

from tallgrass.features.movement.changed_ground import settle_entities
from tallgrass.features.movement.controls import read_controls
from tallgrass.features.movement.guiding import Guide
from tallgrass.features.movement.records import Carry, Pushable, Speed, set_speed
from tallgrass.features.movement.stepping import Stepper
from tallgrass.features.movement.wide_bodies import check_body
from tallgrass.model.entities import Body
from tallgrass.packs.content import Content
from tallgrass.plugins.plugin import Plugin
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.events import is_heard, raise_event
from tallgrass.world.resources import Arrivals


def move(stepper: Stepper) -> None:
    stepper.tick()


def settle_player(stepper: Stepper) -> None:
    stepper.settle_player()


def raise_steps(arrivals: Arrivals, activities: ActivityQueue) -> None:
    if arrivals.player:
        activities.start(raise_event, "step")


def hears_steps(content: Content) -> bool:
    return is_heard(content, "step")


def build(plugin: Plugin) -> None:
    plugin.component("body", Body, check=check_body, story="modelled")
    plugin.component("pushable", Pushable, story="modelled")
    plugin.component("carry", Carry, story="modelled")
    plugin.component("speed", Speed, changed=set_speed, story="harmless")
    plugin.event("step", "the player has come to a tile, and its sensors and its warp have acted")
    plugin.event("examine", "the player has pressed confirm with no entity there to use")
    plugin.resource(Stepper)
    plugin.resource(Guide)
    plugin.on("ground_changed", settle_player)
    plugin.on("synced", settle_entities)
    plugin.system(read_controls, "input")
    plugin.system(move, "move")
    plugin.system(raise_steps, "notice", needed=hears_steps)
