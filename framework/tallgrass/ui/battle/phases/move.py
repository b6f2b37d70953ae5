"""The phase for choosing a move."""

from fractions import Fraction

from tallgrass.battle.engine.choices import usable_moves
from tallgrass.battle.engine.forecast import moves_as_made
from tallgrass.battle.state.battle import FALLBACK, Choice
from tallgrass.battle.state.bound import BoundMove
from tallgrass.ui.battle.inspector.topics import Topic
from tallgrass.ui.battle.layout import MENU_HEIGHT
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.panels import move_note
from tallgrass.ui.battle.phases.choosing import Choosing
from tallgrass.ui.battle.phases.transforming import TransformationRow
from tallgrass.ui.battle.prices import price_tag
from tallgrass.ui.toolkit import cards, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import refuse

INFO_WIDTH = 140
MARKS = {"": "", "hint_strong": "▲", "hint_weak": "▼", "hint_useless": "×"}


class ChooseMove(Choosing):
    def enter(self) -> Step | None:
        shared = self.shared
        self._fighter = fighter = shared.fighter
        self.usable = usable_moves(self.ui.rules, shared.battle.state, fighter)
        self.cursor = Cursor(self.ui, len(fighter.moves), 2, 2, shared.remembered.get((Step.MOVE, fighter.seat), 0))
        self.tags = [price_tag(self.ui.rules, shared.battle.state, fighter, slot) for slot in range(len(fighter.moves))]
        self.transformations = TransformationRow(shared, self.usable[0], self.foresee)
        self.foresee()
        shared.point_at_chooser()
        return self._choose(FALLBACK) if self.usable == [FALLBACK] else None

    def foresee(self) -> None:
        """Works out the moves as the chosen transformation would make them."""
        fighter = self.shared.foreseen().active[self.shared.position]
        assert fighter
        self.moves = moves_as_made(self.ui.rules, fighter)
        self.hints = [self._hint(move) for move in self.moves]

    def _hint(self, move: BoundMove) -> str:
        """The effectiveness hint, from the type chart alone, for the move's best target. It ignores abilities."""
        foes = self.shared.foreseen().foes(self.shared.position & 1) if move.attack else []
        best = max((Fraction(*self.ui.rules.effectiveness(move.type, foe.types)) for foe in foes), default=1)
        return "" if best == 1 else "hint_strong" if best > 1 else "hint_weak" if best else "hint_useless"

    @property
    def labels(self) -> list[str]:
        return [self.content.moves[move.id].name for move in self._fighter.moves]

    def exit(self) -> None:
        super().exit()
        self.shared.remembered[Step.MOVE, self._fighter.seat] = self.cursor.index

    def _choose(self, slot: int) -> Step:
        shared = self.shared
        shared.slot = slot
        return Step.TARGET if shared.targets() else shared.submit(Choice("move", slot, transform=shared.transform))

    def press(self, button: Button) -> Step | None:
        slot = self.cursor.index
        if button is Button.CANCEL:
            self.ui.sound("cancel")
            return Step.INPUT
        if button is Button.QUICK:
            self.transformations.turn()
        elif button is Button.MENU:
            self.inspect().show_fighter(self.shared.position, Topic("moves", self._fighter.moves[slot].id))
        elif button is not Button.CONFIRM:
            self.cursor.move(button)
        elif slot in self.usable:
            self.ui.sound("confirm")
            return self._choose(slot)
        elif lacking := self.tags[slot].lacking:
            refuse(self.ui, "cannot_afford", value=lacking)
        else:
            refuse(self.ui, "move_forbidden" if self._fighter.pp[slot] else "no_pp")
        return None

    def draw(self, canvas: Canvas) -> None:
        content, fighter = self.content, self._fighter
        top, width = canvas.height - MENU_HEIGHT + 3, (canvas.width - INFO_WIDTH - 14) // 2
        for place, slot in enumerate(self.cursor.shown):
            move = fighter.moves[slot].id
            colour = cards.move_colour(content, move) if slot in self.usable else canvas.theme.muted
            x, y = 4 + place % 2 * (width + 4), top + 1 + place // 2 * 22
            widgets.option_button(canvas, self.cursor, slot, content.moves[move].name, x, y, width, 19, colour)
            canvas.text(MARKS[self.hints[slot]], x + width - 5, y + 3, align=1)
        widgets.more_arrows(canvas, self.cursor, width + 6, top - 5, canvas.height - 9, canvas.theme.paper)
        self.transformations.draw(canvas)
        move, left = fighter.moves[self.cursor.index].id, canvas.width - INFO_WIDTH - 3
        record = content.moves[move]
        canvas.panel(left, top, INFO_WIDTH, MENU_HEIGHT - 6)
        widgets.type_chips(canvas, content, [record.type] if record.type else [], left + 8, top + 8, 66)
        tag = self.tags[self.cursor.index]
        canvas.text(tag.label, left + INFO_WIDTH - 8, top + 8, align=1, room=INFO_WIDTH - (82 if record.type else 16))
        facts_top = top + (23 if record.type or tag.label else 15)
        facts = cards.move_facts(content, move)
        if canvas.metrics.width(facts) > INFO_WIDTH - 16:
            facts = facts.replace("  ·  ", " · ")
        canvas.text(facts, left + 8, facts_top, room=INFO_WIDTH - 16)
        canvas.spot(left, top, INFO_WIDTH, MENU_HEIGHT - 6, Button.MENU)

    def draw_overhead(self, canvas: Canvas) -> int:
        content, slot = self.content, self.cursor.index
        move, tag, hint = self._fighter.moves[slot].id, self.tags[slot], self.hints[slot]
        warning = hint and f"{MARKS[hint]} {content.message(hint)}"
        notes = warning, tag.note, cards.move_notes(canvas, content, move, False)
        return move_note.place_note(canvas, content, self.display, self.shared.setup, " ".join(filter(None, notes)))
