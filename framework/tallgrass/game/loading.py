"""Loads a game's packs with the framework's features and the plugins that those packs declare."""

from collections.abc import Sequence
from importlib.metadata import entry_points
from pathlib import Path

from tallgrass.battle import phrases
from tallgrass.features import FEATURES
from tallgrass.model import kinds
from tallgrass.model.ids import CORE
from tallgrass.model.problems import Problem, UserError, suggest
from tallgrass.model.registry import Registry
from tallgrass.packs.checks.glyphs import missing_letters
from tallgrass.packs.checks.stale_art import stale_bakes
from tallgrass.packs.content import Content
from tallgrass.packs.load import Outcome, load_packs
from tallgrass.packs.read.catalogues import languages_of, misnamed_catalogues, read_language
from tallgrass.packs.read.documents import Report
from tallgrass.packs.read.finding import DEFAULT_GAME, Finder
from tallgrass.packs.read.pack import Pack
from tallgrass.packs.tables.unlisted import unlisted_tables
from tallgrass.plugins.core import build_core
from tallgrass.plugins.plugin import Plugin
from tallgrass.story import readings


def _open_registry() -> Registry:
    registry = Registry()
    for build in (kinds.build, phrases.build, readings.build, build_core):
        build(registry)
    for feature in FEATURES:
        feature.build(Plugin(CORE, registry))
    return registry


def stock_registry() -> Registry:
    """The registry of a game with no plugins."""
    return registry_for((), lambda problem: None)


def registry_for(packs: Sequence[Pack], report: Report) -> Registry:
    registry = _open_registry()
    wanted = {name: pack for pack in packs for name in pack.manifest.plugins}
    for name, pack in wanted.items():
        installed = entry_points(group="tallgrass.plugins")
        if name in installed.names:
            try:
                installed[name].load()(Plugin(name, registry))
            # A plugin is a stranger's code, and may raise anything.
            except Exception as error:
                message = f"the plugin '{name}' failed to start ({type(error).__name__}: {error})"
                report(Problem("broken-plugin", pack.place("plugins"), message, "Update it, or tell its makers."))
        else:
            hint = f"Install its Python package. {suggest(name, installed.names)}".strip()
            report(Problem("missing-plugin", pack.place("plugins"), f"the plugin '{name}' is not installed", hint))
    registry.finish()
    return registry


class ContentError(UserError):
    """The packs have errors. `outcome.problems` lists them."""

    def __init__(self, outcome: Outcome) -> None:
        errors = sum(problem.severity == "error" for problem in outcome.problems)
        super().__init__(f"The packs cannot be loaded: they have {errors} error{'' if errors == 1 else 's'}.")
        self.outcome = outcome

    def __reduce__(self) -> tuple[type["ContentError"], tuple[Outcome]]:
        """Lets a worker process pickle the error. The default would rebuild it from its message alone."""
        return type(self), (self.outcome,)


def check(game: str | Path = DEFAULT_GAME, mods: Sequence[str | Path] = ()) -> Outcome:
    """Every problem, and the content if none is an error. Raises `UserError` if a name is not a pack."""
    outcome = load_packs(game, mods, registry_for)
    if content := outcome.content:
        found: list[Problem] = []
        languages = [read_language(content.packs, language, found.append) for language in languages_of(content.packs)]
        translated = [
            (form, each.place) for words in languages for each in words.entries.values() for form in each.forms
        ]
        found += missing_letters(content, outcome.texts.values(), translated)
        found += [problem for pack in content.packs for problem in (*stale_bakes(pack), *misnamed_catalogues(pack))]
        found += [problem for pack in content.packs for problem in unlisted_tables(pack, content.registry.kinds)]
        outcome.problems += dict.fromkeys(found)
    return outcome


def load(game: str | Path = DEFAULT_GAME, mods: Sequence[str | Path] = ()) -> Content:
    """Raises `ContentError`, or `UserError` if a name is not a pack."""
    outcome = load_packs(game, mods, registry_for)
    if outcome.content is None:
        raise ContentError(outcome)
    return outcome.content


def open_named(name: str | Path) -> Pack:
    """Opens a pack by folder, zip or id. Raises `UserError`."""
    outcome = Outcome()
    if not (pack := Finder(outcome.problems.append).open(name)):
        raise ContentError(outcome)
    return pack


def load_with(name: str | Path, game: str | Path, mods: Sequence[str | Path] = ()) -> tuple[Content, Pack]:
    """Loads `game` with the named pack, or that pack in its place if it is a game. Raises `UserError`."""
    pack = open_named(name)
    return load(pack.files.path if pack.manifest.kind == "game" else game, [*mods, pack.files.path]), pack
