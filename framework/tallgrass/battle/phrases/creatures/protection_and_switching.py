"""Staying on the field and leaving it: protection, switching, trapping, fleeing and capture."""

from fractions import Fraction

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine import switching
from tallgrass.battle.engine.acting.strikes import GUARDS
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.choices import is_trapped
from tallgrass.battle.engine.formulas import battle_reader
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.lang.effects.parsing.trees import number
from tallgrass.lang.effects.tokens.numbers import LARGEST
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment

phrases = Table()
MAX_PIVOTS = 8
"""A cap on self-switches per turn. Creatures that switch out on entry would otherwise loop for ever."""
SHAKES = 3
_OWN = {"who": Who.SELF}
_FLEE = "(flee|run away) [[from] battle]"
_LEAVE = "(switch [out]|escape|flee|leave) [or (switch [out]|escape|flee)]"


@phrases.action(
    "*protect {who} this turn",
    "(protect|shield|guard) {who} [from [all] (moves|attacks|damage)] [[for] this turn|for turn|for 1 turn]",
    "{who} is protected [from [all] (moves|attacks)] [this turn]",
)
def protect(context: Context, who: Fighter) -> None:
    if may_protect(context):
        who.protected_turn = context.turn.state.turn
        if GUARDS in who.marks:
            who.marks = {**who.marks, GUARDS: (0, ())}
        changes.note(context.turn, who, "protecting")


def may_protect(context: Context, certain: bool = False) -> bool:
    """Rolls, once a turn, for protection that is used several turns in a row."""
    turn, me = context.turn, context.me
    now, formula = turn.state.turn, None if certain else turn.rules.rules.protection
    if me.protection_turn != now:
        streak = me.protection_streak if me.protection_turn == now - 1 else 0
        chance = (
            formula.exact(None, battle_reader(turn, me), streak=min(streak, 30)) if formula and streak else Fraction(1)
        )
        if not turn.rng.odds(chance.numerator, chance.denominator, "protection"):
            return False
        me.protection_turn, me.protection_streak = now, streak + 1
    return True


@phrases.rule(
    Moment.GUARD,
    "{who} is immune to {moves}",
    "{who?} [is] (immune to|unaffected by|not affected by) ({moves}|{moves:sorts})",
    "{who?} (has|grants|gains) immunity to {moves}",
    "{moves} (do not affect|have no effect on|can not hit) {who}",
    defaults=_OWN,
)
def immune_to_moves(context: Context, moves: MoveFilter) -> None:
    if moves(context.move):
        context.move.blocked = True


@phrases.action(
    "{who} switches out",
    "{who?} (switches out|retreats|is switched out) [after attacking|after hitting|afterwards]",
    "switch {who} out",
    "switch out {who}",
    defaults=_OWN,
    step="aftermath",
)
def switch_out(context: Context, who: Fighter) -> None:
    state = context.turn.state
    if who.position >= 0 and who.position not in state.leaving and state.pivots < MAX_PIVOTS and state.bench(who.party):
        state.leaving += (who.position,)
        state.pivots += 1


@phrases.action(
    "*force {who} to switch out",
    "(force|drive|drag) {who} (out|to switch)",
    "force out {who}",
    "{who} is (forced|dragged) (out|to switch [out])",
    step="aftermath",
)
def force_out(context: Context, who: Fighter) -> None:
    turn = context.turn
    bench = turn.state.bench(who.party)
    if who.position >= 0 and bench and not turn.ask(Moment.RESIST, who, ("forced", None)):
        switching.switch(turn, who, turn.rng.pick(bench, "pick"), forced=True)


@phrases.rule(
    Moment.RESIST, "{who} cannot be forced out", "{who?} can not be forced (out|to switch [out])", defaults=_OWN
)
def stands_firm(context: Context) -> None:
    context.answer |= context.subject[0] == "forced"


@phrases.rule(
    Moment.TRAP,
    "{who} cannot escape",
    f"{{who}} (can not|can no longer|is unable to) {_LEAVE}",
    f"(prevent|stop|keep) {{who}} from {_LEAVE}",
    "trap {who}",
    "{who} is trapped",
)
def trapped(context: Context) -> None:
    context.answer = not context.turn.ask(Moment.RESIST, context.me, ("trapped", None))


@phrases.rule(
    Moment.RESIST, "{who} cannot be trapped", "{who?} (can not be trapped|is immune to trapping)", defaults=_OWN
)
def slips_away(context: Context) -> None:
    context.answer |= context.subject[0] == "trapped"


@phrases.rule(Moment.RESIST, "{who} never fails to flee", "never fails to flee", defaults=_OWN)
def flees_surely(context: Context) -> None:
    context.answer |= context.subject[0] == "failed_escape"


@phrases.condition("{who} <is|is not> trapped", "{who} {is} trapped")
def cannot_leave(context: Context, who: Fighter) -> bool:
    # A trait can bring this test into a trapping rule, which would then ask itself for ever.
    return context.moment != Moment.TRAP and is_trapped(context.turn.rules, context.turn.state, who)


@phrases.action(
    "{who} flees",
    f"{{who?}} {_FLEE}",
    f"(make|force|cause) {{who}} [to] {_FLEE}",
    "end [wild] battle",
    defaults=_OWN,
    step="aftermath",
)
def flee(context: Context, who: Fighter) -> None:
    turn, state = context.turn, context.turn.state
    # An item can be used on a benched creature, but it is the one on the field that has to get away.
    runner = who if who.position >= 0 else next(iter(state.foes(1 - who.seat.side)), None)
    is_open = state.setup.wild and not (state.outcome or turn.fleeing) and all(map(switching.stands, state.teams))
    if is_open and runner and runner.hp and not is_trapped(turn.rules, state, runner):
        turn.fleeing = runner
        changes.note(turn, runner, "fled")


@phrases.action(
    "*try to catch {who} with a bonus of {bonus:amount}",
    "[try to|attempt to] (catch|capture) {who} [(with|at) {bonus:times} [catch|capture] (bonus|rate|odds)]",
    "[try to|attempt to] (catch|capture) {who} (with|at) [catch|capture] (bonus|rate) [of] {bonus:amount}",
    "(catch|capture) (rate|bonus) [is|of|:] ({bonus:times}|{bonus:amount})",
    "always (catch|capture) {who} {bonus=sure}",
    defaults={"who": Who.OTHER, "bonus": number(1)},
    tidy=lambda action: action.but(bonus=number(LARGEST)) if action["bonus"] == "sure" else action,
    kinds=("item",),
)
def catch(context: Context, who: Fighter, bonus: Amount) -> None:
    turn, content = context.turn, context.turn.rules.content
    rules, state = content.rules.capture, turn.state
    if not (rules and state.party(who).wild and state.party(context.me).may_catch) or state.allies(who):
        return
    read = battle_reader(turn, context.me, who, creature=who, item=context.source.id)
    variables: dict[str, int | Fraction] = {
        "hp": who.hp,
        "max_hp": who.max_hp,
        "level": who.creature.level,
        "catch_rate": content.creatures[who.creature.species].catch_rate,
        "bonus": Fraction(*bonus(context)),
        "status_bonus": content.statuses[who.status.source.id].catch_bonus if who.status else 1,
    }
    chance = rules.chance.exact(None, read, **variables)
    for modifier in rules.modifiers.values():
        chance *= max(Fraction(0), modifier.exact(None, read, **variables))
    if chance and variables["bonus"] >= LARGEST:
        chance = Fraction(1)
    roll = turn.rng.roll_against(chance, "capture")
    if roll < chance:
        turn.events.append(events.Thrown(who.seat, context.source.id, SHAKES, "caught"))
        switching.end_battle(turn, events.Outcome("caught", context.me.seat.side, who.seat))
    elif roll - chance <= rules.near_miss:
        turn.events.append(events.Thrown(who.seat, context.source.id, SHAKES, "near_miss"))
    else:
        turn.events.append(
            events.Thrown(who.seat, context.source.id, max(0, int(SHAKES * chance / (roll or 1))), "escaped")
        )
