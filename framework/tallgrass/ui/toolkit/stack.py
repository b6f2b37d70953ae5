"""The stack of open screens, and what they all need."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.replay import Replay
from tallgrass.model.media.sound import Cue, PlaySound, PlayTrack
from tallgrass.model.problems import UserError
from tallgrass.model.setup import Manifest, MusicRole, SoundRole
from tallgrass.packs.content import Content
from tallgrass.packs.read.catalogues import languages_of
from tallgrass.packs.wording import in_language
from tallgrass.storage.faults import FileFault
from tallgrass.storage.saver import Saver
from tallgrass.storage.settings import Settings, SettingsFile
from tallgrass.story.context import ScriptContext
from tallgrass.text.metrics import Metrics
from tallgrass.ui.toolkit.buttons import Button, PrintedKey
from tallgrass.ui.toolkit.canvas import Canvas

if TYPE_CHECKING:
    from tallgrass.world.world import World

MOST_HISTORY = 300


class Screen:
    """The top screen gets the buttons and the mouse. Every screen ticks."""

    opaque = True
    """Whether it hides the screens below."""
    pauses = False
    """Whether the world stands still while it is open."""
    takes_text = False
    right_click = Button.CANCEL
    passed_over: Button | None = None
    """For a screen that interrupts play but needs no decision: the button with which programs that read on leave it."""

    def __init__(self, ui: "Ui") -> None:
        self.ui = ui
        self.content = ui.content
        self.then: Callable[[Any], object] | None = None

    @property
    def menu(self) -> Any:
        """What holds the `cursor` that the keys move and its options' `labels`, if there are any."""
        return self

    def press(self, button: Button) -> None:
        """A button went down."""

    def click(self, x: int, y: int, has_options: bool) -> Button | None:
        """A click outside every spot. Returns a button to press: confirm, unless there are options to click."""
        return None if has_options else Button.CONFIRM

    def wheel(self, step: int) -> Button | None:
        """The wheel turned down (1) or up (-1). Returns a button to press."""
        return Button.DOWN if step > 0 else Button.UP

    def type(self, text: str) -> None:
        """Called with typed text, if the screen `takes_text`."""

    def paste(self, text: str) -> None:
        if self.takes_text:
            self.type(text)

    def capture(self, control: str) -> bool:
        """Called when a key or a pad control goes down. Returns True to consume it, so that it presses no button."""
        return False

    def tick(self) -> None:
        """One tick has passed."""

    def draw(self, canvas: Canvas) -> None:
        """Draws the screen onto the canvas."""

    def close(self, result: object = None) -> None:
        self.ui.stack.remove(self)
        if self.then:
            self.then(result)


class Offer(NamedTuple):
    """An entry of the mods menu."""

    manifest: Manifest
    loaded: bool
    enabled: bool

    @property
    def state(self) -> str:
        return ("on" if self.enabled else "needed") if self.loaded else "broken" if self.enabled else "off"


class Said(NamedTuple):
    """A line of the dialogue history."""

    speaker: str
    text: str
    answer: str = ""


class Host(Protocol):
    """The operations that replace the game's content. Each replacement closes all screens and opens new ones."""

    def reword(self) -> None:
        """Reloads the text after the language has changed."""

    def offers(self) -> list[Offer]:
        """The mods for the mods menu. Raises `UserError`."""

    def switch_mod(self, name: str, on: bool) -> str:
        """Turns a mod on or off. Returns the error message, or an empty string on success."""

    def watch(self, replay: Replay, then: Callable[[], object]) -> None:
        """Shows a replay that needs other packs, then returns to the title and calls `then`. Raises `UserError`."""


class Clipboard:
    """An in-memory clipboard, used until a window replaces it with the system's."""

    def __init__(self) -> None:
        self._text = ""

    def read(self) -> str:
        return self._text

    def write(self, text: str) -> None:
        self._text = text


class Ui:
    def __init__(self, content: Content, home: Path, seed: int, host: Host, dev: bool, language: str | None) -> None:
        self.home = home
        self.seed = seed
        self.host = host
        self.dev = dev
        self.autosaves = True
        self.saver = Saver(home)
        self.overlay = False
        """Whether the map shows collision and sight."""
        self.stack: list[Screen] = []
        self.held: list[Button] = []
        """The buttons that are down, in the order pressed."""
        self.cues: deque[Cue] = deque(maxlen=64)
        self.history: deque[Said] = deque(maxlen=MOST_HISTORY)
        self.ticks = 0
        self.clipboard = Clipboard()
        self.on_pad = False
        """Whether the last control used was a pad's, so that hints can name the right one."""
        self.mouse: tuple[int, int] | None = None
        """Where the mouse is, if it is over the picture and no key has been pressed since it moved."""
        self.mouse_held = False
        """Whether its left button has stayed down since the last click."""
        self.wheeling = False
        """Whether the wheel is pressing the present button."""
        self.layout: dict[str, PrintedKey] = {}
        """The keyboard layout, keyed by the US name of each key's position. Empty with no window."""
        self.settings = Settings()
        self._settings_file = SettingsFile(home)
        fault = None
        try:
            self.settings = self._settings_file.read()
        except UserError as error:
            fault = error
        self.language = self.settings.language if language is None else language
        self.take(content)
        self.settings_fault = self.content.message("settings_unread", reason=self.explain(fault)) if fault else ""
        """Why the stored settings could not be read, if they could not."""

    def take(self, content: Content) -> None:
        """Switches to new content, and closes every screen, since each holds the old content."""
        self.content = content = in_language(content, self.language)
        self.rules = Ruleset(content)
        self.metrics = Metrics(content.fonts[content.setup.theme.font], content.fonts.values())
        self._large = Metrics(self.metrics.font, content.fonts.values(), 2)
        self.width, self.height = content.setup.resolution
        self.stack.clear()

    @property
    def prose(self) -> Metrics:
        """The metrics of dialogue, narration, pop-up lists and pages of text, which the player can enlarge."""
        return self._large if self.settings.large_text else self.metrics

    @property
    def world(self) -> "World | None":
        """The game in progress, if any: the `world` of the map's screen, which is at the bottom of the stack."""
        return getattr(self.stack[0], "world", None) if self.stack else None

    @property
    def story(self) -> ScriptContext | None:
        return world.stage.context if (world := self.world) else None

    @property
    def languages(self) -> list[str]:
        return languages_of(self.content.packs)

    def explain(self, error: UserError) -> str:
        return error.told(self.content.translations) if isinstance(error, FileFault) else str(error)

    def keep_settings(self) -> str:
        """Saves the settings, unless their file was unreadable. Returns an error message, or an empty string."""
        try:
            if not self.settings_fault:
                self._settings_file.write(self.settings)
        except UserError as error:
            return self.explain(error)
        return ""

    def open(self, screen: Screen, then: Callable[[Any], object] | None = None) -> None:
        """`then` is called with the screen's result when it closes."""
        screen.then = then
        self.stack.append(screen)

    def sound(self, role: SoundRole) -> None:
        if sound := self.content.setup.sounds.get(role):
            self.cues.append(PlaySound(sound))

    def music(self, role: MusicRole) -> None:
        self.cues.append(PlayTrack(self.content.setup.music.get(role)))
