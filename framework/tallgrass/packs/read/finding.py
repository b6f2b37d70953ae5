"""Finds the packs of a game, and puts them in load order."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from packaging.specifiers import SpecifierSet
from packaging.version import Version
from platformdirs import user_data_path

from tallgrass.model.ids import CORE, respelled
from tallgrass.model.problems import Place, Problem, UserError, suggest
from tallgrass.model.setup import FRAMEWORK_VERSION, PACK_FORMAT, Manifest
from tallgrass.packs.merge.qualify import Qualifier, respell_keys
from tallgrass.packs.merge.scope import Scope
from tallgrass.packs.merge.shapes import record_shape
from tallgrass.packs.merge.validate import Validator
from tallgrass.packs.read.documents import Document, Entry, Report, read_document
from tallgrass.packs.read.pack import MANIFEST, Pack, PackFiles, bed_owner

DEFAULT_GAME = "base_game"
HOME = "TALLGRASS_HOME"
OWN_GAME = "_TALLGRASS_OWN_GAME"
"""Set by a game that has its own command, so that mods can name it by its id."""
_PACKAGE = Path(__file__).resolve().parents[2]
_STATED_ID = re.compile(r"^id: *[\"']?(\w+)", re.MULTILINE | re.IGNORECASE)


def user_folder() -> Path:
    """Holds saves, settings and installed packs."""
    return Path(os.environ.get(HOME) or user_data_path("tallgrass", appauthor=False))


def bundled_folder() -> Path:
    """Holds the default game and `mods/`. A checkout has no _bundled: its packs are at the repository's root."""
    return _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]


def default_game_folder() -> Path:
    return bundled_folder() / DEFAULT_GAME


def installed_folder() -> Path:
    return user_folder() / "packs"


def mechanics_folder() -> Path:
    """Holds the bundled mods that fit any game."""
    return bundled_folder() / "mods" / "mechanics"


def testing_folder() -> Path:
    """Holds what test beds stand on, which is not listed for players."""
    return bundled_folder() / "mods" / "testing"


def is_replaceable(path: Path) -> bool:
    """Whether an installed pack may take this one's id. Mechanics have ids that players' own mods may have too."""
    return path.parent in (installed_folder(), mechanics_folder(), testing_folder())


def _known_paths() -> Iterator[Path]:
    """Every place where a pack may be. Of two with one id, the earlier is used."""
    if own := os.environ.get(OWN_GAME):
        yield Path(own)
    yield default_game_folder()
    for folder in (bundled_folder() / "mods", installed_folder(), mechanics_folder(), testing_folder()):
        yield from sorted(folder.glob("[!.]*"))


def open_pack(path: Path, report: Report) -> Pack | None:
    """Opens a pack, or returns None if its manifest has problems. Raises `UserError` if `path` is not a pack."""
    files = PackFiles(path)
    if not (document := files.document("", MANIFEST, report)):
        return None
    read, problems = _cached_manifest(document)
    for problem in problems:
        report(problem)
    return Pack(read[0], files, read[1].copy(), bed_owner(path)) if read else None


@lru_cache(maxsize=256)
def _cached_manifest(document: Document) -> tuple[tuple[Manifest, Entry] | None, list[Problem]]:
    """Finding one pack by its id reads the manifests of all, and does so on each load."""
    problems: list[Problem] = []
    return _read_manifest(document, problems.append), problems


def _read_manifest(document: Document, report: Report) -> tuple[Manifest, Entry] | None:
    if not (roots := read_document(document, report)):
        if roots is not None:
            report(Problem("missing-key", Place(document.file), "this file is empty", "Give id, name and version."))
        return None
    written = roots[0]
    respell_keys(written, Manifest.model_fields, report)
    stated = written.value.get("format") if isinstance(written.value, dict) else None
    if stated and str(stated.value).isdecimal() and int(stated.value[:9]) > PACK_FORMAT:
        report(
            Problem(
                "version",
                stated.place,
                f"this pack has format {stated.value}, which is newer than this Tallgrass reads",
                "Update Tallgrass.",
            )
        )
        return None
    problems: list[Problem] = []
    Qualifier(Scope({}, {}), problems.append).walk(written, record_shape(Manifest))
    manifest = Validator(problems.append).validate(Manifest, written, "pack")
    for problem in (each for each in problems if not each.follows):
        report(problem)
    return (manifest, written) if manifest else None


def _identify(path: Path) -> tuple[str, Pack | None] | None:
    """The id of the pack at `path`, with the pack if it is readable. None if `path` is no pack at all."""
    try:
        if pack := open_pack(path, lambda problem: None):
            return pack.id, pack
        document = PackFiles(path).document("", MANIFEST, lambda problem: None)
    except UserError:
        return (path.stem, None) if path.suffix.lower() == ".zip" else None
    # Prefer the stated id: a download's name often includes its version, and enabled mods are listed by id.
    stated = _STATED_ID.search(document.text) if document else None
    return stated[1] if stated else path.stem, None


def _preference(copy: tuple[Path, Pack | None]) -> tuple[bool, list[Version]]:
    """Ranks installed copies above bundled ones, and then by version."""
    path, pack = copy
    return path.parent == installed_folder(), [Version(pack.manifest.version)] if pack else []


class Finder:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._copies: dict[str, list[tuple[Path, Pack | None]]] | None = None
        self._known: dict[str, Path] | None = None

    def copies(self) -> dict[str, list[tuple[Path, Pack | None]]]:
        """Every bundled or installed copy of each id, the one in use first. None stands for a broken manifest."""
        if self._copies is None:
            self._copies = {}
            for path in _known_paths():
                if found := _identify(path):
                    self._copies.setdefault(found[0], []).append((path, found[1]))
            for copies in self._copies.values():
                if copies[0][0].parent == installed_folder():
                    copies.sort(key=_preference, reverse=True)
        return self._copies

    def known(self) -> dict[str, Path]:
        """The bundled and installed packs, by id. Of several copies, the newest."""
        if self._known is None:
            self._known = {name: copies[0][0] for name, copies in self.copies().items()}
        return self._known

    def _path_of(self, name: str) -> Path | None:
        return self.known().get(respelled(name, self.known()))

    def _respelled(self, pack: Pack, given: Collection[str]) -> Pack:
        """A copy whose `requires`, `optional` and `conflicts` use each pack id's own letter case."""
        tables = {}
        for key in ("requires", "optional", "conflicts"):
            if (named := getattr(pack.manifest, key)).keys() - given:
                known = [*given, *self.known()]
                tables[key] = {
                    respelled(name, given if respelled(name, given) in given else known): each
                    for name, each in named.items()
                }
                respell_keys(pack.written.value[key], tables[key], self._report)
        return replace(pack, manifest=pack.manifest.model_copy(update=tables)) if tables else pack

    def open(self, name: str | Path) -> Pack | None:
        """Opens a pack by folder, zip or id. Raises `UserError` if there is none."""
        path = Path(name)
        if not (path / MANIFEST).is_file() and not path.is_file() and (found := self._path_of(str(name))):
            path = found
        elif not path.exists() and not bed_owner(path):
            raise UserError(f"There is no folder, zip or pack called '{name}'. {suggest(str(name), self.known())}")
        return open_pack(path, self._report)

    def _with_pack_under_test(self, pack: Pack | None) -> list[Pack | None]:
        """A test bed brings the pack that it tests, and requires it whether or not it says so."""
        if not (pack and pack.under_test):
            return [pack]
        if not (tested := open_pack(pack.under_test, self._report)):
            return [None]
        if tested.id == pack.id:
            hint = f"Call it {pack.id}_tests."
            self._report(Problem("duplicate", pack.place("id"), "a test bed needs an id of its own", hint))
            return [None]
        if respelled(tested.id, pack.manifest.requires) not in pack.manifest.requires:
            requires = pack.manifest.requires | {tested.id: ""}
            pack = replace(pack, manifest=pack.manifest.model_copy(update={"requires": requires}))
        return [pack, tested]

    def game_of(self, names: Sequence[str | Path]) -> str | Path:
        """The game that these packs are or require, directly or not; else the default one. Raises `UserError`."""
        pending = list(names)
        for name in pending:
            if pack := self.open(name):
                if pack.manifest.kind == "game":
                    return pack.files.path
                required = (pack.under_test, *map(self._path_of, pack.manifest.requires))
                pending += [path for path in required if path and path not in pending]
        return DEFAULT_GAME

    def gather(self, game: str | Path, mods: Sequence[str | Path]) -> tuple[Pack, list[Pack]] | None:
        """The game, and every pack in load order. None if they cannot be loaded together."""
        named = map(self.open, (game, _PACKAGE / "core", *mods))
        opened = [each for pack in named for each in self._with_pack_under_test(pack)]
        given = [pack for pack in opened if pack]
        if len(given) < len(opened):
            return None
        ids = dict.fromkeys(pack.id for pack in given)
        given = [self._respelled(pack, ids) for pack in given]
        if given[0].manifest.kind != "game":
            raise UserError(f"'{game}' is a {given[0].manifest.kind}, not a game. Load it with --mod.")
        packs: dict[str, Pack] = {}
        for pack in given:
            if packs.setdefault(pack.id, pack).files.path.resolve() != pack.files.path.resolve():
                raise UserError(f"{packs[pack.id].files.path} and {pack.files.path} both have the id '{pack.id}'.")
        pending, sound = list(packs.values()), True
        for pack in pending:
            sound &= self._fits(pack)
            for required in pack.manifest.requires:
                if (
                    required not in packs
                    and required in self.known()
                    and (found := open_pack(self.known()[required], self._report))
                ):
                    packs[required] = self._respelled(found, packs)
                    pending.append(packs[required])
                sound &= self._satisfied(pack, required, packs.get(required), given[0])
        sound &= all([self._gets_along(pack, packs) for pack in pending])  # noqa: C419
        ordered = self._order(packs) if sound else None
        return (given[0], ordered) if ordered else None

    def _fits(self, pack: Pack) -> bool:
        if FRAMEWORK_VERSION in SpecifierSet(pack.manifest.framework):
            return True
        message = f"{pack.id} works with Tallgrass {pack.manifest.framework}, and this is {FRAMEWORK_VERSION}"
        self._report(Problem("version", pack.place("framework"), message, "Update Tallgrass or the pack."))
        return False

    def _gets_along(self, pack: Pack, packs: dict[str, Pack]) -> bool:
        problems = []
        for key, wanted, hint in (
            ("optional", True, "Update one of the two packs."),
            ("conflicts", False, "Leave one of them out."),
        ):
            for name, versions in getattr(pack.manifest, key).items():
                version = packs[name].manifest.version if name in packs else None
                if version and SpecifierSet(versions).contains(version, prereleases=True) != wanted:
                    message = f"{pack.id} cannot be loaded with {name} {version}{f', only with {versions}' * wanted}"
                    problems.append(Problem("version" if wanted else "conflict", pack.place(key, name), message, hint))
        for problem in problems:
            self._report(problem)
        return not problems

    def _satisfied(self, pack: Pack, required: str, found: Pack | None, game: Pack) -> bool:
        place, wanted = pack.place("requires", required), pack.manifest.requires[required]
        if found is None:
            hint = f"Give its folder with --mod. {suggest(required, self.known())}"
            self._report(Problem("missing-pack", place, f"{pack.id} requires '{required}', which was not found", hint))
        elif found.manifest.kind == "game" and found.id != game.id and pack.manifest.kind != "game":
            message = f"{pack.id} is for the game '{required}', not for '{game.id}'"
            self._report(Problem("missing-pack", place, message, f"Add --game {required}."))
        elif not SpecifierSet(wanted).contains(found.manifest.version, prereleases=True):
            message = f"{pack.id} requires {required} {wanted}, but version {found.manifest.version} is here"
            self._report(Problem("version", place, message, "Update one of the two packs."))
        else:
            return True
        return False

    def _order(self, packs: dict[str, Pack]) -> list[Pack] | None:
        """Requirements first, and otherwise by id, so that the order given never matters."""
        sorter = TopologicalSorter({name: {CORE, *packs[name].builds_on(packs)} - {name} for name in sorted(packs)})
        try:
            sorter.prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            message = f"these packs require each other: {' → '.join(cycle)}"
            self._report(
                Problem(
                    "pack-cycle",
                    packs[cycle[0]].place(
                        "requires" if cycle[1] in packs[cycle[0]].manifest.requires else "optional", cycle[1]
                    ),
                    message,
                    "Drop one requirement.",
                )
            )
            return None
        ordered = []
        while ready := sorted(sorter.get_ready()):
            ordered += [packs[name] for name in ready]
            sorter.done(*ready)
        return ordered
