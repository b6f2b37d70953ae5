"""The phrases of effect text, each beside what it does."""

from tallgrass.battle.engine.scripting.safe_points import raise_cue
from tallgrass.battle.phrases import declared, fields, outcomes
from tallgrass.battle.phrases.creatures import (
    abilities,
    decoys,
    exchanges,
    forms,
    handover,
    health,
    held_items,
    interception,
    passing_types,
    picked_stats,
    protection_and_switching,
    rearranging,
    secrets,
    spending_items,
    stage_tricks,
    stages,
    status_choices,
    statuses,
    types_abilities_items,
)
from tallgrass.battle.phrases.moving import (
    calling,
    chosen_moves,
    costs,
    countering,
    guards,
    ignoring,
    matchups,
    move_features,
    move_modifiers,
    multipliers,
    odds,
    redirection,
)
from tallgrass.battle.phrases.reading import (
    conditions,
    event_triggers,
    history,
    memory,
    species,
    triggers,
    values,
    watching,
)
from tallgrass.lang.effects.cues import RAISE_CUE
from tallgrass.model.registry import Registry

# Where two wordings match the same words, the earlier module's wins.
_MODULES = (
    stages,
    multipliers,
    outcomes,
    costs,
    health,
    move_modifiers,
    protection_and_switching,
    types_abilities_items,
    fields,
    statuses,
    triggers,
    event_triggers,
    conditions,
    values,
    decoys,
    chosen_moves,
    redirection,
    guards,
    history,
    memory,
    matchups,
    passing_types,
    handover,
    stage_tricks,
    status_choices,
    declared,
    species,
    forms,
    move_features,
    interception,
    ignoring,
    picked_stats,
    held_items,
    secrets,
    watching,
    exchanges,
    calling,
    countering,
    odds,
    spending_items,
    rearranging,
    abilities,
)


def build(registry: Registry) -> None:
    for module in _MODULES:
        for phrase, behaviour in module.phrases.entries:
            registry.add_phrase(phrase, behaviour)
    # No text can say this action, which `compile_trigger` puts after a cue's trigger.
    registry.behaviours[RAISE_CUE] = raise_cue
