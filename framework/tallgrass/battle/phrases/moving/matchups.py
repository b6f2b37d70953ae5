"""How a move meets its target: its category, effectiveness and accuracy, and reaching one that has vanished."""

from fractions import Fraction

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.acting.matchups import ADDED_TYPE, MATCHUPS, NO_IMMUNITY, TYPED, strongest_matchup
from tallgrass.battle.engine.acting.strikes import EACH_MAY_MISS, REACHES
from tallgrass.battle.engine.turn import Context, Hit
from tallgrass.battle.phrases.table import HOLDER, Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import altered
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.phrases import Moment
from tallgrass.model.problems import TextError

phrases = Table()
_TARGETS = "[type] [targets|foes|creatures]"


def _one_category(action: Node) -> Node:
    (first, *others), *rest = action["category"]
    if others or rest or not first.startswith("categories/"):
        raise TextError("a move can become one category or one type", action.offset, "For a type, add 'type'.")
    return action


@phrases.rule(
    Moment.PREPARE,
    "the move becomes {category:sorts}",
    "(becomes|turns into) {category:sorts} [move]",
    "{for_moves:moves} (become|turn into) {category:sorts} [moves]",
    tidy=_one_category,
)
def set_category(context: Context, category: tuple[tuple[str]]) -> None:
    """A move that deals no damage cannot be made to."""
    hit, full = context.move, category[0][0].removeprefix("categories/")
    if hit.move.attack:
        record = context.turn.rules.content.categories[full]
        hit.move = altered(hit.move, category=full, attack=record.attack, defense=record.defense)
        hit.defense = record.defense


@phrases.rule(Moment.PREPARE, "the move deals no damage", "(deals|does|inflicts) no damage", kinds=("move",))
def harmless(context: Context) -> None:
    context.move.move = altered(context.move.move, attack=None, defense=None)


@phrases.rule(
    Moment.PREPARE,
    "the move takes {owner:whose} first type",
    "(its|move|this move) type (is|becomes|matches) {owner:whose} [first|primary] type",
)
def take_own_type(context: Context, owner: str) -> None:
    types = (context.move.target if owner == "other" else context.move.user).types
    context.move.type = types[0] if types else None


def _set_matchup(context: Context, types: tuple[Id, ...], factor: Fraction) -> None:
    hit = context.move
    hit.set(MATCHUPS, {**(hit.get(MATCHUPS) or {}), **dict.fromkeys(types, factor)})


@phrases.rule(
    Moment.PREPARE,
    "the move is super-effective against {types:all_types} types",
    f"[is|{{for_moves:moves}} are] (super effective|supereffective) (against|on) {{types}} {_TARGETS}",
)
def strong_against(context: Context, types: tuple[Id, ...]) -> None:
    _set_matchup(context, types, strongest_matchup(context.turn.rules))


@phrases.rule(
    Moment.PREPARE,
    "the move is neutral against {types:all_types} types",
    f"(is|{{for_moves:moves}} are) (neutral|normally effective) (against|on) {{types}} {_TARGETS}",
)
def neutral_against(context: Context, types: tuple[Id, ...]) -> None:
    _set_matchup(context, types, Fraction(1))


@phrases.rule(
    Moment.PREPARE,
    "the move ignores type immunities",
    "[{for_moves:moves}] (ignore|bypass) [target] type (immunity|immunities)",
)
def ignore_immunity(context: Context) -> None:
    context.move.set(NO_IMMUNITY, context.turn.rules.content.types)


@phrases.rule(
    Moment.PREPARE,
    "the move can hit {types:all_types} types despite their immunity",
    f"[{{for_moves:moves}}] (can hit|can damage|ignore (immunity|immunities) of) {{types}} {_TARGETS}",
)
def ignore_immunity_of(context: Context, types: tuple[Id, ...]) -> None:
    context.move.set(NO_IMMUNITY, (*(context.move.get(NO_IMMUNITY) or ()), *types))


@phrases.rule(
    Moment.PREPARE,
    "the move's effectiveness also counts the {type} type",
    "(combines|adds|includes) {type} [type] (in|to|into) its [type] effectiveness",
)
def add_move_type(context: Context, type: Id) -> None:
    context.move.set(ADDED_TYPE, type)


@phrases.rule(
    Moment.PREPARE,
    "type immunities apply to the move",
    "(type (immunity|immunities) (apply|applies) [to this move|to it]|(respects|obeys) type (immunity|immunities))",
)
def respect_immunity(context: Context) -> None:
    context.move.set(TYPED, True)


def _percentage(action: Node) -> Node:
    if not 0 < action["share"] <= 1 or (100 * action["share"]).denominator > 1:
        raise TextError("an accuracy is a whole percentage, from 1% to 100%", action.offset)
    return action


@phrases.rule(
    Moment.PREPARE,
    "the move's accuracy is set to {share:percent}",
    "[its|move|this move] accuracy (is|is set to|becomes|falls to|drops to) {share}",
    tidy=_percentage,
)
def set_accuracy(context: Context, share: Fraction) -> None:
    context.move.move = altered(context.move.move, accuracy=int(100 * share))


@phrases.rule(
    Moment.PREPARE,
    "each hit can miss",
    "(each (hit|strike) (can|may) miss|check accuracy (for|on) each (hit|strike)|each (hit|strike) checks accuracy)",
)
def each_may_miss(context: Context) -> None:
    context.move.set(EACH_MAY_MISS, True)


@phrases.rule(Moment.PREPARE, "only the first hit can miss", "[{for_moves:moves}] check accuracy (only once|once)")
def first_may_miss(context: Context) -> None:
    context.move.set(EACH_MAY_MISS, False)


@phrases.rule(
    Moment.PREPARE,
    "the move reaches a target that has vanished",
    "[{for_moves:moves}] (reach|can reach|can hit) ((target|foe) that has vanished|vanished (target|foe|foes))",
)
def reach_vanished(context: Context) -> None:
    context.move.set(REACHES, True)


@phrases.condition(
    "{who} <has|has not> vanished by {moves:a_move}",
    "{who} {does} vanished [(by|with|using) {moves}]",
    defaults={"moves": ()},
)
def has_vanished(context: Context, who: Fighter, moves: MoveFilter) -> object:
    return who.lock and who.lock.kind == "vanish" and moves(Hit(who, context.me, who.lock.move))


@phrases.trigger(
    Moment.WIND_UP,
    "just before the damage",
    f"[just] before (damage [is dealt]|dealing damage|[{HOLDER}|this move|move] (hits|strikes))",
    kinds=("move",),
)
def before_damage(context: Context) -> bool:
    return context.subject is None


@phrases.trigger(
    Moment.WIND_UP,
    "as it begins to charge",
    "((while|when|on) charging|on (charging|charge) turn)",
    kinds=("move",),
)
def on_charging(context: Context) -> bool:
    return context.subject is not None
