"""How a match ended, and what to do next."""

from collections.abc import Callable

from tallgrass.battle.engine.fighters import creature_of
from tallgrass.ui.battle.text.commanders import team_title
from tallgrass.ui.battle.text.log import outcome_text
from tallgrass.ui.matches import cards
from tallgrass.ui.matches.match import MatchScreen
from tallgrass.ui.matches.viewer import ReplayViewer
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Screen, Ui


class ResultScreen(Screen):
    """Closes with True for a rematch."""

    def __init__(self, ui: Ui, match: MatchScreen) -> None:
        super().__init__(ui)
        self._match = match
        self._actions: dict[str, Callable[[], object]] = {
            "done": self.close,
            "match_again": lambda: self.close(True),
            "replay_watch": lambda: ui.open(ReplayViewer(ui, match.replay), lambda _: ui.music("title")),
            "match_log": match.show_log,
        }
        self.labels = [ui.content.message(name) for name in self._actions]
        self.cursor = Cursor(ui, len(self.labels), columns=len(self.labels))
        state = match.battle.state
        if not (
            state.outcome and any(each.player and each.side == state.outcome.winner for each in state.setup.parties)
        ):
            ui.music("title")

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            list(self._actions.values())[self.cursor.index]()
        elif button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close()
        else:
            self.cursor.move(button)

    def draw(self, canvas: Canvas) -> None:
        content, theme, state = self.content, canvas.theme, self._match.battle.state
        assert state.outcome
        canvas.fill(theme.background)
        if scenery := content.backdrops.get(theme.backdrop or ""):
            canvas.cover(scenery.image)
            canvas.fill(theme.ink, 0.55)
        top = canvas.spare // 2
        canvas.heading(outcome_text(content, state.setup, state.outcome), top + 12, theme.accent)
        for row, side in enumerate((state.setup.viewer, 1 - state.setup.viewer)):
            y, width = top + 58 + 48 * row, canvas.width - 48
            canvas.button(24, y, width, 45, theme.accent if side == state.outcome.winner else WHITE)
            canvas.text(team_title(content, state.setup, side), 34, y + 16, room=76)
            team = [creature_of(self.ui.rules, fighter) for fighter in state.teams[side]]
            cards.team_icons(canvas, content, team, 114, y + 35, width - 100, not row)
        fault = self._match.fault
        text = content.message("match_unrecorded" if fault else "match_recorded", reason=fault, turn=state.turn)
        canvas.paragraph(text, 12, top + 158, canvas.width - 24, 2, theme.paper, align=0.5)
        pitch = (canvas.width - 12) // len(self.labels)
        for index, label in enumerate(self.labels):
            x, tint = 8 + index * pitch, theme.accent if index == self.cursor.index else WHITE
            widgets.option_button(canvas, self.cursor, index, label, x, canvas.height - 28, pitch - 4, 19, tint)
