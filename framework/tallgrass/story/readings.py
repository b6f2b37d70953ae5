"""The readings, tests and lists that every game has. Features add their own."""

from collections.abc import Callable, Collection
from functools import partial
from typing import get_args

from tallgrass.grid.paths import ahead
from tallgrass.model.fields import Facing
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.readings import Listing, Reading, StoryTest
from tallgrass.model.registry import Registry
from tallgrass.model.scripts import BATTLE_RESULTS, Parameter, counts_as
from tallgrass.model.values import Stored
from tallgrass.state import clock
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.story.context import ScriptContext

Read = Callable[[ScriptContext], Stored]
_MINUTE = clock.HOUR // 60


def _ended(result: str, context: ScriptContext) -> bool:
    return counts_as(context.progress.last_battle, result)


def _entity_tile(axis: int, context: ScriptContext) -> int:
    tile = context.view.tile_of(context.entity) if context.view and context.entity else None
    return tile[axis] if tile else 0


_FLAGS: dict[str, tuple[str, Read]] = {
    **{each: (f"whether the last battle ended as `{each}`", partial(_ended, each)) for each in BATTLE_RESULTS},
    "battle.wild": ("whether the last battle was wild", lambda at: at.progress.last_battle_wild),
    "day": ("whether it is day", lambda at: not clock.is_night(at.content, at.progress)),
    "night": ("whether it is night", lambda at: clock.is_night(at.content, at.progress)),
    "creature.picked": ("whether the script has a creature", lambda at: at.creature is not None),
    "creature.gone": (
        "whether the script's creature is not the player's",
        lambda at: at.unowned is not None,
    ),
    "trade.done": ("whether the last trade was made", lambda at: at.traded),
}
_NUMBERS: dict[str, tuple[str, Read]] = {
    "money": ("the player's money", lambda at: at.progress.money),
    "badges": ("how many badges the player has", lambda at: len(at.progress.badges & at.content.badges.keys())),
    "hour": ("the hour on the clock", lambda at: int(clock.hour(at.content, at.progress))),
    "clock.minute": ("the minute of the hour", lambda at: at.progress.clock // _MINUTE % 60),
    "clock.minutes": ("the clock's minutes since the first midnight", lambda at: at.progress.clock // _MINUTE),
    "clock.days": ("how many midnights have passed", lambda at: at.progress.clock // (24 * clock.HOUR)),
    "played.seconds": ("the time played, in seconds", lambda at: at.progress.ticks // TICKS_PER_SECOND),
    "played.ms": ("the time played, in milliseconds", lambda at: at.progress.ticks * 1000 // TICKS_PER_SECOND),
    "played.minutes": ("the time played, in minutes", lambda at: at.progress.ticks // (60 * TICKS_PER_SECOND)),
    "player.steps": ("the steps that the player has taken", lambda at: at.progress.steps),
    "player.x": ("the player's column", lambda at: at.location.tile.x),
    "player.y": ("the player's row", lambda at: at.location.tile.y),
    "entity.x": ("the column of the script's entity", partial(_entity_tile, 0)),
    "entity.y": ("the row of the script's entity", partial(_entity_tile, 1)),
    "party.size": ("how many creatures the party has", lambda at: len(at.progress.party)),
    "party.able": ("how many of them can battle", lambda at: sum(each.able for each in at.progress.party)),
    "party.level": ("the party's highest level", lambda at: at.progress.party_level),
    "index.seen": ("how many species were seen", lambda at: len(at.progress.seen & at.content.creatures.keys())),
    "index.caught": ("how many species were caught", lambda at: len(at.progress.caught & at.content.creatures.keys())),
}
_OTHERS = (
    Reading("player.facing", "the way that the player faces", lambda at: at.location.facing, options=get_args(Facing)),
    Reading("player.map", "the map that the player is on", lambda at: at.progress.location.map, "maps"),
    Reading("player.name", "the player's name", lambda at: at.progress.name, "text"),
    Reading(
        "party.lead", "the party's first creature", lambda at: sum(c.number for c in at.progress.party[:1]), "creature"
    ),
)


def _terrains_at(context: ScriptContext, tile: Tile) -> Collection[Id]:
    if context.view:
        return context.view.terrains_at(tile)
    # A match's scripts run on no map.
    board = context.content.boards.get(context.progress.location.map)
    return board.terrain_ids(tile) if board else ()


def _tile_has(context: ScriptContext, tile: Tile, thing: Id) -> bool:
    view = context.view
    return thing in _terrains_at(context, tile) or bool(
        view and any(view.is_prefab(each, thing) for each in view.entities_at(tile))
    )


def _here_is(context: ScriptContext, thing: Id) -> bool:
    return _tile_has(context, context.location.tile, thing)


def _ahead_is(context: ScriptContext, thing: Id) -> bool:
    return _tile_has(context, ahead(context.location.tile, context.location.facing), thing)


def _terrain_here(context: ScriptContext) -> Id:
    return next(iter(_terrains_at(context, context.location.tile)), "")


def _terrain_ahead(context: ScriptContext) -> Id:
    return next(iter(_terrains_at(context, ahead(context.location.tile, context.location.facing))), "")


def _entity_is(context: ScriptContext, prefab: Id) -> bool:
    return bool(context.view and context.entity and context.view.is_prefab(context.entity, prefab))


def _bag(context: ScriptContext, category: Id | None) -> list[Id]:
    items = context.content.items
    return [full for full in items if full in context.progress.bag and category in (None, items[full].category)]


_THING = (Parameter("thing", "id", "terrains|prefabs"),)
_TESTS = (
    StoryTest("here is", _THING, "here is tall_grass", _here_is),
    StoryTest("ahead is", _THING, "ahead is water", _ahead_is),
    StoryTest("entity is", (Parameter("prefab", "id", "prefabs"),), "entity is boulder", _entity_is),
)
_LISTINGS = (
    Listing("party", (), "party", "creature", lambda at: [each.number for each in at.progress.party]),
    Listing("storage", (), "storage", "creature", lambda at: [each.number for each in at.progress.storage]),
    Listing("bag", (Parameter("category", "id", "item_categories", optional=True),), "bag medicine", "items", _bag),
    Listing("creature.moves", (), "creature.moves", "moves", lambda at: each.moves if (each := at.creature) else ()),
)


def build(registry: Registry) -> None:
    for holds, table in (("flag", _FLAGS), ("number", _NUMBERS)):
        for name, (about, read) in table.items():
            registry.add_reading(Reading(name, about, read, holds))
    for reading in _OTHERS:
        registry.add_reading(reading)
    registry.add_reading(Reading("here.terrain", "the prop or ground under the player", _terrain_here, "terrains"))
    registry.add_reading(Reading("ahead.terrain", "the prop or ground that is faced", _terrain_ahead, "terrains"))
    for test in _TESTS:
        registry.add_test(test)
    for listing in _LISTINGS:
        registry.add_listing(listing)
