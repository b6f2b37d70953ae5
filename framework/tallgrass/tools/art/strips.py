"""An animation as a row of stills, drawn by the battle screen's own code."""

from PIL import Image

from tallgrass.model.creatures import Type
from tallgrass.model.ids import Id
from tallgrass.model.media.animations import Who
from tallgrass.packs.content import Content
from tallgrass.text.metrics import Metrics
from tallgrass.tools.art.contact import side_by_side
from tallgrass.tools.painter import paint
from tallgrass.ui.battle.layout import MENU_HEIGHT, feet, middle
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.animation_player import Playing, length_of
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.particles import Setting

STILLS = 4
_CAST: tuple[tuple[int, Who], ...] = ((1, "target"), (0, "user"))


def _still(content: Content, metrics: Metrics, playing: Playing) -> Image.Image:
    canvas = Canvas(content, metrics)
    if backdrop := content.backdrops.get(canvas.theme.backdrop or ""):
        canvas.cover(backdrop.image)
    playing.draw(canvas, behind=True)
    for position, who in _CAST:
        (x, y), (shift, drop, growth) = feet(canvas.width, canvas.height, position), playing.pose(who)
        for colour, strength in [(None, 1.0), *playing.tints(who)]:
            widgets.portrait(
                canvas, content, next(iter(content.creatures)), x + (-shift if position else shift), y + drop,
                back=not position, scale=1 + growth, alpha=strength, silhouette=colour,
            )  # fmt: skip
    playing.draw(canvas, behind=False)
    return paint(canvas).crop((0, 0, canvas.width, canvas.height - MENU_HEIGHT))


def strip(content: Content, metrics: Metrics, animation: Id, kind: Type | None, loops: bool) -> Image.Image:
    record, size = content.animations[animation], content.setup.resolution
    setting = Setting({"user": middle(*size, 0), "target": middle(*size, 1)})
    setting = setting._replace(colour=kind.colour, particle=kind.particle) if kind else setting
    moments = (length_of(record) * (index + 1) // (STILLS + 1) for index in range(STILLS))
    return side_by_side([_still(content, metrics, Playing(record, setting, ticks, loops)) for ticks in moments], 2)
