"""Finds the packs of a game, and puts them in load order."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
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
from tallgrass.packs.read.documents import Report, read_document
from tallgrass.packs.read.pack import MANIFEST, Pack, PackFiles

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


def _known_paths() -> Iterator[Path]:
    if own := os.environ.get(OWN_GAME):
        yield Path(own)
    yield default_game_folder()
    for folder in (bundled_folder() / "mods", installed_folder()):
        yield from sorted(folder.glob("[!.]*"))


def open_pack(path: Path, report: Report) -> Pack | None:
    """Opens a pack, or returns None if its manifest has problems. Raises `UserError` if `path` is not a pack."""
    files = PackFiles(path)
    document = files.document("", MANIFEST, report)
    roots = read_document(document, report) if document else None
    if not roots:
        if roots is not None:
            report(
                Problem("missing-key", Place(str(path / MANIFEST)), "this file is empty", "Give id, name and version.")
            )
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
    return Pack(manifest, files, written) if manifest else None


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
                # An installed pack never takes the place of a bundled one.
                if copies[0][0].parent == installed_folder():
                    copies.sort(key=lambda copy: [Version(copy[1].manifest.version)] if copy[1] else [], reverse=True)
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
        elif not path.exists():
            raise UserError(f"There is no folder, zip or pack called '{name}'. {suggest(str(name), self.known())}")
        return open_pack(path, self._report)

    def gather(self, game: str | Path, mods: Sequence[str | Path]) -> tuple[Pack, list[Pack]] | None:
        """The game, and every pack in load order. None if they cannot be loaded together."""
        opened = [self.open(name) for name in (game, _PACKAGE / "core", *mods)]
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
