"""What a move has, and rules that change its added effects, its hits and its charging."""

from collections.abc import Sequence
from fractions import Fraction

from tallgrass.battle.engine.acting.moves import CHARGED
from tallgrass.battle.engine.turn import Amount, Context, Hit
from tallgrass.battle.phrases.table import MOVE, Table
from tallgrass.battle.state.bound import Ratio, altered
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, Who
from tallgrass.model.phrases import Moment
from tallgrass.model.problems import TextError

phrases = Table()
_ADDED = "(added|secondary|additional) effects"
_WORKING_OUT = (Moment.OFFENSE, Moment.DEFENSE)
_UNPREPARED = (Moment.PRIORITY, Moment.RESTRICT, Moment.BEFORE_MOVE)


@phrases.condition("the move <has|does not have> {feature}", f"{MOVE} {{has}} {{feature}}", needs_move=True)
def move_has(context: Context, feature: str) -> bool:
    hit = context.move
    if feature == "aimed":
        return hit.move.aim != "none"
    if feature == "hostile":
        is_at_foe = hit.move.aim == "foe" and hit.target.seat.side != hit.user.seat.side
        return is_at_foe or hit.move.aim in ("foes", "others")
    if feature == "charge" and context.moment not in _UNPREPARED:
        return hit.charge is not None and hit.user.marks.get(CHARGED) != context.turn.state.turn
    return feature in hit.move.features


@phrases.condition("the move <is|is not> called {move}", f"{MOVE} {{is}} (called|named) {{move}}", needs_move=True)
def move_is_called(context: Context, move: Id) -> bool:
    return context.move.move.id == move


@phrases.condition(
    "the move <can|cannot> inflict {status}",
    f"{MOVE} can inflict {{status}}",
    f"{MOVE} can not inflict {{status}} {{negated=yes}}",
    needs_move=True,
)
def move_inflicts(context: Context, status: Id) -> bool:
    return f"inflicts {status}" in context.move.move.features


@phrases.value("the move's base accuracy", needs_move=True)
def base_accuracy(context: Context) -> Ratio:
    """A percentage, or 0 for a move that has none."""
    return context.move.move.accuracy or 0, 1


@phrases.value("the move's own power", needs_move=True)
def own_power(context: Context) -> Ratio:
    """With the multipliers of the move's own text, which are known only while damage is being worked out."""
    top, bottom = context.move.power, 1
    for quantity, origin, times, parts in context.factors if context.moment in _WORKING_OUT else ():
        if quantity == "power" and origin == "move":
            top, bottom = top * times, bottom * parts
    return top, bottom


@phrases.value("the damage of this hit", needs_move=True)
def hit_damage(context: Context) -> Ratio:
    return context.move.amount, 1


def _only_tags(action: Node) -> Node:
    if any(not sort.startswith("tags/") for either in action["tags"] for sort in either):
        raise TextError("a move can only lose a tag", action.offset)
    return action


@phrases.rule(Moment.PREPARE, "the move does not count as {tags:sorts}", tidy=_only_tags)
def drop_tags(context: Context, tags: Sequence[Sequence[str]]) -> None:
    hit = context.move
    kept = hit.move.tags - {sort.removeprefix("tags/") for either in tags for sort in either}
    if kept != hit.move.tags:
        hit.move = altered(hit.move, tags=kept)


def _scale_added(hit: Hit, factor: Fraction) -> None:
    hit.set("added", (hit.extra or {}).get("added", 1) * factor)


@phrases.quantity(Moment.PREPARE, "the chance of added effects", f"(chance of {_ADDED}|{_ADDED} chance)")
def scale_added_effects(context: Context, factor: Amount) -> None:
    _scale_added(context.move, max(Fraction(*factor(context)), Fraction(0)))


@phrases.rule(
    Moment.PREPARE, "the move loses its added effects", f"({{for_moves:moves}} lose [their]|remove [its]) {_ADDED}"
)
def remove_added_effects(context: Context) -> None:
    _scale_added(context.move, Fraction(0))


@phrases.rule(
    Moment.GUARD,
    "{who} is immune to added effects",
    f"{{who?}} [is] (immune to|unaffected by|not affected by) {_ADDED} [of moves]",
    defaults={"who": Who.SELF},
)
def block_added_effects(context: Context) -> None:
    context.move.set("shielded", True)


@phrases.rule(
    Moment.PREPARE, "moves with several hits hit at least {count} times", "multi hit moves hit at least {count} times"
)
def least_hits(context: Context, count: int) -> None:
    low, high = context.move.count
    context.move.count = min(max(low, count), high), high


@phrases.rule(Moment.PREPARE, "moves with several hits hit the most times")
def most_hits(context: Context) -> None:
    _, high = context.move.count
    context.move.count = high, high


@phrases.rule(Moment.PREPARE, "the move skips its charging turn", "skip [its] charging turn")
def skip_charging(context: Context) -> None:
    if context.move.charge:
        context.move.charge = None
        context.move.set("skipped charging", True)
