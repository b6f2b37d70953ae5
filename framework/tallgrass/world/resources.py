"""What systems tell each other within one tick. esper's own events come in no fixed order, so these are queues."""

from collections import Counter, deque
from dataclasses import dataclass, field

from tallgrass.model.places import Facing
from tallgrass.model.setup import SoundRole
from tallgrass.model.sound import PlaySound
from tallgrass.world.prompts import Activity


@dataclass(slots=True)
class PlayerInput:
    """What the player is asking for."""

    held: Facing | None = None
    tapped: Facing | None = None
    """Kept until the step under way ends, so that no press is lost."""
    running: bool = False
    talking: bool = False


@dataclass(slots=True)
class ActivityQueue:
    """The activities that hold the player up, which run one at a time in the order of their arrival."""

    waiting: deque[Activity] = field(default_factory=deque)
    prompt: object = None
    answer: object = None
    prompts: int = 0
    """How many there have been."""
    started: Counter[int] = field(default_factory=Counter)
    """How often each script has started since the player last had a say."""

    def __bool__(self) -> bool:
        return bool(self.waiting)


Sounds = deque[SoundRole | PlaySound]
