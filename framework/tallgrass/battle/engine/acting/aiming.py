"""Whom a move goes to, where there is more than one creature that it could."""

from functools import partial

from tallgrass.battle.engine.acting import damage
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.order import pace
from tallgrass.battle.engine.turn import Hit, Turn, new_context
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import BoundMove, EffectSource
from tallgrass.battle.state.moments import GUARD, REDIRECT

AIMED_AT = "aimed_at"
"""In a hit's extras: the creature that the move's own text sends it to."""
UNDRAWN = "undrawn"
REFLECTED = "reflected"
"""In a hit's extras, the effect that sends it back. Among a move's tags, that it has been sent back already."""


def targets_of(turn: Turn, user: Fighter, move: BoundMove, chosen: int | None) -> list[Fighter]:
    state = turn.state
    if move.aim == "none":
        return [state.facing(user) or user]
    aimed = state.active[chosen] if chosen is not None else None
    if move.aim == "foe":
        if not aimed and chosen is not None and chosen & 1 == user.seat.side:
            return []  # A move that was meant for an ally does not turn on a foe.
        target = aimed if aimed and aimed is not user else state.facing(user)
        return [target] if target and target.hp else []
    allies = state.allies(user)
    if move.aim == "ally":
        return [aimed] if aimed and aimed in allies else allies[:1]
    return state.foes(user.seat.side) + (allies if move.aim == "others" else [])


def hits_of(turn: Turn, first: Hit, targets: list[Fighter]) -> list[Hit]:
    """A prepared hit for each of the move's targets, given that for the first. A lone target may be changed."""
    user, move = first.user, first.move
    if len(targets) > 1:
        return [first, *(damage.prepare(turn, user, target, move, first.priority) for target in targets[1:])]
    if move.aim != "foe" or (first.fails and targets):
        return [first]
    target = _drawn_to(turn, first) or first.get(AIMED_AT) or first.target
    return [first if target is first.target else damage.prepare(turn, user, target, move, first.priority)]


def _drawn_to(turn: Turn, hit: Hit) -> Fighter | None:
    """Who draws the move: one that does so by a move before one that does so by nature, and then the fastest."""
    found = [each for each in turn.state.active if each and each.hooks[REDIRECT] and each.hp and each is not hit.user]
    if not found or hit.get(UNDRAWN):
        return None
    found.sort(key=partial(pace, turn))
    for by_nature in (False, True):
        for fighter in found:
            for hook in fighter.hooks[REDIRECT]:
                source = hook[1]
                if not source.labels.isdisjoint(hit.get("passes") or ()):
                    continue
                if source.announced == by_nature and new_context(turn, REDIRECT, fighter, hit.user, hit).run((hook,)):
                    if fighter is not hit.target:
                        announce(turn, fighter, source, "drew_move")
                    return fighter
    return None


def announce(turn: Turn, fighter: Fighter, source: EffectSource, what: events.NoteKind) -> None:
    if source.announced:
        turn.events.append(events.Activated(fighter.seat, source.origin, source.id))
    changes.note(turn, fighter, what)


def reflected_from_side(turn: Turn, hit: Hit) -> Hit | None:
    """The hit on a foe that sends back a move aimed at its whole side, if one does."""
    for foe in turn.state.foes(hit.user.seat.side):
        if foe.hooks[GUARD]:
            trial = Hit(hit.user, foe, hit.move)
            damage.is_immune(Turn(turn.rules, turn.state, turn.rng, dry=True), trial)
            if trial.get(REFLECTED):
                return trial
    return None
