"""Finds the entity that a script names."""

from tallgrass.model.ids import Id, bare
from tallgrass.model.scripts import PLAYER
from tallgrass.world.stage import Stage


def name_meant(stage: Stage, name: Id) -> Id | None:
    """The entity of this map, present or not, that the running script means by a name."""
    context = stage.context
    is_here = context.entity_map == stage.map.id or context.entity in stage.content.travellers
    roles = {"entity": context.entity, "visitor": context.visitor} if is_here else {}
    return PLAYER if name == PLAYER else stage.population.named(name) or roles.get(bare(name))


def entity_meant(stage: Stage, name: Id) -> int | None:
    """As `name_meant`, but None if it is not there now."""
    present = stage.population.present
    found = next(iter(stage.content.scope.candidates(name, present)), None) or name_meant(stage, name)
    return stage.player if found == PLAYER else present.get(found or "")
