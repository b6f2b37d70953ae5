"""Whether a pack's pictures were baked from its `.art` and `.model` files as they now stand."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple

from PIL import Image

from tallgrass.model.problems import Place, Problem, TextError
from tallgrass.packs.pack import READ_ERRORS, Pack

STAMP = "Baked from"
"""The text chunk, in the first PNG of each source, that holds the source's digest."""
SOURCES = (".model", ".art")
MODEL_VIEWS = ("", "_back", "_icon", "_walk")
_WRITTEN_BLOCK = re.compile(r"^(?:grid|picture|edges|walker|font)[ \t]+([A-Za-z0-9]\w*)", re.MULTILINE)


class Recipe(NamedTuple):
    digest: str
    pictures: list[str]


def recipes_of(sources: Mapping[str, str]) -> dict[str, Recipe]:
    """From the text of each source, by its path. A file that stamps a model's picture changes with that model."""
    found = {}
    for name, text in sources.items():
        path = PurePosixPath(name)
        is_model = path.suffix.lower() == ".model"
        stems = [path.stem + view for view in MODEL_VIEWS] if is_model else _WRITTEN_BLOCK.findall(text)
        stamped = sorted(set(re.findall(r"(?<!\S)(\S+?)(?:_back|_icon|_walk)?\.png", text))) if ".png" in text else []
        whole = text + "".join(sources.get(f"{each}.model", "") for each in stamped)
        digest = hashlib.sha256("\n".join(map(str.rstrip, whole.splitlines())).encode()).hexdigest()[:16]
        found[name] = Recipe(digest, [str(path.with_name(f"{stem}.png")) for stem in stems])
    return found


def _stamp_of(png: bytes) -> str | None:
    """None for a picture from any other program."""
    with suppress(*READ_ERRORS, SyntaxError, ValueError, Image.DecompressionBombError):
        stamp: str | None = Image.open(BytesIO(png), formats=["PNG"]).info.get(STAMP)
        return stamp
    return None


def stale_bakes(pack: Pack) -> Iterator[Problem]:
    """A first picture with no stamp has been touched up in an editor, and is its author's affair."""
    names = set(pack.files.names())
    sources = {
        name: document.text
        for name in sorted(pack.sources(*SOURCES))
        if (document := pack.files.document(pack.id, name, lambda problem: None))
    }
    for name, (digest, pictures) in recipes_of(sources).items():
        missing = [each for each in pictures if each not in names]
        try:
            stamp = _stamp_of(pack.files.file(pictures[0]).read_bytes()) if pictures and not missing else None
        except (TextError, *READ_ERRORS):
            stamp = None
        if missing or stamp not in (None, digest):
            message = f"'{missing[0]}' has not been baked" if missing else "this has changed since it was baked"
            hint = f"Run: tallgrass art {pack.files.path}"
            yield Problem("stale-art", Place(str(pack.files.path / name)), message, hint, "warning")
