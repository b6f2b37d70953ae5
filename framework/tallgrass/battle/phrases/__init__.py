"""The phrases of effect text, each beside what it does."""

from tallgrass.battle.phrases import (
    chosen_moves,
    conditions,
    costs,
    declared,
    decoys,
    fields,
    forms,
    guards,
    handover,
    health,
    history,
    matchups,
    memory,
    move_modifiers,
    multipliers,
    outcomes,
    passing_types,
    protection_and_switching,
    redirection,
    species,
    stage_tricks,
    stages,
    status_choices,
    statuses,
    triggers,
    types_abilities_items,
    values,
)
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
)


def build(registry: Registry) -> None:
    for module in _MODULES:
        for phrase, behaviour in module.phrases.entries:
            registry.add_phrase(phrase, behaviour)
