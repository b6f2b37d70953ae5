"""The components that change how things move."""

from fractions import Fraction
from typing import Annotated

import esper
from pydantic import Field

from tallgrass.model.entities import Component
from tallgrass.model.fields import Ratio
from tallgrass.model.media.art import Carrying
from tallgrass.model.places import Line
from tallgrass.model.sources import StoryCondition
from tallgrass.world.components import Motion
from tallgrass.world.stage import Stage


class Pushable(Component):
    """The player pushes it by walking into its body. It goes where the player could on foot, but onto no warp."""

    when: StoryCondition | None = None
    """It moves only while this holds."""
    refusal: Line = ""
    """What the player reads on pushing it otherwise."""
    slides: bool = False
    """Whether it goes on until something stops it."""


class Carry(Component):
    """Carries on the player, and what is pushed, when they come to its tile."""

    __shorthand__ = "way"

    way: Carrying = "onward"
    """`onward` keeps the direction, as ice does."""


class Speed(Component):
    """How fast it steps."""

    __shorthand__ = "times"

    times: Annotated[Ratio, Field(ge=0.1, le=10)] = Fraction(1)
    """A multiple of its usual speed."""


def set_speed(_: Stage, entity: int, speed: Speed | None) -> None:
    esper.component_for_entity(entity, Motion).speed = float(speed.times) if speed else 1
