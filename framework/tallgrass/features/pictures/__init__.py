"""How entities look."""

from typing import Annotated

import esper
from pydantic import Field

from tallgrass.model.creatures import CreatureId
from tallgrass.model.entities import Component
from tallgrass.model.fields import Picture, Ref
from tallgrass.model.ids import Id, bare
from tallgrass.model.places import LookId, TerrainId
from tallgrass.model.problems import Problem
from tallgrass.model.readings import Reading
from tallgrass.packs.link.entities import Placement
from tallgrass.plugins.plugin import Plugin
from tallgrass.state.looks import CreatureLook, fixed_look, look_of, player_look
from tallgrass.state.progress import Progress
from tallgrass.story.context import ScriptContext
from tallgrass.world.components import Appearance
from tallgrass.world.stage import Stage


class EntityPicture(Component):
    """How it looks. Of `party`, `spec`, `creature`, `look` and `terrain`, the first that it has is drawn."""

    __shorthand__ = "terrain"

    terrain: TerrainId | None = None
    """A terrain's picture. A flat one lies under whoever stands on it."""
    look: LookId | None = None
    """A person. The player's is by default the game's."""
    creature: CreatureId | None = None
    """A creature of this species."""
    spec: Annotated[Id, Ref("specs")] | None = None
    """A creature with the form and the attributes that this spec gives."""
    party: Annotated[int, Field(ge=1, le=24)] | None = None
    """The party's first, second… creature that is able to battle; nothing while there is none."""
    ride: Picture | None = None
    """Drawn with a person, who sits on it: four frames, one above another, going down, left, right and up."""


def _member(stage: Stage, progress: Progress, number: int) -> CreatureLook | None:
    able = [each for each in progress.party if each.able]
    return look_of(stage.content, able[number - 1]) if number <= len(able) else None


def show(stage: Stage, entity: int, picture: EntityPicture | None) -> None:
    appearance, picture = esper.component_for_entity(entity, Appearance), picture or EntityPicture()
    plain = fixed_look(stage.content, picture.creature, picture.spec)
    appearance.creature = _member(stage, stage.progress, picture.party) if picture.party else plain
    appearance.look, appearance.prop, appearance.ride = picture.look, picture.terrain, picture.ride
    if picture.party or plain or picture.look:
        appearance.prop = None
    elif entity == stage.player and not picture.terrain:
        appearance.look = player_look(stage.content, stage.progress.look)


def follow_progress(stage: Stage) -> None:
    for entity, picture in esper.get_component(EntityPicture):
        if picture.party or entity == stage.player:
            show(stage, entity, picture)


def _read_look(context: ScriptContext) -> Id:
    return player_look(context.content, context.progress.look) if context.content.setup.start else ""


def _write_look(context: ScriptContext, look: Id) -> None:
    context.progress.look = look or None


def check_picture(picture: EntityPicture, placement: Placement) -> None:
    if picture.ride and picture.ride.size[1] % 4:
        height = picture.ride.size[1]
        message = "a 'ride' has four frames, one above another, so its height must divide by 4"
        placement.fault(f"{message}: it is {height}, and {-(-height // 4) * 4} would", field="ride")
    spec, terrain = placement.spec, placement.content.terrains.get(picture.terrain or "")
    if not terrain or spec.noun != "entity" or picture.party or picture.spec or picture.creature or picture.look:
        return
    name, size = bare(picture.terrain or ""), (len(terrain.footprint[0]), len(terrain.footprint))
    if not (terrain.sprites or terrain.tiles or terrain.edges or terrain.shadow):
        _warn(
            placement, f"'{name}' has no 'sprites', 'tiles' or 'edges', so this is invisible", "Name another terrain."
        )
    elif size != (1, 1) and spec.size == (1, 1) and any(spec.variants("body")):
        message = f"'{name}' is {size[0]} by {size[1]} tiles, but this blocks one tile only"
        _warn(placement, message, f"If it never moves, write 'body: {{size: [{size[0]}, {size[1]}]}}'.")


def _warn(placement: Placement, message: str, hint: str) -> None:
    placement.tiles.report(Problem("bad-map", placement.place(), message, hint, "warning"))


def build(plugin: Plugin) -> None:
    plugin.component("picture", EntityPicture, changed=show, check=check_picture, story="harmless")
    plugin.on("synced", follow_progress)
    plugin.reading(Reading("player.look", "how the player looks", _read_look, "looks", write=_write_look, changes=()))
