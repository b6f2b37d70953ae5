"""Where a move goes: drawing it, sending it back, and aiming it."""

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.acting.aiming import AIMED_AT, REFLECTED, UNDRAWN
from tallgrass.battle.engine.changing import history
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import altered
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()
_OWN = {"who": Who.SELF}
_DRAW = "(draws|draws in|attracts|redirects)"
_HERE = "[to (itself|user|holder)]"


@phrases.rule(
    Moment.REDIRECT,
    "{who} draws {moves} to itself",
    f"{{who?}} {_DRAW} [single target] {{moves}} {_HERE}",
    defaults=_OWN,
)
def draws_moves(context: Context, moves: MoveFilter) -> None:
    context.answer |= bool(moves(context.move))


@phrases.rule(
    Moment.REDIRECT,
    "{who} draws the foes' {moves} to itself",
    f"{{who?}} {_DRAW} (foe|foes|opponents|enemy|opposing) {{moves}} {_HERE}",
    defaults=_OWN,
)
def draws_foes_moves(context: Context, moves: MoveFilter) -> None:
    context.answer |= context.move.user.seat.side != context.me.seat.side and bool(moves(context.move))


@phrases.rule(
    Moment.PREPARE, "the move cannot be redirected", "[{for_moves:moves}] can not be (redirected|drawn away|drawn)"
)
def undrawn(context: Context) -> None:
    context.move.set(UNDRAWN, True)


@phrases.rule(
    Moment.GUARD,
    "{who} reflects {moves}",
    "{who?} (reflects|bounces|reflects back|bounces back|sends back) {moves} [back] [(at|to) (their|its) user]",
    defaults=_OWN,
)
def reflects(context: Context, moves: MoveFilter) -> None:
    hit = context.move
    if REFLECTED not in hit.move.tags and hit.move.aim != "ally" and moves(hit):
        hit.blocked = True
        hit.set(REFLECTED, context.source)


phrases.add(
    Phrase(
        "targets_anyone",
        "action",
        "can be aimed at an ally",
        (
            "can [also] (target|be aimed at|be used on) (ally|allies|any other creature|foe or ally|ally or foe)",
            "target (any other creature|foe or ally|ally or foe)",
        ),
        moment=Moment.SHAPE,
        kinds=("move",),
    )
)


@phrases.rule(Moment.PREPARE, "*target a random foe", "(target|hit|attack) (random (foe|opponent)|foe at random)")
def aim_at_random(context: Context) -> None:
    turn, hit = context.turn, context.move
    if len(foes := turn.state.foes(hit.user.seat.side)) > 1:
        hit.set(AIMED_AT, turn.rng.pick(foes, "pick"))
    elif foes and hit.target is not foes[0]:
        hit.set(AIMED_AT, foes[0])


@phrases.rule(
    Moment.PREPARE,
    "*target the last foe to hit the user",
    "(target|hit|attack) (last foe (to|that) hit user|[its|user] last attacker)",
    reads_history=history.BLOWS,
)
def aim_at_attacker(context: Context) -> None:
    turn, hit = context.turn, context.move
    foes = {each.seat: each for each in turn.state.foes(hit.user.seat.side)}
    for blow in history.blows_of(hit.user)[1]:
        if blow.attacker in foes:
            hit.set(AIMED_AT, foes[blow.attacker])


@phrases.rule(Moment.PREPARE, "the move needs no target", "(needs|has) no target", kinds=("move",))
def aim_at_nobody(context: Context) -> None:
    if not context.move.move.attack:
        context.move.move = altered(context.move.move, aim="none")


@phrases.condition("the move <is|is not> aimed at {who}", "[this] move {is} aimed at {who}", needs_move=True)
def is_aimed_at(context: Context, who: Fighter) -> bool:
    hit = context.move
    if isinstance(context.subject, list):
        return who in context.subject
    return hit.move.aim != "none" and any(each.target is who for each in (hit.shared.hits if hit.shared else (hit,)))


@phrases.condition("{who} <is|is not> an ally", "{who} {is} [its|user|holder] (ally|partner)")
def is_ally(context: Context, who: Fighter) -> bool:
    return who.seat.side == context.me.seat.side and who.seat != context.me.seat
