"""A species' picture, name and types, as every screen of the index shows them."""

from tallgrass.features.index import facts
from tallgrass.state.looks import CreatureLook, pictures_of
from tallgrass.story.context import ScriptContext
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.drawn import mixed

STAGE, CAPTION = 70, 34
"""The heights of the picture's ground, before any zoom, and of the rest."""
HEIGHT = STAGE + CAPTION


def zoom_for(width: int, height: int) -> int:
    """How much larger a screen of this size can show the picture."""
    return max(1, min(width // 256, height // 180))


def draw_plate(canvas: Canvas, story: ScriptContext, look: CreatureLook, x: int, y: int, width: int, zoom: int) -> int:
    """`x`, `y` and `width` are those of the panel that it heads. Returns its height."""
    content, theme, middle, species = story.content, canvas.theme, x + width // 2, look.species
    record, is_seen, bottom = content.creatures[species], species in story.progress.seen, y + 6 + STAGE * zoom
    colour = content.types[record.types[0]].colour if is_seen and record.types else theme.muted
    for height, share in ((STAGE * zoom, 0.8), (16 * zoom, 0.65)):
        canvas.rectangle(x + 6, bottom - height, width - 12, height, mixed(colour, theme.paper, share))
    widgets.shadow(canvas, middle, bottom - 8 * zoom, 44 * zoom)
    # Small art is enlarged by a whole number, and large art gets the room to keep its detail.
    sprite = pictures_of(content, look).sprite
    room, scale = (widgets.PORTRAIT * zoom, 1) if sprite and max(sprite.size) > widgets.PORTRAIT else (None, zoom)
    shade = None if is_seen else theme.muted
    widgets.portrait(canvas, content, look, middle, bottom - 6 * zoom, room=room, scale=scale, silhouette=shade)
    canvas.text(facts.number_of(content, species), x + 9, y + 7)
    if species in story.progress.caught:
        canvas.text("★", x + width - 9, y + 7, align=1)
    canvas.text(facts.name_of(story, species), middle, bottom + 2, align=0.5, room=width - 16)
    if is_seen:
        widgets.type_chips(canvas, content, record.types, middle, bottom + 15, width - 16, align=0.5)
    return STAGE * zoom + CAPTION
