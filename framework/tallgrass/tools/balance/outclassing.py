"""Finds moves that another beats in every respect, from their records alone."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from math import inf

from tallgrass.model.ids import Id
from tallgrass.model.mechanics import Move
from tallgrass.model.nodes import Node, Who, items_of
from tallgrass.packs.content import Content

_GOOD = {
    "high_critical", "raise_critical", "always_critical", "never_miss", "raise_priority", "break_protection", "hits",
}  # fmt: skip
_BAD = {"charge", "lower_priority", "fail"}
_HELPS_WHO = {"raise_stats", "heal", "drain", "cure", "cure_any"}
_HARMS_WHO = {"lower_stats", "inflict", "hurt", "recoil", "faint", "recharge", "trapped", "remove_item", "drain_pp"}
_SIDES = {Who.SELF: 1, Who.SIDE: 1, Who.ALLIES: 1, Who.TEAM: 1, Who.OTHER: -1, Who.FOES: -1}
_DEGREES = ("stages", "share", "count")

Parts = dict[str, tuple[int, tuple[Fraction, ...]]]
"""An effect's parts, keyed by what each does: its `_worth`, and its chance and magnitudes."""


def _worth(part: Node) -> int:
    """1 if the part always helps the move's user, -1 if it always harms them, and 0 if that depends."""
    if part.op == "group":
        worths = {_worth(each) for each in part["items"]}
        return worths.pop() if len(worths) == 1 else 0
    if "body" in part.args:
        return 0 if part.args.get("otherwise") else _worth(part["body"])
    if part.op in ("scale_power", "scale_damage") and part["factor"].op == "number":
        return 1 if part["factor"]["value"] > 1 else -1
    if part.op == "inflict" and part["who"] is not Who.OTHER:
        return 0  # A game may have statuses worth having.
    if part.op in _HELPS_WHO | _HARMS_WHO:
        return _SIDES.get(part["who"], 0) * (1 if part.op in _HELPS_WHO else -1)
    return (part.op in _GOOD) - (part.op in _BAD)


def _parts(move: Move) -> Parts:
    parts: Parts = {}
    for sentence in move.effect.sentences if move.effect else ():
        for whole in items_of(sentence):
            plain_chance = whole.op == "chance" and not whole["otherwise"]
            odds, part = (whole["odds"], whole["body"]) if plain_chance else (Fraction(1), whole)
            degrees = {name: part[name] for name in _DEGREES if isinstance(part.args.get(name), int | Fraction)}
            what = repr((part.op, sorted(each for each in part.args.items() if each[0] not in degrees)))
            while what in parts:
                what += " again"
            if part.op != "nothing":
                parts[what] = _worth(part), (odds, *degrees.values())
    return parts


def _leads(one: Move, parts: Parts, other: Move, other_parts: Parts) -> Iterator[int]:
    """For each respect: 1 where `one` is better, 0 where they are the same, and -1 where it may be worse."""
    for own, theirs in (
        (one.power, other.power),
        (one.accuracy or inf, other.accuracy or inf),
        (one.pp or inf, other.pp or inf),
        (one.priority, other.priority),
    ):
        yield (own > theirs) - (own < theirs)
    for what in parts.keys() | other_parts.keys():
        if what not in other_parts:
            yield parts[what][0] or -1
        elif what not in parts:
            yield -other_parts[what][0] or -1
        else:
            worth, degrees = parts[what]
            for mine, yours in zip(degrees, other_parts[what][1], strict=True):
                yield 0 if mine == yours else (worth if mine > yours else -worth) or -1


def outclassed_moves(content: Content) -> dict[Id, list[Id]]:
    """Maps each outclassed move to the moves of its type and category that beat it."""
    alike: dict[object, dict[Id, tuple[Move, Parts]]] = defaultdict(dict)
    for full, move in content.moves.items():
        if full != content.rules.fallback_move:
            alike[move.type, move.category][full] = move, _parts(move)

    def beats(strong: tuple[Move, Parts], weak: tuple[Move, Parts]) -> bool:
        ahead = False
        for lead in _leads(*strong, *weak):
            if lead < 0:
                return False
            ahead |= lead > 0
        return ahead

    return {
        full: better
        for group in alike.values()
        for full, weak in group.items()
        if (better := [other for other, strong in group.items() if beats(strong, weak)])
    }


def first_levels(content: Content) -> dict[Id, int]:
    """The lowest level at which any creature learns each move."""
    levels: dict[Id, int] = {}
    for species in content.creatures.values():
        for level, moves in species.learnset.items():
            for move in moves:
                levels[move] = min(level, levels.get(move, level))
    return levels
