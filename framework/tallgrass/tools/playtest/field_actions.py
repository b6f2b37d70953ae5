"""What the bot does to set hooks off and to change settings: it stands, paces, looks, waits and opens the menu."""

from tallgrass.features.time.passing import PERIODS
from tallgrass.features.time.timers import Countdown
from tallgrass.grid.paths import OPPOSITE, STEPS, ahead
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.state import clock
from tallgrass.state.values import read_value
from tallgrass.tools.input_driver import InputDriver
from tallgrass.tools.playtest.prompts import PromptHandler
from tallgrass.tools.playtest.walker import Walker
from tallgrass.ui.menus.options import OptionsScreen
from tallgrass.ui.menus.pack_settings import PackSettings
from tallgrass.ui.menus.pause import PauseScreen
from tallgrass.ui.toolkit.buttons import Button

MOST_PRESSES = 600
"""How often the bot turns a setting before it gives up on the value that it wants."""


class FieldActions:
    """Each action returns whether it succeeded."""

    def __init__(self, driver: InputDriver, prompt_handler: PromptHandler, walker: Walker) -> None:
        self._driver, self._prompts, self._walker = driver, prompt_handler, walker
        self._world, self._stage = driver.world, driver.world.stage

    def stand(self, tile: Tile, facing: Facing) -> bool:
        position = self._stage.position
        if self._walker.approach({tile}) and position.facing != facing:
            self._walker.face(tile, facing)
        return (position.tile, position.facing) == (tile, facing)

    def pace(self, tile: Tile | None, facing: Facing | None) -> bool:
        """Steps onto a tile, or with none onto any other of the zone."""
        here = self._stage.here
        ground = self._walker.ground()
        if tile and facing and (behind := ahead(tile, OPPOSITE[facing])) in ground:
            return self._walker.approach({behind}) and self._walker.step(facing)
        if tile and tile != here.tile:
            return self._walker.approach({tile})
        return any(self._walker.step(way) for way in STEPS if ahead(here.tile, way) in ground)

    def examine(self) -> bool:
        self._driver.press(Button.CONFIRM)
        self._prompts.settle()
        return True

    def choose_entry(self, entry: Id) -> bool:
        """Chooses one of the packs' entries of the pause menu."""
        self._driver.press(Button.MENU)
        menu = self._driver.screen
        if offered := isinstance(menu, PauseScreen) and entry in menu.keys:
            self._driver.point(menu.cursor, menu.keys.index(entry))
        self._walker.close_menus()
        return offered

    def wait(self, event: str) -> bool:
        """Lets time pass until a timed event has been raised. Any other event it cannot bring about."""
        if not (period := PERIODS.get(event)):
            return False
        progress = self._stage.progress
        rate = clock.tick_length(self._stage.content) if period.counter == "clock" else 1
        due = (getattr(progress, period.counter) // period.length + 1) * period.length
        while rate and getattr(progress, period.counter) <= due + rate:
            self._driver.game.advance()
            self._prompts.settle()
        return bool(rate)

    def await_timer(self, name: Id) -> bool:
        """Stands still until an entity's timer has gone off."""
        entity, last, visit = self._walker.entity_of(name), -1, self._stage.visits
        while entity and self._stage.visits == visit and (countdown := self._world.part(entity, Countdown)):
            if countdown.done or countdown.ticks < last:
                break
            last = countdown.ticks
            self._driver.game.advance()
            self._prompts.settle()
            entity = self._walker.entity_of(name)
        return last >= 0

    def set_option(self, setting: Id, value: object) -> bool:
        driver, stage = self._driver, self._stage

        def is_set() -> bool:
            return read_value(stage.content, stage.progress.settings, setting) == value

        if self._walker.open_menu("options") and isinstance(screen := driver.screen, OptionsScreen):
            offered = PackSettings(driver.game.ui).ids
            if setting in offered:
                driver.point(screen.cursor, len(screen.current_rows()) - len(offered) + offered.index(setting))
                for _ in range(MOST_PRESSES):
                    if is_set() or driver.screen is not screen:
                        break
                    driver.press(Button.CONFIRM)
        self._walker.close_menus()
        return is_set()
