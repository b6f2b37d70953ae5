"""What systems tell each other within one tick. esper's own events come in no fixed order, so these are queues."""

from collections import Counter, deque
from dataclasses import dataclass, field

from tallgrass.model.places import Facing
from tallgrass.model.setup import SoundRole
from tallgrass.model.sound import PlaySound
from tallgrass.world.prompts import Activity


@dataclass(slots=True)
class PlayerInput:
    """The player's input, as the world's systems read it."""

    held: Facing | None = None
    tapped: Facing | None = None
    """Kept until the step under way ends, so that no press is lost."""
    running: bool = False
    talking: bool = False


@dataclass(slots=True)
class ActivityQueue:
    """The activities that take control from the player. They run one at a time, first in, first out."""

    waiting: deque[Activity] = field(default_factory=deque)
    prompt: object = None
    answer: object = None
    prompts: int = 0
    """The number of prompts so far."""
    started: Counter[int] = field(default_factory=Counter)
    """How often each script, by `id()`, has started since the player was last prompted or had control."""

    def __bool__(self) -> bool:
        return bool(self.waiting)


Sounds = deque[SoundRole | PlaySound]
