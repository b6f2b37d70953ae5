"""The speaker's face, on a card that stands on the text box, so that the text keeps its room."""

from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id, bare
from tallgrass.model.scripts import PLAYER
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.components import Appearance

_BORDER = 4


def portrait_of(ui: Ui, look: Id | None, mood: str) -> Picture | None:
    """A look that lacks the mood, as the player's or an old replay's may, shows its usual face."""
    if look == PLAYER:
        appearance = ui.world.part(ui.world.stage.player, Appearance) if ui.world else None
        look = appearance.look if appearance else None
    record = ui.content.looks.get(look or "")
    faces = {bare(name): picture for name, picture in record.portraits.items()} if record else {}
    return faces.get(mood) or next(iter(faces.values()), None)


def draw_portrait(canvas: Canvas, picture: Picture, left: int, bottom: int) -> int:
    """Returns the card's right edge. A picture that would take too much of the screen is halved until it fits."""
    (width, height), scale = picture.size, 1.0
    while width * scale > canvas.width // 3 or height * scale > bottom - 4 * _BORDER:
        scale /= 2
    width, height = round(width * scale) + 2 * _BORDER, round(height * scale) + 2 * _BORDER
    canvas.panel(left, bottom + 1 - height, width, height)
    canvas.still(picture, left + width // 2, bottom + 1 - _BORDER, scale)
    return left + width
