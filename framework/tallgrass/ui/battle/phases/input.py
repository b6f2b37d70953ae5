"""Fight, Switch, Item, Flee, or an entry that a pack has added."""

from tallgrass.battle.engine.choices import WAIT
from tallgrass.model.ids import Id
from tallgrass.ui.battle.commands import ROWS, columns_for, commands_of, draw_commands, menu_width
from tallgrass.ui.battle.layout import MENU_HEIGHT, shared_out
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.panels import chips
from tallgrass.ui.battle.phases.choosing import Choosing
from tallgrass.ui.battle.stills import show_counts
from tallgrass.ui.battle.text.rule_notes import battle_notes
from tallgrass.ui.battle.throws import allowed_throws, odds_of
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import tell
from tallgrass.ui.toolkit.spots import Action

_STEPS = {"fight": Step.MOVE, "switch": Step.SWITCH, "item": Step.ITEM, "flee": Step.FLEE}
_LINK_GAP = 10
Link = tuple[str, Button | Action]


class Input(Choosing):
    names = tuple(_STEPS)

    def enter(self) -> Step | None:
        shared = self.shared
        show_counts(self.display, shared.battle.state)
        if shared.allows(WAIT):
            return shared.submit(WAIT)
        shared.line = shared.transform = None
        self._throw = next(iter(allowed_throws(shared)), None)
        self.commands = commands_of(shared, self.names)
        self.cursor = Cursor(self.ui, len(self.commands), columns_for(self.commands), ROWS)
        self.refusals = [each.refusal for each in self.commands]
        self.cursor.index = self.refusals.index("")
        shared.point_at_chooser()
        message, by = self.content.message, shared.commander
        figure = self.display.figures[shared.fighter.seat]
        name = self.display.name_of(self.content, figure)
        if figure.own and figure.false_max_hp:
            name = message("in_disguise", creature=figure.own.name, model=name)
        self._question = message("ask_action_of" if by else "ask_action", creature=name, trainer=by)
        self._odds = odds_of(shared, self._throw.item) if self._throw and self._throw.item else ""
        self._has_rules = bool(battle_notes(self.content, shared.setup))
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
            if command.entries:
                self.shared.submenu = command.name
                return Step.ENTRY
            return self.shared.submit(command.choice) if command.choice else self.choose(command.name)
        if button is Button.QUICK and self._throw:
            return self.shared.submit(self._throw)
        if button is Button.CANCEL and self.shared.can_take_back:
            self.ui.sound("cancel")
            self.shared.take_back()
            return Step.INPUT
        if button is Button.MENU:
            self.inspect()
        self.cursor.move(button)
        return None

    def choose(self, name: str) -> Step | None:
        return _STEPS[name]

    def looking_links(self) -> list[Link]:
        """The ways to the inspector and the log."""
        message = self.content.message
        return [
            (message("inspect_hint", **controls.key_names(self.ui)), Button.MENU),
            (message("match_log"), lambda: self.inspect().show_log()),
        ]

    def _links(self) -> list[Link]:
        message, links = self.content.message, self.looking_links()
        if self._has_rules:
            links.append((message("rules_title"), lambda: self.inspect().show_rules()))
        if self.shared.can_take_back:
            links.append((message("take_back_hint", **controls.key_names(self.ui)), Button.CANCEL))
        return links

    def _draw_throw(self, canvas: Canvas, item: Id, y: int, room: int) -> None:
        """The odds keep their place while a long name scrolls."""
        key, name = controls.key_names(self.ui)["quick"], self.content.items[item].name
        text = self.content.message("quick_throw", key=key, item=name, count=self.shared.bag[item])
        odds = [chips.Chip(self._odds, canvas.theme.accent)]
        wide = chips.width_of(canvas, odds)
        used = canvas.text(text, 13, y, canvas.theme.muted, room=room - wide - 4)
        chips.draw_row(canvas, odds, 17 + used, y, wide)
        canvas.spot(10, y, used + wide + 10, widgets.CHIP, Button.QUICK, text)

    def draw(self, canvas: Canvas) -> None:
        top, left = canvas.height - MENU_HEIGHT + 3, canvas.width - menu_width(self.cursor)
        canvas.panel(3, top, left - 7, MENU_HEIGHT - 6)
        draw_commands(canvas, self.commands, self.cursor, top)
        room, about = left - 27, self.commands[self.cursor.index].about
        if self._throw and self._throw.item and not about:
            is_full = True
            canvas.paragraph(self._question, 13, top + 4, room, 1)
            self._draw_throw(canvas, self._throw.item, top + 15, room)
        else:
            is_full = canvas.metrics.width(about or self._question) > room
            canvas.paragraph(about or self._question, 13, top + (3 if is_full else 8), room, 2)
        x, links = 13, self._links()
        widths = shared_out([canvas.metrics.width(text) for text, _ in links], room + 4 - _LINK_GAP * (len(links) - 1))
        for (text, click), width in zip(links, widths, strict=True):
            widgets.link(canvas, text, x, top + (27 if is_full else 23), click, canvas.theme.muted, room=width)
            x += width + _LINK_GAP
