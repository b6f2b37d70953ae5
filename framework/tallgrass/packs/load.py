"""Read → order → qualify → patch → validate → link. Each stage reports what it can, and the next goes on."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from tallgrass.model.ids import ONLY
from tallgrass.model.problems import Problem
from tallgrass.model.registry import Registry
from tallgrass.packs.checks import cross_check
from tallgrass.packs.content import Content
from tallgrass.packs.hints import with_hint
from tallgrass.packs.link.formulas import link_damage_chain
from tallgrass.packs.link.hooks import link_hooks
from tallgrass.packs.link.maps import MapLinker
from tallgrass.packs.link.screens import link_screens
from tallgrass.packs.link.sources import link_sources, link_stories, note_writes
from tallgrass.packs.link.values import link_declarations
from tallgrass.packs.merge.art_sizes import art_tile_sizes
from tallgrass.packs.merge.gather import Gathered
from tallgrass.packs.merge.records import RecordMaker
from tallgrass.packs.merge.script_patches import patch_scripts
from tallgrass.packs.read.assets import Assets
from tallgrass.packs.read.documents import Report
from tallgrass.packs.read.finding import Finder
from tallgrass.packs.read.pack import Pack
from tallgrass.packs.tables.sheets import Sheet

MAX_ERRORS = 1000


@dataclass
class Outcome:
    content: Content | None = None
    """None if there is any error."""
    problems: list[Problem] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    """The text of the files that were read, by name."""
    sheets: dict[str, Sheet] = field(default_factory=dict)
    """Those of them that are tables."""

    def located(self, problem: Problem) -> Problem:
        """A problem in a table names its cell, since a spreadsheet does not show lines or number columns."""
        sheet = self.sheets.get(problem.place.file)
        return replace(problem, message=f"{sheet.cell_name(problem.place)}: {problem.message}") if sheet else problem


class _TooManyErrors(Exception):
    pass


def _up_to_the_limit(found: list[Problem]) -> Report:
    errors: set[Problem] = set()

    def report(problem: Problem) -> None:
        found.append(problem)
        if problem.severity == "error" and not problem.follows:
            errors.add(problem)
        if len(errors) >= MAX_ERRORS:
            message = f"checking stopped here, after {MAX_ERRORS:,} errors"
            found.append(Problem("limit", problem.place, message, "Mend those, and check again."))
            raise _TooManyErrors

    return report


def _build(game: Pack, packs: Sequence[Pack], registry: Registry, report: Report, outcome: Outcome) -> Content:
    gathered = Gathered(packs, registry, report)
    outcome.texts |= gathered.texts
    outcome.sheets |= gathered.sheets
    by_id = {pack.id: pack for pack in packs}
    tile_sizes = art_tile_sizes(packs, gathered.entries["game"].get(ONLY), gathered.scope)
    maker = RecordMaker(Assets(by_id, gathered.scope, tile_sizes), gathered.reuse, report)
    records: dict[str, dict[str, object]] = {kind: {} for kind in registry.kinds}
    for name, kind in registry.kinds.items():
        for full, entry in gathered.entries[name].items():
            if record := maker.make(kind, entry):
                records[name][full] = record
            elif "words" in kind.record.model_fields or name == "moves":
                written = entry.plain() if isinstance(entry.value, dict) else {}
                gathered.scope.excuse(f"{full} {[written.get(key) for key in ('name', 'words', 'verb', 'adjective')]}")
    content = Content(game.id, packs, registry, gathered.scope, gathered.entries, records)
    link_declarations(content, report)
    note_writes(content, maker.sources, gathered.stories)
    link_sources(content, maker.sources, report)
    link_stories(content, gathered.stories)
    link_screens(content, report)
    if ONLY in records["rules"]:
        link_damage_chain(content, report)
    elif not gathered.entries["rules"]:
        code = "excused" if gathered.scope.excused("rules") else "missing-key"
        report(Problem(code, game.place("kind"), "this game has no 'rules:'", "The manual's page on rules lists them."))
    MapLinker(content, report).link(gathered.tiled)
    patch_scripts(content, gathered.script_patches, report)
    link_hooks(content, report)
    for problem in cross_check(content):
        report(problem)
    outcome.counts = {name: len(gathered.entries[name]) for name, kind in registry.kinds.items() if not kind.single}
    outcome.counts |= {"scripts": len(content.scripts), "flags": len(content.flags)}
    return content


def _blame_requirements(problems: list[Problem], game: Pack, packs: Sequence[Pack]) -> list[Problem]:
    """Replaces the unknown-name errors of a mod that forgot `requires` with one error that says so."""
    for pack in (each for each in packs if each.manifest.kind == "mod" and not each.manifest.requires):
        own = [each for each in problems if Path(each.place.file).is_relative_to(pack.files.path)]
        if any(f"{game.id} has one" in each.hint for each in own):
            problems = [
                each
                for each in problems
                if each not in own or each.code not in ("unknown-id", "bad-effect", "missing-key", "bad-record")
            ]
            hint = f'Add: requires: {{{game.id}: "*"}}'
            problems.append(
                Problem("missing-key", pack.place("id"), f"this pack uses {game.id}, but does not require it", hint)
            )
    return problems


def load_packs(
    game: str | Path, mods: Sequence[str | Path], make_registry: Callable[[Sequence[Pack], Report], Registry]
) -> Outcome:
    """Loads a game with its mods. Raises `UserError` if a name is not a pack at all."""
    outcome = Outcome()
    found: list[Problem] = []
    content = None
    if gathered := Finder(found.append).gather(game, mods):
        with suppress(_TooManyErrors):
            content = _build(*gathered, make_registry(gathered[1], found.append), _up_to_the_limit(found), outcome)
        found = _blame_requirements(found, *gathered)
    real = [outcome.located(with_hint(problem)) for problem in found if not problem.follows]
    outcome.problems = sorted(dict.fromkeys(real), key=lambda problem: problem.place)
    if not any(problem.severity == "error" for problem in found):
        outcome.content = content
    return outcome
