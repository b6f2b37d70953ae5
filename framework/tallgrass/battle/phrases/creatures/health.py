"""Gaining and losing health, and PP."""

from fractions import Fraction
from typing import Any

from tallgrass.battle.engine.acting import damage, strikes
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Amount, Context, Hit
from tallgrass.battle.phrases.reading.values import divided
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.lang.effects.parsing.trees import number
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.phrases import Moment
from tallgrass.model.problems import TextError

phrases = Table()
_PAYING = (Moment.USE, Moment.STRIKE, Moment.AFTERMATH, Moment.COST)
_DEALT = "[of] damage [dealt|inflicted|done|it deals|it dealt|it inflicts] [to target]"


def whole(context: Context, amount: Amount) -> int:
    """Evaluates an amount, rounded down. A positive amount is at least 1, and any other is 0."""
    top, bottom = amount(context)
    return (top // bottom or 1) if top > 0 else 0


def _pays(context: Context, who: Fighter) -> bool:
    """Whether a loss is the cost of using a move or an item."""
    return who is context.me and context.moment in _PAYING and context.source.origin in ("move", "item")


def of_max_hp(amount: Node, who: Who) -> Node:
    """Reads a bare share, or a share of plain "HP", as a share of max HP."""
    if amount.op == "rounded":
        return amount.but(amount=of_max_hp(amount["amount"], who))
    most = node("max_hp", amount.offset, who=who)
    if amount.op == "share" or (amount.op == "number" and 0 < amount["value"] < 1):
        return node("arithmetic", amount.offset, sign="*", left=number(amount["value"]), right=most)

    def maximum(part: Any) -> Any:
        is_share = isinstance(part, Node) and part.op == "arithmetic" and part["left"].op == "number"
        if is_share and part["sign"] == "*" and part["right"].op == "hp":
            return part.but(right=most.but(who=part["right"]["who"]))
        return part

    return amount.map(maximum)


def _tidy_amount(action: Node, of_damage: str) -> Node:
    if "halved" in action.args:
        half = node(
            "arithmetic",
            action.offset,
            sign="*",
            left=number(Fraction(1, 2)),
            right=node("current_hp", who=action["who"]),
        )
        return node(action.op, action.offset, who=action["who"], amount=half)
    amount = action.args.get("amount") or node("share", action.offset, value=Fraction(1))
    if "dealing" in action.args:
        if amount.op == "damage_dealt":
            raise TextError("this does not say how much damage", amount.offset)
        action = node(action.op, action.offset, who=action["who"], amount=amount)
    owners = [part["who"] for part in amount.walk() if part.op in ("hp", "max_hp", "current_hp", "missing_hp")]
    who = action["who"] or (owners[0] if owners else Who.SELF)
    exact, rounding = (amount["amount"], {"rounding": amount["rounding"]}) if amount.op == "rounded" else (amount, {})
    scaled = exact.op == "arithmetic" and exact["sign"] == "*" and exact["left"].op == "number"
    share, base = (exact["left"]["value"], exact["right"]) if scaled else (Fraction(1), exact)
    if who is Who.SELF and base.op == "damage_dealt":
        return node(of_damage, action.offset, who=who, share=share, **rounding)
    return action.but(who=who, amount=of_max_hp(amount, who))


@phrases.action(
    "{who} recovers {share} of the damage dealt",
    f"(drain|absorb|leech) {{share}} {_DEALT} [as hp|to heal user]",
    f"(drain|absorb|leech) {{share}} {_DEALT} [,] {{rounding}}",
    "[has] {share} drain",
    defaults={"who": Who.SELF},
    needs_move=True,
    step="each_strike",
)
def drain(context: Context, who: Fighter, share: Fraction, rounding: str | None) -> None:
    if dealt := context.move.dealt:
        amount = divided(dealt * share.numerator, share.denominator, rounding)
        changes.drain(context.turn, who, amount, context.move.target)


@phrases.action(
    "{who} takes {share} of the damage dealt as recoil",
    f"{{who?}} (has|takes|receives|suffers|loses) {{share}} [{_DEALT}] [as|in] recoil [damage]",
    f"{{who?}} (takes|receives|suffers) {{share}} {_DEALT} (as|in) recoil [damage] [,] {{rounding}}",
    "{share} recoil [damage]",
    f"[{{who?}} (has|takes)] recoil [damage] [of|equal to|is|:] {{share}} [{_DEALT}]",
    defaults={"who": Who.SELF},
    needs_move=True,
    step="aftermath",
)
def recoil(context: Context, who: Fighter, share: Fraction, rounding: str | None) -> None:
    if dealt := context.move.dealt:
        amount = divided(dealt * share.numerator, share.denominator, rounding)
        changes.hurt(context.turn, who, amount, "recoil", context.source.id)


@phrases.action(
    "*heal {who} by {amount:health}",
    "(heal|restore) {who} [hp] (by|for) {amount} [hp]",
    "(heal|restore|recover|regain) [hp] [by|for|equal to] {amount} [hp] [(to|for) {who}]",
    "{who} (heals|recovers|regains|restores|gains|is healed) [hp] [by|for|equal to] {amount} [hp]",
    "(fully|completely) (heal|restore) {who?} [hp]",
    "(heal|restore) {who?} [hp] (fully|completely|to full [hp])",
    "(heal|restore|recover) all [of] {who:whose?} hp",
    defaults={"who": None},
    tidy=lambda action: _tidy_amount(action, "drain"),
)
def heal(context: Context, who: Fighter, amount: Amount) -> None:
    changes.heal(context.turn, who, whole(context, amount))


@phrases.action(
    "{who} absorbs HP equal to {amount}",
    "{who} absorbs {amount} [hp]",
    tidy=lambda action: _tidy_amount(action, "drain"),
)
def sap(context: Context, who: Fighter, amount: Amount) -> None:
    """A heal that counts as draining the other of the two creatures."""
    victim = context.other if who is context.me else context.me
    changes.drain(context.turn, who, whole(context, amount), victim or who)


@phrases.action(
    "{who} loses {amount:health}",
    "{who?} (loses|pays|sacrifices|spends) [hp equal to] {amount} [hp]",
    "{who?} (takes|suffers|receives) {amount} [[as|in] (damage|crash damage)]",
    "{who?} (takes|suffers|receives) [crash] damage (equal to|of) {amount}",
    "(damage|hurt) {who} (by|for) {amount} [hp]",
    "deal {amount} [[in|as] damage] to {who} {dealing=yes}",
    "deal {amount} (in|as) damage {who=bearer}",
    "halve {who:whose} [current] hp {halved=yes}",
    "cost {who?} {amount} [hp]",
    defaults={"who": None},
    tidy=lambda action: _tidy_amount(action, "recoil"),
)
def hurt(context: Context, who: Fighter, amount: Amount) -> None:
    lost, source = whole(context, amount), context.source
    context.amount = lost and changes.hurt(context.turn, who, lost, source.origin, source.id, not _pays(context, who))


@phrases.action(
    "{who} takes {amount:health} as recoil",
    "{who?} (takes|suffers|receives) {amount} [as|in] recoil [damage]",
    "{who?} (takes|suffers|receives) recoil damage (equal to|of) {amount}",
    defaults={"who": None},
    step="aftermath",
    tidy=lambda action: _tidy_amount(action, "recoil"),
)
def fixed_recoil(context: Context, who: Fighter, amount: Amount) -> None:
    lost = whole(context, amount)
    context.amount = lost and changes.hurt(context.turn, who, lost, "recoil", context.source.id)


@phrases.action("{who} faints", "(cause|make) {who} [to] faint", "knock out {who}")
def faint(context: Context, who: Fighter) -> None:
    lost = changes.lose_health(context.turn, who, who.hp)
    context.turn.events.append(events.Hurt(who.seat, lost, 0, context.source.origin, context.source.id))


@phrases.action(
    "*revive a fainted creature with {amount:health}",
    "revive [fainted] [creature|ally|team member|party member|holder|user|target|it] "
    "(with|to|at|[,] restoring|and restores) {amount} [hp]",
    "(fully revive [fainted] [creature|ally]|revive [fainted] [creature|ally] (with|to|at) full hp)",
    tidy=lambda action: action.but(amount=_tidy_amount(action.but(who=Who.SELF), "")["amount"]),
)
def revive(context: Context, amount: Amount) -> None:
    turn, me = context.turn, context.me
    from_bag = context.source.origin == "item" and context.moment == Moment.USE
    candidates = [me] if from_bag or not me.hp else turn.state.teams[me.seat.side]
    if fainted := next((each for each in candidates if not each.hp and each.party == me.party), None):
        context.me = fainted if fainted is me else turn.edit(fainted)
        if regained := whole(context, amount):
            changes.note(turn, context.me, "revived")
            changes.heal(turn, context.me, regained)
        context.me = me


@phrases.action(
    "*strike {who} with {power:count} power",
    "(hit|hurt|strike|attack) {who} (with|at) ({power:count} power|power {power:count})",
)
def strike(context: Context, who: Fighter, power: int) -> None:
    turn, source = context.turn, context.source
    if not (move := turn.rules.strike_of(source, power)):
        return
    if who is context.me:
        # A creature that strikes itself, as in confusion, bypasses its own defences.
        amount = damage.chain_damage(turn, Hit(who, who, move), ())
        changes.hurt(turn, who, amount, source.origin, source.id, indirect=False)
    elif isinstance(context.subject, Fighter):
        # A delayed strike: the subject is a copy of its caster. Apply the fields that are active now.
        caster = context.subject.copy()
        changes.restack(turn, caster)
        turn.events.append(events.Activated(caster.seat, source.origin, source.id))
        strikes.strike_alone(turn, caster, who, move)
    else:
        strikes.strike_alone(turn, context.me, who, move)


@phrases.rule(
    Moment.ENDURE,
    "{who} survives a knockout with 1 HP",
    "{who?} (survives|endures|hangs on) [[any] (knockout|hit|attack|move)] with [at least] 1 hp",
    defaults={"who": Who.SELF},
)
def endure(context: Context) -> None:
    context.answer = 1


@phrases.action(
    "*restore {count} PP to each of {who:whose} moves",
    "restore {count} pp [to (each move|all moves)]",
    defaults={"who": Who.SELF},
)
def restore_pp(context: Context, who: Fighter, count: int) -> None:
    restored = tuple(min(move.pp, left + count) for move, left in zip(who.moves, who.pp, strict=True))
    if restored != who.pp:
        who.pp = restored
        changes.note(context.turn, who, "pp_restored")


@phrases.action(
    "*restore all of {who:whose} PP",
    "(restore all [of] {who:whose?}|fully restore [all] {who:whose?}) pp [(of|to) (each move|all moves)]",
    defaults={"who": Who.SELF},
)
def restore_all_pp(context: Context, who: Fighter) -> None:
    restore_pp(context, who, max((move.pp for move in who.moves), default=0))


@phrases.action(
    "{who:whose} last move loses {count} PP",
    "(lower|reduce) pp of {who:whose} last move by {count}",
)
def drain_pp(context: Context, who: Fighter, count: int) -> None:
    slots = zip(who.moves, who.pp, strict=True)
    drained = tuple(max(0, left - count) if move.id == who.last_move and left > 0 else left for move, left in slots)
    if drained != who.pp:
        who.pp = drained
        changes.note(context.turn, who, "pp_lost")


@phrases.rule(
    Moment.RESIST,
    "{who} takes no damage from {group}",
    "{who?} (takes no damage from|is not hurt by) {group}",
    "{who?} is immune to {group} damage",
    defaults={"who": Who.SELF},
)
def unhurt_by_field(context: Context, group: str) -> None:
    context.answer |= context.subject == ("damage", group)


@phrases.rule(
    Moment.RESIST, "{who} takes no recoil", "{who?} (takes no|is immune to) recoil [damage]", defaults={"who": Who.SELF}
)
def unhurt_by_recoil(context: Context) -> None:
    context.answer |= context.subject == ("damage", "recoil")


@phrases.rule(
    Moment.RESIST,
    "{who} takes no indirect damage",
    "{who?} (takes no indirect damage|only takes damage from attacks|takes damage only from attacks)",
    defaults={"who": Who.SELF},
)
def unhurt_indirectly(context: Context) -> None:
    context.answer |= context.subject[0] == "damage"
