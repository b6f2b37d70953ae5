"""The phase for choosing a move, in a game that shows damage ranges."""

from tallgrass.battle.state.bound import BoundMove
from tallgrass.model.sources import EffectText
from tallgrass.ui.battle.layout import MENU_HEIGHT
from tallgrass.ui.battle.panels import move_note
from tallgrass.ui.battle.phases.move import MARKS, ChooseMove
from tallgrass.ui.battle.ranges import Forecast, forecasts
from tallgrass.ui.toolkit import cards, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas


class ChooseRangedMove(ChooseMove):
    def foresee(self) -> None:
        super().foresee()
        state, position = self.shared.foreseen(), self.shared.position
        self._forecasts = [forecasts(self.ui.rules, state, position, slot) for slot in range(len(self.moves))]

    def _effect(self, move: BoundMove) -> EffectText | None:
        held = self.shared.fighter.transformation
        change = self.content.transformations.get(self.shared.transform or (held.source.id if held else ""))
        if change and move is not self.ui.rules.moves[move.id]:
            return change.attack_effects.get(move.type or "")
        return self.content.moves[move.id].effect

    def draw(self, canvas: Canvas) -> None:
        top, width = canvas.height - MENU_HEIGHT + 4, (canvas.width - 12) // 2
        for place, slot in enumerate(self.cursor.shown):
            self._draw_button(canvas, slot, 4 + place % 2 * (width + 4), top + place // 2 * 22, width)
        widgets.more_arrows(canvas, self.cursor, width + 6, top - 6, canvas.height - 9, canvas.theme.paper)
        self.transformations.draw(canvas)

    def _draw_button(self, canvas: Canvas, slot: int, x: int, y: int, width: int) -> None:
        content, move = self.content, self.moves[slot].id
        colour = cards.move_colour(content, move) if slot in self.usable else canvas.theme.muted
        widgets.choice_button(canvas, "", x, y, width, 19, colour, slot == self.cursor.index)
        self.cursor.spot(canvas, slot, x, y, width, 19, content.moves[move].name)
        canvas.text(self.tags[slot].figure, x + width - 5, y + 3, align=1, room=29)
        wide = 0
        if best := self._best(slot):
            label = f"{MARKS[self.hints[slot]]}{best[1].shares(content)}"
            wide = min(64, canvas.metrics.width(label) + 8)
            widgets.chip(canvas, label, x + width - 36 - wide, y + 3, canvas.theme.paper, wide)
        canvas.text(content.moves[move].name, x + 12, y + 3, room=width - 49 - wide)

    def _best(self, slot: int) -> tuple[int, Forecast] | None:
        """The position and forecast of the foe that can lose the largest share of its health to the move."""
        return max(self._forecasts[slot].items(), key=lambda each: each[1].high / each[1].max_hp, default=None)

    def draw_overhead(self, canvas: Canvas) -> int:
        """Draws the move's details beside the foe's plates, where they hide the least of the creatures."""
        slot = self.cursor.index
        content, move, theme = self.content, self.moves[slot], canvas.theme
        scene, step = (canvas, content, self.display, self.shared.setup), canvas.metrics.line_height
        sky, low = move_note.over_far_heads(*scene), move_note.on_open_ground(*scene)
        x, y, room = sky.x + move_note.MARGIN, sky.y + 3, sky.room
        best, effect = self._best(slot), self._effect(move)
        target = self.display.name_of(content, self.display.field_of[best[0]]) if best else ""
        outcome = best[1].sentence(content, target) if best else ""
        said = content.describe(effect, "move") if effect and effect.sentences else []
        note, above = " ".join(filter(None, [self.tags[slot].note, *said])), 1 + bool(outcome)
        lines = min(len(canvas.metrics.wrap(note, room)), max(3, sky.lines) - above) if note and not low else 0
        box = sky.x, sky.y, room + 2 * move_note.MARGIN, (above + lines) * step + move_note.PADDING
        canvas.dark(*box)
        canvas.spot(*box, Button.MENU)
        kind = content.types.get(move.type or "")
        used = widgets.chip(canvas, kind.name, x - 1, y, kind.colour, 70, kind.icon) + 5 if kind else 0
        facts = cards.facts_line(content, content.moves[move.id].category, move.power, move.accuracy)
        canvas.text(facts, x + used, y, theme.paper, room=room - used)
        if outcome:
            canvas.text(outcome, x, y + step, theme.accent, room=room)
        if lines:
            canvas.paragraph(note, x, y + above * step, room, lines, theme.paper)
        elif note and low:
            move_note.draw_note(canvas, low, note)
        return box[1] + box[3]
