"""Finds pictures that are out of date with the text files that they were baked from."""

import hashlib
import re
import struct
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from tallgrass.model.problems import Place, Problem, TextError
from tallgrass.packs.marks import PNG
from tallgrass.packs.read.look_pictures import BATTLE, MOODS, PORTRAIT
from tallgrass.packs.read.pack import MAX_FILE_BYTES, READ_ERRORS, Pack

STAMP = "Baked from"
"""The PNG text chunk that holds a source's digest. It is in the source's first PNG that is not hand-drawn."""
SOURCES = (".model", ".wardrobe", ".person", ".art")
"""In the order in which they are baked. A wardrobe makes no picture: it holds pieces for the pack's people."""
MODEL_VIEWS = ("", "_back", "_icon", "_walk")
_PNG_ERRORS = (*READ_ERRORS, SyntaxError, ValueError, Image.DecompressionBombError)
_WRITTEN_BLOCK = re.compile(r"^(?i:grid|picture|edges|walker|font)[ \t]+([A-Za-z0-9]\w*)", re.MULTILINE)
_MOOD = re.compile(r"^[\ufeff \t]*mood[ \t]+([a-z][a-z0-9_]*)", re.MULTILINE)
_WALKER = re.compile(r"^[\ufeff \t]*walker\b", re.MULTILINE)


class Recipe(NamedTuple):
    digest: str
    pictures: list[str]


def _stems(path: PurePosixPath, text: str) -> list[str]:
    match path.suffix.lower():
        case ".model":
            return [path.stem + view for view in MODEL_VIEWS]
        case ".person":
            moods = dict.fromkeys([*MOODS, *_MOOD.findall(text.lower())])
            portraits = [path.stem + PORTRAIT + mood for mood in moods if mood != "battle"]
            return [path.stem + BATTLE, *portraits, *([path.stem] if _WALKER.search(text.lower()) else [])]
    return _WRITTEN_BLOCK.findall(text)


def wardrobes_among(sources: Mapping[str, str]) -> dict[str, str]:
    return {name: sources[name] for name in sorted(sources) if name.lower().endswith(".wardrobe")}


def recipes_of(sources: Mapping[str, str]) -> dict[str, Recipe]:
    """Each source's digest and output pictures, by path.

    A digest also covers the models whose pictures the source stamps, and a person's covers the pack's wardrobes.
    """
    found, wardrobes = {}, wardrobes_among(sources)
    for name, text in sources.items():
        if name in wardrobes:
            continue
        path = PurePosixPath(name)
        stems = _stems(path, text)
        stamped = sorted(set(re.findall(r"(?<!\S)(\S+?)(?:_back|_icon|_walk)?\.png", text))) if ".png" in text else []
        whole = text + "".join(sources.get(f"{each}.model", "") for each in stamped)
        whole += "".join(wardrobes.values()) if path.suffix.lower() == ".person" else ""
        digest = hashlib.sha256("\n".join(map(str.rstrip, whole.splitlines())).encode()).hexdigest()[:16]
        found[name] = Recipe(digest, [str(path.with_name(f"{stem}.png")) for stem in stems])
    return found


def stamp_of(png: bytes) -> str | None:
    with suppress(*_PNG_ERRORS):
        stamp: str | None = Image.open(BytesIO(png), formats=["PNG"]).info.get(STAMP)
        return stamp
    return None


def encode(image: Image.Image, stamp: str | None) -> bytes:
    encoded, notes = BytesIO(), PngInfo()
    if stamp:
        notes.add_text(STAMP, stamp)
    image.save(encoded, "PNG", optimize=True, pnginfo=notes)
    return encoded.getvalue()


def _encoding(png: bytes) -> tuple[list[bytes], bytes, bytes]:
    """A PNG's non-pixel chunks, zlib header and filtered rows: the parts that do not vary between builds of zlib."""
    others, packed, at = [], b"", 8
    while at < len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            packed += png[at + 8 : at + 8 + size]
        else:
            others.append(png[at : at + 8 + size])
        at += size + 12
    return others, packed[:2], zlib.decompressobj().decompress(packed, 8 * MAX_FILE_BYTES)


def is_encoded_as_baked(png: bytes) -> bool:
    """Whether re-encoding the PNG reproduces it. Editors write other chunks, or filter and compress differently."""
    with suppress(*_PNG_ERRORS, struct.error):
        image = Image.open(BytesIO(png), formats=["PNG"])
        return _encoding(png) == _encoding(encode(Image.frombytes("RGBA", image.size, image.tobytes()), stamp_of(png)))
    return False


def has_release_stamp(png: bytes) -> bool:
    """Whether Tallgrass 0.1 baked the PNG: it gave a source's first picture a stamp, and no picture a `Mark`."""
    return not PNG.is_present(png) and stamp_of(png) is not None


def baked_among(pictures: Mapping[str, bytes], released: bool = False) -> list[str]:
    """Which of one source's pictures are unedited since baking. `released` says that Tallgrass 0.1 baked them."""
    released = released or any(map(has_release_stamp, pictures.values()))
    return [
        name
        for name, png in pictures.items()
        if (PNG.is_intact(png) if PNG.is_present(png) else released and is_encoded_as_baked(png))
    ]


def _is_stale(pack: Pack, recipe: Recipe) -> bool:
    """Whether the source changed since baking. Hand-drawn pictures are never stale, since no bake replaces them."""
    pictures = {}
    for name in recipe.pictures:
        pictures[name] = pack.files.file(name).read_bytes()
        if stamp_of(pictures[name]) == recipe.digest:
            return False
    return any(map(stamp_of, pictures.values())) and bool(baked_among(pictures))


def stale_bakes(pack: Pack) -> Iterator[Problem]:
    names = set(pack.files.names())
    sources = {
        name: document.text
        for name in sorted(pack.sources(*SOURCES))
        if (document := pack.files.document(pack.id, name, lambda problem: None))
    }
    for name, recipe in recipes_of(sources).items():
        missing = [each for each in recipe.pictures if each not in names]
        try:
            stale = bool(missing) or _is_stale(pack, recipe)
        except (TextError, *READ_ERRORS):
            stale = False
        if stale:
            message = f"'{missing[0]}' has not been baked" if missing else "this has changed since it was baked"
            hint = f"Run: tallgrass art {pack.files.path}"
            yield Problem("stale-art", Place(str(pack.files.path / name)), message, hint, "warning")
