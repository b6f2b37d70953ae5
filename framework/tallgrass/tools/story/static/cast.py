"""Maps' entities, reduced to what the checker follows of them."""

from functools import lru_cache
from typing import Literal, NamedTuple

from tallgrass.features.sensors.triggers import entry_triggers
from tallgrass.features.sight.watching import watches_until
from tallgrass.model.entities import EntitySpec
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import Script
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.content import Content


class Npc(NamedTuple):
    spec: EntitySpec
    when: StoryCondition | None
    facing: Facing
    has_body: bool
    walks_up: bool
    moves: Literal["stand", "turn", "wander", "patrol"]
    range: int
    route: list[Tile]
    sight: int
    sees_all_ways: bool
    watches_until: Node | None
    trainer: Id | None
    then: Id | None
    script: Id | None


class Trigger(NamedTuple):
    when: StoryCondition | None
    script: Id
    on_entry: bool


class Cast(NamedTuple):
    people: dict[Id, dict[Id, Npc]]
    scripts: dict[tuple[Id, Id], Script]
    """What runs when the player uses an entity, by map and name."""
    triggers: dict[Id, dict[Id, Trigger]]


def _npc(content: Content, map_id: Id, spec: EntitySpec) -> Npc:
    picture, talk, sight, wander = (next(spec.variants(each), None) for each in ("picture", "talk", "sight", "wander"))
    trainer = talk.trainer if talk else None
    return Npc(
        spec, spec.when, spec.facing, "body" in spec.components, bool(picture and (picture.look or picture.creature)),
        "stand" if not wander else "patrol" if wander.route else "wander" if wander.range else "turn",
        wander.range if wander else 0, wander.stops(content, content.boards[map_id]) if wander else [],
        sight.reach if sight else 0, bool(sight and sight.all_ways), sight and watches_until(sight, trainer),
        trainer, talk and talk.then, talk and talk.script,
    )  # fmt: skip


@lru_cache(maxsize=1)
def cast_of(content: Content) -> Cast:
    cast = Cast({}, {}, {})
    for map_id, specs in content.entities.items():
        standing = {name: spec for name, spec in specs.items() if spec.stands and spec.tile}
        cast.people[map_id] = {name: _npc(content, map_id, spec) for name, spec in standing.items()}
        cast.scripts.update({(map_id, name): spec.script or Script(()) for name, spec in standing.items()})
        sensors = {name: each for name, spec in specs.items() for each in spec.variants("sensor") if each.script}
        cast.triggers[map_id] = {name: Trigger(each.when, each.script, False) for name, each in sensors.items()} | {
            f"{name} entry": Trigger(each.when, each.script, True)
            for name, each in entry_triggers(content.maps[map_id]).items()
        }
    return cast
