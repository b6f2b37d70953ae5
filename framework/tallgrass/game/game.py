"""One game, which needs no window: buttons and time go in, and what to show and play comes out."""

import secrets
from collections import deque
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path

from tallgrass.battle.replay import Replay
from tallgrass.game.blame import first_error
from tallgrass.game.held_controls import HeldControls
from tallgrass.game.mod_selection import ModSelection
from tallgrass.game.mouse import Mouse
from tallgrass.game.replays import content_for
from tallgrass.model.media.sound import Cue
from tallgrass.model.problems import Problem, UserError
from tallgrass.packs.content import Content
from tallgrass.packs.read.finding import user_folder
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.state.snapshot import Snapshot
from tallgrass.ui.debug.problems import draw_problems
from tallgrass.ui.matches.viewer import ReplayViewer
from tallgrass.ui.menus.mods import ModsScreen
from tallgrass.ui.menus.options import OptionsScreen
from tallgrass.ui.menus.title import TitleScreen
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit import controls
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import tell
from tallgrass.ui.toolkit.stack import Offer, Ui
from tallgrass.world.world import World

DEBUG_KEY = "F1"
FAST_FORWARD = 4


class Game:
    def __init__(
        self,
        content: Content,
        seed: int | None = None,
        home: Path | None = None,
        *,
        selection: ModSelection | None = None,
        dev: bool = False,
        language: str | None = None,
    ) -> None:
        """`home` holds the saves; by default the player's folder. Raises `UserError` if there is nothing to play."""
        home = home or user_folder()
        paths = {pack.id: pack.files.path for pack in content.packs}
        self._selection = selection or ModSelection(paths.pop(content.game), list(paths.values()), home)
        self.ui = Ui(content, home, secrets.randbits(32) if seed is None else seed, self, dev, language)
        self.ui.open(TitleScreen(self.ui))
        if self.ui.settings_fault:
            tell(self.ui, self.ui.settings_fault)
        self.edits: deque[Content | list[Problem]] = deque(maxlen=1)
        """The result of the latest hot reload: new content, or its errors. Any thread may append to it."""
        self.problems: list[Problem] = []
        """The errors of the last hot reload."""
        self._pad = HeldControls()
        self.mouse = Mouse(self.ui, self.view, self.press, self.release)
        self._last_rest: tuple[World, Snapshot] | None = None

    @classmethod
    def of(
        cls, selection: ModSelection, seed: int | None = None, *, dev: bool = False, language: str | None = None
    ) -> "Game":
        """Creates a game with the mods that the player has turned on. Raises `UserError`."""
        content, left_out = selection.load()
        game = cls(content, seed, selection.home, selection=selection, dev=dev, language=language)
        for name, error in left_out:
            reason = game.ui.explain(error) if not name else first_error(error)
            tell(game.ui, game.content.message("mod_left_out" if name else "mods_unread", pack=name, reason=reason))
        return game

    @classmethod
    def watching(cls, content: Content, replay: Replay, home: Path | None = None) -> "Game":
        """Creates a game that shows a replay, and then ends. Raises `UserError`."""
        game = cls(content, home=home)
        game.ui.stack.clear()
        game.ui.open(ReplayViewer(game.ui, replay))
        return game

    @property
    def content(self) -> Content:
        """The current content, which is replaced when the language, the mods or their files change."""
        return self.ui.content

    @property
    def running(self) -> bool:
        """False once the player has quit."""
        return bool(self.ui.stack)

    @property
    def overworld(self) -> OverworldScreen | None:
        return next((each for each in self.ui.stack if isinstance(each, OverworldScreen)), None)

    @property
    def takes_text(self) -> bool:
        """Whether letter keys should type rather than press buttons."""
        return self.running and self.ui.stack[-1].takes_text

    def control_down(self, control: str) -> bool:
        """Handles a key, such as `Z`, or a pad control, such as `pad a`. Returns False if it may type text instead."""
        self.ui.on_pad, self.ui.mouse = control.startswith(controls.PAD), None
        if not self.running or self.ui.stack[-1].capture(control):
            return True
        if control == DEBUG_KEY and self.ui.dev and self.ui.stack[-1] is self.overworld:
            self.overworld.ask_for("debug")
            return True
        typing = self.takes_text and not self.ui.on_pad and control not in controls.FIXED
        if button := None if typing else controls.button_of(self.ui.settings, control):
            self._pad.controls[control] = button
            self.press(button)
        return button is not None

    def control_up(self, control: str) -> None:
        if (button := self._pad.controls.pop(control, None)) and button not in self._pad.controls.values():
            self.release(button)

    def let_go(self) -> None:
        self._pad.controls.clear()
        self.mouse.let_go()
        self.ui.held.clear()

    def press(self, button: Button) -> None:
        self.release(button)
        self.ui.held.append(button)
        if self.running and button is not Button.FAST:
            self._pad.press(self.ui, button)

    def release(self, button: Button) -> None:
        if button in self.ui.held:
            self.ui.held.remove(button)

    def tap(self, button: Button) -> None:
        self.press(button)
        self.release(button)

    def type(self, text: str) -> None:
        if self.takes_text:
            self.ui.stack[-1].type(text)

    def paste(self) -> None:
        if self.running:
            self.ui.stack[-1].paste(self.ui.clipboard.read())

    def advance(self, ticks: int = 1) -> None:
        """There are 50 ticks in a second, or more while the game is fast-forwarded."""
        for _ in range(ticks * FAST_FORWARD if Button.FAST in self.ui.held else ticks):
            if self.ui.dev:
                self._take_edit()
            self.ui.ticks += 1
            self._pad.repeat(self.ui)
            for screen in self.ui.stack[:]:
                if screen in self.ui.stack:
                    screen.tick()

    def view(self, lag: float = 0) -> Canvas:
        """The frame as it was `lag` of a tick ago, so that a screen's refresh rate need not be the tick rate."""
        ui = self.ui
        canvas = Canvas(
            self.content, ui.metrics, ui.ticks - max(self._pad.pressed_at, self.mouse.used_at), ui.story, lag
        )
        canvas.milliseconds = 0 if ui.settings.reduced_motion else ui.ticks * 1000 // TICKS_PER_SECOND
        for screen in ui.stack[max((index for index, each in enumerate(ui.stack) if each.opaque), default=0) :]:
            # Only the top screen answers the mouse.
            canvas.spots.clear()
            screen.draw(canvas)
        self.mouse.light(canvas)
        draw_problems(canvas, self.content, self.problems)
        return canvas

    def take_cues(self) -> list[Cue]:
        cues = list(self.ui.cues)
        self.ui.cues.clear()
        return cues

    def _take_edit(self) -> None:
        if (overworld := self.overworld) and overworld.world.at_rest:
            self._last_rest = overworld.world, deepcopy(overworld.world.snapshot())
        if self.edits and self.running:
            edit = self.edits.pop()
            self.problems = edit if isinstance(edit, list) else []
            if isinstance(edit, Content):
                self._carry_on(edit)

    def _carry_on(self, content: Content) -> None:
        """Switches to new content from the last state at rest: a script or a battle under way is undone."""
        overworld, ui = self.overworld, self.ui
        ui.take(content)
        if not overworld:
            ui.open(TitleScreen(ui))
            return
        old = overworld.world
        rest = (
            old.snapshot()
            if old.at_rest
            else self._last_rest[1]
            if self._last_rest and self._last_rest[0] is old
            else None
        )
        world = (
            World.resume(ui.rules, rest, ui.cues)
            if rest
            else World.begin(ui.rules, old.progress.name, ui.seed, ui.cues, 0, old.progress.settings, old.progress.look)
        )
        ui.open(overworld.successor(world), overworld.then)

    def reword(self) -> None:
        self._carry_on(self.content)
        if self.overworld:
            self.overworld.pause()
        self.ui.open(OptionsScreen(self.ui, "language"))

    def watch(self, replay: Replay, then: Callable[[], object]) -> None:
        own = self.content.original
        content = content_for(replay, [pack.files.path for pack in own.packs])
        # A trial run, so that a bad replay raises while the current screens can still show the error.
        Game.watching(content, replay, self.ui.home)

        def come_back(_: object) -> None:
            self._carry_on(own)
            then()

        self.ui.take(content)
        self.ui.open(ReplayViewer(self.ui, replay), come_back)

    def offers(self) -> list[Offer]:
        return self._selection.offers(self.content)

    def switch_mod(self, name: str, on: bool) -> str:
        try:
            self._carry_on(self._selection.switch(name, on, self.content))
            offers = self.offers()
        except UserError as error:
            return first_error(error)
        self.ui.open(ModsScreen(self.ui, offers, [each.manifest.id for each in offers].index(name)))
        return ""
