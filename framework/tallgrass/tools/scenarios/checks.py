"""Compares the game with what a step expects. Each difference is a sentence that gives the actual value."""

from collections.abc import Iterator

from tallgrass.battle.engine.changing.changes import afflictions
from tallgrass.battle.engine.fighters import creature_of
from tallgrass.model.ids import Id, bare
from tallgrass.model.nodes import Node
from tallgrass.model.places import Tile
from tallgrass.model.scripts import Constant, Expression, Variable
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import evaluate
from tallgrass.tools.input_driver import InputDriver
from tallgrass.tools.scenarios.creature_checks import (
    amounts_differ,
    creature_differs,
    differs,
    fighter_differs,
    team_differs,
    values_differ,
    written,
)
from tallgrass.tools.scenarios.expected import ExpectedEntity, ExpectedPlayer, ExpectedTile
from tallgrass.tools.scenarios.given import find_name, find_tile
from tallgrass.tools.scenarios.records import Action
from tallgrass.tools.scenarios.steps import context_for
from tallgrass.world.world import World


def _plain(text: str) -> str:
    """Spaces and apostrophes that look alike count as the same."""
    return " ".join(text.replace("’", "'").split())


def _words_differ(driver: InputDriver, action: Action) -> Iterator[str]:
    said = "\n".join(map(_plain, [*driver.read, *driver.game.view().texts]))
    yield from (f"the game has not said '{words}'" for words in action.says if _plain(words) not in said)
    yield from (f"the game has said '{words}'" for words in action.never_says if _plain(words) in said)


def _operand_name(operand: Expression, side: str) -> str:
    if isinstance(operand, Variable):
        return f"{operand.scope}.{bare(operand.name)}".lstrip(".")
    return operand if isinstance(operand, str) else f"the {side} side"


def _actual_values(test: Node, context: ScriptContext) -> Iterator[str]:
    """What the parts of a condition are now."""
    progress = context.progress
    if test.op in ("not", "all", "any"):
        for part in test["tests"]:
            yield from _actual_values(part, context)
    elif test.op in ("compare", "same_text"):
        for side in (each for each in ("left", "right") if not isinstance(test[each], int | Constant)):
            yield f"{_operand_name(test[side], side)} is {written(evaluate(test[side], context))}"
    elif test.op == "has" and test["what"] == "item":
        yield f"the bag has {progress.bag.get(test['id'], 0)} of {bare(test['id'])}"
    elif test.op == "has" and test["what"] != "badge":
        yield f"the party is {written([each.species for each in progress.party])}"
    elif test.op == "is":
        species = context.creature.species if context.creature else None
        yield f"{test['what']} is {written(progress.location.map if test['what'] == 'map' else species)}"


def _conditions_fail(world: World, action: Action) -> Iterator[str]:
    context = context_for(world.stage, action, world.stage.context)
    for condition in action.expect:
        if not allows(condition, context):
            actual = ", ".join(dict.fromkeys(_actual_values(condition.tree, context)))
            yield f"'{condition.text}' does not hold{': ' * bool(actual)}{actual}"


def _place_differs(world: World, who: str, entity: int, wanted: ExpectedPlayer | ExpectedEntity) -> Iterator[str]:
    stage, tile, facing = world.stage, world.place_of(entity), world.facing_of(entity)
    if wanted.at is not None and tile != (goal := find_tile(stage.content, stage.here.map, wanted.at)):
        yield f"{who} is at {written(tile)}, not {written(goal)}"
    if wanted.facing not in (None, facing):
        yield f"{who} faces {facing}, not {wanted.facing}"


def _player_differs(world: World, wanted: ExpectedPlayer) -> Iterator[str]:
    if wanted.map not in (None, world.stage.here.map):
        yield from differs("the map", world.stage.here.map, wanted.map)
    else:
        yield from _place_differs(world, "the player", world.stage.player, wanted)


def _entity_differs(world: World, name: Id, wanted: ExpectedEntity) -> Iterator[str]:
    stage, who = world.stage, f"'{bare(name)}'"
    # One that a script has removed is no longer among the specs.
    name = find_name(
        stage.content, name, {**stage.content.entities[stage.here.map], **stage.population.specs}, "entity"
    )
    if (entity := stage.population.present.get(name)) is None:
        yield from [f"{who} is not on the map now"] * wanted.present
    elif not wanted.present:
        yield f"{who} is on the map, at {written(world.place_of(entity))}"
    else:
        yield from _place_differs(world, who, entity, wanted)
    context = stage.about(entity=name)
    yield from values_differ(f"{bare(name)}'s ", lambda full: context.read(Variable("entity", full)), wanted.values)


def _names_at(world: World, tile: Tile) -> list[Id]:
    """The names and prefabs of the entities on a tile."""
    view = world.stage.context.view
    specs = [world.stage.population.specs[name] for name in view.entities_at(tile)] if view else []
    return [each for spec in specs for each in (spec.name, spec.prefab) if each]


def _tile_differs(world: World, wanted: ExpectedTile) -> Iterator[str]:
    stage = world.stage
    tile = find_tile(stage.content, stage.here.map, wanted.at)
    terrains, names, where = stage.board.terrain_ids(tile), _names_at(world, tile), written(tile)
    if wanted.terrain and wanted.terrain not in terrains:
        yield f"the terrain at {where} is {' and '.join(map(bare, terrains)) or 'none'}, not {bare(wanted.terrain)}"
    found = stage.content.scope.candidates(wanted.entity, names) if wanted.entity else not names
    if "entity" in wanted.model_fields_set and not found:
        yield f"the entity at {where} is {' or '.join(map(bare, names)) or 'none'}, not {written(wanted.entity)}"
    blocked = not stage.board.walkable(tile, stage.progress.bag) or tile in world.taken_tiles()
    if wanted.blocked not in (None, blocked):
        yield f"{where} is {'blocked' if blocked else 'free'}"


def _map_differs(world: World, action: Action) -> Iterator[str]:
    if action.player:
        yield from _player_differs(world, action.player)
    for name, entity in action.entities.items():
        yield from _entity_differs(world, name, entity)
    for tile in action.tiles:
        yield from _tile_differs(world, tile)


def _belongings_differ(driver: InputDriver, action: Action) -> Iterator[str]:
    content, progress, given = driver.game.content, driver.world.progress, action.model_fields_set
    party, bag = progress.party, progress.bag
    if screen := driver.battle:
        # Progress is only brought up to date when the battle ends.
        state = screen.battle.state
        party, bag = [creature_of(driver.game.ui.rules, each) for each in state.teams[0]], dict(state.bags[0])
    yield from amounts_differ("the count of ", bag, action.bag)
    if action.lead:
        yield from creature_differs(content, "the lead", party[0], action.lead) if party else ["the party is empty"]
    if "party" in given:
        yield from team_differs(content, "party", party, action.party)
    if "storage" in given:
        yield from team_differs(content, "storage", progress.storage, action.storage)
    for full, wanted in action.stashes.items():
        yield from team_differs(content, f"stash {bare(full)}", progress.stashes.get(full, ()), wanted)


def _battle_differs(driver: InputDriver, action: Action) -> Iterator[str]:
    screen, given = driver.battle, action.model_fields_set
    fighters = [action.own, action.foe, action.second_own, action.second_foe, action.third_own, action.third_foe]
    if not screen:
        if action.foe_status:
            yield f"no foe has '{bare(action.foe_status)}': there is no battle"
        elif action.in_battle or any(fighters) or "fields" in given:
            yield "there is no battle"
        return
    if action.in_battle is False:
        yield "a battle is still going on"
    state, rules = screen.battle.state, driver.game.ui.rules
    statuses = [each.source.id for foe in state.foes(0) for each in afflictions(foe)]
    if action.foe_status and action.foe_status not in statuses:
        yield f"no foe has '{bare(action.foe_status)}'{f', only {written(statuses)}' * bool(statuses)}"
    for position, wanted in enumerate(fighters):
        yield from fighter_differs(rules, state, position, wanted) if wanted else ()
    if "fields" in given:
        yield from differs(
            "the list of fields", sorted({each.source.id for each in state.fields}), sorted(action.fields)
        )


def differences(driver: InputDriver, action: Action) -> Iterator[str]:
    """Raises `Stuck` for a name that the map lacks."""
    given = action.model_fields_set
    if action.says or action.never_says:
        yield from _words_differ(driver, action)
    if action.expect:
        yield from _conditions_fail(driver.world, action)
    if given & {"player", "entities", "tiles"}:
        yield from _map_differs(driver.world, action)
    if given & {"bag", "lead", "party", "storage", "stashes"}:
        yield from _belongings_differ(driver, action)
    yield from _battle_differs(driver, action)
