"""Darkness, and the lights that lift it."""

from PIL import ImageChops

from tallgrass.ui.toolkit.canvas import GroundView, Veil
from tests.world.seasons import visit


def pixel(player, picture, x, y):
    """The colour in the middle of a tile."""
    view = next(each for each in player.game.view().items if isinstance(each, GroundView))
    return picture.getpixel((16 * x + 8 - view.left, 16 * y + 8 - view.top))


def test_a_dark_map_shows_only_what_is_lit_and_has_no_minimap(home):
    player = visit(home, "cavern", (5, 8), torch=True)
    player.game.ui.settings.minimap = True
    dark = player.picture()
    player.game.ui.settings.minimap = False
    lit, ink = player.set(sunbeam=True).picture(), tuple(part // 3 for part in player.content.setup.theme.ink)
    assert pixel(player, dark, 6, 8) == pixel(player, lit, 6, 8) != ink
    assert pixel(player, dark, 9, 8) == ink
    red, _, blue = pixel(player, dark, 19, 3)
    assert red > pixel(player, lit, 19, 3)[0] and blue < pixel(player, lit, 19, 3)[2], "the brazier is orange"
    assert dark.crop((370, 0, 384, 30)).getcolors() == [(14 * 30, ink)]
    player.game.ui.settings.minimap = True
    assert ImageChops.difference(lit, player.picture()).getbbox()


def test_a_player_with_no_light_sees_themselves_and_no_further_than_a_step(home):
    player = visit(home, "cavern", (5, 8))
    dark = player.picture()
    lit, ink = player.set(sunbeam=True).picture(), tuple(part // 3 for part in player.content.setup.theme.ink)
    assert sum(pixel(player, dark, 5, 8)) >= sum(pixel(player, lit, 5, 8)) > sum(ink)
    assert pixel(player, dark, 6, 8) != ink == pixel(player, dark, 7, 8)


def test_a_light_moves_with_its_bearer_between_tiles(home):
    player = visit(home, "cavern", (5, 8), torch=True)
    lefts = []
    for _ in player.hold("right", 10):
        [veil] = [each for each in player.game.view().items if isinstance(each, Veil)]
        lefts.append(ImageChops.invert(veil.image.getchannel(3)).getbbox()[0])
    assert lefts == [40 + round(1.6 * tick) for tick in range(1, 11)]


def test_a_light_lifts_the_night_and_costs_nothing_by_day(home):
    player = visit(home, "pond", (8, 4), torch=True)
    day = player.picture()
    assert not any(isinstance(each, Veil) for each in player.game.view().items)
    player.progress.clock = 0
    night = player.picture()
    assert pixel(player, night, 9, 4) == pixel(player, day, 9, 4)
    assert sum(pixel(player, night, 1, 1)) < sum(pixel(player, day, 1, 1))
