"""Scripts that run in the middle of a battle."""

from typing import Annotated, Literal

from pydantic import Field

from tallgrass.model.fields import Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.sources import BattleTrigger

ScriptId = Annotated[Id, Ref("scripts")]
MOST_TIMES = 1000


class Cue(Record):
    """Runs a script when something happens in a battle."""

    when: BattleTrigger
    """A trigger, perhaps with a condition, as in `on entry, if the holder is the last of its party`."""
    watch: Literal["own", "foes", "all"] = "own"
    """Whose creatures it watches. A cue of a whole format owns all of them."""
    times: Annotated[int, Field(ge=0, le=MOST_TIMES)] = 1
    """How often it may fire in one battle. With 0 there is no limit."""
    script: ScriptId
    """What runs. Its creature is the one that set the cue off."""
