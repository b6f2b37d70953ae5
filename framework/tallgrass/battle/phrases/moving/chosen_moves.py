"""The moves that are yet to be made this turn: reading them, and changing their order."""

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.acting.damage import certain_priority
from tallgrass.battle.engine.acting.moves import chosen_move
from tallgrass.battle.engine.acting.pursuit import LEAVING
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.history import PURSUIT
from tallgrass.battle.engine.order import QUEUED
from tallgrass.battle.engine.turn import Context, Hit
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Choice, Fighter, Planned
from tallgrass.battle.state.bound import Ratio
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.nodes import Node, node
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()
_ABOUT_TO = "(about to|going to|preparing to|ready to)"


def _plan_of(context: Context, who: Fighter) -> Planned | None:
    return next((each for each in context.turn.state.planned or () if each[0] == who.position), None)


def chosen_hit(context: Context, who: Fighter) -> Hit | None:
    """The move that the creature has yet to make this turn. Catching its breath is none."""
    if not (plan := _plan_of(context, who)):
        return None
    turn, (_, choice, priority) = context.turn, plan
    if choice.kind == "wait" and (not who.lock or who.lock.kind == "recharge"):
        return None
    move = chosen_move(turn, who, choice.kind == "wait", choice.slot)
    hit = Hit(who, context.me, move)
    hit.effectiveness = turn.rules.effectiveness(move.type, context.me.types) if move.attack else (1, 1)
    if priority is not None:
        hit.priority = round(priority)
    elif context.moment != Moment.PRIORITY:
        hit.priority = certain_priority(turn, who, move)
    return hit


def attacks_only(test: Node) -> Node:
    """Here "an attack" is a damaging move, though elsewhere it is any move."""
    moves = tuple(sorted({*test["moves"], ("is/damaging",)})) if "attack" in test.args else test["moves"]
    return node(test.op, test.offset, who=test["who"], moves=moves, negated=test["negated"])


@phrases.condition(
    "{who} <is|is not> about to use {moves:a_move}",
    f"{{who}} {{is}} ({_ABOUT_TO} (attack|use attack)|attacking) [this turn] {{attack=yes}}",
    f"{{who}} {{is}} {_ABOUT_TO} use ({{moves:sorts}} attack {{attack=yes}}|{{moves}}) [this turn]",
    "{who} {does} (choose|chose|chosen|select|pick) ((attack|to attack) {attack=yes}) [this turn]",
    "{who} {does} (choose|chose|chosen|select|pick) ({moves:sorts} attack {attack=yes}|{moves}) [this turn]",
    defaults={"moves": ()},
    tidy=attacks_only,
)
def about_to_use(context: Context, who: Fighter, moves: MoveFilter) -> object:
    turn = context.turn
    if turn.dry and turn.state.planned is None:
        # Nothing has been chosen yet, and the AI is rating a move: guess from the moves that the creature knows.
        return 2 * sum(bool(moves(Hit(who, context.me, each))) for each in who.moves) > len(who.moves)
    return (hit := chosen_hit(context, who)) and moves(hit)


@phrases.condition(
    "{who} <has a|has no> move still to make", "{who} {has} move still to make", "{who} has (yet|still) to (move|act)"
)
def yet_to_move(context: Context, who: Fighter) -> bool:
    return _plan_of(context, who) is not None


@phrases.value("the power of {who:whose} chosen move")
def chosen_power(context: Context, who: Fighter) -> Ratio:
    return hit.power if (hit := chosen_hit(context, who)) else 0, 1


@phrases.condition(
    "<another|no other> creature has yet to move",
    "(another creature|someone|someone else) has (yet|still) to (move|act)",
    "(no other creature|nobody|no 1) [else] has (yet|still) to (move|act) {negated=yes}",
    "(each other creature|everyone else) has [already] (moved|acted) {negated=yes}",
)
def others_yet_to_move(context: Context) -> bool:
    return bool(context.turn.state.planned)


def _hold_place(context: Context, who: Fighter, first: bool) -> None:
    """Keeps the place when the order is worked out again. A later effect outranks an earlier one."""
    state = context.turn.state
    rank = MOST_COUNT - len(state.planned or ())
    who.marks = {**who.marks, QUEUED: (state.turn, rank if first else -rank)}


def _reorder(context: Context, who: Fighter, first: bool) -> None:
    state = context.turn.state
    if (plan := _plan_of(context, who)) and (rest := tuple(each for each in state.planned or () if each is not plan)):
        state.planned = (plan, *rest) if first else (*rest, plan)
        _hold_place(context, who, first)
        changes.note(context.turn, who, "moves_next" if first else "moves_last")


@phrases.action(
    "*make {who} move next",
    "(make|let|force) {who} [to] (move|act|go) (next|right after user) [this turn]",
    "{who} (moves|acts|goes) (next|right after user|immediately after user) [this turn]",
)
def move_next(context: Context, who: Fighter) -> None:
    _reorder(context, who, first=True)


@phrases.action(
    "*make {who} move last",
    "(make|force) {who} [to] (move|act|go) last [this turn]",
    "target (moves|acts|goes) last [this turn] {who=other}",
)
def move_last(context: Context, who: Fighter) -> None:
    _reorder(context, who, first=False)


@phrases.action(
    "{who} uses its last move again at once",
    "{who} (immediately|at once) (uses|repeats) its last [used] move [again]",
    "(make|force) {who} [to] (use|repeat) its last [used] move [again] (at once|immediately|now)",
    step="aftermath",
)
def move_again(context: Context, who: Fighter) -> None:
    state = context.turn.state
    slot = next((slot for slot, move in enumerate(who.moves) if move.id == who.last_move), None)
    if slot is None or state.planned is None or who.lock or not who.pp[slot]:
        return
    # Once a turn, so that two creatures cannot order each other about for ever.
    if who.marks.get("repeated_turn") != state.turn:
        who.marks = {**who.marks, "repeated_turn": state.turn}
        state.planned = ((who.position, Choice("move", slot), None), *state.planned)
        if not any(each[0] == who.position for each in state.planned[1:]):
            _hold_place(context, who, first=True)
        changes.note(context.turn, who, "moves_again")


phrases.add(
    Phrase(
        "pursue",
        "action",
        "*strike before a foe can switch out",
        ("(strike|hit|attack) [target|foe] before (foe|target|it) [can] (switch|switch out|leave)",),
        moment=Moment.SHAPE,
        kinds=("move",),
        reads_history=PURSUIT,
    )
)


@phrases.condition("{who} <is|is not> switching out", "{who} {is} (switching out|about to switch out|about to switch)")
def is_leaving(context: Context, who: Fighter) -> bool:
    return LEAVING in who.marks or who.position in context.turn.state.leaving
