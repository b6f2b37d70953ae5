"""Renders every source of art in a pack, and writes the PNG files that differ."""

from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from PIL import Image

from tallgrass.model.problems import Place, Problem
from tallgrass.tools.art import clay, recipes
from tallgrass.tools.art.files import find, read_png
from tallgrass.tools.art.source import CODE, ArtError


@dataclass
class Baked:
    written: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def _read(source: Path) -> str:
    try:
        return source.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ArtError(Place(str(source)), "this file is not UTF-8 text", "Save it as UTF-8.") from None
    except OSError as error:
        raise ArtError(Place(str(source)), f"this file cannot be read: {error.strerror}") from None


def _write(image: Image.Image, target: Path, source: Path) -> bool:
    """Whether the file had to change. Pixels are compared, since PNG encoders differ in their bytes."""
    if target.parent != source.parent or target.is_symlink():
        raise ArtError(Place(str(source)), f"'{target.name}' must be a plain file beside its source")
    old = read_png(target)
    if old and old.size == image.size and old.tobytes() == image.convert("RGBA").tobytes():
        return False
    encoded = BytesIO()
    image.save(encoded, "PNG", optimize=True)
    try:
        target.write_bytes(encoded.getvalue())
    except OSError as error:
        raise ArtError(Place(str(source)), f"'{target.name}' cannot be written: {error.strerror}") from None
    return True


class _Oven:
    def __init__(self, pack_folder: Path) -> None:
        self.baked = Baked()
        self._pack_folder = pack_folder
        self._makers: dict[str, Path] = {}
        self._modelled: dict[str, Image.Image] = {}

    def bake(self, source: Path) -> None:
        is_model = source.suffix == ".model"
        text, file = _read(source), str(source)
        images, problems = clay.render_file(text, file) if is_model else recipes.render_file(text, file, self._modelled)
        self.baked.problems += problems
        for name, image in images.items():
            target = source.parent / f"{name}.png"
            # Some file systems do not tell upper from lower case.
            if (key := str(target).lower()) in self._makers:
                raise ArtError(Place(file), f"'{target.name}' is already made by {self._makers[key].name}")
            self._makers[key] = source
            if _write(image, target, source):
                self.baked.written.append(target)
            if is_model:
                self._modelled[target.relative_to(self._pack_folder).as_posix()] = image


def bake(pack_folder: Path) -> Baked:
    """Writes each picture beside its source. A bad source becomes a problem, and the others are still baked."""
    if not pack_folder.is_dir():
        return Baked(problems=[Problem(CODE, Place(str(pack_folder)), "this is not a folder")])
    oven = _Oven(pack_folder)
    # Models go first, so that a picture can stamp them.
    for source in [*find(pack_folder, ".model"), *find(pack_folder, ".art")]:
        try:
            oven.bake(source)
        except ArtError as error:
            oven.baked.problems.append(error.problem)
    return oven.baked
