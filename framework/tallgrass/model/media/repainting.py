"""Applies a `Palette` to pictures, each when it is first drawn."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import product
from math import sin
from weakref import WeakValueDictionary

from PIL import Image, ImageChops

from tallgrass.model.fields import Picture, Rgb
from tallgrass.model.ids import Id, bare
from tallgrass.model.media.art import Terrain
from tallgrass.model.media.palettes import Coat, Palette, Surface

_KEPT = 2
_LOOK = ("tiles", "edges", "animated", "sprites", "frames", "shadow", "cover", "lift")
"""What a palette's swap takes from the other terrain."""


def _mask(band: Image.Image, kept: Iterable[bool]) -> Image.Image:
    return band.point([255 * each for each in kept])


def in_hues(image: Image.Image, first: int, last: int) -> Image.Image:
    """A mask of the pixels in a range of degrees, which may pass through 0. Greys have no hue."""
    hue, saturation, _ = image.convert("RGB").convert("HSV").split()
    tests = ((level * 360 / 255 >= first, level * 360 / 255 <= last) for level in range(256))
    chosen = _mask(hue, map(all if first <= last else any, tests))
    return ImageChops.darker(chosen, _mask(saturation, map(bool, range(256))))


def ramped(image: Image.Image, colours: Sequence[Rgb], darkest: int = 0, lightest: int = 255) -> Image.Image:
    """An RGB image in which each pixel has the colour that its brightness reaches along `colours`."""
    table: list[int] = []
    for level in range(256):
        along = min(1, max(0, (level - darkest) / (lightest - darkest))) * (len(colours) - 1)
        index = min(int(along), len(colours) - 2)
        table += (
            round(low + (high - low) * (along - index)) for low, high in zip(*colours[index : index + 2], strict=True)
        )
    grey = image.convert("L")
    grey.putpalette(table)
    return grey.convert("RGB")


def _under_skyline(image: Image.Image, share: Fraction) -> Image.Image:
    """A mask of the top of each column, with an uneven lower edge. It leaves out the outline."""
    solid = _mask(image.getchannel("A"), (level == 255 for level in range(256)))
    mask, depth = Image.new("L", image.size), float(share * image.height)
    for x in range(image.width):
        if box := solid.crop((x, 0, x + 1, image.height)).getbbox():
            wave = min(1.2, depth / 8) * (sin(x * 0.7) + 0.6 * sin(x * 0.29))
            mask.paste(255, (x, box[1] + 1, x + 1, box[1] + 1 + round(depth + wave)))
    beside = (solid.crop((dx, dy, image.width + dx, image.height + dy)) for dx, dy in ((-1, 0), (1, 0), (0, 1)))
    return reduce(ImageChops.darker, beside, mask)


def _coated(image: Image.Image, coats: Sequence[Coat], choice: int) -> Image.Image:
    result, grey = image.convert("RGB"), image.convert("L")
    for coat in coats:
        darkest, lightest = coat.brightness
        mask = _mask(grey, (darkest <= level <= lightest for level in range(256)))
        if coat.hues:
            mask = ImageChops.darker(mask, in_hues(image, *coat.hues))
        if coat.top is not None:
            mask = ImageChops.darker(mask, _under_skyline(image, coat.top))
        mask.paste(0, (0, 0, image.width, round(image.height * (1 - coat.bottom))))
        if coat.ramps:
            ramp = coat.ramps[choice % len(coat.ramps)]
            result.paste(ramped(image, ramp, darkest, lightest) if ramp else image, mask=mask)
        if coat.pattern:
            tiled, (wide, tall) = Image.new("RGBA", image.size), coat.pattern.size
            for corner in product(range(0, image.width, wide), range(0, image.height, tall)):
                tiled.paste(coat.pattern.image, corner)
            result.paste(tiled, mask=ImageChops.darker(mask, tiled.getchannel("A")))
    result.putalpha(image.getchannel("A"))
    return result


def _files(terrain: Terrain) -> tuple[bytes, ...]:
    """Identifies a terrain's pictures. Records that name one file each have a `Picture` of their own."""
    return tuple(each.data for each in (terrain.tiles, terrain.edges, terrain.cover, *terrain.sprites) if each)


class Repainter:
    """One palette, and the pictures that it has made so far."""

    def __init__(self, palette: Palette, terrains: Mapping[Id, Terrain]) -> None:
        def files(names: Iterable[Id]) -> set[bytes]:
            return {data for full in names for data in _files(terrains[full])}

        self.ripple = palette.ripple
        self._coats = [(coat, files(coat.terrains), files(coat.skip)) for coat in palette.coats.values()]
        self._swap = {key: terrains[new] for old, new in palette.swap.items() if (key := _files(terrains[old]))}
        self._made: dict[tuple[Picture, Surface, tuple[int, ...]], list[Picture]] = {}

    def _variants(self, picture: Picture, surface: Surface, data: bytes) -> list[Picture]:
        """One for each ramp of a sprite. `data` is the file by which coats that name terrains pick it."""
        chosen = tuple(
            index
            for index, (coat, named, skipped) in enumerate(self._coats)
            if (surface in coat.on or data in named) and data not in skipped
            if coat.top is None or surface == "sprites"
        )
        if (key := (picture, surface, chosen)) not in self._made:
            coats = [self._coats[index][0] for index in chosen]
            count = max([1, *(len(coat.ramps) for coat in coats)]) if surface == "sprites" else 1
            # Equal results share a picture, and so a texture. Many are the same as the original.
            distinct, made = {picture.image.tobytes(): picture}, []
            for image in (_coated(picture.image, coats, choice) for choice in range(count if coats else 0)):
                made.append(distinct.setdefault(image.tobytes(), replace(picture, made=image, original=picture)))
            self._made[key] = made or [picture]
        return self._made[key]

    def picture(self, picture: Picture, surface: Surface, terrain: Terrain | None = None) -> Picture:
        """A picture that is no terrain's own. A painted tile takes the coats of the `terrain` that it names."""
        return self._variants(picture, surface, next(iter(_files(terrain)), b"") if terrain else b"")[0]

    def terrain(self, terrain: Terrain) -> Terrain:
        """A copy with this palette's pictures."""
        source = self._swap.get(_files(terrain), terrain)
        look = {name: getattr(source, name) for name in _LOOK}
        for name in ("tiles", "edges", "cover"):
            look[name] = (own := look[name]) and self._variants(own, "ground", own.data)[0]
        # In this order, a tile keeps the shape that it has with no palette.
        sprites = [self._variants(each, "sprites", each.data) for each in source.sprites]
        count = max(map(len, sprites), default=0)
        look["sprites"] = [each[choice % len(each)] for choice in range(count) for each in sprites]
        return terrain.model_copy(update=look)


class Repainters:
    """Gives one `Repainter` for each palette. It keeps the latest few, and any that is still in use."""

    def __init__(self, palettes: Mapping[Id, Palette], terrains: Mapping[Id, Terrain]) -> None:
        self._palettes, self._terrains = palettes, terrains
        self._alive: WeakValueDictionary[Id, Repainter] = WeakValueDictionary()
        self._latest: deque[Repainter] = deque(maxlen=_KEPT)

    def __reduce__(self) -> tuple[object, ...]:
        """Copies and pickles leave the pictures behind."""
        return Repainters, (self._palettes, self._terrains)

    def _flattened(self, full: Id) -> Palette:
        """With the coats and swaps of those that it lies over. In a circle, each counts once."""
        palette, seen = self._palettes[full], {full}
        while palette.over and palette.over not in seen:
            seen.add(palette.over)
            base = self._palettes[palette.over]
            coats = {bare(name): coat for each in (base, palette) for name, coat in each.coats.items()}
            merged = {"over": base.over, "coats": coats, "swap": base.swap | palette.swap}
            palette = palette.model_copy(update=merged)
        return palette

    def get(self, palette: Id | None) -> Repainter | None:
        if palette and palette not in self._alive:
            self._latest.append(Repainter(self._flattened(palette), self._terrains))
            self._alive[palette] = self._latest[-1]
        return self._alive.get(palette or "")
