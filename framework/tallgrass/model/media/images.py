"""Converts any image to 8-bit RGBA, the only format that the framework draws."""

from PIL import Image

_GREY_STEPS = {"1": 255, "L;2": 85, "L;4": 17}
"""The factor by which Pillow scales the samples of a 1-, 2- or 4-bit grey PNG."""


def to_rgba(image: Image.Image) -> Image.Image:
    """Takes an image that was just opened. `convert` alone clips 16-bit grey to white, and compares a PNG's
    transparent colour with samples of another depth."""
    stored = str(next((tile.args for tile in getattr(image, "tile", ())), ""))
    clear = image.info.get("transparency")
    if image.mode.startswith("I"):
        return _deep_grey(image, clear)
    if clear is not None and stored in _GREY_STEPS:
        image.load()
        image.info["transparency"] = min(255, clear * _GREY_STEPS[stored])
    elif clear is not None and stored == "RGB;16B":
        image.load()
        image.info["transparency"] = tuple(sample >> 8 for sample in clear)
    return image.convert("RGBA")


def _deep_grey(image: Image.Image, clear: int | None) -> Image.Image:
    samples = image.convert("I")
    rgba = samples.point([sample >> 8 for sample in range(1 << 16)], "L").convert("RGB")
    rgba.putalpha(255 if clear is None else samples.point([255 * (each != clear) for each in range(1 << 16)], "L"))
    return rgba
