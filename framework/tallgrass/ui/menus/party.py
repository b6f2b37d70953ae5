"""A list of creatures, with a card about the one under the cursor."""

from collections.abc import Callable, Container, Mapping, Sequence

from tallgrass.state.creature import Creature, cover_of, health_of, name_of
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import cards, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import refuse
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import MakeRoom, PickCreature

ROW = 32
LIST_WIDTH = 140


class PartyScreen(Screen):
    """Closes with an index, or with None if the player backs out."""

    def __init__(
        self,
        ui: Ui,
        creatures: Sequence[Creature],
        title: str,
        accept: Callable[[int], bool] = lambda _: True,
        required: bool = False,
    ) -> None:
        """`accept` says whether a pick closes the screen. A `required` one cannot be backed out of."""
        super().__init__(ui)
        self.creatures = creatures
        self.title = title
        self.marked: int | None = None
        self.suitable: Container[int] | None = None
        """If set, each row says whether its index is among these."""
        self.notes: Mapping[int, str] = {}
        """What these rows say in place of their health. They are marked."""
        self.against: Creature | None = None
        """The creature that the card compares with; by default the marked one."""
        self.on_menu: tuple[str, Callable[[], object]] | None = None
        """A hint for the heading, and what the menu button does in place of backing out."""
        self.stays_while: Callable[[], bool] = lambda: True
        self._accept = accept
        self._required = required
        self.cursor = self._cursor_at(0)

    @property
    def labels(self) -> list[str]:
        return [name_of(self.content, each) for each in self.creatures]

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            if self._accept(self.cursor.index):
                self.ui.sound("confirm")
                self.close(self.cursor.index)
        elif button is Button.MENU and self.on_menu:
            self.on_menu[1]()
        elif button in (Button.CANCEL, Button.MENU):
            self.ui.sound("refuse" if self._required else "cancel")
            if not self._required:
                self.close()
        else:
            self.cursor.move(button)

    def _follow_changes(self) -> None:
        """A hook may add or take creatures while the screen is open."""
        if (count := len(self.creatures)) != self.cursor.count:
            self.cursor = self._cursor_at(min(self.cursor.index, count - 1))

    def _cursor_at(self, index: int) -> Cursor:
        return Cursor(self.ui, len(self.creatures), rows_shown=(self.ui.height - 22) // ROW, index=index)

    def tick(self) -> None:
        self._follow_changes()
        if self.ui.stack[-1] is self and not self.stays_while():
            self.close()

    def draw(self, canvas: Canvas) -> None:
        self._follow_changes()
        creature = self.creatures[self.cursor.index]
        marked = None if self.marked is None else next(iter(self.creatures[self.marked :]), None)
        other = self.against or marked
        hint = self.on_menu[0] if self.on_menu else ""
        widgets.page(canvas, self.title, hint, back=None if self._required else Button.CANCEL, on_detail=Button.MENU)
        for row, index in enumerate(self.cursor.shown):
            self._draw_row(canvas, index, 21 + row * ROW)
        widgets.more_arrows(canvas, self.cursor, LIST_WIDTH // 2, 13, canvas.height - 9, canvas.theme.paper)
        left = LIST_WIDTH + 12
        cards.creature_card(
            canvas, self.content, creature, left, 21, canvas.width - left - 4, canvas.height - 25, other
        )

    def _draw_row(self, canvas: Canvas, index: int, y: int) -> None:
        content, creature, chosen = self.content, self.creatures[index], index == self.cursor.index
        x, marked = 8 if chosen else 4, index == self.marked or index in self.notes
        right, muted = x + LIST_WIDTH - 7, None if chosen or marked else canvas.theme.muted
        canvas.button(
            x,
            y,
            LIST_WIDTH,
            ROW - 1,
            canvas.theme.accent if chosen else widgets.EXPERIENCE if marked else WHITE,
        )
        self.cursor.spot(canvas, index, 4, y, LIST_WIDTH + 4, ROW, name_of(content, creature))
        hop = chosen and not creature.fainted and self.ui.ticks // 12 % 2
        unsuitable = self.suitable is not None and index not in self.suitable
        faded = unsuitable or (creature.fainted and self.suitable is None)
        widgets.icon(canvas, content, look_of(content, creature), x + 18, y + 27 - hop, alpha=0.4 if faded else 1)
        used = canvas.text(cards.level_label(content, creature), right, y + 3, align=1)
        cards.creature_name(canvas, content, creature, x + 36, y + 3, right - x - 40 - used)
        if note := self.notes.get(index):
            canvas.text(note, x + 36, y + 15, room=right - x - 36)
        elif self.suitable is not None:
            label = content.message("unable_label" if unsuitable else "able_label")
            canvas.text(label, x + 36, y + 15, muted if unsuitable else None, room=right - x - 36)
        elif not creature.able:
            label = content.dormancies[creature.dormant].name if creature.dormant else content.message("fainted_label")
            if not cover_of(content, creature):
                canvas.text(label, x + 36, y + 15, muted, room=right - x - 36)
        else:
            used = cards.status_chip(canvas, content, creature.status, x + 36, y + 15, 56)
            left = x + 36 + (used + 2 if used else 0)
            widgets.health_bar(canvas, left, y + 18, right - left, *health_of(content, creature))


def pick_creature(ui: Ui, prompt: PickCreature) -> PartyScreen:
    def is_allowed(index: int) -> bool:
        if index not in prompt.allowed:
            refuse(ui, "not_that_one")
        return index in prompt.allowed

    screen = PartyScreen(ui, prompt.creatures, prompt.title, is_allowed)
    screen.suitable = prompt.allowed if len(prompt.allowed) < len(prompt.creatures) else None
    screen.cursor.index = min(prompt.allowed, default=0)
    return screen


def make_room(ui: Ui, prompt: MakeRoom) -> PartyScreen:
    def leaves_a_fighter(index: int) -> bool:
        able = {at for at, each in enumerate(prompt.creatures) if each.able}
        if fit := able != {index}:
            return fit
        refuse(ui, "last_fighter")
        return False

    screen = PartyScreen(ui, prompt.creatures, ui.content.message("choose_stored"), leaves_a_fighter, required=True)
    screen.cursor.index, screen.against = len(prompt.creatures) - 1, prompt.creatures[-1]
    return screen
