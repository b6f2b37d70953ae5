"""How a move is made: its aim, power, timing and type."""

from tallgrass.battle.engine.acting import damage, move_steps
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.creatures.health import whole
from tallgrass.battle.phrases.table import HOLDER, Table
from tallgrass.battle.state.battle import Fighter, Lock
from tallgrass.battle.state.bound import Ratio
from tallgrass.lang.effects.parsing.trees import number
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.phrases import Moment, Phrase
from tallgrass.model.problems import TextError

phrases = Table()
_CRITICAL = "(critical [hit|strike]|crit)"
_RATIO = "(ratio|rate|chance)"
_NO_MORE = "no (additional|other|extra|added|secondary|further|special) effect"

phrases.add(
    Phrase(
        "nothing",
        "action",
        "no additional effect",
        (
            f"[has] ({_NO_MORE}|no effect)",
            f"(deals|inflicts|does) [regular|normal|standard|plain] damage [to target] [[,] (with|and has) {_NO_MORE}]",
        ),
    )
)
phrases.add(
    Phrase(
        "targets",
        "action",
        "*target {aim}",
        ("(hit|strike|affect|attack) {aim}",),
        moment=Moment.SHAPE,
        kinds=("move",),
    )
)


@phrases.rule(
    Moment.PRIORITY,
    "priority is raised by {count}",
    "[has|gains] + {count} priority",
    "[has|gains] priority [of] [+] {count}",
    "{for_moves:moves} (have|gain|get) + {count} priority",
    "(raise|increase|boost) [its] priority [of {for_moves:moves}] by {count}",
    "([has] (increased|high) priority|[usually] (goes|strikes|moves|attacks) first) {count=1}",
)
def raise_priority(context: Context, count: int) -> None:
    context.answer += count


@phrases.rule(
    Moment.PRIORITY,
    "priority is lowered by {count}",
    "[has] - {count} priority",
    "[has] priority [of] - {count}",
    "{for_moves:moves} (have|get) - {count} priority",
    "(lower|decrease|reduce) [its] priority [of {for_moves:moves}] by {count}",
    "([has] (decreased|low) priority|[usually] (goes|strikes|moves|attacks) last) {count=1}",
)
def lower_priority(context: Context, count: int) -> None:
    context.answer -= count


_IN_BRACKET = "((in|within) [its|their] (priority [bracket]|bracket)|among moves of (equal|same|its) priority)"


@phrases.rule(
    Moment.PRIORITY,
    "the move goes first within its priority",
    f"[{{for_moves:moves}}] (goes|moves|acts) first {_IN_BRACKET}",
)
def go_first(context: Context) -> None:
    context.move.set(damage.PLACE, damage.FIRST)


@phrases.rule(
    Moment.PRIORITY,
    "the move goes last within its priority",
    f"[{{for_moves:moves}}] (goes|moves|acts) last {_IN_BRACKET}",
)
def go_last(context: Context) -> None:
    context.move.set(damage.PLACE, damage.LAST)


@phrases.rule(
    Moment.PREPARE,
    "the critical hit ratio is raised {stages}",
    f"(raise|increase|boost) [its|user|holder] {_CRITICAL} {_RATIO} {{stages}}",
    f"(its|user|holder) {_CRITICAL} {_RATIO} (is raised|is increased|rises) {{stages}}",
    f"[has] (high|higher|increased|raised|boosted) {_CRITICAL} {_RATIO}",
    f"[has] (high|higher|increased|raised) chance (for|of|to) [land|score] {_CRITICAL}",
    f"{_CRITICAL} (is more likely|lands more easily)",
    defaults={"stages": 1},
    tidy=lambda action: node("high_critical", action.offset) if action["stages"] == 1 else action,
)
def raise_critical(context: Context, stages: int) -> None:
    context.move.critical_stage += stages


@phrases.rule(Moment.PREPARE, "high critical hit ratio")
def high_critical(context: Context) -> None:
    context.move.critical_stage += 1


@phrases.rule(
    Moment.PREPARE,
    "*always land a critical hit",
    f"[is] always [land|score|result in|deal|is] {_CRITICAL}",
    f"guaranteed {_CRITICAL}",
    f"(land|score|result in) {_CRITICAL}",
)
def always_critical(context: Context) -> None:
    context.move.always_critical = True


@phrases.rule(
    Moment.GUARD,
    "{who} is immune to critical hits",
    f"{{who?}} (is immune to|can not be (hit|struck) by|can not take) {_CRITICAL}",
    defaults={"who": Who.SELF},
)
def no_critical(context: Context) -> None:
    context.move.never_critical = True


@phrases.rule(
    Moment.PREPARE,
    "*never miss",
    "[{for_moves:moves}] ((never|can not|does not|will not) miss|can never miss|always hit)",
    "((ignore|bypass|skip) accuracy [check|and evasion]|does not check accuracy)",
)
def never_miss(context: Context) -> None:
    context.move.never_misses = True


@phrases.rule(
    Moment.PREPARE,
    "*hit {span} times",
    "(hit|strike|attack) [target] {span} times [in 1 turn|in turn|per turn|in row]",
    "(hit|strike|attack) [target] twice [in 1 turn|in turn|per turn|in row] {span=2}",
    "(hit|strike|attack) [target] thrice [in 1 turn|in turn|per turn|in row] {span=3}",
)
def hits(context: Context, span: tuple[int, int]) -> None:
    context.move.count = span


@phrases.rule(
    Moment.OFFENSE,
    "power is {amount}",
    "[its|move|this move] [base] power (is|equals|is equal to|becomes|=) {amount}",
    "has {amount} [base] power",
    tidy=lambda action: (
        node("scale_power", action.offset, factor=action["amount"]) if action["amount"].op == "share" else action
    ),
)
def set_power(context: Context, amount: Amount) -> None:
    context.move.power = max(1, whole(context, amount))


def _tidy_extra_power(action: Node) -> Node:
    """Reads "by 50%" and "by 10% for each …" as shares of the power itself."""
    amount = action["amount"]
    first = amount["left"] if amount.args.get("sign") == "*" else amount
    if first.op == "share":
        return node("scale_power", action.offset, factor=node("arithmetic", sign="+", left=number(1), right=amount))
    if first is amount and first.op == "number" and first["value"].denominator > 1:
        raise TextError("it is unclear whether this adds or multiplies", amount.offset)
    return action


# Its name sorts after `set_power`, and so it runs after it.
@phrases.rule(Moment.OFFENSE, "power is increased by {amount:sum}", tidy=_tidy_extra_power)
def step_up_power(context: Context, amount: Amount) -> None:
    context.move.power += whole(context, amount)


@phrases.rule(
    Moment.OFFENSE,
    "*deal damage equal to {amount}",
    "damage [dealt] (is equal to|equals) {amount}",
    "(deal|inflict|do) [fixed] damage [to target] (equal to|of) {amount}",
    "(deal|inflict|do) [exactly|fixed|flat] {amount:count} [hp|points] [of] [fixed|flat] damage",
    tidy=lambda action: action.but(amount=_as_value(action["amount"])),
)
def fixed_damage(context: Context, amount: Amount) -> None:
    context.move.fixed_damage = whole(context, amount)


def _doubling(action: Node) -> Node:
    def combine(left: Node, sign: str, right: Node) -> Node:
        return node("arithmetic", action.offset, sign=sign, left=left, right=right)

    power = combine(node("base_power", action.offset), "*", combine(number(2), "^", node("streak", action.offset)))
    return node(
        "set_power",
        action.offset,
        amount=combine(power, "min", number(action["most"])) if "most" in action.args else power,
    )


phrases.add(
    Phrase(
        "doubling_power",
        "action",
        "power doubles [with|on|for] each (consecutive (use|hit)|use in row) [[,] (up to|to max of) {most:count}]",
        moment=Moment.OFFENSE,
        tidy=_doubling,
    )
)


def _as_value(amount: Node | int) -> Node:
    return amount if isinstance(amount, Node) else node("share", value=amount)


@phrases.rule(
    Moment.PREPARE,
    "*use {owner:whose} {stat} in place of the usual {replaced:stat}",
    "use {owner:whose} {stat} [stat] (in place of|instead of|rather than) {_:whose}",
    "use {owner:whose?} {stat} [stat] (in place of|instead of|rather than|as) {_:whose?} {replaced:stat} [stat]",
    tidy=lambda action: node(
        action.op,
        action.offset,
        owner=action.args.get("owner", Who.SELF),
        stat=action["stat"],
        replaced=action.args.get("replaced", action["stat"]),
    ),
)
def use_stat(context: Context, owner: Who, stat: Id, replaced: Id) -> None:
    hit = context.move
    if replaced in context.turn.rules.attack_stats:
        hit.attack_from = (hit.target if owner is Who.OTHER else hit.user, stat)
    else:
        hit.defense_from, hit.defense = hit.user if owner is Who.SELF else hit.target, stat


@phrases.rule(
    Moment.PREPARE,
    "the move becomes {type} type",
    "(becomes|is|turns into) {type} type [move]",
    "(its|move|this move) type (becomes|is|changes to) {type}",
    "{for_moves:moves} (become|turn into) {type} [type] [moves]",
)
def set_move_type(context: Context, type: Id) -> None:
    context.move.type = type


@phrases.rule(Moment.PREPARE, "the move fails", "(fails|does nothing)")
def fail(context: Context) -> None:
    context.move.fails = True


def _works_only(action: Node) -> Node:
    """Always raises. With an "if" after it, the phrase would already have become "fails unless"."""
    raise TextError("this does not say when it works", action.offset, "Write 'Only works if …'.")


phrases.add(Phrase("works_only", "action", "(only works|works only|works)", tidy=_works_only))


@phrases.rule(
    Moment.PREPARE,
    "*break through protection",
    "(break|bypass|ignore|pierce|remove|lift|hit through|go through) [target|foe] (protection|guard)",
)
def break_protection(context: Context) -> None:
    context.move.breaks_protection = True


_STRIKES_LATER = (
    "[[,] [and] [then] (attacks|strikes|hits) [[on] (next turn|second [turn])]|before (attacking|striking)]"
)


@phrases.rule(
    Moment.PREPARE,
    "*charge for 1 turn",
    f"charge [up] (for 1 turn|for turn|on first turn|first turn) {_STRIKES_LATER}",
    "((takes|requires|needs) [1] turn to charge|takes 2 turns|2 turn (move|attack))",
)
def charge(context: Context) -> None:
    context.move.charge = "charge"


@phrases.rule(
    Moment.PREPARE,
    "*vanish for 1 turn",
    f"(vanish|hide|disappear|dig|dive|fly [up]|go out of reach) (for 1 turn|for turn|on first turn) {_STRIKES_LATER}",
)
def vanish(context: Context) -> None:
    context.move.charge = "vanish"


@phrases.action(
    "{who} must recharge next turn",
    "{who?} (must|has to|needs to) (recharge|rest) [[on] (next|following) turn|afterwards|afterward|for 1 turn]",
    "{who?} recharges [[on] next turn|afterwards]",
    "{who} can not (move|act|attack) [on] next turn",
    defaults={"who": Who.SELF},
)
def recharge(context: Context, who: Fighter) -> None:
    if who.position >= 0 and (who is context.me or not who.lock):
        who.lock = Lock("recharge", context.turn.rules.fallback)


@phrases.rule(
    Moment.PREPARE,
    "*rampage for {turns} turns",
    f"(attack|repeat|lock {HOLDER} (in|into [this] move)|is locked (in|into [this] move)) for {{turns}} turns",
)
def rampage(context: Context, turns: tuple[int, int]) -> None:
    context.move.rampage = turns


phrases.add(
    Phrase(
        "pays_once", "action", "only the first turn of the rampage costs anything", moment=Moment.SHAPE, kinds=("move",)
    )
)


def _rampage_left(fighter: Fighter) -> int:
    return fighter.lock.turns if fighter.lock and fighter.lock.kind == "rampage" else 0


@phrases.value("the turns left of {who:whose} rampage")
def rampage_left(context: Context, who: Fighter) -> Ratio:
    return _rampage_left(who), 1


@phrases.action("{who} stops rampaging", "end {who:whose} rampage")
def stop_rampage(context: Context, who: Fighter) -> None:
    if _rampage_left(who):
        who.lock = None


def call(context: Context, move: Id | None, anew: bool = False) -> None:
    """Makes another move. With `anew`, it goes to a foe at random rather than to this one's target."""
    turn, user = context.turn, context.me
    if move and user.hp and user.position >= 0:
        target = context.other.position if context.other and context.other.position >= 0 else None
        if anew and len(foes := turn.state.foes(user.seat.side)) > 1:
            target = turn.rng.pick(foes, "pick").position
        move_steps.use_move(turn, user, turn.rules.moves[move], target, context.hit.priority if context.hit else None)


@phrases.action("*use {move}", "(call|perform) {move}", step="aftermath")
def call_move(context: Context, move: Id) -> None:
    call(context, move)


@phrases.action(
    "*use {who:whose} last move",
    "(copy|repeat|mimic|call) {who:whose} last [used] move",
    "(use|copy) last move [that] {who} used",
    step="aftermath",
)
def copy_move(context: Context, who: Fighter) -> None:
    call(context, who.last_move if who.last_move != context.source.id else None)


@phrases.action("*use a random move", "(call|perform|pick) random move", step="aftermath")
def random_move(context: Context) -> None:
    others = [move for move in context.turn.rules.content.moves if move != context.source.id]
    call(context, context.turn.rng.pick(others, "chance") if others else None)
