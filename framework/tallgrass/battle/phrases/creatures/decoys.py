"""Decoys: making one, getting past one, and asking about one."""

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.decoys import BYPASSES, DECOY, decoy_hp, set_decoy
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.creatures.health import of_max_hp, whole
from tallgrass.battle.phrases.table import HOLDER, Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import Ratio
from tallgrass.model.nodes import Node, Who
from tallgrass.model.phrases import Moment

phrases = Table()
_DECOY = "(decoy|substitute)"
_MAKE = "(make|create|put up|set up|put in)"


def _share_of_health(action: Node) -> Node:
    return action.but(amount=of_max_hp(action["amount"], action["who"]))


@phrases.action(
    "{who} pays {amount:health} for a decoy with that much HP",
    f"{{who?}} (pays|spends|uses|takes|loses|sacrifices) {{amount}} [hp] (for|to {_MAKE}) {_DECOY}",
    defaults={"who": Who.SELF},
    tidy=_share_of_health,
)
def buy_decoy(context: Context, who: Fighter, amount: Amount) -> None:
    turn, source, cost = context.turn, context.source, whole(context, amount)
    if who.position >= 0 and 0 < cost < who.hp and not decoy_hp(who):
        set_decoy(turn, who, cost)
        context.amount = changes.hurt(turn, who, cost, source.origin, source.id, indirect=False)


@phrases.action(
    "{who} gets a decoy with {amount:health}",
    f"{{who?}} (gets|gains|{_MAKE}) {_DECOY} (with|of|that has) {{amount}} [hp]",
    defaults={"who": Who.SELF},
    tidy=_share_of_health,
)
def make_decoy(context: Context, who: Fighter, amount: Amount) -> None:
    if who.position >= 0 and not decoy_hp(who) and (hp := whole(context, amount)):
        set_decoy(context.turn, who, hp)


@phrases.action("*break {who:whose} decoy", f"(break|destroy|remove|clear) {{who:whose}} {_DECOY}", passes_decoy=True)
def break_decoy(context: Context, who: Fighter) -> None:
    if decoy_hp(who):
        set_decoy(context.turn, who, 0)


@phrases.rule(
    Moment.PREPARE,
    "*bypass decoys",
    f"[{{for_moves:moves}}] (bypass|ignore|pierce|hit through|go through|pass through) [target|foe] {_DECOY}",
)
def bypass_decoy(context: Context) -> None:
    context.move.set(BYPASSES, True)


@phrases.condition("{who} <has a|has no> decoy", f"{{who}} {{has}} {_DECOY}", f"{{who}} {{is}} behind {_DECOY}")
def has_decoy(context: Context, who: Fighter) -> bool:
    return decoy_hp(who) > 0


@phrases.condition("the move <hits|does not hit> a decoy", f"(move|this move) {{does}} hit {_DECOY}", needs_move=True)
def hits_decoy(context: Context) -> bool:
    return bool(context.move.get(DECOY))


@phrases.value("the HP of {who:whose} decoy", f"{{who:whose}} {_DECOY} hp")
def decoy_health(context: Context, who: Fighter) -> Ratio:
    return decoy_hp(who), 1


@phrases.trigger(
    Moment.BLOCKED,
    "when its decoy is hit by {moves:a_move}",
    f"(when|whenever|if|after) (its|{HOLDER}) {_DECOY} is (hit|struck) [(by|with) {{moves}}]",
    defaults={"moves": ()},
)
def decoy_hit(context: Context, moves: MoveFilter) -> bool:
    return context.subject == DECOY and bool(moves(context.move))
