"""A game that a program drives by its buttons and its mouse."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from tallgrass.api.content import Content, Creature
from tallgrass.app.launch import open_window
from tallgrass.game import game
from tallgrass.model.ids import bare
from tallgrass.model.problems import UserError
from tallgrass.tools.input_driver import InputDriver, Stuck
from tallgrass.tools.painter import paint
from tallgrass.ui.toolkit.buttons import Button


@dataclass(frozen=True)
class Progress:
    """What the player has at one moment."""

    name: str
    map: str
    tile: tuple[int, int]
    money: int
    party: list[Creature]
    bag: dict[str, int]
    flags: dict[str, int | str]
    """The flags that are not 0, and the game's values that are not at their start."""
    badges: list[str]


class Game:
    """The real game, at its title screen, with no window. An action that is impossible now raises `UserError`."""

    def __init__(self, content: Content, *, seed: int | None = None, home: str | Path | None = None) -> None:
        """`home` holds saves and settings. By default it is the player's own folder, which autosaves write to."""
        self._game = game.Game(content._inner, seed, Path(home) if home else None)
        self._driver = InputDriver(self._game)

    @contextmanager
    def _reading(self) -> Iterator[list[str]]:
        self._driver.read = []
        try:
            yield self._driver.read
        except Stuck as error:
            raise UserError(str(error)) from None

    def press(self, button: Button | str) -> None:
        """Presses and releases a button, and advances one tick."""
        self._driver.press(Button(button.lower()))

    def hold(self, button: Button | str, ticks: int) -> None:
        self._game.press(Button(button.lower()))
        self._game.advance(ticks)
        self._game.release(Button(button.lower()))

    def hover(self, x: int, y: int) -> None:
        """Moves the mouse to a point, in the game's own pixels from the top left."""
        self._game.mouse.hover(x, y)

    def click(self, x: int, y: int, *, right: bool = False) -> None:
        """Clicks there, and advances one tick. A right click goes back, or on the map opens the menu."""
        self._game.mouse.right_click() if right else self._game.mouse.click(x, y)
        self._game.advance()

    def scroll(self, steps: int) -> None:
        """Turns the wheel, down a list for positive `steps`, and advances one tick."""
        self._game.mouse.scroll(steps)
        self._game.advance()

    def type(self, text: str) -> None:
        self._game.type(text)

    def advance(self, ticks: int = 1) -> None:
        """Advances the game. There are 50 ticks in a second."""
        self._game.advance(ticks)

    def read_on(self) -> list[str]:
        """Confirms through text until the player has control or a choice to make. Returns the lines shown."""
        with self._reading() as said:
            self._driver.settle()
        return said

    def choose(self, label: str) -> list[str]:
        """Picks what has that label, on screen or scrolled out of view, and continues as `read_on` does."""
        with self._reading() as said:
            self._driver.choose(label)
        return said

    def talk_to(self, npc: str) -> list[str]:
        """Walks up to an NPC on this map, talks, and continues as `read_on` does."""
        with self._reading() as said:
            present = self._driver.world.bystanders()
            self._driver.talk(
                next(
                    (full for full in present if bare(full) == npc.lower()),
                    self._game.content.scope.qualify(self._game.content.game, npc),
                )
            )
        return said

    @property
    def texts(self) -> list[str]:
        """Every line that is on the screen."""
        return self._game.view().texts

    @property
    def spots(self) -> dict[str, tuple[int, int]]:
        """Where to click each labelled thing on the screen. Of two with one label, the first."""
        spots = [each for each in self._game.view().spots if each.label]
        middles = [(each.label, (each.x + each.width // 2, each.y + each.height // 2)) for each in spots]
        return dict(middles) | dict(reversed(middles))

    def pixel_of(self, tile: tuple[int, int]) -> tuple[int, int]:
        """Where the middle of a tile of this map is now. That may be off the screen."""
        if not (overworld := self._game.overworld):
            raise UserError("no game is under way")
        self._game.view()
        return overworld.pointer.pixel_of(tile)

    @property
    def progress(self) -> Progress | None:
        """None until a game is begun or loaded."""
        if not (overworld := self._game.overworld):
            return None
        content, had, here = self._game.content, overworld.world.progress, overworld.world.stage.here
        return Progress(
            had.name,
            content.short(here.map),
            (here.tile.x, here.tile.y),
            had.money,
            [Creature(content, each) for each in had.party],
            {content.short(item): count for item, count in had.bag.items()},
            {content.short(flag): value for flag, value in had.flags.items()},
            sorted(map(content.short, had.badges)),
        )

    def screenshot(self) -> Image.Image:
        """The screen at the game's own resolution. It needs no GL."""
        return paint(self._game.view())

    def open_window(self) -> None:
        """Opens a window for a person to play on from the current state. Returns when they quit."""
        open_window(self._game)
