"""Whether the mouse can reach what the keys can."""

from tallgrass.features.creatures.screens.nickname_offer import NicknameOffer
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.ui.menus.naming import DONE, NameScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.dialogue import DialogueScreen
from tallgrass.ui.toolkit.spots import spot_at


def _shown_menu(screen):
    """What holds the cursor that the keys now move, if it is drawn."""
    if isinstance(screen, BattleScreen):
        return screen.menu if screen.display.revealed and not screen.shared.line else None
    if isinstance(screen, NicknameOffer) and not screen.opaque:
        return None
    return None if isinstance(screen, DialogueScreen) and not screen.text.finished else screen


def assert_options_have_spots(game, canvas, checked=None):
    """The mouse must be able to point at each option that is in view. `checked` collects the layouts already tried."""
    menu = game.running and _shown_menu(game.ui.stack[-1])
    if not (cursor := getattr(menu, "cursor", None)):
        return
    if checked is not None:
        if (layout := (type(menu), cursor.count, cursor.shown, len(canvas.spots))) in checked:
            return
        checked.add(layout)
    shown, before, reached = set(cursor.shown), (dict(vars(cursor)), dict(vars(menu))), set()
    # The name screen's last rows are each one option, as wide as the grid.
    shown -= set(range(DONE + 1, cursor.count)) if isinstance(menu, NameScreen) else set()
    if cursor.columns == cursor.count and any(each.click in (Button.LEFT, Button.RIGHT) for each in canvas.spots):
        shown = {cursor.index}  # One row, which arrows scroll sideways.
    for spot in canvas.spots:
        x, y = spot.x + spot.width // 2, spot.y + spot.height // 2
        points = (x, y), (spot.x, spot.y)
        in_picture = 0 <= x < canvas.width and 0 <= y < canvas.height
        if spot.hover and in_picture and any(spot_at(canvas.spots, *each) is spot for each in points):
            spot.hover()
            reached.add(cursor.index)
            vars(cursor).update(before[0]), vars(menu).update(before[1])
    assert shown <= reached, f"{type(menu).__name__} has no spot for the options {sorted(shown - reached)}"
