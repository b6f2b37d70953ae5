"""Builds the hooks of a fighter that other creatures' effects cover."""

from tallgrass.battle.state.battle import BattleState, Cover, Fighter
from tallgrass.battle.state.bound import EffectSource, Hooks, hooks_of
from tallgrass.battle.state.moments import DEFENSE, DODGE, ENDURE, GUARD, INTERCEPT, RESIST, TARGETED

_DEFENCES = (GUARD, DODGE, DEFENSE, ENDURE, TARGETED, RESIST, INTERCEPT)
"""The moments that a move skips when it ignores an ability, an item or a screen. Reactions to a hit still happen."""


def _reaches(cover: Cover, position: int) -> bool:
    own, same_side = position == cover.position, not (position ^ cover.position) & 1
    match cover.whom:
        case "foes":
            return not same_side
        case "allies":
            return same_side and not own
        case "side":
            return same_side
    return cover.whom == "all" or not own


def covered_hooks(state: BattleState, fighter: Fighter, sources: tuple[EffectSource | None, ...]) -> Hooks:
    """The hooks of `sources` and then of whatever covers the fighter, less the defences that a move is now ignoring."""
    position, ignoring = fighter.position, []
    for cover in state.covers:
        if position >= 0 and _reaches(cover, position):
            sources += (cover.source,)
            if cover.passes:
                ignoring.append(cover)
    hooks = hooks_of(*sources)
    for cover in ignoring:
        hooks = hooks.copy()
        movers = [each.source for each in state.covers if each.position == cover.position]
        for moment in _DEFENCES:
            if hooks[moment]:
                hooks[moment] = tuple(
                    hook for hook in hooks[moment] if hook[1] in movers or cover.passes.isdisjoint(hook[1].labels)
                )
    return hooks


def is_ignored(state: BattleState, fighter: Fighter, source: EffectSource) -> bool:
    """Whether another creature's move is now ignoring the fighter's ability or item."""
    return any(
        each.passes and each.position != fighter.position and not each.passes.isdisjoint(source.labels)
        for each in state.covers
    )


def is_suppressed(state: BattleState, group: str) -> bool:
    """Whether fields of this group have no effect on anyone."""
    return any(each.whom == "all" and each.source and group in each.source.ignores for each in state.covers)


def is_working(fighter: Fighter, source: EffectSource) -> bool:
    """Whether nothing keeps the fighter's ability or item from having an effect."""
    return any(hooks[0] in fighter.hooks[moment] for moment, hooks in source.entries)
