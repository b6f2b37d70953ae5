"""Storage as a grid of icons, between the party and a card that compares the two creatures last pointed at."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from tallgrass.features.storage import OpenStorage, finding, moving
from tallgrass.model.ids import Id
from tallgrass.state.creature import Creature, name_of
from tallgrass.state.looks import look_of
from tallgrass.ui.menus.detail import DetailScreen
from tallgrass.ui.menus.naming import NameScreen
from tallgrass.ui.toolkit import cards, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.lists import ActionMenu
from tallgrass.ui.toolkit.stack import Screen, Ui

CELL, PARTY_CELL = 32, 30
PARTY_WIDTH, CARD_WIDTH = 42, 154
GRID_LEFT, GRID_TOP = PARTY_WIDTH + 6, 40
LONGEST_QUERY = 20
Pane = Literal["party", "stored", "tools"]


class StorageScreen(Screen):
    def __init__(self, ui: Ui, prompt: OpenStorage) -> None:
        super().__init__(ui)
        self._progress = prompt.progress
        self._query = ""
        self._type: Id | None = None
        self._listed: list[Creature] | None = None
        self._found: list[int] = []
        """The indexes in storage of those that the search and the type leave."""
        self._tools = {"sort": self._ask_order, "filter_type": self._ask_type, "search": self._ask_query}
        if not ui.content.types:
            del self._tools["filter_type"]
        columns = (ui.width - GRID_LEFT - CARD_WIDTH - 22) // CELL
        self._cursors: dict[Pane, Cursor] = {
            "party": Cursor(ui, 0, rows_shown=(ui.height - 35) // PARTY_CELL),
            "stored": Cursor(ui, 0, columns, (ui.height - GRID_TOP - 14) // CELL),
            "tools": Cursor(ui, len(self._tools), len(self._tools)),
        }
        self.pane: Pane = "stored"
        self._refresh()

    def _refresh(self) -> None:
        """Follows changes to the party and storage. Only a change to storage repeats the search."""
        content, storage = self.content, self._progress.storage
        if self._listed != storage:
            self._listed = storage[:]
            self._found = [
                index
                for index, each in enumerate(storage)
                if (not self._type or self._type in finding.known_types(content, each))
                and finding.matches(content, each, self._query)
            ]
        for pane in ("party", "stored"):
            cursor = self._cursors[pane]
            cursor.count = len(self._progress.party if pane == "party" else self._found)
            cursor.index = max(0, min(cursor.index, cursor.count - 1))
        if not self.cursor.count:
            self.pane = "party" if self._progress.party and not self._is_narrowed else "tools"

    @property
    def _is_narrowed(self) -> bool:
        return bool(self._query or self._type)

    def _creatures(self, pane: Pane) -> list[Creature]:
        return self._progress.party if pane == "party" else [self._progress.storage[each] for each in self._found]

    def _pointed(self, pane: Pane) -> Creature | None:
        return next(iter(self._creatures(pane)[self._cursors[pane].index :]), None)

    @property
    def cursor(self) -> Cursor:
        return self._cursors[self.pane]

    @property
    def labels(self) -> list[str]:
        self._refresh()
        if self.pane == "tools":
            return [self.content.message(each) for each in self._tools]
        return [name_of(self.content, each) for each in self._creatures(self.pane)]

    def _point(self, pane: Pane, index: int | None = None) -> None:
        if self._cursors[pane].count:
            moved = index is not None and self._cursors[pane].point_at(index)
            if pane != self.pane and not moved:
                self.ui.sound("cursor")
            self.pane = pane

    def press(self, button: Button) -> None:
        self._refresh()
        if button is Button.CANCEL and self._is_narrowed:
            self.ui.sound("cancel")
            self._narrow("", None)
        elif button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close()
        elif button is Button.CONFIRM:
            self.ui.sound("confirm")
            list(self._tools.values())[self.cursor.index]() if self.pane == "tools" else self._offer_actions()
        elif pane := self._pane_beyond(button):
            self._point(pane)
        else:
            self.cursor.move(button)

    def _pane_beyond(self, button: Button) -> Pane | None:
        """Where the button leads, if it leaves the present pane."""
        row, column = divmod(self.cursor.index, self.cursor.columns)
        below: Pane = "stored" if self._found else "party"
        if self.pane == "tools":
            return below if button in (Button.UP, Button.DOWN, Button.QUICK) else None
        if button is Button.QUICK:
            return "tools"
        if self.pane == "party":
            return ("stored" if self._found else "tools") if button in (Button.LEFT, Button.RIGHT) else None
        if (button is Button.LEFT and not column) or (button is Button.RIGHT and self.cursor.count == 1):
            return "party"
        return "tools" if button is Button.UP and not row and not self.ui.wheeling else None

    def _offer_actions(self) -> None:
        ui, progress, at = self.ui, self._progress, self.cursor.index
        other = self._pointed("stored" if self.pane == "party" else "party")
        details = {"details": lambda: ui.open(DetailScreen(ui, self._creatures(self.pane), at, other))}
        actions: dict[str, Callable[[], object]]
        if self.pane == "party":
            actions = {"deposit": partial(moving.deposit, ui, progress, at), **details}
        else:
            take = partial(moving.withdraw, ui, progress, self._found[at], self._cursors["party"].index)
            actions = {"withdraw": take, **details, "release": partial(moving.release, ui, progress, self._found[at])}
        ui.open(ActionMenu(ui, actions))

    def _narrow(self, query: str | None, kind: Id | None) -> None:
        """Shows what matches, from its start. A `query` of None stays as it is."""
        self._query, self._type = self._query if query is None else query, kind
        self._listed, self._cursors["stored"].index, self.pane = None, 0, "stored"
        self._refresh()

    def _sort(self, order: finding.Order) -> None:
        self._progress.storage.sort(key=order)
        self._narrow(None, self._type)

    def _ask_order(self) -> None:
        actions = {label: partial(self._sort, order) for label, order in finding.orders(self.content).items()}
        self.ui.open(ActionMenu(self.ui, actions, worded=True))

    def _ask_type(self) -> None:
        content = self.content
        held = {full for each in self._progress.storage for full in finding.known_types(content, each)}
        kinds = {each.name: full for full, each in content.types.items() if full in held}
        actions = {
            name: partial(self._narrow, None, full)
            for name, full in {content.message("any_type"): None, **kinds}.items()
        }
        self.ui.open(ActionMenu(self.ui, actions, worded=True))

    def _ask_query(self) -> None:
        screen = NameScreen(self.ui, self.content.message("ask_search"), "", LONGEST_QUERY)
        self.ui.open(screen, lambda query: self._narrow(query, self._type))

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        content, left = self.content, canvas.width - CARD_WIDTH - 4
        counts = {"amount": len(self._progress.storage), "most": content.rules.storage_size, "count": len(self._found)}
        corner = content.message("matches_of" if self._is_narrowed else "amount_of", **counts)
        widgets.page(canvas, content.message("storage"), corner)
        self._draw_tools(canvas, left - 2 - GRID_LEFT)
        sides = [partial(self._draw_party, canvas), partial(self._draw_grid, canvas, left - 2 - GRID_LEFT)]
        # Of two creatures with one name, a program chooses the first drawn: that on the cursor's side.
        for draw in sides if self.pane == "party" else reversed(sides):
            draw()
        stored, member = self._pointed("stored"), self._pointed("party")
        creature, other = (member, stored) if self.pane == "party" or not stored else (stored, member)
        if creature:
            cards.stats_card(canvas, content, creature, left, 21, CARD_WIDTH, canvas.height - 25, other)

    def _draw_party(self, canvas: Canvas) -> None:
        cursor = self._cursors["party"]
        canvas.dark(4, 21, PARTY_WIDTH, canvas.height - 25)
        for row in range(min(self.content.rules.party_size, (canvas.height - 35) // PARTY_CELL)):
            canvas.rectangle(10, 27 + row * PARTY_CELL, CELL - 2, PARTY_CELL - 2, canvas.theme.paper, 0.15)
        for row, index in enumerate(cursor.shown):
            self._draw_cell(canvas, "party", index, self._progress.party[index], 9, 26 + row * PARTY_CELL, PARTY_CELL)
        widgets.more_arrows(canvas, cursor, 4 + PARTY_WIDTH // 2, 17, canvas.height - 13, canvas.theme.paper)

    def _draw_tools(self, canvas: Canvas, width: int) -> None:
        set_to = {"filter_type": self.content.types[self._type].name if self._type else "", "search": self._query}
        pitch = (width + 2) // len(self._tools)
        for index, name in enumerate(self._tools):
            x, label = GRID_LEFT + index * pitch, self.content.message(name)
            chosen = self.pane == "tools" and index == self.cursor.index
            tint = canvas.theme.accent if chosen else widgets.EXPERIENCE if set_to.get(name) else WHITE
            widgets.choice_button(canvas, set_to.get(name) or label, x, 21, pitch - 2, 17, tint, chosen)
            canvas.spot(x, 21, pitch - 2, 17, Button.CONFIRM, label, partial(self._point, "tools", index))

    def _draw_grid(self, canvas: Canvas, width: int) -> None:
        cursor, height = self._cursors["stored"], canvas.height - GRID_TOP - 4
        canvas.panel(GRID_LEFT, GRID_TOP, width, height)
        if not self._found:
            text = self.content.message("no_match" if self._is_narrowed else "nothing_here")
            canvas.text(text, GRID_LEFT + width // 2, GRID_TOP + 12, canvas.theme.muted, align=0.5, room=width - 16)
        left = GRID_LEFT + (width - 6 - cursor.columns * CELL) // 2
        for place, index in enumerate(shown := cursor.shown):
            x, y = left + place % cursor.columns * CELL, GRID_TOP + 6 + place // cursor.columns * CELL
            self._draw_cell(canvas, "stored", index, self._progress.storage[self._found[index]], x, y, CELL)
        if len(shown) < cursor.count:
            x, top, length = GRID_LEFT + width - 9, GRID_TOP + 18, height - 36
            canvas.rectangle(x - 1, top, 3, length, canvas.theme.muted, 0.3)
            thumb = max(4, length * len(shown) // cursor.count)
            start = (length - thumb) * shown.start // (cursor.count - len(shown))
            canvas.rectangle(x - 1, top + start, 3, thumb, canvas.theme.ink)
            widgets.more_arrows(canvas, cursor, x, GRID_TOP + 5, top + length + 1)

    def _draw_cell(
        self, canvas: Canvas, pane: Pane, index: int, creature: Creature, x: int, y: int, height: int
    ) -> None:
        pointed = index == self._cursors[pane].index
        if chosen := pointed and pane == self.pane:
            canvas.button(x, y, CELL, height, canvas.theme.accent)
        elif pointed:
            canvas.rectangle(x + 1, y + 1, CELL - 2, height - 2, widgets.EXPERIENCE, 0.5)
        hop, look = chosen and self.ui.ticks // 12 % 2, look_of(self.content, creature)
        widgets.icon(canvas, self.content, look, x + CELL // 2, y + height - 4 - hop, alpha=1 - creature.fainted / 2)
        label = name_of(self.content, creature)
        canvas.spot(x, y, CELL, height, Button.CONFIRM, label, partial(self._point, pane, index))
