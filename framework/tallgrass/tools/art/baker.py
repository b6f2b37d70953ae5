"""Renders a pack's changed art sources and writes the PNG files that differ. Hand-edited PNG files are kept."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from tallgrass.model.problems import Place, Problem, UserError
from tallgrass.packs.checks.stale_art import (
    SOURCES,
    Recipe,
    baked_among,
    encode,
    has_release_stamp,
    is_encoded_as_baked,
    recipes_of,
    stamp_of,
    wardrobes_among,
)
from tallgrass.packs.marks import PNG
from tallgrass.packs.read.pack import MAX_FILE_BYTES, decode
from tallgrass.storage.outputs import Output
from tallgrass.tools.art import clay, people, recipes
from tallgrass.tools.art.files import find, read_png
from tallgrass.tools.art.words import CODE, ArtError


@dataclass
class Baked:
    written: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    kept: list[Problem] = field(default_factory=list)
    """A warning for each hand-edited file that was kept instead of being overwritten."""


def _read(source: Path) -> str:
    try:
        if source.stat().st_size > MAX_FILE_BYTES:
            raise ArtError(Place(str(source)), f"this file is larger than {MAX_FILE_BYTES >> 20} MB", "Split it.")
        return decode(source.read_bytes())
    except UnicodeDecodeError:
        raise ArtError(Place(str(source)), "this file is not UTF-8 text", "Save it as UTF-8.") from None
    except OSError as error:
        raise ArtError(Place(str(source)), f"this file cannot be read: {error.strerror}") from None


def _existing(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    found = {}
    for name in names:
        with suppress(OSError):
            if (path := folder / name).is_file() and not path.is_symlink():
                found[name] = path.read_bytes()
    return found


class _Baker:
    def __init__(
        self, pack_folder: Path, everything: bool, all_recipes: Iterable[Recipe], wardrobes: Mapping[str, str]
    ) -> None:
        self.baked = Baked()
        self._folder = pack_folder
        self._everything = everything
        self._pictures = {pack_folder / name for recipe in all_recipes for name in recipe.pictures}
        self._makers: dict[str, Path] = {}
        self._modelled: list[str] = []
        self._wardrobes = {str(pack_folder / name): text for name, text in wardrobes.items()}

    def _lost_its_stamp(self, source: Path, old: Mapping[str, bytes]) -> bool:
        """Whether Tallgrass 0.1 baked these, and the first, which held the stamp, was edited, renamed or removed."""
        if not old or any(PNG.is_present(png) or stamp_of(png) for png in old.values()):
            return False
        first, *others = map(is_encoded_as_baked, old.values())
        if not first and len(others) > 1 and all(others):
            return True
        orphans = (each.name for each in source.parent.glob("*.png") if each not in self._pictures)
        return any(map(has_release_stamp, _existing(source.parent, orphans).values()))

    def _keep(self, source: Path, name: str) -> None:
        message = f"'{name}' is kept as it is: it was drawn or changed in another program"
        hint = "To bake it from this file, move it or delete it."
        self.baked.kept.append(Problem("kept-drawing", Place(str(source)), message, hint, "warning"))

    def _render(self, source: Path, text: str) -> dict[str, Image.Image]:
        if source.suffix.lower() == ".model":
            images, problems = clay.render_file(text, str(source))
        elif source.suffix.lower() == ".person":
            images, problems = people.render_file(text, str(source), self._wardrobes)
        else:
            stamped = {
                name: image for name in self._modelled if name in text and (image := read_png(self._folder / name))
            }
            images, problems = recipes.render_file(text, str(source), stamped)
        # Several people may meet the same mistake in a wardrobe.
        self.baked.problems += [each for each in problems if each not in self.baked.problems]
        return images

    def bake(self, source: Path, text: str, recipe: Recipe) -> None:
        for name in recipe.pictures:
            # Some file systems do not tell upper from lower case.
            if (maker := self._makers.setdefault(name.lower(), source)) != source:
                raise ArtError(Place(str(source)), f"'{Path(name).name}' is already made by {maker.name}")
        self._modelled += recipe.pictures if source.suffix.lower() == ".model" else []
        old = _existing(self._folder, recipe.pictures)
        own = baked_among(old, self._lost_its_stamp(source, old))
        fresh = len(old) == len(recipe.pictures) and any(stamp_of(old[name]) == recipe.digest for name in own)
        if fresh and not self._everything:
            for name in (each for each in old if each not in own):
                self._keep(source, Path(name).name)
            return
        try:
            self._write(source, self._render(source, text), recipe, {Path(name).stem: old[name] for name in own}, fresh)
        except UserError as error:
            raise ArtError(Place(str(source)), str(error).rstrip(".")) from None

    def _write(
        self, source: Path, images: Mapping[str, Image.Image], recipe: Recipe, own: Mapping[str, bytes], fresh: bool
    ) -> None:
        """`own` holds the baked files that nobody has edited. `fresh` is whether the source is unchanged since."""
        writes: list[tuple[Output, bytes]] = []
        stamp: str | None = recipe.digest
        for name, image in images.items():
            # A source that has not changed gives the same pixels, so an unmarked picture with others is a drawing.
            released = is_encoded_as_baked if name in own and not fresh else None
            output, png = Output(source.parent / f"{name}.png", PNG, source.parent, released), encode(image, stamp)
            if not output.is_free(png):
                self._keep(source, output.path.name)
                continue
            # Pixels are compared, since PNG encoders differ in their bytes.
            old = own.get(name, b"")
            if not (PNG.digest(old) == PNG.digest(png) and stamp_of(old) == stamp and (fresh or PNG.is_present(old))):
                writes.append((output, png))
            stamp = None
        # The stamp is written last, so that a bake which is cut short counts as stale.
        for output, png in reversed(writes):
            output.write(png)
            self.baked.written.append(output.path)


def bake(pack_folder: Path, everything: bool = False) -> Baked:
    """Writes each picture beside its source. A bad source becomes a problem, and the others are still baked."""
    if not pack_folder.is_dir():
        return Baked(problems=[Problem(CODE, Place(str(pack_folder)), "this is not a folder")])
    texts, unread = {}, []
    # Models go first, so that a picture can stamp them.
    for source in (each for suffix in SOURCES for each in find(pack_folder, suffix)):
        try:
            texts[source.relative_to(pack_folder).as_posix()] = _read(source)
        except ArtError as error:
            unread.append(error.problem)
    all_recipes = recipes_of(texts)
    baker = _Baker(pack_folder, everything, all_recipes.values(), wardrobes_among(texts))
    baker.baked.problems += unread
    for name, recipe in all_recipes.items():
        try:
            baker.bake(pack_folder / name, texts[name], recipe)
        except ArtError as error:
            baker.baked.problems.append(error.problem)
    baker.baked.written.sort()
    return baker.baked
