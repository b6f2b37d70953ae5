"""What a plugin's phrase of effect text acts on."""

from tallgrass.battle.engine import changes
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.health import whole
from tallgrass.battle.state import battle as state
from tallgrass.battle.views import Fighter


class Effect:
    """One use of a phrase. It is valid only during that call."""

    def __init__(self, context: Context, who: state.Fighter, amount: Amount | None) -> None:
        self._context, content = context, context.turn.rules.content
        self.user = Fighter(content, context.me)
        """The creature that uses the move, or has the ability, item or status."""
        self.who = Fighter(content, who)
        """The creature that the text names at `{who}`; with no such slot, the user."""
        self.amount = whole(context, amount) if amount else 0
        """What the text says at `{amount}`, rounded down."""

    def hurt(self, fighter: Fighter, amount: int) -> int:
        """Damages a fighter. Returns the health that it lost."""
        turn, source = self._context.turn, self._context.source
        return changes.hurt(turn, fighter._fighter, amount, source.origin, source.id) if amount > 0 else 0

    def heal(self, fighter: Fighter, amount: int) -> int:
        """Heals a fighter, unless it has fainted. Returns the health that it gained."""
        return changes.heal(self._context.turn, fighter._fighter, amount) if amount > 0 and fighter.hp else 0

    def roll(self, sides: int) -> int:
        """A random number from 0 to `sides - 1`, from the battle's generator, so that replays are reproducible."""
        return self._context.turn.rng.below(sides, "plugin")
