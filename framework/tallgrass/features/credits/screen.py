"""The credits roll, beside the player's party."""

from tallgrass.features.credits import RollCredits
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.stack import Screen, Ui

LINE = 15
HURRY = 60


class CreditsScreen(Screen):
    """A button skips ahead, or closes the screen once the roll has stopped."""

    def __init__(self, ui: Ui, prompt: RollCredits) -> None:
        super().__init__(ui)
        setup, room = ui.content.setup, ui.width // 2
        self._party = [look_of(ui.content, each) for each in prompt.progress.party]
        thanks = ui.content.message("thanks", player=prompt.progress.name)
        self._lines: list[tuple[str, bool]] = []
        for heading, names in ((setup.title, []), *setup.credits.items(), (thanks, [])):
            self._lines += [("", False)] + [(line, True) for line in ui.metrics.wrap(heading, room)]
            self._lines += [(line, False) for name in names for line in ui.metrics.wrap(name, room)]
        self._end = ui.height // 2 + LINE * len(self._lines)
        self._rolled = 0.0

    def press(self, button: Button) -> None:
        if button in (Button.CONFIRM, Button.CANCEL, Button.MENU):
            if self._rolled >= self._end:
                self.close()
            self._rolled = self._end if button is Button.MENU else min(self._end, self._rolled + HURRY)

    def tick(self) -> None:
        self._rolled = min(self._end, self._rolled + 0.5)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.fill(theme.ink)
        for index, look in enumerate(self._party[:6]):
            margin, feet = canvas.width // 8 + 2, 66 + canvas.spare // 4 + index // 2 * (68 + canvas.spare // 4)
            x = canvas.width - margin if index % 2 else margin
            widgets.portrait(canvas, self.content, look, x, feet - (self.ui.ticks // 20 + index) % 2)
        for row, (line, heading) in enumerate(self._lines):
            if -LINE < (y := canvas.height + row * LINE - int(self._rolled)) < canvas.height:
                canvas.text(line, canvas.width // 2, y, theme.accent if heading else theme.paper, align=0.5)
        if self.ui.mouse and self._rolled < self._end:
            widgets.mouse_buttons(canvas, {self.content.message("mouse_skip"): Button.MENU}, canvas.width - 6, 6, 1)
        if self._rolled >= self._end:
            canvas.text("▼", canvas.width // 2, canvas.height - 20 + self.ui.ticks // 15 % 2, theme.paper, align=0.5)
