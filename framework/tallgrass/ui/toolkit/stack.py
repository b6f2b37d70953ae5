"""The stack of open screens, and what they all need."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.replay import Replay
from tallgrass.model.problems import UserError
from tallgrass.model.setup import Manifest, MusicRole, SoundRole
from tallgrass.model.sound import Cue, PlaySound, PlayTrack
from tallgrass.packs.content import Content
from tallgrass.packs.read.catalogues import languages_of
from tallgrass.packs.wording import in_language
from tallgrass.storage.faults import FileFault
from tallgrass.storage.saver import Saver
from tallgrass.storage.settings import Settings, SettingsFile
from tallgrass.text.metrics import Metrics
from tallgrass.ui.toolkit.buttons import Button, PrintedKey
from tallgrass.ui.toolkit.canvas import Canvas


class Screen:
    """The top screen gets the buttons. Every screen ticks."""

    opaque = True
    """Whether it hides the screens below."""
    pauses = False
    """Whether the world stands still while it is open."""
    takes_text = False

    def __init__(self, ui: "Ui") -> None:
        self.ui = ui
        self.content = ui.content
        self.then: Callable[[Any], object] | None = None

    def press(self, button: Button) -> None:
        """A button went down."""

    def type(self, text: str) -> None:
        """Text was typed, and it `takes_text`."""

    def paste(self, text: str) -> None:
        if self.takes_text:
            self.type(text)

    def capture(self, control: str) -> bool:
        """A key or a pad control went down. Returns whether it is spent, and so presses no button."""
        return False

    def tick(self) -> None:
        """One tick has passed."""

    def draw(self, canvas: Canvas) -> None:
        """Adds what it shows."""

    def close(self, result: object = None) -> None:
        self.ui.stack.remove(self)
        if self.then:
            self.then(result)


class Offer(NamedTuple):
    """A mod that the player could have."""

    manifest: Manifest
    loaded: bool
    enabled: bool

    @property
    def state(self) -> str:
        return ("on" if self.enabled else "needed") if self.loaded else "broken" if self.enabled else "off"


class Host(Protocol):
    """What changes the content under the screens. That closes them all, and opens them anew."""

    def reword(self) -> None:
        """The language has changed."""

    def offers(self) -> list[Offer]:
        """Raises `UserError`."""

    def switch_mod(self, name: str, on: bool) -> str:
        """Returns why not, if it cannot."""

    def watch(self, replay: Replay, then: Callable[[], object]) -> None:
        """Shows one that needs other packs, and comes back to the title to call `then`. Raises `UserError`."""


class Clipboard:
    """The game's own, until a window puts the system's in its place."""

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
        """In the order in which they went down."""
        self.cues: deque[Cue] = deque(maxlen=64)
        self.ticks = 0
        self.clipboard = Clipboard()
        self.on_pad = False
        """Whether the last control used was a pad's, so that hints can name the right one."""
        self.layout: dict[str, PrintedKey] = {}
        """By the name of the key at the same position on a US keyboard. Empty with no window."""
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
        """Every screen goes, since each holds the old content."""
        self.content = content = in_language(content, self.language)
        self.rules = Ruleset(content)
        self.metrics = Metrics(content.fonts[content.setup.theme.font], content.fonts.values())
        self.width, self.height = content.setup.resolution
        self.stack.clear()

    @property
    def languages(self) -> list[str]:
        return languages_of(self.content.packs)

    def explain(self, error: UserError) -> str:
        return error.told(self.content.translations) if isinstance(error, FileFault) else str(error)

    def keep_settings(self) -> str:
        """Returns what to tell the player if they could not be kept. A file that could not be read is left alone."""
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
