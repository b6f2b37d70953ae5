"""What can be doubled, halved or multiplied. The game's damage chain says where each product applies."""

from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.table import HOLDER, Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Who, node
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()
_AIMING = (Moment.AIM, Moment.DODGE)


def _multiply(context: Context, quantity: str, factor: Amount) -> None:
    top, bottom = factor(context)
    context.factors.append((quantity, context.source.origin, top if top > 0 else 0, bottom))


@phrases.quantity(
    Moment.OFFENSE,
    "power",
    "[its|their|move|this move|this attack] [base] power",
    "[base] power of {for_moves:moves}",
    "{for_moves:moves} [base] power",
)
def scale_power(context: Context, factor: Amount) -> None:
    _multiply(context, "power", factor)


@phrases.quantity(
    Moment.DEFENSE,
    "the power of incoming moves",
    f"power of {{for_moves:moves}} (against|that hit|used on|aimed at) {HOLDER}",
    "power of incoming {for_moves:moves}",
)
def scale_power_taken(context: Context, factor: Amount) -> None:
    _multiply(context, "power", factor)


@phrases.quantity(
    Moment.DEFENSE,
    "damage taken",
    f"(damage (taken|received)|incoming damage|damage [that] {HOLDER} (takes|receives)) [from {{for_moves:moves}}]",
    "damage from {for_moves:moves}",
    "{for_moves:sorts} damage (taken|received)",
)
def scale_damage_taken(context: Context, factor: Amount) -> None:
    _multiply(context, "damage", factor)


phrases.add(
    Phrase(
        "takes_scaled_damage",
        "action",
        f"[{HOLDER}] (takes|receives) {{factor:times}} damage [from {{for_moves:moves}}]",
        moment=Moment.DEFENSE,
        tidy=lambda action: node("scale_damage_taken", action.offset, factor=action["factor"]),
    )
)


@phrases.quantity(
    Moment.OFFENSE,
    "damage dealt",
    f"[its|move|this move] damage [dealt|inflicted|done|[that] {HOLDER} deals]",
    "damage (of|dealt by) {for_moves:moves}",
)
def scale_damage(context: Context, factor: Amount) -> None:
    _multiply(context, "damage", factor)


@phrases.quantity(Moment.OFFENSE, "the same-type bonus", "[its|holder|user] (same type [attack] bonus|stab)")
def scale_same_type(context: Context, factor: Amount) -> None:
    _multiply(context, "same_type", factor)


@phrases.quantity(
    Moment.OFFENSE,
    "{who:whose} {stats}",
    "{who:whose?} {stats} [stat]",
    "{stats} of {for_moves:moves}",
    defaults={"who": Who.SELF},
)
def scale_stat(context: Context, who: Fighter, stats: tuple[Id, ...], factor: Amount) -> None:
    hit, rules = context.hit, context.turn.rules
    if hit is None:
        _multiply(context, "speed", factor)
    elif context.moment not in _AIMING:
        if (hit.move.attack if who is hit.user else hit.defense) in stats:
            _multiply(context, "attack" if who is hit.user else "defense", factor)
    elif who is hit.user and rules.accuracy in stats:
        _multiply(context, "accuracy", factor)
    elif who is hit.target and rules.evasion in stats:
        top, bottom = factor(context)
        hit.never_misses |= top <= 0
        context.factors.append(("accuracy", context.source.origin, bottom, max(top, 1)))
