"""What has happened: this turn, last turn, and in the battle so far."""

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.changing.history import (
    BLOWS,
    CAME_LATE,
    FAILED,
    HURT,
    LOWERED,
    RAISED,
    as_hit,
    blows_of,
    blows_this_turn,
)
from tallgrass.battle.engine.turn import Context, Hit
from tallgrass.battle.phrases.moving.chosen_moves import attacks_only
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import Ratio

phrases = Table()
_HIT = "(hit|damaged|hurt)"
_THIS_TURN = "[earlier] this turn"
_LAST_MOVE = "(last|previous) [used] move"


def _taken(context: Context, who: Fighter, moves: MoveFilter) -> list[int]:
    turn = context.turn
    return [blow.amount for blow in blows_this_turn(turn, who) if moves(as_hit(turn, who, blow))]


@phrases.condition(
    "{who} <was|was not> hit by {moves:a_move} this turn",
    f"{{who}} ({{is}}|{{does}} [already] been) {_HIT} (by|with) {{moves}} {_THIS_TURN}",
    reads_history=BLOWS,
)
def was_hit_by(context: Context, who: Fighter, moves: MoveFilter) -> bool:
    return bool(_taken(context, who, moves))


@phrases.condition(
    "{who} <was|was not> hit by {by:who} this turn",
    f"{{who}} ({{is}}|{{does}} [already] been) {_HIT} by {{by:who}} {_THIS_TURN}",
    reads_history=BLOWS,
)
def was_hit_by_creature(context: Context, who: Fighter, by: str) -> bool:
    turn, me = context.turn, context.me
    sides = {"foes": 1 - me.seat.side, **dict.fromkeys(("ally", "allies", "side", "team"), me.seat.side)}
    one = {"self": me, "other": context.other}.get(by)
    return any(
        by == "all" or (blow.attacker == one.seat if one else blow.attacker.side == sides.get(by))
        for blow in blows_this_turn(turn, who)
    )


@phrases.value(
    "the damage {who} took from {moves} this turn",
    "{moves:sorts} damage {who} (took|received) this turn",
    reads_history=BLOWS,
)
def damage_taken_from(context: Context, who: Fighter, moves: MoveFilter) -> Ratio:
    return sum(_taken(context, who, moves)), 1


@phrases.value(
    "the number of times {who} has been hit",
    "[number of] times [that] {who} (has been|was) hit [[in] this battle]",
    reads_history=BLOWS,
)
def times_hit(context: Context, who: Fighter) -> Ratio:
    return blows_of(who)[0], 1


@phrases.condition(
    "{who:whose} stats <were|were not> raised this turn",
    f"{{who:whose}} stats ({{is}}|{{does}} been) (raised|boosted) {_THIS_TURN}",
    f"{{who:whose}} stats {{does}} (rose|rise|risen) {_THIS_TURN}",
    f"{{who}} {{has}} stat (raised|rise|boosted) {_THIS_TURN}",
    reads_history=RAISED,
)
def was_raised(context: Context, who: Fighter) -> bool:
    return who.notes.get(RAISED) == context.turn.state.turn


@phrases.condition(
    "{who:whose} stats <were|were not> lowered this turn",
    f"{{who:whose}} stats ({{is}}|{{does}} been) (lowered|reduced) {_THIS_TURN}",
    f"{{who:whose}} stats {{does}} (fell|fallen|dropped) {_THIS_TURN}",
    f"{{who}} {{has}} stat (lowered|drop) {_THIS_TURN}",
    reads_history=LOWERED,
)
def was_lowered(context: Context, who: Fighter) -> bool:
    return who.notes.get(LOWERED) == context.turn.state.turn


@phrases.condition(
    "{who:whose} move <failed|did not fail> last turn",
    f"{{who:whose}} (move {{does}} fail (last|on previous) turn|{_LAST_MOVE} {{does}} fail)",
    reads_history=FAILED,
)
def move_failed(context: Context, who: Fighter) -> bool:
    return who.moves_made > 0 and who.notes.get(FAILED) == context.turn.state.turn - 1


@phrases.condition(
    "{who} <came|did not come> in this turn",
    "{who} {does} (came in|come in|switched in|entered [battle|field]) this turn",
)
def came_in(context: Context, who: Fighter) -> bool:
    """Whoever was out as the turn began has acted, or has yet to."""
    state = context.turn.state
    if who.moves_made or any(each[0] == who.position for each in state.planned or ()):
        return False
    return who.acted_turn != state.turn or who.left_turn == state.turn


@phrases.condition(
    "<an|no> ally fainted last turn",
    "(ally|teammate) fainted (last|on previous) turn",
    "no (ally|teammate) fainted (last|on previous) turn {negated=yes}",
)
def ally_fainted(context: Context) -> bool:
    state = context.turn.state
    return any(not each.hp and each.left_turn == state.turn - 1 > 0 for each in state.teams[context.me.seat.side])


@phrases.condition(
    "{who:whose} last move <was|was not> {moves:a_move}",
    f"{{who:whose}} {_LAST_MOVE} {{is}} (attack {{attack=yes}}|{{moves:sorts}} attack {{attack=yes}})",
    f"{{who:whose}} {_LAST_MOVE} {{is}} ({{moves}}|{{moves:sorts}})",
    defaults={"moves": ()},
    tidy=attacks_only,
)
def last_move_was(context: Context, who: Fighter, moves: MoveFilter) -> object:
    return who.last_move is not None and moves(Hit(who, context.me, context.turn.rules.moves[who.last_move]))


@phrases.value("the PP of {who:whose} last move", "{who:whose} last move pp")
def last_move_pp(context: Context, who: Fighter) -> Ratio:
    """0 if it has made no move. A move with no limit counts as 1."""
    return next((abs(left) for move, left in zip(who.moves, who.pp, strict=True) if move.id == who.last_move), 0), 1


@phrases.condition(
    "{who} <has a|has no> teammate in reserve", "{who} {has} (teammate|ally|creature) (in reserve|to switch to)"
)
def has_reserve(context: Context, who: Fighter) -> bool:
    return context.turn.state.reserves(who.party) > 0


@phrases.condition("{who} <has|has not> lost HP this turn", "{who} {does} lost hp this turn", reads_history=HURT)
def has_lost_hp(context: Context, who: Fighter) -> bool:
    return context.turn.state.turn in (who.hurt_turn, who.notes.get(HURT))


@phrases.condition(
    "{who} <came|did not come> in mid-turn", "{who} {does} (came|come) in mid turn", reads_history=CAME_LATE
)
def came_late(context: Context, who: Fighter) -> bool:
    """Whether a move or an effect brought it in, and not a switch that its trainer chose."""
    return who.notes.get(CAME_LATE) == context.turn.state.turn
