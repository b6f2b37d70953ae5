"""What moves cost."""

from typing import Annotated

from tallgrass.model.fields import Name, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.sources import EffectOf, EffectText, Formula, Uses
from tallgrass.model.values import ValueId

CostId = Annotated[Id, Ref("costs")]
_OF_A_MOVE = Uses(("power", "accuracy", "priority", "pp"), reads=("story", "creature", "user", "move"))


class Overspending(Record):
    """What happens to a creature that makes a move which it cannot afford."""

    name: Name
    """What the battle calls it."""
    effect: Annotated[EffectText, EffectOf("status")]
    """Happens to "the holder" after the move. "The shortfall" is what it could not pay."""


class Cost(Record):
    """Something that moves spend."""

    value: ValueId | None = None
    """The number that is spent: the user's, its creature's or its side's. Without one, the move's own PP."""
    amount: Annotated[Formula, _OF_A_MOVE] | None = None
    """What a move costs unless its `costs` say, rounded down; by default nothing."""
    overspending: Overspending | None = None
    """With this, a move may be chosen with too little left."""
