"""What can be said of abilities themselves: who has one, what one did, and whether one can change hands."""

from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.reading.conditions import has_ability
from tallgrass.battle.phrases.table import MOVE, Table
from tallgrass.battle.state.bound import Ratio
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()

phrases.add(Phrase("never_lost", "action", "this ability cannot be lost", moment=Moment.SHAPE, kinds=("ability",)))
phrases.add(Phrase("never_copied", "action", "this ability cannot be copied", moment=Moment.SHAPE, kinds=("ability",)))


@phrases.value("the number of creatures with {ability}")
def ability_holders(context: Context, ability: Id) -> Ratio:
    """Those that are out and have not fainted."""
    return sum(bool(each and each.hp and has_ability(context, each, ability)) for each in context.turn.state.active), 1


@phrases.trigger(Moment.STAGE, "when its stats are lowered by {ability}", "when {ability} lowers its stats")
def stat_lowered_by_ability(context: Context, ability: Id) -> bool:
    change, _, _, source = context.subject
    return bool(change < 0 and source and source.origin == "ability" and source.id == ability)


@phrases.condition("the move <ignores|does not ignore> abilities", f"{MOVE} {{does}} ignore abilities", needs_move=True)
def ignores_abilities(context: Context) -> bool:
    return "ability" in (context.move.get("passes") or ())
