"""How the bot gets about: the steps, talks and menus that carry out a plan."""

from functools import cache

from tallgrass.features.following import Follow
from tallgrass.features.movement.stepping import BUMP_TICKS
from tallgrass.features.wildlife.population import Roamer
from tallgrass.grid.paths import OPPOSITE, STEPS, ahead, distance, route, spread
from tallgrass.grid.traversal import TileStep, take_step
from tallgrass.model.entities import area
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import PLAYER
from tallgrass.tools.input_driver import InputDriver
from tallgrass.tools.playtest.log import Log
from tallgrass.tools.playtest.prompts import PromptHandler
from tallgrass.tools.story.maps.walking import Walking
from tallgrass.tools.story.maps.zones import SOMEWHERE, Exit, Zones
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.ui.atlas.screen import RegionScreen
from tallgrass.ui.menus.bag import BagScreen
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.lists import ActionMenu
from tallgrass.world.item_use import suits

TRIES = 30
HUNTING_STEPS = 300


class Walker:
    """Each action returns whether it succeeded, and gives up if something moves the player out of the zone."""

    def __init__(self, driver: InputDriver, prompt_handler: PromptHandler, log: Log, walking: Walking) -> None:
        self._driver, self._prompts, self._log, self._walking = driver, prompt_handler, log, walking
        self._world, self._stage = driver.world, driver.world.stage
        self._ways_out = cache(self._ways_out_of)

    @property
    def _zones(self) -> Zones:
        return self._walking.zones(self._stage.progress.location.map)

    @property
    def _current_zone(self) -> tuple[int, Tile]:
        """A puzzle's map counts as one zone."""
        zones = self._zones
        return self._stage.visits, SOMEWHERE if zones.puzzle else zones.of(self._stage.position.tile)

    def _would(self, tile: Tile, way: Facing) -> TileStep | None:
        """What a step would do now."""
        with self._world.entities:
            return take_step(self._stage.board, tile, way, self._driver.surroundings())

    def ground(self) -> set[Tile]:
        """The tiles that the player can walk about on without setting anything off."""
        zones, here, board = self._zones, self._stage.position.tile, self._stage.board
        if not zones.puzzle:
            return set(zones.tiles[zones.of(here)])
        with self._world.entities:
            around = self._driver.surroundings()
            found = {here}
            for tile in (pending := [here]):
                for step in filter(None, (take_step(board, tile, way, around, carried=True) for way in STEPS)):
                    acts = (
                        step.goal in board.warps
                        or step.goal in zones.watchers
                        or zones.noticing(step.goal, zones.cast.player)
                    )
                    if not (step.goal in found or acts or step.onward or step.map or step.kind == "jump"):
                        found.add(step.goal)
                        pending.append(step.goal)
        return found | set(zones.tiles[zones.of(here)])

    def _names(self, name: Id) -> list[Id]:
        """What the game calls an entity of the model, or the loads that can stand in for it."""
        zones = self._zones
        actor = zones.people.get(name)
        if not actor or not (actor.spawned or actor.is_load):
            return [name]
        alike = zones.puzzle.loads[zones.puzzle.load_of(name)].actors if zones.puzzle and actor.is_load else [actor]
        game = GameState.of(self._world)
        return [each for one in alike if (each := game.name_of(zones.map, one))]

    def entity_of(self, name: Id) -> int | None:
        present = {PLAYER: self._stage.player, **self._stage.population.present}
        return next((present[each] for each in self._names(name) if each in present), None)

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
        if (here := self._stage.position.tile) in goals:
            return []
        if goals.isdisjoint(ground := self.ground()):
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

    @staticmethod
    def _ways_out_of(zones: Zones, zone: Tile, way_out: Exit) -> dict[Tile, Facing]:
        is_small = not way_out.map and len(zones.tiles[way_out.zone]) < 9
        near = {tile for tile, _ in spread(zones.tiles[way_out.zone], zones.board.contains, 2)} if is_small else None
        return {
            tile: way
            for tile in zones.tiles[zone]
            if near is None or tile in near
            for way in STEPS
            if way_out in zones.exits_from(tile, way)
        }

    def cross(self, way_out: Exit) -> bool:
        """Steps into a neighbouring zone."""
        start = self._current_zone
        ways = self._ways_out(self._zones, start[1], way_out)
        for _ in range(TRIES):
            if self.approach(set(ways)) and self.step(ways[self._stage.position.tile]):
                return True
            if self._current_zone != start:
                break
        return False

    def talk(self, name: Id, hint: Tile, exactly: bool) -> bool:
        """Uses an entity. Stands on `hint` if it is out of reach, or if `exactly` says that the tile matters."""
        stage, start, zones, names = self._stage, self._current_zone, self._zones, self._names(name)

        def place() -> Tile | None:
            tiles = filter(None, map(self._people().get, names))
            return min(tiles, key=lambda each: distance(each, hint), default=None)

        for _ in range(TRIES):
            if self._current_zone != start or not (at := place()):
                return False
            ground = self.ground()
            if at == stage.position.tile and zones.people[name].variants("follow"):
                # A follower comes out from under the player only after a step.
                if not any(self.step(way) for way in STEPS if ahead(at, way) in ground):
                    return False
                continue
            covered = area(at, zones.people[name].spec.size)
            stances = {tile: way for each in covered for tile, way in zones.stances(each) if tile in ground}
            if ground.intersection(zones.underfoot(name, at)) and (
                zones.people[name].post or at == stage.position.tile
            ):
                # Open ground cannot always be faced, but it can be stood on.
                stances = stances if exactly and hint != at else {at: stage.position.facing}
            if zones.people[name].is_load and zones.puzzle:
                stances = {tile: way for tile, way in stances.items() if self._can_face(tile, way, ground)}
            stances = {hint: stances[hint]} if exactly and hint in stances else stances
            if not stances:
                return self.approach({hint})
            if not self.approach(set(stances)) or place() != at:
                continue
            here, way = stage.position.tile, stances[stage.position.tile]
            if stage.position.facing != way and here != at:
                is_open = zones.underfoot(name, at) and not zones.people[name].variants("follow")
                if is_open and not self._can_face(here, way, ground) and self.step(way):
                    here = at
                else:
                    self.face(here, way)
            if here == at == stage.position.tile:
                self._look_away(ground)
            if stage.position.tile == here and place() == at and self._world.at_rest:
                self._driver.press(Button.CONFIRM)
                self._log.met.add((stage.progress.location.map, name))
                self._prompts.settle()
                return True
        return False

    def _look_away(self, ground: set[Tile]) -> None:
        """Turns from any entity in front, which the player would use in place of the one underfoot."""
        here, specs = self._stage.here, self._stage.population.specs
        usable = {tile for name, tile in self._people().items() if specs[name].script}
        clear = [way for way in STEPS if self._stage.board.faced(here.tile, way) not in usable]
        if here.facing not in clear and (ways := [way for way in clear if self._can_face(here.tile, way, ground)]):
            self.face(here.tile, ways[0])

    def touch(self, name: Id) -> bool:
        """Steps onto an entity that moves about."""
        start = self._current_zone
        for _ in range(TRIES):
            if self._current_zone != start or not (entity := self.entity_of(name)):
                break
            if (at := self._world.place_of(entity)) == self._stage.position.tile:
                return True
            if ways := self._way_to({at}):
                self.step(ways[0])
            else:
                self._driver.game.advance(BUMP_TICKS)
                self._prompts.settle()
        return False

    def _can_face(self, tile: Tile, way: Facing, ground: set[Tile]) -> bool:
        """Whether the player can come to face that way on a tile, without pushing what is there."""
        return not self._would(tile, way) or ahead(tile, OPPOSITE[way]) in ground

    def face(self, here: Tile, way: Facing) -> None:
        """Turns the player. Where pressing that way would take a step, it steps back and returns."""
        is_follower = ahead(here, way) in self._world.tiles_with(Follow)
        if self._would(here, way) and not is_follower:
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
            and isinstance(screen := self._driver.screen, RegionScreen)
            and map_id in screen.maps
        ):
            self._driver.point(screen.cursor, screen.maps.index(map_id))
        self.close_menus()
        return self._stage.progress.location.map == map_id

    def use(self, item: Id, member: int | None = None, action: str = "use") -> bool:
        """Uses or gives an item of the bag. If the bag asks for a creature, it is by default the first that suits."""
        driver = self._driver
        if found := item in self._stage.progress.bag and self.open_menu("bag"):
            assert isinstance(driver.screen, BagScreen)
            driver.take_out(driver.screen, item)
            if isinstance(menu := driver.screen, ActionMenu):
                driver.point(menu.cursor, menu.labels.index(driver.game.content.message(action)))
            if isinstance(screen := driver.screen, PartyScreen):
                party = enumerate(self._stage.progress.party)
                suitable = (place for place, each in party if suits(self._stage, item, each))
                driver.point(screen.cursor, next(suitable, 0) if member is None else member)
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
        start, battles, steps = self._current_zone, self._log.battles, self._log.steps
        grass = set(filter(self._stage.board.is_grass, self.ground()))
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
