"""The numbers that effect text can read."""

from tallgrass.battle.engine.changing import changes, field_changes
from tallgrass.battle.engine.order import speed_of
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import Ratio
from tallgrass.model.ids import Id
from tallgrass.model.nodes import node
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()
_UNSAID = {"who": None}

# Plain "HP" means max HP after a share ("half its HP"), and current HP anywhere else.
phrases.add(
    Phrase(
        "hp",
        "value",
        "{who:whose?} hp",
        defaults=_UNSAID,
        tidy=lambda value: node("current_hp", value.offset, **value.args),
    )
)


def divided(top: int, bottom: int, rounding: str | None) -> int:
    """`top / bottom` as a whole number, rounded down unless told otherwise. Whatever is above 0 gives at least 1."""
    spare = 0 if rounding is None else bottom - 1 if rounding == "up" else bottom // 2 if rounding == "nearest" else 0
    return (top + spare) // bottom or int(top > 0)


@phrases.value("{amount:sum}, {rounding}", "{amount:sum} {rounding}", rule="rounded")
def rounded(context: Context, amount: Amount, rounding: str) -> Ratio:
    return divided(*amount(context), rounding), 1


@phrases.value("{who:whose} current HP", "{who:whose?} (current|remaining) hp", defaults=_UNSAID)
def current_hp(context: Context, who: Fighter) -> Ratio:
    return who.hp, 1


@phrases.value("{who:whose} max HP", "{who:whose?} (max|max .|total|full) hp", "{who:whose} max", defaults=_UNSAID)
def max_hp(context: Context, who: Fighter) -> Ratio:
    return who.max_hp, 1


@phrases.value("{who:whose} missing HP", "{who:whose?} (missing|lost) hp", defaults=_UNSAID)
def missing_hp(context: Context, who: Fighter) -> Ratio:
    return who.max_hp - who.hp, 1


@phrases.value("{who:whose} level", "level of {who}")
def level(context: Context, who: Fighter) -> Ratio:
    return who.creature.level, 1


@phrases.value("{who:whose} {stat}", "{who:whose} {stat} stat")
def stat_value(context: Context, who: Fighter, stat: Id) -> Ratio:
    top, bottom = context.turn.rules.stat_stages[who.stages.get(stat, 0)]
    return who.stats.get(stat, 1) * top // bottom, 1


@phrases.value("{who:whose} turn-order speed")
def effective_speed(context: Context, who: Fighter) -> Ratio:
    # Inside a rule that changes speed, this would ask itself for ever.
    speed = context.turn.rules.speed or ""
    return who.stats.get(speed, 1) if context.moment == Moment.SPEED else max(1, speed_of(context.turn, who)), 1


@phrases.value("{who:whose} {stat} stage")
def stage(context: Context, who: Fighter, stat: Id) -> Ratio:
    return who.stages.get(stat, 0), 1


@phrases.value("{who:whose} raised stages", "[number of] {who:whose} ((raised|positive) [stat] stages|[stat] boosts)")
def raised_stages(context: Context, who: Fighter) -> Ratio:
    return sum(each for each in who.stages.values() if each > 0), 1


@phrases.value("{who:whose} lowered stages", "[number of] {who:whose} (lowered|negative) [stat] stages")
def lowered_stages(context: Context, who: Fighter) -> Ratio:
    return -sum(each for each in who.stages.values() if each < 0), 1


@phrases.value(
    "the damage dealt",
    "(damage [inflicted|done|it deals|it dealt|it inflicts|dealt to target]|hp lost by target)",
    needs_move=True,
)
def damage_dealt(context: Context) -> Ratio:
    return context.move.dealt, 1


@phrases.value(
    "the damage {who} took this turn", "damage (taken|received) [this turn]", "damage {who} took", defaults=_UNSAID
)
def damage_taken(context: Context, who: Fighter) -> Ratio:
    return who.taken if who.hurt_turn == context.turn.state.turn else 0, 1


@phrases.value("that amount", "(same amount|that much|hp lost)")
def that_amount(context: Context) -> Ratio:
    return context.amount, 1


@phrases.value("the move's base power", "(move|this move) [written] power", needs_move=True)
def base_power(context: Context) -> Ratio:
    return context.move.move.power, 1


@phrases.value("the move's present power", "(move|this move) current power", needs_move=True)
def present_power(context: Context) -> Ratio:
    """What the move's own text has worked out, before any multiplier."""
    return context.move.power, 1


@phrases.value("the number of earlier uses in a row", "[number of] (consecutive uses|uses in row)")
def streak(context: Context) -> Ratio:
    return context.me.streak, 1


@phrases.value("the number of this hit", "hit number", needs_move=True)
def hit_number(context: Context) -> Ratio:
    return context.move.number, 1


@phrases.value(
    "the number of turns it has lasted", "[number of] turns (so far|active)", kinds=("status", "field", "lingering")
)
def turns_lasted(context: Context) -> Ratio:
    turn, me, source = context.turn, context.me, context.source
    found = changes.affliction_from(me, source) or field_changes.field_from(turn, me, source)
    return max(1, turn.state.turn - found.since + 1) if found else 0, 1


@phrases.value("the number of layers", "[its] layers", kinds=("field",))
def layers(context: Context) -> Ratio:
    field = field_changes.field_from(context.turn, context.me, context.source)
    return field.layers if field else 0, 1


@phrases.value("the number of slots", "number of slots (on|of) (its|user|holder) side")
def slots(context: Context) -> Ratio:
    return sum(party.slots for party in context.turn.state.setup.on_side(context.me.seat.side)), 1


@phrases.value("the turn number", "(number of this turn|current turn)")
def turn_number(context: Context) -> Ratio:
    return context.turn.state.turn, 1


@phrases.value(
    "{who:whose} fainted allies", "number of {who:whose?} fainted (allies|teammates|team members)", defaults=_UNSAID
)
def fainted_allies(context: Context, who: Fighter) -> Ratio:
    return sum(not each.hp for each in context.turn.state.teams[who.seat.side]), 1


@phrases.value(
    "the effectiveness of {type} against {who}", "{type} [type] effectiveness [(against|on) {who}]", defaults=_UNSAID
)
def effectiveness(context: Context, who: Fighter, type: Id) -> Ratio:
    return context.turn.rules.effectiveness(type, who.types)
