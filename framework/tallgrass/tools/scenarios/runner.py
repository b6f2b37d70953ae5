"""Plays one scenario."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tallgrass.battle.engine.changes import afflictions
from tallgrass.game.game import Game
from tallgrass.model.ids import bare
from tallgrass.model.places import Location, Tile
from tallgrass.model.problems import Problem, UserError, suggest
from tallgrass.model.rng import Rng, stream
from tallgrass.packs.content import Content
from tallgrass.state.clock import HOUR
from tallgrass.state.creature import health_of, new_creature
from tallgrass.state.progress import TICKS_PER_SECOND, Progress
from tallgrass.story.conditions import allows
from tallgrass.tools.input_driver import InputDriver, Stuck
from tallgrass.tools.scenarios.files import Scenario
from tallgrass.tools.scenarios.records import Action, Given
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.world.battling import wild_battle
from tallgrass.world.scripting import run_script
from tallgrass.world.world import World

SHOWN_LINES = 6


def _location(content: Content, given: Given) -> Location:
    map_id = given.map or content.start.map
    spots = content.boards[map_id].spots
    if isinstance(given.at, Tile):
        return Location(map_id, given.at, given.facing)
    if given.at is None:
        return Location(
            map_id,
            content.start.tile if map_id == content.start.map else next(iter(spots.values()), Tile(0, 0)),
            given.facing,
        )
    if not (found := content.scope.candidates(given.at, spots)):
        raise Stuck(f"the map has no spot '{bare(given.at)}'. {suggest(bare(given.at), map(bare, spots))}")
    return Location(map_id, spots[found[0]], given.facing)


def _progress(content: Content, given: Given, rng: Rng) -> Progress:
    start = content.opening
    progress = Progress(
        start.name, _location(content, given), content.start, start.money if given.money is None else given.money,
        bag=dict(given.bag), flags={name: value for name, value in given.flags.items() if value},
        badges=set(given.badges),
        clock=given.hour * HOUR,
    )  # fmt: skip
    for each in given.party[: content.rules.party_size]:
        creature = new_creature(
            content, each.creature, each.level, rng, moves=each.moves[: content.rules.move_slots], item=each.item
        )
        most = health_of(content, creature)[1]
        damage = 0 if each.hp is None else max(0, most - each.hp)
        progress.party.append(progress.adopt(replace(creature, damage=damage, fainted=each.hp == 0)))
    return progress


def _act(driver: InputDriver, action: Action) -> None:
    if action.run:
        driver.world.perform(run_script(driver.world.stage, driver.game.content.scripts[action.run]))
        driver.settle()
    if action.meet:
        driver.world.perform(wild_battle(driver.world.stage, action.meet.creature, action.meet.level))
        driver.settle()
    if action.talk:
        driver.talk(action.talk)
    for button in action.press:
        driver.press(button)
        driver.settle()
    if action.type is not None:
        driver.game.type(action.type)
    if action.choose is not None:
        driver.choose(action.choose)
    if action.move:
        driver.use_move(action.move)
    if action.item:
        driver.use_item(action.item)
    if action.fight:
        driver.fight()
    driver.game.advance(round(action.wait * TICKS_PER_SECOND))
    driver.settle()


def _plain(text: str) -> str:
    """Spaces and apostrophes that look alike count as the same."""
    return " ".join(text.replace("’", "'").split())


def _verify(driver: InputDriver, action: Action) -> None:
    said = "\n".join(map(_plain, [*driver.read, *driver.game.view().texts]))
    for words in action.says:
        if _plain(words) not in said:
            raise Stuck(f"the game has not said '{words}'")
    for words in action.never_says:
        if _plain(words) in said:
            raise Stuck(f"the game has said '{words}'")
    if action.expect and not allows(action.expect, driver.world.stage.context):
        raise Stuck(f"'{action.expect.text}' does not hold")
    if action.in_battle not in (None, driver.battle is not None):
        raise Stuck("there is no battle" if action.in_battle else "a battle is still going on")
    foes = driver.battle.battle.state.foes(0) if driver.battle else []
    if action.foe_status and not any(each.source.id == action.foe_status for foe in foes for each in afflictions(foe)):
        raise Stuck(f"no foe has '{bare(action.foe_status)}'")


def _step(driver: InputDriver, action: Action, screenshot: Callable[[Game, str], object]) -> None:
    """The screenshot is taken whether or not the step fails. Raises `Stuck`."""
    faults = []
    try:
        if action.acts:
            driver.read.clear()
            _act(driver, action)
        _verify(driver, action)
    except Stuck as error:
        faults.append(str(error))
    try:
        if action.screenshot:
            screenshot(driver.game, action.screenshot)
    except UserError as error:
        faults.append(str(error))
    if faults:
        raise Stuck("; ".join(faults))


def run_scenario(content: Content, scenario: Scenario, screenshot: Callable[[Game, str], object]) -> Problem | None:
    """Returns the scenario's failure, or None if it passes."""
    place, read = scenario.place, list[str]()
    with TemporaryDirectory() as home:
        game, rng = Game(content, scenario.plot.given.seed, Path(home)), stream(scenario.plot.given.seed, "world")
        try:
            world = World(game.ui.rules, _progress(content, scenario.plot.given, rng), rng, game.ui.cues)
            game.ui.stack[:] = [OverworldScreen(game.ui, world, None)]
            driver = InputDriver(game)
            read = driver.read
            for action, place in zip(scenario.plot.steps, scenario.step_places, strict=True):  # noqa: B007
                _step(driver, action, screenshot)
        except Stuck as error:
            hint = f"The game last said: {' / '.join(read[-SHOWN_LINES:])}" if read else ""
            return Problem("failed", place, f"{scenario.name}: {error}", hint)
    return None
