"""All about one creature: left and right go through the others, up and down through its moves."""

from collections.abc import Sequence

from tallgrass.model.creatures import Attribute
from tallgrass.model.media.sound import PlayCry
from tallgrass.state.creature import AttributeValue, Creature, cover_of, form_of, name_of, types_of
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import cards, controls, stat_bars, values, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Screen, Ui

LEFT_WIDTH = 170


class DetailScreen(Screen):
    def __init__(self, ui: Ui, creatures: Sequence[Creature], index: int, against: Creature | None = None) -> None:
        """Stats are compared with those of `against`. The quick button makes that the creature on screen."""
        super().__init__(ui)
        self._against = against
        self._creatures = creatures
        self._which = Cursor(ui, len(creatures), columns=len(creatures), index=index)
        self._move = Cursor(ui, len(creatures[index].moves), rows_shown=4)
        self._cry()

    def _cry(self) -> None:
        if not cover_of(self.content, creature := self._creatures[self._which.index]):
            self.ui.cues.append(PlayCry(creature.species))

    def press(self, button: Button) -> None:
        if button in (Button.CANCEL, Button.MENU, Button.CONFIRM):
            self.ui.sound("cancel")
            self.close()
        elif button is Button.QUICK:
            self.ui.sound("cursor")
            self._against = None if self._against else self._creatures[self._which.index]
        elif self._which.move(button):
            self._move = Cursor(self.ui, len(self._creatures[self._which.index].moves), rows_shown=4)
            self._cry()
        else:
            self._move.move(button)

    def draw(self, canvas: Canvas) -> None:
        content, creature = self.content, self._creatures[self._which.index]
        self._draw_heading(canvas, creature)
        if cover_of(content, creature):
            cards.creature_card(canvas, content, creature, 4, 21, canvas.width - 8, canvas.height - 25)
            return
        self._draw_profile(canvas, creature)
        left, width = LEFT_WIDTH + 8, canvas.width - LEFT_WIDTH - 12
        canvas.panel(left, 21, width, 70)
        labels = [content.moves[move].name for move in creature.moves]
        first = len(canvas.spots)
        widgets.rows(
            canvas,
            self._move,
            labels,
            left + 6,
            28,
            width - 12,
            [cards.price_label(content, creature, move) for move in creature.moves],
        )
        # Confirm closes this screen, which a click on a move must not.
        canvas.spots[first:] = [each._replace(click=None) if each.hover else each for each in canvas.spots[first:]]
        notes = cards.creature_notes(content, creature)
        if creature.moves:
            height = 62 if notes else canvas.height - 97
            cards.move_card(canvas, content, creature.moves[self._move.index], left, 93, width, height)
        if notes:
            canvas.panel(left, 157, width, canvas.height - 161)
            canvas.paragraph(notes, left + 8, 161, width - 16, (canvas.height - 167) // 12)

    def _draw_heading(self, canvas: Canvas, creature: Creature) -> None:
        content, theme, right = self.content, canvas.theme, canvas.width - 8
        widgets.page(canvas, "")
        canvas.text(name_of(content, creature), 26, 3, theme.paper, room=LEFT_WIDTH - 22)
        if self._which.count > 1:
            place = content.message("amount_of", amount=self._which.index + 1, most=self._which.count)
            right -= widgets.link(canvas, "▶", right, 3, Button.RIGHT, theme.accent, align=1) + 6
            right -= canvas.text(place, right, 3, theme.accent, align=1) + 6
            right -= widgets.link(canvas, "◀", right, 3, Button.LEFT, theme.accent, align=1) + 10
        if self._against or self._which.count > 1:
            hint = (
                content.message("compared_with", creature=name_of(content, self._against))
                if self._against
                else content.message("compare", quick=controls.key_names(self.ui)["quick"])
            )
            widgets.link(canvas, hint, LEFT_WIDTH + 12, 3, Button.QUICK, theme.paper, room=right - LEFT_WIDTH - 12)

    def _attribute(self, attribute: Attribute, value: AttributeValue | None) -> str:
        named = (attribute.options if attribute.kind == "choice" else self.content.types).get(str(value))
        if not named or getattr(named, "hidden", False):
            return ""
        marks = stat_bars.factor_marks(self.content, getattr(named, "stats", {}))
        return self.content.message("ability_note", ability=attribute.name, effect=f"{named.name} {marks}".strip())

    def _draw_profile(self, canvas: Canvas, creature: Creature) -> None:
        content, species, muted = self.content, self.content.creatures[creature.species], canvas.theme.muted
        canvas.panel(4, 21, LEFT_WIDTH, canvas.height - 25)
        widgets.shadow(canvas, 42, 84, 40)
        look, form = look_of(content, creature), form_of(content, creature)
        widgets.portrait(canvas, content, look, 42, 86, room=64)
        widgets.marked_name(canvas, content, species.name, look, 82, 30, LEFT_WIDTH - 86)
        canvas.text(content.message("level", level=creature.level), 82, 43, muted)
        widgets.type_chips(canvas, content, types_of(content, creature), 82, 57, LEFT_WIDTH - 84)
        cards.status_chip(canvas, content, creature.status, 82, 71, LEFT_WIDTH - 86)
        stats = stat_bars.of_creature(canvas, content, creature, self._against)
        top = 94 + stat_bars.draw(canvas, stats, 12, 94, LEFT_WIDTH - 16, (canvas.height - 102) // stat_bars.ROW)
        if shown := values.of_creature(content, canvas.story, creature):
            # A line is left for the attributes and the description.
            rows = max(1, (canvas.height - top - 9) // values.ROW - 1)
            top += values.draw_values(canvas, shown, 12, top + 2, LEFT_WIDTH - 18, rows)
        facts = [self._attribute(record, creature.attributes.get(full)) for full, record in content.attributes.items()]
        facts = [form.name if form else "", *facts]
        if (lines := (canvas.height - top - 9) // 12) > 0:
            description = (form and form.description) or species.description
            text = "\n".join(filter(None, [" · ".join(filter(None, facts)), description]))
            canvas.paragraph(text, 12, top + 2, LEFT_WIDTH - 14, lines, muted)
