"""Reads a pack's scenario files, with the same checks and messages as its records."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tallgrass.game.loading import load, open_named
from tallgrass.model.problems import Place, Problem
from tallgrass.packs.content import Content
from tallgrass.packs.link.sources import link_sources
from tallgrass.packs.merge.qualify import Qualifier
from tallgrass.packs.merge.shapes import record_shape
from tallgrass.packs.merge.validate import Validator
from tallgrass.packs.read.documents import Report, read_document
from tallgrass.packs.read.finding import Finder
from tallgrass.packs.read.pack import SCENARIO_SUFFIXES, TESTS, Pack
from tallgrass.tools.scenarios.records import Plot


class Scenario(NamedTuple):
    name: str
    plot: Plot
    place: Place
    step_places: list[Place]


def load_for_testing(name: str | Path, game: str | Path | None, mods: Sequence[str | Path]) -> tuple[Content, Pack]:
    """Loads a pack with its test bed, and by default with the game that they require. Raises `UserError`."""
    pack = open_named(name)
    pack = open_named(pack.under_test) if pack.under_test else pack
    own = [open_named(bed), pack] if (bed := pack.bed) else [pack]
    paths = [each.files.path for each in own]
    if not game or any(each.manifest.kind == "game" for each in own):
        # Loading reports whatever is wrong with a manifest.
        game = Finder(lambda problem: None).game_of([*paths, *mods])
    return load(game, [*mods, *paths]), pack


def scenario_files(pack: Pack) -> list[str]:
    names = pack.files.names()
    return [name for name in names if name.startswith(f"{TESTS}/") and name.lower().endswith(SCENARIO_SUFFIXES)]


def scenarios_in(content: Content, pack: Pack, name: str, report: Report) -> list[Scenario]:
    """The valid scenarios in a file. Mistakes in the others go to `report`."""
    # Scenarios see the names of the pack's test bed, if that is loaded.
    folder = pack.files.path.resolve()
    beds = (each.id for each in content.packs if each.under_test and each.under_test.resolve() == folder)
    document, scenarios = pack.files.document(next(beds, pack.id), name, report), []
    for root in (read_document(document, report) if document else None) or ():
        if not isinstance(root.value, dict):
            report(
                Problem("bad-value", root.place, "expected scenarios by their names", "Write 'name:' and indent it.")
            )
            continue
        for title, entry in root.value.items():
            problems: list[Problem] = []
            Qualifier(content.scope, problems.append).walk(entry, record_shape(Plot))
            validator = Validator(problems.append)
            plot = validator.validate(Plot, entry, "scenario")
            link_sources(content, validator.sources, problems.append)
            for problem in (each for each in problems if not each.follows):
                report(problem)
            if plot and all(each.severity == "warning" for each in problems):
                scenarios.append(
                    Scenario(title, plot, entry.key_place, [each.place for each in entry.value["steps"].value])
                )
    return scenarios
