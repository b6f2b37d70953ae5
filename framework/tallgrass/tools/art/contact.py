"""Lays pictures out on a contact sheet."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

WIDTH = 800
GAP = 6
LABEL_HEIGHT = 12
BACKGROUND = (128, 140, 156)
"""A middle grey, against which both white glyphs and dark outlines show."""
INK = (24, 20, 40)


def contact_sheet(pictures: Sequence[tuple[str, Image.Image]], width: int = WIDTH) -> Image.Image:
    """The pictures in rows, each unscaled and labelled with its name."""
    font = ImageFont.load_default()
    width = max([width, *(image.width + 2 * GAP for _, image in pictures)])
    x = y = bottom = GAP
    placed = []
    for name, image in pictures:
        room = max(image.width, round(font.getlength(name)))
        if x + room + GAP > width:
            x, y = GAP, bottom
        placed.append((name, image.convert("RGBA"), x, y))
        x += room + GAP
        bottom = max(bottom, y + LABEL_HEIGHT + image.height + GAP)
    sheet = Image.new("RGBA", (width, bottom), BACKGROUND)
    pen = ImageDraw.Draw(sheet)
    pen.fontmode = "1"
    for name, image, x, y in placed:
        pen.text((x, y), name, INK, font)
        sheet.alpha_composite(image, (x, y + LABEL_HEIGHT))
    return sheet


def side_by_side(images: Sequence[Image.Image], gap: int = 0) -> Image.Image:
    """The pictures in one row, aligned at the bottom."""
    row = Image.new("RGBA", (sum(each.width + gap for each in images) - gap, max(each.height for each in images)))
    x = 0
    for image in images:
        row.paste(image, (x, row.height - image.height))
        x += image.width + gap
    return row
