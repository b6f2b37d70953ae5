"""How the bot gets about: the steps, talks and menus that carry out a plan."""

from tallgrass.features.movement.stepping import BUMP_TICKS
from tallgrass.features.warps.screen import TravelScreen
from tallgrass.features.wildlife.population import Roamer
from tallgrass.grid.paths import OPPOSITE, STEPS, ahead, route, spread
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.tools.input_driver import InputDriver
from tallgrass.tools.playtest.log import Log
from tallgrass.tools.playtest.prompts import PromptHandler
from tallgrass.tools.story.maps.walking import Walking
from tallgrass.tools.story.maps.zones import Zones
from tallgrass.ui.menus.bag import BagScreen
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.lists import ActionMenu

TRIES = 30
HUNTING_STEPS = 300


class Walker:
    """Each action returns whether it succeeded, and gives up if something moves the player out of the zone."""

    def __init__(self, driver: InputDriver, prompt_handler: PromptHandler, log: Log, walking: Walking) -> None:
        self._driver, self._prompts, self._log, self._walking = driver, prompt_handler, log, walking
        self._world, self._stage = driver.world, driver.world.stage

    @property
    def _zones(self) -> Zones:
        return self._walking.zones(self._stage.progress.location.map)

    @property
    def _current_zone(self) -> tuple[int, Tile]:
        return self._stage.visits, self._zones.of(self._stage.position.tile)

    def _people(self) -> dict[Id, Tile]:
        return {name: each.tile for name, each in self._world.bystanders().items()}

    def step(self, way: Facing) -> bool:
        """Tries one step, pushing past an NPC or taking a pick-up in the way. Returns whether the player moved."""
        game, motion = self._driver.game, self._stage.motion
        before, goal = motion.steps, ahead(self._stage.position.tile, way)
        game.press(Button(way))
        for _ in range(2 * BUMP_TICKS):
            game.advance()
            if motion.steps != before or self._stage.activities:
                break
        game.release(Button(way))
        while motion.origin and not self._stage.activities:
            game.advance()
        moved = motion.steps != before
        self._log.steps += moved
        if not (moved or self._stage.activities) and any(
            self._stage.population.specs[name].noun == "pickup" and at == goal for name, at in self._people().items()
        ):
            self._driver.press(Button.CONFIRM)
        self._prompts.settle()
        return moved

    def _way_to(self, goals: set[Tile]) -> list[Facing] | None:
        here, zones = self._stage.position.tile, self._zones
        ground = set(zones.tiles[zones.of(here)])
        if goals.isdisjoint(ground):
            return None
        for tiles in (ground - self._world.taken_tiles(), ground):
            if goal := next((tile for tile, _ in spread([here], tiles.__contains__) if tile in goals), None):
                return route(here, goal, tiles.__contains__, len(tiles))
        return None

    def approach(self, goals: set[Tile]) -> bool:
        """Walks to one of the goals. Returns False if blocked or interrupted."""
        position, start = self._stage.position, self._current_zone
        for way in self._way_to(goals) or ():
            expected = ahead(position.tile, way)
            if not self.step(way) or position.tile != expected or self._current_zone != start:
                return False
        return position.tile in goals

    def cross(self, zone: Tile) -> bool:
        """Steps into a neighbouring zone."""
        zones, start = self._zones, self._current_zone
        near = (
            {tile for tile, _ in spread(zones.tiles[zone], zones.board.contains, 2)}
            if len(zones.tiles[zone]) < 9
            else None
        )
        ways = {
            tile: way
            for tile in zones.tiles[start[1]]
            if near is None or tile in near
            for way in STEPS
            if (to := zones.step(tile, way)) and zones.of(to) == zone
        }
        for _ in range(TRIES):
            if self.approach(set(ways)) and self.step(ways[self._stage.position.tile]):
                return True
            if self._current_zone != start:
                break
        return False

    def talk(self, name: Id, hint: Tile, exactly: bool) -> bool:
        """Talks to an NPC. Stands on `hint` if the NPC is unreachable, or if `exactly` says that the tile matters."""
        stage, start = self._stage, self._current_zone
        for _ in range(TRIES):
            if self._current_zone != start or not (at := self._people().get(name)):
                return False
            stances = {tile: way for tile, way in self._zones.stances(at) if self._zones.of(tile) == start[1]}
            if any(self._zones.of(tile) == start[1] for tile in self._zones.underfoot(name, at)):
                # Open ground cannot always be faced, but it can be stood on.
                stances = stances if exactly and hint != at else {at: stage.position.facing}
            stances = {hint: stances[hint]} if exactly and hint in stances else stances
            if not stances:
                return self.approach({hint})
            if not self.approach(set(stances)) or self._people().get(name) != at:
                continue
            here, way = stage.position.tile, stances[stage.position.tile]
            if stage.position.facing != way and here != at:
                self.face(here, way)
            if stage.position.tile == here and self._people().get(name) == at and self._world.at_rest:
                self._driver.press(Button.CONFIRM)
                self._log.met.add((stage.progress.location.map, name))
                self._prompts.settle()
                return True
        return False

    def face(self, here: Tile, way: Facing) -> None:
        """Turns the player. Pressing toward open ground would step onto it, so there it steps back and returns."""
        goal = self._stage.board.step(here, way, self._stage.progress.bag)
        if goal and goal not in self._world.taken_tiles():
            if self.step(OPPOSITE[way]):
                self.step(way)
        else:
            self._driver.press(Button(way))
            self._prompts.settle()

    def open_menu(self, entry: str) -> bool:
        driver = self._driver
        driver.press(Button.MENU)
        label = driver.game.content.message(entry)
        if label in (labels := getattr(menu := driver.screen, "labels", ())):
            driver.point(menu.cursor, labels.index(label))  # type: ignore[attr-defined]
        self._log.decisions += 1
        return label in labels

    def close_menus(self) -> None:
        while not isinstance(self._driver.screen, OverworldScreen) and self._world.at_rest:
            self._driver.press(Button.CANCEL)
        self._prompts.settle()

    def travel(self, map_id: Id) -> bool:
        if (
            self.open_menu("travel")
            and isinstance(screen := self._driver.screen, TravelScreen)
            and map_id in screen.maps
        ):
            screen.current_rows()
            self._driver.point(screen.cursor, screen.maps.index(map_id))
        self.close_menus()
        return self._stage.progress.location.map == map_id

    def use(self, item: Id) -> bool:
        driver = self._driver
        if found := item in self._stage.progress.bag and self.open_menu("bag"):
            assert isinstance(driver.screen, BagScreen)
            driver.take_out(driver.screen, item)
            if isinstance(driver.screen, ActionMenu):
                driver.press(Button.CONFIRM)
        self.close_menus()
        return found

    def lead_with(self, member: int) -> None:
        driver = self._driver
        if self.open_menu("party") and isinstance(party := driver.screen, PartyScreen):
            driver.point(party.cursor, member)
            if isinstance(menu := driver.screen, ActionMenu):
                driver.point(menu.cursor, menu.labels.index(driver.game.content.message("swap")))
                driver.point(party.cursor, 0)
        self.close_menus()

    def hunt(self) -> bool:
        """Makes for a roamer, or paces the grass, until there has been a battle."""
        start, battles, zones, steps = self._current_zone, self._log.battles, self._zones, self._log.steps
        grass = set(filter(zones.board.is_grass, zones.tiles[start[1]]))
        for _ in range(HUNTING_STEPS):
            if self._log.battles != battles or self._current_zone != start or self._log.steps > steps + HUNTING_STEPS:
                break
            here = self._stage.position.tile
            ways = self._way_to(self._world.tiles_with(Roamer))
            if ways is None and not self._stage.content.rules.step_encounters:
                break
            ways = ways or self._way_to(grass - {here}) or []
            for way in ways[: max(1, len(ways) // 2)]:
                if self._log.battles == battles:
                    self.step(way)
            self._driver.game.advance(0 if ways else BUMP_TICKS)
            self._prompts.settle()
        return self._log.battles != battles
