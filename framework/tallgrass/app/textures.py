"""Textures for parts of pictures, each made once."""

import gc
from functools import cache
from itertools import count

import arcade
from PIL import Image, ImageOps

from tallgrass.grid.painting import Region
from tallgrass.model.fields import Picture

SPARE_PIXELS = 500_000
"""What the cache may keep across a change of area, which hides a slow frame."""
MOST_PIXELS = 12_000_000
"""What it may keep at any time. Animated pictures can fill the atlas with no change of area."""
_NUMBERS = count()
_pixels = 0


@cache
def texture(
    picture: Picture | None, region: Region | None, mirrored: bool = False, silhouette: bool = False
) -> arcade.Texture:
    global _pixels
    image = picture.part(region) if picture else Image.new("RGBA", (4, 4), "white")
    _pixels += image.width * image.height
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
    return picture.part(region).getchannel("A").getextrema() == (255, 255)


def forget_textures() -> None:
    """Clears the texture cache, as after the packs are reloaded."""
    global _pixels
    texture.cache_clear()
    is_opaque.cache_clear()
    _pixels = 0


def shed_textures(most_pixels: int) -> None:
    """Frees a large texture cache, as the atlas cannot shrink while in use. It makes a slow frame."""
    if _pixels > most_pixels:
        forget_textures()
        # Sprites and their lists refer to each other.
        gc.collect()
