"""Steps through a recorded battle, both ways."""

from collections import deque
from functools import partial

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.replay import Replay, play_back
from tallgrass.screens import controls, widgets
from tallgrass.screens.battle.layout import MENU_HEIGHT, PLATE_WIDTH
from tallgrass.screens.battle.log import battle_log
from tallgrass.screens.battle.machine import Step
from tallgrass.screens.battle.phases.base import BasePhase, Shared, Show
from tallgrass.screens.battle.phases.playback import Playback
from tallgrass.screens.battle.scene import BattleScreen, Phases
from tallgrass.screens.battle.stills import show_state
from tallgrass.screens.buttons import Button
from tallgrass.screens.canvas import Canvas
from tallgrass.screens.lists import ActionMenu
from tallgrass.screens.matches.field import FieldScreen
from tallgrass.screens.reader import ReaderScreen, Scroll
from tallgrass.screens.ui import Ui
from tallgrass.world.components import Music
from tallgrass.world.match import bare_battle

GAUGE_WIDTH = 92


class ReplayViewer(BattleScreen):
    def __init__(self, ui: Ui, replay: Replay) -> None:
        """Raises `UserError`."""
        self.steps = list(play_back(ui.rules, replay))
        self.log = list(battle_log(ui.content, self.steps))
        self.at = 0
        """The step that is shown, or being played."""
        self.playing = False
        still = partial(_Still, self)
        phases: Phases = {Step.INTRO: still, Step.INPUT: still, Step.FINISH: still, Step.PLAYBACK: _PlayStep}
        foe = None if replay.setup.wild else ui.content.message("opponent")
        super().__init__(ui, bare_battle(ui.rules, replay.setup, LEVELS["random"]), Music(None), foe, phases)
        self.opaque = self.display.revealed = True
        ui.music("trainer_battle")

    @property
    def turn(self) -> int:
        """The one that the step shown belongs to."""
        return next((state.turn for state, _ in reversed(self.steps[: self.at]) if state.request.kind == "act"), 0)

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
        ui, lines = self.ui, [line for step in self.log[: self.at + 1] for line in step]
        actions = {
            "match_log": lambda: ui.open(ReaderScreen(ui, self.content.message("match_log"), lines, at_end=True)),
            "match_field": lambda: ui.open(FieldScreen(ui, self.battle.state)),
            "replay_start": lambda: self.seek(0),
            "replay_end": lambda: self.seek(len(self.steps)),
            "replay_leave": self.close,
        }
        ui.open(ActionMenu(ui, actions))


class _PlayStep(Playback):
    def play(self) -> Show:
        return (yield from self.play_events()) or Step.INPUT


class _Still(BasePhase):
    """The field after a step, with that step's lines. While the viewer plays, it hands on the next step."""

    def __init__(self, viewer: ReplayViewer, shared: Shared) -> None:
        super().__init__(shared)
        self._viewer = viewer

    def enter(self) -> Step | None:
        viewer, battle = self._viewer, self.shared.battle
        battle.state, self.shared.line = viewer.steps[viewer.at][0], None
        show_state(self.ui.rules, self.display, battle.state)
        # The gauge names the turn.
        lines = [line for at, line in enumerate(viewer.log[viewer.at]) if at or line.kind != "heading"]
        self.scroll = Scroll(self.ui, lines, self.ui.width - GAUGE_WIDTH - 20, 3)
        viewer.playing &= viewer.at + 1 < len(viewer.steps)
        if not viewer.playing:
            self.scroll.move(self.scroll.last if battle.state.outcome else 0)
            return None
        viewer.at += 1
        battle.state, happened = viewer.steps[viewer.at]
        battle.events = deque(happened)
        return Step.PLAYBACK

    def press(self, button: Button) -> Step | None:
        self.scroll.move(1 if button is Button.DOWN else -1)
        return None

    def draw(self, canvas: Canvas) -> None:
        message, viewer, top = self.content.message, self._viewer, canvas.height - MENU_HEIGHT + 2
        left, last = canvas.width - GAUGE_WIDTH - 3, len(viewer.steps) - 1
        canvas.panel(3, top, left - 6, MENU_HEIGHT - 3)
        self.scroll.draw(canvas, 8, top + 5)
        canvas.panel(left, top, GAUGE_WIDTH, MENU_HEIGHT - 3)
        place = message("replay_step", step=viewer.at, steps=last)
        turn = message("log_turn", turn=viewer.turn) if viewer.at else message("lobby_start")
        canvas.text(turn, left + GAUGE_WIDTH // 2, top + 5, align=0.5, room=GAUGE_WIDTH - 14)
        canvas.text(place, left + GAUGE_WIDTH // 2, top + 17, canvas.theme.muted, align=0.5, room=GAUGE_WIDTH - 14)
        widgets.bar(canvas, left + 8, top + 32, GAUGE_WIDTH - 16, viewer.at / max(1, last), canvas.theme.accent)
        hint = message("replay_hint", **controls.key_names(self.ui.settings, self.ui.on_pad))
        width = min(canvas.width - PLATE_WIDTH - 12, canvas.metrics.width(hint) + 14)
        canvas.dark(3, top - 19, width, 16)
        canvas.text(hint, 10, top - 17, canvas.theme.paper, room=width - 14)
