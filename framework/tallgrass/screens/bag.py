"""The bag, a pocket at a time."""

from collections.abc import Callable, Mapping

from tallgrass.battle.bag import is_thrown, use_outside_battle
from tallgrass.battle.events import Seat
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.screens import cards, widgets
from tallgrass.screens.buttons import Button
from tallgrass.screens.canvas import Canvas
from tallgrass.screens.cursor import Cursor
from tallgrass.screens.dialogue import refuse, tell
from tallgrass.screens.narration import Narrator
from tallgrass.screens.party import PartyScreen
from tallgrass.screens.ui import Screen, Ui
from tallgrass.state.progress import Progress

LIST_WIDTH = 200


class BagScreen(Screen):
    def __init__(self, ui: Ui, bag: Mapping[Id, int], use: Callable[[Id], object], detail: str = "") -> None:
        super().__init__(ui)
        self._bag = bag
        self._use = use
        self._detail = detail
        self._pocket: Id | None = None
        self.cursor = Cursor(ui, 0, rows_shown=(ui.height - 62) // widgets.ROW)
        self.tick()

    def tick(self) -> None:
        """The bag changes under this screen as items are used."""
        content = self.content
        carried = [full for full in content.items if self._bag.get(full)]
        used = {content.items[full].category for full in carried}
        self.pockets = [pocket for pocket in (*content.item_categories, None) if pocket in used] or [None]
        self._pocket = self._pocket if self._pocket in self.pockets else self.pockets[0]
        self.items = [full for full in carried if content.items[full].category == self._pocket]
        self.cursor.count = len(self.items)
        self.cursor.index = max(0, min(self.cursor.index, len(self.items) - 1))

    def press(self, button: Button) -> None:
        self.tick()
        if button is Button.CONFIRM and self.items:
            self.ui.sound("confirm")
            self._use(self.items[self.cursor.index])
        elif button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close()
        elif button in (Button.LEFT, Button.RIGHT):
            self.ui.sound("cursor")
            turned = self.pockets.index(self._pocket) + (1 if button is Button.RIGHT else -1)
            self._pocket, self.cursor.index = self.pockets[turned % len(self.pockets)], 0
            self.tick()
        else:
            self.cursor.move(button)

    def draw(self, canvas: Canvas) -> None:
        content = self.content
        widgets.page(canvas, content.message("bag"), self._detail)
        canvas.panel(4, 21, LIST_WIDTH, canvas.height - 25)
        name = (
            content.item_categories[self._pocket].name
            if self._pocket
            else content.message("other_items" if self.items else "bag_empty")
        )
        canvas.text(name, 4 + LIST_WIDTH // 2, 28, align=0.5, room=LIST_WIDTH - 80)
        if len(self.pockets) > 1:
            canvas.text("◀", 14, 28)
            canvas.text("▶", LIST_WIDTH - 6, 28, align=1)
            place = content.message("amount_of", amount=self.pockets.index(self._pocket) + 1, most=len(self.pockets))
            canvas.text(place, LIST_WIDTH - 16, 28, canvas.theme.muted, align=1)
        canvas.rectangle(10, 42, LIST_WIDTH - 12, 1, canvas.theme.muted, 0.5)
        counts = [content.message("item_count", count=self._bag.get(full, 0)) for full in self.items]
        widgets.rows(
            canvas, self.cursor, [content.items[full].name for full in self.items], 10, 48, LIST_WIDTH - 12, counts
        )
        if self.items:
            cards.item_card(
                canvas,
                content,
                self.items[self.cursor.index],
                LIST_WIDTH + 8,
                21,
                canvas.width - LIST_WIDTH - 12,
                canvas.height - 25,
            )


def browse_bag(ui: Ui, progress: Progress, rng: Rng) -> None:
    content = ui.content

    def use_on(item: Id, member: int, screen: PartyScreen) -> bool:
        if not (result := use_outside_battle(ui.rules, progress.party[member], item, rng)):
            refuse(ui, "no_effect")
            return False
        progress.party[member], happened = result
        progress.add_item(item, -1)
        narrator = Narrator(content, {Seat(0, 0): progress.party[member]})
        ui.sound("heal")
        lines = " ".join(line for event in happened for line in narrator.lines(event))
        tell(
            ui, lines or content.message("nothing_happened"), lambda _: None if item in progress.bag else screen.close()
        )
        return False

    def use(item: Id) -> None:
        if is_thrown(ui.rules, item) or not content.items[item].effect or not progress.party:
            refuse(ui, "not_here")
            return
        title = content.message("use_on", item=content.items[item].name)
        screen = PartyScreen(ui, progress.party, title, lambda member: use_on(item, member, screen))
        ui.open(screen)

    ui.open(BagScreen(ui, progress.bag, use, content.message("money", amount=progress.money)))
