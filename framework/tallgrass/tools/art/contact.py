"""Lays out all of a pack's pictures on one sheet, to be looked over."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tallgrass.tools.art.files import find, read_png

WIDTH = 800
GAP = 6
LABEL_HEIGHT = 12
BACKGROUND = (128, 140, 156)
"""A middle grey, against which both white glyphs and dark outlines show."""
INK = (24, 20, 40)


def contact_sheet(pack_folder: Path) -> Image.Image:
    """Every readable PNG in the pack at its own size, under its name, in rows from the shortest to the tallest."""
    pictures = [(path.stem, image) for path in find(pack_folder, ".png") if (image := read_png(path))]
    font = ImageFont.load_default()
    width = max([WIDTH, *(image.width + 2 * GAP for _, image in pictures)])
    x = y = bottom = GAP
    placed = []
    for name, image in sorted(pictures, key=lambda picture: picture[1].height):
        room = max(image.width, round(font.getlength(name)))
        if x + room + GAP > width:
            x, y = GAP, bottom
        placed.append((name, image, x, y))
        x += room + GAP
        bottom = max(bottom, y + LABEL_HEIGHT + image.height + GAP)
    sheet = Image.new("RGBA", (width, bottom), BACKGROUND)
    pen = ImageDraw.Draw(sheet)
    for name, image, x, y in placed:
        pen.text((x, y), name, INK, font)
        sheet.alpha_composite(image, (x, y + LABEL_HEIGHT))
    return sheet
