"""Small pieces that several screens draw."""

from collections.abc import Container, Mapping, Sequence
from functools import partial

from tallgrass.model.creatures import Form
from tallgrass.model.fields import Picture, Rgb
from tallgrass.model.ids import Id
from tallgrass.model.media.contrast import readable
from tallgrass.packs.content import Content
from tallgrass.state.looks import CreatureLook, marks_of, pictures_of
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.fitting import fitted
from tallgrass.ui.toolkit.spots import Action

ROW = 14
FOOTER = 26
BUTTON = 15
"""The height of a `mouse_button`."""
SETTING_WIDTH = 64
_HEALTH = ((0.5, (88, 200, 120)), (0.2, (248, 184, 64)), (0, (240, 88, 80)))
EXPERIENCE = (104, 176, 248)
ICON = 32
MARK = 9
CHIP = 11
"""The height of a `chip`."""
PORTRAIT, BACK_PORTRAIT = 64, 96
"""The room that menus have for a creature, from the front and from behind."""


def bar(canvas: Canvas, x: int, y: int, width: int, share: float, colour: Rgb, height: int = 6) -> None:
    canvas.rectangle(x + 1, y, width - 2, height, canvas.theme.ink)
    canvas.rectangle(x, y + 1, width, height - 2, canvas.theme.ink)
    canvas.rectangle(x + 1, y + 1, width - 2, height - 2, canvas.theme.background)
    # Any share above 0 gets a pixel, so that a creature on its last point does not look fainted.
    filled = max(1, round((width - 2) * min(share, 1))) if share > 0 else 0
    canvas.rectangle(x + 1, y + 1, filled, height - 2, colour)
    canvas.rectangle(x + 1, y + 1, filled, 1, WHITE, 0.35)


def health_bar(canvas: Canvas, x: int, y: int, width: int, hp: float, most: int) -> None:
    bar(canvas, x, y, width, hp / most, next(colour for least, colour in _HEALTH if hp / most > least or not least))


def shadow(canvas: Canvas, x: float, y: float, width: float, alpha: float = 1, colour: Rgb | None = None) -> None:
    """An oval on the ground, centred on a point."""
    rows = max(1, round(width / 8))
    for row in range(-rows, rows):
        half = round(width / 2 * (1 - ((row + 0.5) / rows) ** 2) ** 0.5)
        canvas.rectangle(x - half, y + row, 2 * half, 1, colour or canvas.theme.ink, 0.2 * alpha)


def lozenge(canvas: Canvas, x: int, y: int, width: int, colour: Rgb, height: int = CHIP) -> None:
    """A rectangle without its corner pixels."""
    canvas.rectangle(x + 1, y, width - 2, height, colour)
    canvas.rectangle(x, y + 1, width, height - 2, colour)


def chip(canvas: Canvas, label: str, x: int, y: int, colour: Rgb, room: int = 64, mark: Picture | None = None) -> int:
    """Draws a small coloured label. Returns its width."""
    indent, colour = MARK if mark else 0, readable(colour, canvas.theme.ink)
    width = min(room, canvas.metrics.width(label) + 8 + indent)
    lozenge(canvas, x, y, width, colour)
    if mark:
        canvas.picture(mark, x + 6, y + 10, scale=MARK / max(mark.size))
    canvas.text(label, x + 4 + indent, y, room=width - 8 - indent)
    return width


def type_chips(
    canvas: Canvas, content: Content, types: Sequence[Id], x: int, y: int, room: int, align: float = 0
) -> None:
    """Draws a chip for each type, with its icon if there is room."""
    records = [content.types[full] for full in types]
    widths = [canvas.metrics.width(record.name) + 10 for record in records]
    marked = [width + MARK * bool(record.icon) for width, record in zip(widths, records, strict=True)]
    if roomy := sum(marked) <= room:
        widths = marked
    elif sum(widths) > room:
        widths = [min(width, room // len(widths)) for width in widths]
    x -= round(align * (sum(widths) - 2))
    for record, width in zip(records, widths, strict=True):
        x += chip(canvas, record.name, x, y, record.colour, width - 2, record.icon if roomy else None) + 2


def choice_button(canvas: Canvas, label: str, x: int, y: int, width: int, height: int, tint: Rgb, chosen: bool) -> None:
    """Draws a button. The chosen one has an arrow as well as an outline, so that colour is never the only sign."""
    if chosen:
        canvas.rectangle(x, y - 1, width, height + 2, canvas.theme.paper)
        canvas.rectangle(x - 1, y, width + 2, height, canvas.theme.paper)
    canvas.button(x, y, width, height, tint)
    top = y + (height - 11) // 2 - (height > 14 and height % 2)
    if chosen:
        canvas.text("▶", x + 4, top)
    canvas.text(label, x + width // 2, top, align=0.5, room=width - 20)


def option_button(
    canvas: Canvas, cursor: Cursor, index: int, label: str, x: int, y: int, width: int, height: int, tint: Rgb
) -> None:
    """A `choice_button` for one of a cursor's options, which answers the mouse."""
    choice_button(canvas, label, x, y, width, height, tint, index == cursor.index)
    cursor.spot(canvas, index, x, y, width, height, label)


def link(
    canvas: Canvas, text: str, x: int, y: int, click: Button | Action, colour: Rgb | None = None, *, align: float = 0,
    room: int | None = None,
) -> int:  # fmt: skip
    """Text that can be clicked, such as an arrow or the hint for a button. Returns its width."""
    width = canvas.text(text, x, y, colour, align=align, room=room)
    canvas.spot(x - round(width * align) - 3, y - 1, width + 6, canvas.metrics.line_height, click, text)
    return width


def mouse_buttons(canvas: Canvas, clicks: Mapping[str, Button | Action], x: int, y: int, align: float = 0) -> None:
    """A row of small buttons, by label, for what keys do with no cursor. `align` puts `x` at its left or right (1)."""
    widths = [min(canvas.width // (len(clicks) + 1), canvas.metrics.width(label) + 14) for label in clicks]
    x -= round(align * (sum(widths) + 2 * len(widths) - 2))
    for (label, click), width in zip(clicks.items(), widths, strict=True):
        canvas.button(x, y, width, BUTTON)
        canvas.text(label, x + width // 2, y + 1, align=0.5, room=width - 10)
        canvas.spot(x, y, width, BUTTON, click, label)
        x += width + 2


def adjuster(canvas: Canvas, cursor: Cursor, index: int, value: str, x: int, y: int, width: int) -> None:
    """An option's value between two arrows, which press left and right on it. Mark the option's own spot first."""
    arrow, point = canvas.metrics.advance("▶") + 3, partial(cursor.point_at, index)
    canvas.text("◀", x, y)
    canvas.text(value, x + width // 2, y, align=0.5, room=width - 2 * arrow)
    canvas.text("▶", x + width, y, align=1)
    for label, left, button in ("◀", x - 4, Button.LEFT), ("▶", x + width - arrow - 4, Button.RIGHT):
        canvas.spot(left, y - 1, arrow + 8, canvas.metrics.line_height + 1, button, label, point)


def rows(
    canvas: Canvas, cursor: Cursor, labels: Sequence[str], x: int, y: int, width: int, details: Sequence[str] = (),
    adjustable: Container[int] = (),
) -> None:  # fmt: skip
    """A list inside a panel. Each detail stands at the right of its row, between arrows if that is `adjustable`."""
    shown, scale = cursor.shown, canvas.metrics.scale
    pitch = ROW * scale
    for row, index in enumerate(shown):
        top = y + row * pitch
        if index == cursor.index:
            canvas.rectangle(x, top, width, pitch - 1, canvas.theme.accent)
            canvas.text("▶", x + 2, top + 1)
        cursor.spot(canvas, index, x, top, width, pitch, labels[index])
        if index in adjustable:
            # Short values share one width, so that an arrow stays under the mouse as its value changes.
            used = min(width // 2, max(SETTING_WIDTH, canvas.metrics.width(details[index]) + 20))
            adjuster(canvas, cursor, index, details[index], x + width - 4 - used, top + 1, used)
        else:
            used = canvas.text(details[index], x + width - 4, top + 1, align=1, room=width // 2) if details else -6
        canvas.text(labels[index], x + 10 * scale, top + 1, room=width - 10 - 10 * scale - used)
    more_arrows(canvas, cursor, x + width // 2, y - 9 * scale, y + len(shown) * pitch - 3 * scale)


def more_arrows(canvas: Canvas, cursor: Cursor, x: int, above: int, below: int, colour: Rgb | None = None) -> None:
    if cursor.shown.start:
        link(canvas, "▲", x, above, partial(cursor.turn_page, -1), colour, align=0.5)
    if cursor.shown.stop < cursor.count:
        link(canvas, "▼", x, below, partial(cursor.turn_page, 1), colour, align=0.5)


def list_box_width(canvas: Canvas, labels: Sequence[str]) -> int:
    widest = max(map(canvas.metrics.width, labels), default=0)
    return min(canvas.width - 16, widest + 20 + 10 * canvas.metrics.scale)


def list_box(
    canvas: Canvas, cursor: Cursor, labels: Sequence[str], right: int, bottom: int | None = None, top: int = 0
) -> None:
    """A panel that fits its list, placed by its right edge and its bottom or top."""
    scale = canvas.metrics.scale
    width = list_box_width(canvas, labels)
    cursor.show_rows(((canvas.height - top if bottom is None else bottom) - 6 - 12 * scale) // (ROW * scale))
    # A list that scrolls needs room for its arrows.
    padding = 6 * scale if len(cursor.shown) < cursor.count else 6
    height = len(cursor.shown) * ROW * scale + 2 * padding
    top = top if bottom is None else bottom - height
    canvas.panel(right - width, top, width, height)
    rows(canvas, cursor, labels, right - width + 5, top + padding, width - 10)


def page(
    canvas: Canvas, title: str, detail: str = "", *, back: Button | Action | None = Button.CANCEL,
    on_detail: Button | Action | None = None,
) -> None:  # fmt: skip
    """The background and heading of a full-screen menu. `back` is what its way out does; None if it has none."""
    theme = canvas.theme
    canvas.fill(theme.background)
    canvas.rectangle(0, 0, canvas.width, 18, theme.ink)
    used = canvas.text(detail, canvas.width - 8, 3, theme.accent, align=1, room=canvas.width // 2) if detail else 0
    if used and on_detail:
        canvas.spot(canvas.width - 12 - used, 0, used + 12, 18, on_detail, detail)
    left = back_arrow(canvas, back) if back else 8
    canvas.text(title, left, 3, theme.paper, room=canvas.width - 16 - left - used)


def back_arrow(canvas: Canvas, click: Button | Action) -> int:
    """The way out, at the left of a heading. Returns where the heading's text may start."""
    canvas.rectangle(0, 0, 20, 18, canvas.theme.paper, 0.12)
    canvas.text("←", 10, 3, canvas.theme.paper, align=0.5)
    canvas.spot(0, 0, 20, 18, click, canvas.message("mouse_back"))
    return 26


def marked_name(
    canvas: Canvas,
    content: Content,
    name: str,
    look: CreatureLook,
    x: int,
    y: int,
    room: int,
    colour: Rgb | None = None,
) -> None:
    """A creature's name, followed by the marks of its attributes."""
    marks = marks_of(content, look)[: room // 2 // (MARK + 1)]
    x += canvas.text(name, x, y, colour, room=room - (MARK + 1) * len(marks) - bool(marks)) + 2
    for index, mark in enumerate(marks):
        canvas.picture(mark, x + index * (MARK + 1) + MARK // 2, y + 10, scale=min(1, MARK / max(mark.size)))


def _as_look(look: CreatureLook | Id) -> CreatureLook:
    return CreatureLook(look) if isinstance(look, str) else look


def reach_from_behind(
    canvas: Canvas, content: Content, look: CreatureLook, form: Form | None, room: int = BACK_PORTRAIT
) -> tuple[float, float]:
    """How far the visible pixels of a back portrait reach to the right of its feet, and above them."""
    record = pictures_of(content, look, form)
    if not (picture := record.back or record.sprite or canvas.theme.stand_in):
        return 0, 0
    shown = fitted(picture, room, canvas.theme.creature_zoom)
    width, height = shown.frames[0].size
    left, top, right, _ = shown.frames[0].image.getbbox() or (0, 0, width, height)
    return right - width / 2 if record.back else width / 2 - left, height - top - shown.below


def portrait(
    canvas: Canvas,
    content: Content,
    look: CreatureLook | Id,
    x: float,
    feet: float,
    *,
    back: bool = False,
    form: Form | None = None,
    room: int | None = None,
    scale: float = 1,
    alpha: float = 1,
    silhouette: Rgb | None = None,
) -> None:
    """`look` is one creature's, or a species. The picture is fitted to `room`; `scale` is for passing effects."""
    record = pictures_of(content, _as_look(look), form)
    picture = (back and record.back) or record.sprite or canvas.theme.stand_in
    if picture:
        shown = fitted(picture, room or (BACK_PORTRAIT if back else PORTRAIT), canvas.theme.creature_zoom)
        canvas.picture(
            shown.at(canvas.milliseconds),
            x,
            feet + shown.below * scale,
            scale=scale,
            alpha=alpha,
            mirrored=back and not record.back,
            silhouette=silhouette,
        )


def icon(
    canvas: Canvas,
    content: Content,
    look: CreatureLook | Id,
    x: float,
    feet: float,
    mirrored: bool = False,
    alpha: float = 1,
) -> None:
    record = pictures_of(content, _as_look(look))
    if picture := record.icon or record.sprite or canvas.theme.stand_in:
        shown = fitted(picture, ICON)
        canvas.picture(shown.at(canvas.milliseconds), x, feet + shown.below, mirrored=mirrored, alpha=alpha)
