"""What can be said of a move from its effect text, and which parts of that are added effects."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tallgrass.battle.effects.fusing import of_context
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.state.bound import Run
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.phrases import Moment, moments_of

_BY_OPERATION = {
    "recoil": "recoil", "fixed_recoil": "recoil", "hits": "hits", "heal": "healing", "revive": "healing",
    "sap": "healing", "drain": "draining", "charge": "charge", "vanish": "charge",
    "set_move_type": "retyping", "take_own_type": "retyping", "type_from_item": "retyping",
}  # fmt: skip
_ON_THE_TARGET = ("inflict", "lower_stats", "lasting")


def _acts_on_target(clause: Node) -> bool:
    return any(
        Who.OTHER in (part.args.get("who"), part.args.get("holder")) for part in clause.walk() if "at" in part.args
    )


def with_added_effects(sentences: Sequence[Node]) -> list[Node]:
    """Marks the added effects of an attack whose actions have their steps. Each becomes a chance with `added`.

    They are its chances, what it is sure to inflict on the target, and a raise of the user that no drop pays for.
    """
    parts = [part for each in sentences for part in each.walk()]
    has_price = any(part.op == "lower_stats" and part["who"] is Who.SELF for part in parts)

    def marked(clause: Node) -> Node:
        if clause.op == "group":
            return clause.but(items=tuple(map(marked, clause["items"])))
        if clause.op == "if":
            return clause.but(
                body=marked(clause["body"]), otherwise=clause["otherwise"] and marked(clause["otherwise"])
            )
        if moments_of(clause) != {Moment.USE}:
            return clause
        whose = "target" if _acts_on_target(clause) else "own"
        if clause.op == "chance":
            return clause.but(added=whose)
        if clause.op in _ON_THE_TARGET if whose == "target" else clause.op == "raise_stats" and not has_price:
            return node("chance", clause.offset, odds=Fraction(1), body=clause, otherwise=None, added=whose)
        return clause

    return [marked(each) for each in sentences]


def _features(part: Node) -> Iterator[str]:
    if part.op in _BY_OPERATION:
        yield _BY_OPERATION[part.op]
    if "added" in part.args:
        yield "added"
    if part.op == "inflict" and part["who"] is not Who.SELF:
        yield f"inflicts {part['status']}"
    if part.op == "hurt" and part["who"] is Who.SELF and Moment.MISSED in part["at"]:
        yield "crash"


def features_of(sentences: Sequence[Node]) -> frozenset[str]:
    return frozenset(feature for each in sentences for part in each.walk() for feature in _features(part))


def roll_added(odds: Fraction, whose: str) -> Run:
    """The roll for an added effect, whose odds the hit may have changed."""
    top, bottom = odds.as_integer_ratio()

    def altered(context: Context) -> bool:
        hit = context.move
        if whose == "target" and hit.get("shielded"):
            return False
        factor = 1 if hit.get("added") is None else hit.get("added")
        chance = odds * factor if odds < 1 or not factor else odds
        return chance >= 1 or (chance > 0 and context.turn.rng.odds(chance.numerator, chance.denominator, "chance"))

    usual = "True" if top == bottom else "context.turn.rng.odds(top, bottom, 'chance')"
    return of_context(f"altered(context) if context.move.extra else {usual}", altered=altered, top=top, bottom=bottom)
