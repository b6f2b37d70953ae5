"""The phase for choosing a target, among several foes or allies."""

from tallgrass.battle.state.battle import Choice
from tallgrass.model.formats import MOST_SLOTS
from tallgrass.ui.battle.layout import MENU_HEIGHT, Places, body
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.choosing import Choosing
from tallgrass.ui.battle.ranges import forecasts
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor

_ALLY = (156, 224, 140)


class ChooseTarget(Choosing):
    def enter(self) -> Step | None:
        self.targets = self.shared.targets()
        self._foes = [at for at in self.targets if (at ^ self.shared.position) & 1]
        # More than three take two rows: the foes, and then the allies.
        self.cursor = Cursor(self.ui, len(self.targets), len(self._foes if self.targets[MOST_SLOTS:] else self.targets))
        self.display.pointed = self.targets[0]
        shared, ranged = self.shared, self.content.setup.damage_ranges and self.shared.slot >= 0
        self._forecasts = forecasts(self.ui.rules, shared.foreseen(), shared.position, shared.slot) if ranged else {}
        return None

    @property
    def labels(self) -> list[str]:
        """An ally that has a foe's name is marked as the ally."""
        names = {at: self.display.name_of(self.content, self.display.field_of[at]) for at in self.targets}
        foes = {names[at] for at in self._foes}
        return [
            self.content.message("target_ally", creature=name) if at not in self._foes and name in foes else name
            for at, name in names.items()
        ]

    def mark(self, canvas: Canvas, places: Places) -> None:
        for index, position in enumerate(self.targets):
            self.cursor.spot(canvas, index, *body(canvas.width, canvas.height, position, self.display.formation))
        for index, position in enumerate(self.targets):
            self.cursor.spot(canvas, index, *places.plates[position])

    def press(self, button: Button) -> Step | None:
        shared = self.shared
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            return shared.submit(
                Choice("move", shared.slot, self.targets[self.cursor.index], transform=shared.transform)
            )
        if button is Button.CANCEL:
            self.ui.sound("cancel")
            return Step.MOVE if shared.slot >= 0 else Step.INPUT
        if button is Button.MENU:
            self.inspect().show_fighter(self.targets[self.cursor.index])
        self.cursor.move(button)
        return self.tick()

    def tick(self) -> Step | None:
        # The mouse moves the cursor too.
        self.display.pointed = self.targets[self.cursor.index]
        return None

    def draw(self, canvas: Canvas) -> None:
        columns, top = self.cursor.columns, canvas.height - MENU_HEIGHT + 3
        pitch = min(112, (canvas.width - 96) // columns)
        left = canvas.width - columns * pitch
        question = "ask_target" if self._foes == self.targets else "ask_anyone" if self._foes else "ask_ally"
        canvas.panel(3, top, left - 7, MENU_HEIGHT - 6)
        canvas.paragraph(self.content.message(question), 13, top + 8, left - 27, 2)
        for index, (position, name) in enumerate(zip(self.targets, self.labels, strict=True)):
            chosen, forecast = index == self.cursor.index, self._forecasts.get(position)
            tint = canvas.theme.accent if chosen else WHITE if position in self._foes else _ALLY
            x, width = left + index % columns * pitch, pitch - 4
            shares = forecast.shares(self.content) if forecast else ""
            if len(self.targets) > columns:
                label = f"{name} {shares}".strip()
                y = top + 1 + index // columns * 22
                widgets.choice_button(canvas, label, x, y, width, 19, tint, chosen)
                self.cursor.spot(canvas, index, x, y, width, 19, name)
            else:
                y = top + (3 if self._forecasts else 9)
                widgets.option_button(canvas, self.cursor, index, name, x, y, width, 23, tint)
                canvas.text(shares, x + width // 2, y + 26, canvas.theme.paper, align=0.5, room=width - 4)
