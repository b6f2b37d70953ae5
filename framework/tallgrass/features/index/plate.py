"""A species' picture, name and types, as every screen of the index shows them."""

from tallgrass.features.index import facts
from tallgrass.state.looks import CreatureLook
from tallgrass.story.context import ScriptContext
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.drawn import mixed

HEIGHT = 104


def draw_plate(canvas: Canvas, story: ScriptContext, look: CreatureLook, x: int, y: int, width: int) -> None:
    """`x`, `y` and `width` are those of the panel that it heads."""
    content, theme, middle, species = story.content, canvas.theme, x + width // 2, look.species
    record, is_seen = content.creatures[species], species in story.progress.seen
    colour = content.types[record.types[0]].colour if is_seen and record.types else theme.muted
    for top, height, share in ((6, 70, 0.8), (60, 16, 0.65)):
        canvas.rectangle(x + 6, y + top, width - 12, height, mixed(colour, theme.paper, share))
    widgets.shadow(canvas, middle, y + 68, 44)
    widgets.portrait(canvas, content, look, middle, y + 70, silhouette=None if is_seen else theme.muted)
    canvas.text(facts.number_of(content, species), x + 9, y + 7)
    if species in story.progress.caught:
        canvas.text("★", x + width - 9, y + 7, align=1)
    canvas.text(facts.name_of(story, species), middle, y + 78, align=0.5, room=width - 16)
    if is_seen:
        widgets.type_chips(canvas, content, record.types, middle, y + 91, width - 16, align=0.5)
