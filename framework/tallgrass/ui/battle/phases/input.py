"""Fight, Switch, Item, Flee, or an entry that a pack has added."""

from tallgrass.battle.engine.bag import is_thrown
from tallgrass.battle.engine.choices import WAIT
from tallgrass.battle.state.battle import Choice
from tallgrass.ui.battle.commands import ROWS, columns_for, commands_of, draw_commands, menu_width
from tallgrass.ui.battle.layout import MENU_HEIGHT
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import BasePhase
from tallgrass.ui.battle.rule_notes import battle_notes, show_notes
from tallgrass.ui.toolkit import controls
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import tell

_STEPS = {"fight": Step.MOVE, "switch": Step.SWITCH, "item": Step.ITEM, "flee": Step.FLEE}


class Input(BasePhase):
    names = tuple(_STEPS)

    def enter(self) -> Step | None:
        shared = self.shared
        if shared.allows(WAIT):
            return shared.submit(WAIT)
        shared.line = shared.transform = None
        # The quick button throws the last item thrown, or else any catching item.
        bag = shared.bag
        items = [
            item
            for item in sorted(bag, key=lambda item: item != shared.battle.last_thrown)
            if is_thrown(self.ui.rules, item)
        ]
        self._throw = next(
            filter(shared.allows, (Choice("item", shared.fighter.seat.member, item=item) for item in items)), None
        )
        self.commands = commands_of(shared, self.names)
        self.cursor = Cursor(self.ui, len(self.commands), columns_for(self.commands), ROWS)
        self.refusals = [each.refusal for each in self.commands]
        self.cursor.index = self.refusals.index("")
        shared.point_at_chooser()
        self.display.turn = shared.battle.state.turn
        self._notes = battle_notes(self.content, shared.setup)
        message, keys, by = self.content.message, controls.key_names(self.ui), shared.commander
        figure = self.display.figures[shared.fighter.seat]
        name = figure.name
        if figure.own and figure.false_max_hp:
            name = message("in_disguise", creature=figure.own.name, model=figure.name)
        self._question = message("ask_action_of" if by else "ask_action", creature=name, trainer=by)
        back = message("take_back_hint", **keys) if shared.can_take_back else ""
        self._other_hint = back or (message("rules_hint", **keys) if self._notes else "")
        return None

    @property
    def labels(self) -> list[str]:
        return [each.label for each in self.commands]

    def press(self, button: Button) -> Step | None:
        if button is Button.CONFIRM and (why := self.refusals[self.cursor.index]):
            self.ui.sound("refuse")
            tell(self.ui, why)
            return None
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            command = self.commands[self.cursor.index]
            return self.shared.submit(command.choice) if command.choice else self.choose(command.name)
        if button is Button.QUICK and self._throw:
            return self.shared.submit(self._throw)
        if button is Button.CANCEL and self.shared.can_take_back:
            self.ui.sound("cancel")
            self.shared.take_back()
            return Step.INPUT
        if button is Button.MENU and self._notes:
            show_notes(self.ui, self._notes)
        self.cursor.move(button)
        return None

    def choose(self, name: str) -> Step | None:
        return _STEPS[name]

    def hint(self) -> str:
        """What the quick button does."""
        if not (self._throw and (item := self._throw.item)):
            return ""
        key = controls.key_names(self.ui)["quick"]
        count = self.shared.bag[item]
        return self.content.message("quick_throw", key=key, item=self.content.items[item].name, count=count)

    def draw(self, canvas: Canvas) -> None:
        top, left = canvas.height - MENU_HEIGHT + 3, canvas.width - menu_width(self.cursor)
        canvas.panel(3, top, left - 7, MENU_HEIGHT - 6)
        question, hint = self._question, "   ".join(filter(None, (self.hint(), self._other_hint)))
        if about := self.commands[self.cursor.index].about:
            question, hint = about, ""
        canvas.paragraph(question, 13, top + 8, left - 27, 1 if hint else 2)
        if hint:
            canvas.text(hint, 13, top + 22, canvas.theme.muted, room=left - 27)
        draw_commands(canvas, self.commands, self.cursor, top)
