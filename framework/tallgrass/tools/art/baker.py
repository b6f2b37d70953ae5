"""Renders the sources of art in a pack that have changed, and writes the PNG files that differ."""

from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from tallgrass.model.problems import Place, Problem
from tallgrass.packs.bakes import SOURCES, STAMP, Recipe, recipes_of
from tallgrass.packs.pack import MAX_FILE_BYTES, decode
from tallgrass.tools.art import clay, recipes
from tallgrass.tools.art.files import find, read_png
from tallgrass.tools.art.source import CODE, ArtError


@dataclass
class Baked:
    written: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def _read(source: Path) -> str:
    try:
        if source.stat().st_size > MAX_FILE_BYTES:
            raise ArtError(Place(str(source)), f"this file is larger than {MAX_FILE_BYTES >> 20} MB", "Split it.")
        return decode(source.read_bytes())
    except UnicodeDecodeError:
        raise ArtError(Place(str(source)), "this file is not UTF-8 text", "Save it as UTF-8.") from None
    except OSError as error:
        raise ArtError(Place(str(source)), f"this file cannot be read: {error.strerror}") from None


def _write(image: Image.Image, target: Path, source: Path, stamp: str | None) -> bool:
    """Whether the file had to change. Pixels are compared, since PNG encoders differ in their bytes."""
    if target.parent != source.parent or target.is_symlink():
        raise ArtError(Place(str(source)), f"'{target.name}' must be a plain file beside its source")
    old = read_png(target)
    if (
        old
        and old.size == image.size
        and old.tobytes() == image.convert("RGBA").tobytes()
        and old.info.get(STAMP) == stamp
    ):
        return False
    encoded, notes = BytesIO(), PngInfo()
    if stamp:
        notes.add_text(STAMP, stamp)
    image.save(encoded, "PNG", optimize=True, pnginfo=notes)
    try:
        target.write_bytes(encoded.getvalue())
    except OSError as error:
        raise ArtError(Place(str(source)), f"'{target.name}' cannot be written: {error.strerror}") from None
    return True


class _Oven:
    def __init__(self, pack_folder: Path, everything: bool) -> None:
        self.baked = Baked()
        self._folder = pack_folder
        self._everything = everything
        self._makers: dict[str, Path] = {}
        self._modelled: list[str] = []

    def _is_fresh(self, recipe: Recipe) -> bool:
        pictures = [read_png(self._folder / name) for name in recipe.pictures]
        return all(pictures) and all(each and each.info.get(STAMP) == recipe.digest for each in pictures[:1])

    def _render(self, source: Path, text: str) -> dict[str, Image.Image]:
        if source.suffix.lower() == ".model":
            images, problems = clay.render_file(text, str(source))
        else:
            stamped = {
                name: image for name in self._modelled if name in text and (image := read_png(self._folder / name))
            }
            images, problems = recipes.render_file(text, str(source), stamped)
        self.baked.problems += problems
        return images

    def bake(self, source: Path, text: str, recipe: Recipe) -> None:
        for name in recipe.pictures:
            # Some file systems do not tell upper from lower case.
            if (maker := self._makers.setdefault(name.lower(), source)) != source:
                raise ArtError(Place(str(source)), f"'{Path(name).name}' is already made by {maker.name}")
        self._modelled += recipe.pictures if source.suffix.lower() == ".model" else []
        if recipe.pictures and not self._everything and self._is_fresh(recipe):
            return
        images = list(self._render(source, text).items())
        # The stamp is written last, so that a bake which is cut short counts as stale.
        for index, (name, image) in enumerate([*images[1:], *images[:1]], 1):
            if _write(
                image, target := source.parent / f"{name}.png", source, recipe.digest if index == len(images) else None
            ):
                self.baked.written.append(target)


def bake(pack_folder: Path, everything: bool = False) -> Baked:
    """Writes each picture beside its source. A bad source becomes a problem, and the others are still baked."""
    if not pack_folder.is_dir():
        return Baked(problems=[Problem(CODE, Place(str(pack_folder)), "this is not a folder")])
    oven, texts = _Oven(pack_folder, everything), {}
    # Models go first, so that a picture can stamp them.
    for source in (each for suffix in SOURCES for each in find(pack_folder, suffix)):
        try:
            texts[source.relative_to(pack_folder).as_posix()] = _read(source)
        except ArtError as error:
            oven.baked.problems.append(error.problem)
    for name, recipe in recipes_of(texts).items():
        try:
            oven.bake(pack_folder / name, texts[name], recipe)
        except ArtError as error:
            oven.baked.problems.append(error.problem)
    oven.baked.written.sort()
    return oven.baked
