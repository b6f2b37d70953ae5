"""Steps through a recorded battle, both ways."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from tallgrass.battle.replay import Replay
from tallgrass.battle.state.battle import BattleState
from tallgrass.battle.state.events import BackdropChanged, Event, MusicChanged
from tallgrass.battle.state.setup import Setup
from tallgrass.model.media.sound import PlayTrack
from tallgrass.packs.content import Content
from tallgrass.ui.battle.inspector.knowledge import Knowledge
from tallgrass.ui.battle.inspector.screen import InspectorScreen
from tallgrass.ui.battle.layout import MENU_HEIGHT
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.panels.plates import TIGHT_WIDTH
from tallgrass.ui.battle.phases.base import BasePhase, Shared, Show
from tallgrass.ui.battle.phases.playback import Playback
from tallgrass.ui.battle.scene import BattleScreen, Phases
from tallgrass.ui.battle.stills import show_state
from tallgrass.ui.battle.text.narration import Narrator
from tallgrass.ui.battle.text.roster import Roster
from tallgrass.ui.matches.recording import Frame, frames_of
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ActionMenu
from tallgrass.ui.toolkit.reader import Line, ReaderScreen, Scroll
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.battles.match import bare_battle
from tallgrass.world.components import Music

GAUGE_WIDTH = 92
PAGE_MARGIN = 25
"""Leaves room for the hint under a page of the log."""


class _RecordedNarrator(Narrator):
    """Narrates each event with the lines stored in the replay."""

    def __init__(self, content: Content, setup: Setup, frames: Sequence[Frame]) -> None:
        super().__init__(content, setup)
        self._said: dict[int, list[str]] = {}
        for frame in frames:
            for line in frame.lines:
                if line.event is not None and 0 <= line.event < len(frame.events):
                    self._said.setdefault(id(frame.events[line.event]), []).append(line.text)

    def lines(self, event: Event) -> list[str]:
        self.roster.follow(event)
        return self._said.get(id(event), [])


class ReplayViewer(BattleScreen):
    def __init__(self, ui: Ui, replay: Replay) -> None:
        """Raises `UserError`."""
        self.steps = frames_of(ui.rules, replay)
        self.at = 0
        """The step that is shown, or being played."""
        self.playing = False
        self._track = ui.content.setup.music.get("trainer_battle")
        still = partial(_Still, self)
        phases: Phases = {Step.INTRO: still, Step.INPUT: still, Step.FINISH: still, Step.PLAYBACK: _PlayStep}
        battle = bare_battle(ui.rules, self.steps[0].state or BattleState.empty(), ())
        self._setup = battle.state.setup
        super().__init__(ui, battle, Music(None), phases)
        self.shared.narrator = _RecordedNarrator(ui.content, self._setup, self.steps)
        self.opaque = self.display.revealed = True
        ui.music("trainer_battle")

    @property
    def heading(self) -> str:
        """The heading of the turn that the current step belongs to."""
        firsts = (frame.lines[0] for frame in reversed(self.steps[: self.at + 1]) if frame.lines[1:])
        return next((line.text for line in firsts if line.kind == "heading"), self.content.message("lobby_start"))

    def set_scene(self) -> None:
        """The backdrop and the music, as scripts have left them by the current step."""
        backdrop, track = self.content.setup.theme.backdrop, self.content.setup.music.get("trainer_battle")
        for event in (event for frame in self.steps[: self.at + 1] for event in frame.events):
            backdrop = event.backdrop if isinstance(event, BackdropChanged) else backdrop
            track = event.track if isinstance(event, MusicChanged) else track
        self.battle.backdrop = backdrop
        if track != self._track:
            self._track = track
            self.ui.cues.append(PlayTrack(track))

    def set_names(self) -> None:
        """Gives the creatures the letters that they have by the current step."""
        earlier = (event for frame in self.steps[: self.at + 1] for event in frame.events)
        self.shared.narrator.roster = roster = Roster(self.content, self._setup, earlier)
        self.display.letters = roster.letters

    def _inspect(self, log: list[Line]) -> None:
        state, steps = self.battle.state, self.steps[: self.at + 1]
        played = [(frame.state, list(frame.events)) for frame in steps if frame.state]
        self.ui.open(InspectorScreen(self.ui, Knowledge(self.ui, state, played, state.setup.viewer, True), log))

    def seek(self, step: int) -> None:
        self.at, self.playing = max(0, min(step, len(self.steps) - 1)), False
        self.machine.go(Step.INPUT)

    def press(self, button: Button) -> None:
        if button in (Button.LEFT, Button.RIGHT):
            self.ui.sound("cursor")
            self.seek(self.at + (1 if button is Button.RIGHT else -1))
        elif button in (Button.UP, Button.DOWN):
            super().press(button)
        elif self.playing:
            self.seek(self.at)
        elif button is Button.CONFIRM:
            self.at, self.playing = self.at if self.at + 1 < len(self.steps) else 0, True
            self.machine.go(Step.INPUT)
        elif button is Button.CANCEL:
            self.ui.sound("cancel")
            self.close()
        else:
            self._show_menu()

    def _show_menu(self) -> None:
        ui, lines = self.ui, [Line(*line[:2]) for step in self.steps[: self.at + 1] for line in step.lines]
        actions = {
            "match_log": lambda: ui.open(ReaderScreen(ui, self.content.message("match_log"), lines, at_end=True)),
            "match_field": lambda: self._inspect(lines),
            "replay_start": lambda: self.seek(0),
            "replay_end": lambda: self.seek(len(self.steps)),
            "replay_leave": self.close,
        }
        if not self.steps[self.at].state:
            del actions["match_field"]
        ui.open(ActionMenu(ui, actions))


class _PlayStep(Playback):
    def play(self) -> Show:
        return (yield from self.play_events()) or Step.INPUT


class _Still(BasePhase):
    """The phase that shows the field and lines after a step, or the lines alone. While playing, it starts the next."""

    def __init__(self, viewer: ReplayViewer, shared: Shared) -> None:
        super().__init__(shared)
        self._viewer = viewer

    def enter(self) -> Step | None:
        viewer, battle = self._viewer, self.shared.battle
        ui, frame, self.shared.line = self.ui, viewer.steps[viewer.at], None
        battle.state = frame.state or BattleState.empty()
        show_state(ui.rules, self.display, battle.state)
        viewer.set_scene()
        viewer.set_names()
        # Drop the turn's heading, which the progress gauge already shows.
        lines = [Line(*line[:2]) for at, line in enumerate(frame.lines) if at or line.kind != "heading"]
        if frame.state:
            self.scroll = Scroll(ui, lines, ui.width - GAUGE_WIDTH - 20, 3)
        else:
            rows = (ui.height - MENU_HEIGHT - PAGE_MARGIN - 8) // ui.metrics.line_height
            self.scroll = Scroll(ui, lines, ui.width - 18, rows)
        if not viewer.playing or viewer.at + 1 == len(viewer.steps):
            viewer.playing = False
            self.scroll.move(self.scroll.last if battle.state.outcome else 0)
            return None
        viewer.at += 1
        if not (state := viewer.steps[viewer.at].state):
            viewer.playing = False
            return self.enter()
        battle.state, battle.events = state, deque(viewer.steps[viewer.at].events)
        return Step.PLAYBACK

    def press(self, button: Button) -> Step | None:
        self.scroll.move(1 if button is Button.DOWN else -1)
        return None

    def draw(self, canvas: Canvas) -> None:
        message, viewer, top = self.content.message, self._viewer, canvas.height - MENU_HEIGHT + 2
        left, last = canvas.width - GAUGE_WIDTH - 3, len(viewer.steps) - 1
        canvas.panel(3, top, left - 6, MENU_HEIGHT - 3)
        if viewer.steps[viewer.at].state:
            self.scroll.draw(canvas, 8, top + 5)
        else:
            canvas.panel(3, 3, canvas.width - 6, top - PAGE_MARGIN)
            self.scroll.draw(canvas, 9, 8)
            canvas.paragraph(message("replay_log_only"), 11, top + 7, left - 22, 3, canvas.theme.muted)
        canvas.panel(left, top, GAUGE_WIDTH, MENU_HEIGHT - 3)
        place = message("replay_step", step=viewer.at, steps=last)
        canvas.text(viewer.heading, left + GAUGE_WIDTH // 2, top + 5, align=0.5, room=GAUGE_WIDTH - 32)
        canvas.text(place, left + GAUGE_WIDTH // 2, top + 17, canvas.theme.muted, align=0.5, room=GAUGE_WIDTH - 14)
        widgets.bar(canvas, left + 8, top + 32, GAUGE_WIDTH - 16, viewer.at / max(1, last), canvas.theme.accent)
        widgets.link(canvas, "◀", left + 8, top + 5, Button.LEFT)
        widgets.link(canvas, "▶", left + GAUGE_WIDTH - 8, top + 5, Button.RIGHT, align=1)
        for pixel in range(0, GAUGE_WIDTH - 14, 2):
            step = round(last * pixel / (GAUGE_WIDTH - 16))
            canvas.spot(left + 7 + pixel, top + 29, 2, 12, partial(viewer.seek, step))
        if self.ui.mouse:
            buttons = {"mouse_back": Button.CANCEL, "mouse_play": Button.CONFIRM, "mouse_more": Button.MENU}
            widgets.mouse_buttons(canvas, {message(name): each for name, each in buttons.items()}, 3, top - 18)
            return
        hint = message("replay_hint", **controls.key_names(self.ui))
        width = min(canvas.width - TIGHT_WIDTH - 7, canvas.metrics.width(hint) + 14)
        canvas.dark(3, top - 19, width, 16)
        canvas.text(hint, 10, top - 17, canvas.theme.paper, room=width - 14)
