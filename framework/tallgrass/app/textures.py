"""Textures for parts of pictures, each made once."""

import gc
from functools import cache
from itertools import count

import arcade
from PIL import Image, ImageOps

from tallgrass.grid.painting import Region
from tallgrass.model.fields import Picture

SPARE_PIXELS = 500_000
_NUMBERS = count()
_pixels: list[int] = []


@cache
def texture(
    picture: Picture | None, region: Region | None, mirrored: bool = False, silhouette: bool = False
) -> arcade.Texture:
    image = picture.image if picture else Image.new("RGBA", (4, 4), "white")
    if region:
        left, top, width, height = region
        image = image.crop((left, top, left + width, top + height))
    _pixels.append(image.width * image.height)
    if mirrored:
        image = ImageOps.mirror(image)
    if silhouette:
        white = Image.new("RGBA", image.size, "white")
        white.putalpha(image.getchannel("A"))
        image = white
    # The default hit box traces every pixel, and the default hash confuses equal bytes of different dimensions.
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=f"tallgrass {next(_NUMBERS)}")


@cache
def is_opaque(picture: Picture, region: Region) -> bool:
    left, top, width, height = region
    return picture.image.crop((left, top, left + width, top + height)).getchannel("A").getextrema() == (255, 255)


def forget_textures() -> None:
    """Clears the texture cache, as after the packs are reloaded."""
    texture.cache_clear()
    is_opaque.cache_clear()
    _pixels.clear()


def shed_textures() -> None:
    """Frees a large texture cache, as the atlas cannot shrink while in use. Call it when a slow frame is hidden."""
    if sum(_pixels) > SPARE_PIXELS:
        forget_textures()
        # Sprites and their lists refer to each other.
        gc.collect()
