"""Numbers that are rolled, and a chance to hit that nothing else changes."""

from tallgrass.battle.engine.acting.damage import EXACT_ACCURACY
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.creatures.health import whole
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.bound import Ratio
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.phrases import Moment

phrases = Table()


@phrases.value("a roll of {sides:atom}")
def die_roll(context: Context, sides: Amount) -> Ratio:
    """From 1 to `sides`, anew each time that it is read."""
    return context.turn.rng.between(1, min(max(whole(context, sides), 1), MOST_COUNT), "chance"), 1


@phrases.rule(Moment.PREPARE, "the percentage that hits is exactly {amount}", kinds=("move",))
def exact_accuracy(context: Context, amount: Amount) -> None:
    context.move.set(EXACT_ACCURACY, whole(context, amount))
