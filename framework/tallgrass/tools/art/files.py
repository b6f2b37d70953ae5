"""Finds and opens the files of a pack's folder."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from tallgrass.model.media.images import to_rgba


def find(pack_folder: Path, suffix: str) -> list[Path]:
    """Files with that suffix at any depth, except hidden ones and those that a link places outside the pack."""
    return [
        path
        for path in sorted(pack_folder.rglob("*"))
        if path.suffix.lower() == suffix
        and not any(part.startswith(".") for part in path.relative_to(pack_folder).parts)
        and path.is_file()
        and path.resolve().is_relative_to(pack_folder.resolve())
    ]


def read_png(path: Path) -> Image.Image | None:
    """None if it is missing, damaged, or a link, which may lead out of the pack."""
    if path.is_symlink():
        return None
    try:
        return to_rgba(Image.open(BytesIO(path.read_bytes()), formats=["PNG"]))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
