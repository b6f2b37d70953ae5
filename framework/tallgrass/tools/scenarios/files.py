"""Reads a pack's scenario files, with the same checks and messages as its records."""

from typing import NamedTuple

from tallgrass.model.problems import Place, Problem
from tallgrass.packs.content import Content
from tallgrass.packs.link.sources import link_sources
from tallgrass.packs.merge.qualify import Qualifier
from tallgrass.packs.merge.shapes import record_shape
from tallgrass.packs.merge.validate import Validator
from tallgrass.packs.read.documents import Report, read_document
from tallgrass.packs.read.pack import Pack
from tallgrass.tools.scenarios.records import Plot

SUFFIXES = (".scenario.yaml", ".scenario.yml")


class Scenario(NamedTuple):
    name: str
    plot: Plot
    place: Place
    step_places: list[Place]


def scenario_files(pack: Pack) -> list[str]:
    return [name for name in pack.files.names() if name.startswith("tests/") and name.lower().endswith(SUFFIXES)]


def scenarios_in(content: Content, pack: Pack, name: str, report: Report) -> list[Scenario]:
    """The valid scenarios in a file. Mistakes in the others go to `report`."""
    document, scenarios = pack.files.document(pack.id, name, report), []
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
