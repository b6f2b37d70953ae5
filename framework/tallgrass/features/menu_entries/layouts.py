"""Draws a pack's screen as a list, as cards or as a page."""

from dataclasses import dataclass
from functools import partial

from tallgrass.features.menu_entries.pages import Art, Entry, Page
from tallgrass.model.fields import Picture
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Ui

TOP, EDGE = 21, 4
CARD_WIDTH, CARD_HEIGHT, TALL_CARD = 88, 72, 112
CREATURE_HEIGHT = 72


@dataclass
class Scroll:
    """Which part of a long text shows."""

    page: int = 0
    pages: int = 1
    """As last drawn."""

    def turn(self, step: int, wrap: bool = False) -> bool:
        """Returns whether it moved."""
        old, new = self.page, self.page + step
        self.page = new % self.pages if wrap else max(0, min(new, self.pages - 1))
        return self.page != old


def columns(page: Page, width: int) -> int:
    return max(1, min(len(page.entries), (width - EDGE) // (CARD_WIDTH + EDGE))) if page.layout == "cards" else 1


class Layout:
    def __init__(self, canvas: Canvas, ui: Ui, page: Page, cursor: Cursor, scroll: Scroll) -> None:
        self._canvas, self._ui, self._page, self._cursor, self._scroll = canvas, ui, page, cursor, scroll
        self._width, self._height = canvas.width - 2 * EDGE, canvas.height - TOP - EDGE
        chosen = page.entries[cursor.index] if page.entries else None
        self._text, self._art = (chosen and chosen.text) or page.text, (chosen and chosen.art) or page.art

    def draw(self) -> None:
        page = self._page
        if not (page.entries or page.text or page.art):
            self._about(None, self._ui.content.message("nothing_here"), EDGE, TOP, self._width, self._height)
        elif page.layout == "page" or not page.entries:
            self._as_page()
        elif page.layout == "cards":
            self._as_cards()
        else:
            self._as_list()

    def _as_list(self) -> None:
        page = self._page
        has_card = page.text or page.art or any(each.text or each.art for each in page.entries)
        width = self._width * 5 // 9 if has_card else self._width
        self._rows(EDGE, TOP, width, self._height)
        if has_card:
            self._about(self._art, self._text, EDGE + width + 2, TOP, self._width - width - 2, self._height)

    def _as_page(self) -> None:
        count = len(self._page.entries)
        rows = min(count * widgets.ROW + 16, self._height // 2) if count else -2
        self._about(self._art, self._text, EDGE, TOP, self._width, self._height - rows - 2)
        if count:
            self._rows(EDGE, TOP + self._height - rows, self._width, rows)

    def _as_cards(self) -> None:
        canvas, cursor, page = self._canvas, self._cursor, self._page
        caption = (14 + 2 * self._ui.prose.line_height) * bool(page.text or any(each.text for each in page.entries))
        room = self._height - caption
        rows = -(-cursor.count // cursor.columns)
        height = TALL_CARD if rows * (TALL_CARD + EDGE) <= room else CARD_HEIGHT
        cursor.show_rows(fitting := room // (height + EDGE))
        top = TOP + (room - min(rows, fitting) * (height + EDGE) + EDGE) // 2
        left = (canvas.width - cursor.columns * (CARD_WIDTH + EDGE) + EDGE) // 2
        for place, index in enumerate(cursor.shown):
            row, column = divmod(place, cursor.columns)
            self._card(index, left + column * (CARD_WIDTH + EDGE), top + row * (height + EDGE), height)
        widgets.more_arrows(canvas, cursor, canvas.width - 5, TOP, TOP + room - 14, canvas.theme.paper)
        if caption:
            self._about(None, self._text, EDGE, TOP + room, self._width, caption)

    def _card(self, index: int, x: int, y: int, height: int) -> None:
        canvas, entry, chosen = self._canvas, self._page.entries[index], index == self._cursor.index
        canvas.button(x, y, CARD_WIDTH, height, canvas.theme.accent if chosen else WHITE)
        has_value = bool(entry.value) or entry.share is not None
        top = y + height - 16 - 12 * has_value if entry.art else y + height // 2 - 7 - 6 * has_value
        self._picture(entry.art, x + 4, y + 4, CARD_WIDTH - 8, top - y - 5)
        if chosen:
            canvas.text("▶", x + 4, top)
        canvas.text(entry.name, x + CARD_WIDTH // 2, top, align=0.5, room=CARD_WIDTH - 22)
        if entry.share is None:
            canvas.text(entry.value, x + CARD_WIDTH // 2, top + 12, align=0.5, room=CARD_WIDTH - 10)
        else:
            used = canvas.text(entry.value, x + CARD_WIDTH - 6, top + 12, align=1, room=CARD_WIDTH // 2)
            widgets.bar(canvas, x + 6, top + 15, CARD_WIDTH - 14 - used, entry.share, widgets.EXPERIENCE)
        self._cursor.spot(canvas, index, x, y, CARD_WIDTH, height, entry.name)

    def _rows(self, x: int, y: int, width: int, height: int) -> None:
        canvas, cursor, entries = self._canvas, self._cursor, self._page.entries
        canvas.panel(x, y, width, height)
        cursor.show_rows((height - 16) // widgets.ROW)
        # One width for all the values that have bars, so that the bars line up.
        barred = [canvas.metrics.width(each.value) for each in entries if each.share is not None]
        for place, index in enumerate(cursor.shown):
            top = y + 8 + place * widgets.ROW
            if index == cursor.index:
                canvas.rectangle(x + 6, top, width - 12, widgets.ROW - 1, canvas.theme.accent)
                canvas.text("▶", x + 8, top + 1)
            self._row(entries[index], x + 16, top + 1, width - 26, min(max(barred, default=0), width // 4))
            cursor.spot(canvas, index, x + 6, top, width - 12, widgets.ROW, entries[index].name)
        widgets.more_arrows(canvas, cursor, x + width // 2, y - 1, y + height - 12)

    def _row(self, entry: Entry, x: int, y: int, width: int, figures: int) -> None:
        canvas, right = self._canvas, x + width
        if entry.row.screen:
            right -= canvas.text("→", right, y, align=1) + 4
        if entry.share is None:
            right -= canvas.text(entry.value, right, y, align=1, room=width // 2)
        else:
            canvas.text(entry.value, right, y, align=1, room=figures)
            right -= figures + 4 + width // 4
            widgets.bar(canvas, right, y + 3, width // 4, entry.share, widgets.EXPERIENCE)
        canvas.text(entry.name, x, y, room=right - x - 4)

    def _picture(self, art: Art, x: int, y: int, width: int, height: int) -> None:
        """Centred in its room. A small picture is enlarged by a whole number, up to 3."""
        canvas, content, middle = self._canvas, self._ui.content, x + width // 2
        if isinstance(art, Picture):
            fit = min(width / art.size[0], height / art.size[1])
            canvas.still(art, middle, y + height / 2, min(3, int(fit)) or fit, anchor=0.5)
        elif art and height < CREATURE_HEIGHT - 8:
            widgets.icon(canvas, content, art, middle, y + height // 2 + widgets.ICON // 2 - 2)
        elif art:
            feet = y + (height + CREATURE_HEIGHT) // 2 - 8
            widgets.shadow(canvas, middle, feet - 2, 40)
            widgets.portrait(canvas, content, art, middle, feet, room=min(width, height))

    def _about(self, art: Art, text: str, x: int, y: int, width: int, height: int) -> None:
        """A picture above the text, or in a wide panel beside it."""
        canvas, prose, scroll = self._canvas, self._ui.prose, self._scroll
        canvas.panel(x, y, width, height)
        x, y, width, height = x + 9, y + 7, width - 18, height - 14
        if art and not text:
            self._picture(art, x, y, width, height)
        elif art and width > 3 * height // 2:
            taken = min(width // 2, art.size[0] * max(1, 48 // art.size[0]) if isinstance(art, Picture) else 80)
            self._picture(art, x, y, taken, height)
            x, width = x + taken + 10, width - taken - 10
        elif art:
            taken = min(height * 3 // 5, max(48, art.size[1]) if isinstance(art, Picture) else CREATURE_HEIGHT)
            self._picture(art, x, y, width, taken)
            y, height = y + taken + 4, height - taken - 4
        lines, most = prose.wrap(text, width - 6), max(1, height // prose.line_height)
        scroll.pages = max(1, -(-len(lines) // most))
        scroll.page = min(scroll.page, scroll.pages - 1)
        with canvas.lettered(prose):
            for row, line in enumerate(lines[scroll.page * most :][:most]):
                canvas.text(line, x, y + row * prose.line_height, room=width)
        if scroll.page:
            widgets.link(canvas, "▲", x + width + 2, y - 1, partial(scroll.turn, -1), align=1)
        if scroll.page < scroll.pages - 1:
            widgets.link(canvas, "▼", x + width + 2, y + height - 11, partial(scroll.turn, 1), align=1)
