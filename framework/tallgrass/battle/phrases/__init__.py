"""The phrases of effect text, each beside what it does."""

from tallgrass.battle.phrases import (
    conditions,
    costs,
    declared,
    fields,
    forms,
    health,
    move_modifiers,
    multipliers,
    outcomes,
    protection_and_switching,
    species,
    stages,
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
    declared,
    species,
    forms,
)


def build(registry: Registry) -> None:
    for module in _MODULES:
        for phrase, behaviour in module.phrases.entries:
            registry.add_phrase(phrase, behaviour)
