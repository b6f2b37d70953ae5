"""Paints a canvas with Pillow, for pictures that need no GL."""

from io import BytesIO
from itertools import product

from PIL import Image, ImageChops, ImageOps

from tallgrass.ui.toolkit.canvas import WHITE, Canvas, GroundView, Quad, Veil


def _look(quad: Quad) -> Image.Image:
    size = quad.width, quad.height
    if not quad.picture:
        return Image.new("RGBA", size, (*quad.tint, quad.alpha))
    image = quad.picture.part(quad.region).resize(size, Image.Resampling.NEAREST)
    if quad.mirrored:
        image = ImageOps.mirror(image)
    if quad.silhouette:
        image = Image.merge("RGBA", (*Image.new("RGB", size, WHITE).split(), image.getchannel("A")))
    if (quad.tint, quad.alpha) != (WHITE, 255):
        image = ImageChops.multiply(image, Image.new("RGBA", size, (*quad.tint, quad.alpha)))
    return image


def _ground(view: GroundView, width: int, height: int) -> list[Quad]:
    side = view.ground.tile_size
    columns = range(view.left // side, (view.left + width - 1) // side + 1)
    rows = range(view.top // side, (view.top + height - 1) // side + 1)
    return [
        Quad(layer.picture, layer.frame_at(view.milliseconds), x * side - view.left, y * side - view.top, side, side)
        for y, x in product(rows, columns)
        for layer in view.ground.layers(x, y, view.above)
    ]


def paint(canvas: Canvas) -> Image.Image:
    page = Image.new("RGB", (canvas.width, canvas.height), canvas.theme.ink)
    for item in canvas.items:
        if isinstance(item, Veil):
            veil = item.image.convert("RGBA")
            page.paste(veil, (0, 0), veil)
            page = Image.blend(page, Image.new("RGB", page.size, item.wash[0]), item.wash[1])
        quads = _ground(item, *page.size) if isinstance(item, GroundView) else [item] if isinstance(item, Quad) else []
        for quad in quads:
            image = _look(quad)
            page.paste(image, (quad.x, quad.y), image)
    return page


def png_of(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
