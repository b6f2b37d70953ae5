"""The phrases of effect text, each beside what it does."""

from tallgrass.battle.phrases import (
    altering,
    conditions,
    fields,
    health,
    identity,
    multipliers,
    presence,
    stages,
    statuses,
    triggers,
    values,
)
from tallgrass.model.registry import Registry

# Where two wordings fit the same words, that of the earlier module wins.
_MODULES = (stages, multipliers, health, altering, presence, identity, fields, statuses, triggers, conditions, values)


def build(registry: Registry) -> None:
    for module in _MODULES:
        for phrase, behaviour in module.phrases.entries:
            registry.add_phrase(phrase, behaviour)
