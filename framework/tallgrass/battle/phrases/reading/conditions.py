"""What "if", "while" and "unless" can ask."""

import operator

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.covers import is_ignored, is_suppressed
from tallgrass.battle.engine.turn import Amount, Context, new_context
from tallgrass.battle.phrases.creatures.health import of_max_hp
from tallgrass.battle.phrases.table import MOVE, Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.problems import TextError

phrases = Table()
_SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq}
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


@phrases.condition("{who} <is|is not> {statuses:afflictions}", "{who} {is} {statuses}", "{who} {has} {statuses}")
def has_status(context: Context, who: Fighter, statuses: tuple[Id, ...]) -> bool:
    includes = context.turn.rules.includes
    return any(
        each.source.origin == "status" and not includes[each.source.id].isdisjoint(statuses)
        for each in changes.afflictions(who)
    )


@phrases.condition("<another|no other> member of {who:whose} team is {statuses:afflictions}")
def teammate_has_status(context: Context, who: Fighter, statuses: tuple[Id, ...]) -> bool:
    """Only those of the same party count, so that a partner's creatures are another team."""
    team = context.turn.state.teams[who.seat.side]
    return any(
        each.hp and each.party == who.party and each.seat != who.seat and has_status(context, each, statuses)
        for each in team
    )


@phrases.condition(
    "{who} <has a|has no> status",
    "{who} {has} [any] [major] status [condition|problem|ailment|effect]",
    "{who} {is} statused",
)
def has_any_status(context: Context, who: Fighter) -> bool:
    return who.status is not None


@phrases.condition(
    "{who} <is|is not> {types} type", "{who} {is} {types} type [creature]", "{who:whose} type {is} {types}"
)
def is_type(context: Context, who: Fighter, types: tuple[Id, ...]) -> bool:
    for each in types:  # noqa: SIM110 - A generator would cost four times as much.
        if each in who.types:
            return True
    return False


@phrases.condition(
    "{who} <has|does not have> {ability}",
    "{who} {has} [ability] {ability} [ability]",
    "{who:whose} ability {is} {ability}",
)
def has_ability(context: Context, who: Fighter, ability: Id) -> bool:
    return (
        who.ability is not None and who.ability.id == ability and not is_ignored(context.turn.state, who, who.ability)
    )


@phrases.condition(
    "{who} <has an|has no> item",
    "{who} {has} [held] item",
    "{who} {is} holding [any] item",
    "{who} {does} hold [any] item",
)
def has_item(context: Context, who: Fighter) -> bool:
    return who.item is not None


@phrases.condition("{who} <holds|does not hold> {item}", "{who} {does} hold {item}", "{who} {is} holding {item}")
def holds(context: Context, who: Fighter, item: Id) -> bool:
    return who.item is not None and who.item.id == item


@phrases.condition("{who} <is|is not> {trait}", "{who} {is} {trait}")
def has_trait(context: Context, who: Fighter, trait: Id) -> object:
    test = context.turn.rules.traits[trait]
    if who is context.me:
        return test(context)
    theirs = new_context(context.turn, context.moment, who, context.me, context.hit)
    theirs.source = context.source
    return test(theirs)


@phrases.condition("{who} <is|is not> {transformation}", "{who} {is} {transformation}", "{who} {has} {transformation}")
def is_transformed(context: Context, who: Fighter, transformation: Id) -> bool:
    return who.transformation is not None and who.transformation.source.id == transformation


@phrases.condition("{who} <is|is not> wild", "{who} {is} wild")
def is_wild(context: Context, who: Fighter) -> bool:
    return context.turn.state.party(who).wild


@phrases.condition(
    "{field} <is|is not> active",
    "{field} {is} (active|up|in effect|in play|present)",
    "(weather|terrain|it|there) {is} {field}",
)
def field_is(context: Context, field: Id) -> bool:
    """Whether the field is active. A one-sided field counts only on the owner's side, except a hazard, on either."""
    away = 1 - context.me.seat.side
    for each in context.turn.state.fields:
        source = each.source
        if (source.id == field or field in source.counts_as) and (each.side != away or source.origin == "hazard"):
            return not (context.turn.state.covers and is_suppressed(context.turn.state, source.origin))
    return False


@phrases.condition(
    "there <is|is no> {group}",
    "there {is} [any] {group}",
    "there is no {group} {negated=yes}",
    "[any] {group} {is} active",
)
def any_field(context: Context, group: str) -> bool:
    state = context.turn.state
    return any(each.source.origin == group for each in state.fields) and not is_suppressed(state, group)


@phrases.condition(
    "{who} <is|is not> at full HP", "{who} {is} at (full|max) hp", "{who} {has} full hp", "{who:whose} hp {is} full"
)
def unhurt(context: Context, who: Fighter) -> bool:
    return who.hp == who.max_hp


def tidy_comparison(test: Node) -> Node:
    left = test.args.get("left") or node("hp", test.offset, who=test["who"])
    right = of_max_hp(test["right"], left["who"]) if left.op in ("hp", "current_hp", "missing_hp") else test["right"]
    flips = test["negated"] and test["sign"] in _OPPOSITES
    sign = _OPPOSITES[test["sign"]] if flips else test["sign"]
    return node("compare", test.offset, left=left, sign=sign, right=right, negated=test["negated"] and not flips)


@phrases.condition(
    "{left:sum} <is|is not> {sign:compared} {right:sum}",
    "{left:sum} {is} {sign:compared} {right:sum}",
    "{left:sum} {is} [at] {right:sum} {sign:or_so}",
    "{left:sum} {sign:compare_sign} {right:sum}",
    "{who} ({is}|{has}) {sign:compared} {right:sum} hp [left|remaining]",
    "{who} ({is} at|{has}) {right:sum} hp {sign:or_so}",
    "{who} ({is} at|{has}) {right:sum} {sign:or_so} [of its [max]] hp",
    tidy=tidy_comparison,
)
def compare(context: Context, left: Amount, sign: str, right: Amount) -> bool:
    (a, b), (c, d) = left(context), right(context)
    return bool(_SIGNS[sign](a * d, c * b))


@phrases.condition("the turn number <is|is not> a multiple of {count}", "turn number {is} multiple of {count}")
def turn_is_multiple(context: Context, count: int) -> bool:
    return count > 0 and context.turn.state.turn % count == 0


def _tidy_order(test: Node) -> Node:
    """Normalises every wording about who moves first into a test of whether the other creature has moved."""
    if "order" not in test.args:
        return test
    if test["who"] not in (Who.SELF, Who.OTHER) or test.args.get("than") not in {None, Who.SELF, Who.OTHER} - {
        test["who"]
    }:
        raise TextError("this compares the user with its target only", test.offset)
    other_first = (test["who"] is Who.SELF) == (test["order"] == "after")
    return node(test.op, test.offset, who=Who.OTHER, negated=test["negated"] == other_first)


@phrases.condition(
    "{who} <has|has not> already moved",
    "{who} {does} (already|yet) (moved|acted) [this turn]",
    "{who} {does} (moved|acted) (this turn|yet|already)",
    "{who} {does} (move|go|act|attack) (after {than:who}|last|second) {order=after}",
    "{who} {does} (move|go|act|attack) (before {than:who}|first) {order=before}",
    tidy=_tidy_order,
)
def has_moved(context: Context, who: Fighter) -> bool:
    return who.acted_turn == context.turn.state.turn


@phrases.condition(
    "{who} <was|was not> hit this turn",
    "{who} {is} (hit|damaged|hurt) [earlier] this turn",
    "{who} {does} [already] (been (hit|damaged|hurt)|taken damage|take damage) [earlier] this turn",
)
def was_hit(context: Context, who: Fighter) -> bool:
    return who.hurt_turn == context.turn.state.turn


@phrases.condition(
    "{who} <has|has not> just entered",
    "{who} {does} just (entered [battle|field]|switched in|come in)",
    "(it|this) {is} {who:whose} first (turn|move) [out|in battle|on field]",
)
def just_entered(context: Context, who: Fighter) -> bool:
    return not who.moves_made


@phrases.condition("the hit <is|is not> critical", f"{MOVE} {{is}} (critical [hit]|crit)", needs_move=True)
def is_critical(context: Context) -> bool:
    return context.move.critical


@phrases.condition(
    "the move <is|is not> {sorts}",
    f"{MOVE} {{is}} {{sorts}} [move]",
    f"{MOVE} {{does}} make {{sorts}}",
    needs_move=True,
)
def move_is(context: Context, sorts: MoveFilter) -> object:
    return sorts(context.move)


@phrases.condition("the rampage <ends|does not end>", "rampage {does} end", needs_move=True)
def rampage_ends(context: Context) -> bool:
    return context.move.last_of_rampage
