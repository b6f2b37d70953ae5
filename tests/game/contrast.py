"""Measures the contrast of each letter in a frame against the pixels that it is drawn on."""

from copy import copy

from PIL import ImageStat

from tallgrass.model.media.contrast import LEAST_CONTRAST, contrast
from tallgrass.tools.painter import paint
from tallgrass.ui.toolkit.canvas import Quad


def faint_letters(canvas):
    """The (x, y, colour, background) of each letter that is too faint. An outline counts as the background."""
    sheets = {glyph.picture for glyph in map(canvas.metrics.glyph, set("".join(canvas.texts))) if glyph}
    found, run, page = [], [], None

    def is_letter(item):
        return isinstance(item, Quad) and item.picture in sheets

    for index, item in enumerate(canvas.items):
        if is_letter(item) and not (run and run[-1].tint == item.tint):
            before = copy(canvas)
            before.items, run = canvas.items[:index], []
            page = paint(before)
        if not is_letter(item):
            run = []
            continue
        run.append(item)
        left, top, width, height = item.region
        mask = item.picture.image.crop((left, top, left + width, top + height)).getchannel("A")
        under = page.crop((item.x, item.y, item.x + item.width, item.y + item.height))
        if mask.getbbox() and item.y >= 0:
            colour = tuple(map(round, ImageStat.Stat(under, mask.resize(under.size)).mean))
            if contrast(item.tint, colour) < LEAST_CONTRAST and (item.width, item.height) == (width, height):
                found.append((item.x, item.y, item.tint, colour))
    return found
