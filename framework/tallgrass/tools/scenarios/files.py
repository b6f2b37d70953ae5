"""Reads a pack's scenario files, with the same checks and messages as its records."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tallgrass.game.loading import load, open_named
from tallgrass.lang.story import StoryFile
from tallgrass.lang.story.statements import compile_scripts, read_signature
from tallgrass.model.fields import Record
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.problems import Place, Problem
from tallgrass.model.scripts import Script
from tallgrass.model.specs import CreatureSpec
from tallgrass.packs.checks.specs import Fault, foe_faults, spec_faults
from tallgrass.packs.content import Content
from tallgrass.packs.link.names import PackNames
from tallgrass.packs.link.sources import link_sources
from tallgrass.packs.merge.qualify import Qualifier, references
from tallgrass.packs.merge.shapes import record_shape
from tallgrass.packs.merge.validate import Validator
from tallgrass.packs.read.documents import Entry, Report, read_document
from tallgrass.packs.read.finding import Finder
from tallgrass.packs.read.pack import SCENARIO_SUFFIXES, TESTS, Pack
from tallgrass.tools.scenarios.flags import ScenarioNames, idle_flags, resolve_given
from tallgrass.tools.scenarios.records import Action, Doing, Given, Plot

Needs = list[tuple[str, Id]]
"""The kind and id of each record that must be loaded."""


class Step(NamedTuple):
    action: Action
    place: Place
    call: Script | None
    """Runs the action's script with its arguments."""
    needs: Needs


class Scenario(NamedTuple):
    name: str
    plot: Plot
    place: Place
    steps: list[Step]
    needs: Needs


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


def _descend(entry: Entry, *keys: str | int) -> Entry:
    """The entry that the keys lead to, or the nearest one above it."""
    for key in keys:
        children = dict(enumerate(entry.value)) if isinstance(entry.value, list) else entry.value
        entry = children.get(key, entry) if isinstance(children, dict) else entry
    return entry


def _needs(entry: Entry, record: type[Record], fields: Container[str]) -> Needs:
    shape, written = record_shape(record), entry.value or {}
    found = (each for name, part in written.items() if name in fields for each in references(part, shape.child(name)))
    return [(kind, name.value) for kind, name, _ in found if name.value]


def _spec_problems(content: Content, plot: Plot, entry: Entry) -> Iterator[Problem]:
    given = plot.given
    teams: dict[tuple[str, ...], list[CreatureSpec]] = {("party",): given.party, ("storage",): given.storage}
    teams |= {("stashes", full): team for full, team in given.stashes.items()}
    checked: list[tuple[tuple[str | int, ...], Callable[..., Iterator[Fault]], CreatureSpec]] = [
        (("given", *path, index), spec_faults, spec) for path, team in teams.items() for index, spec in enumerate(team)
    ]
    checked += [(("steps", index, "meet"), foe_faults, each.meet) for index, each in enumerate(plot.steps) if each.meet]
    for path, faults, spec in checked:
        # A level or a list of moves that is too great is cut to fit.
        for fault in (each for each in faults(content, spec, spec.creature) if each.path != ("moves",)):
            yield Problem(fault.code, _descend(entry, *path, *fault.path).place, fault.message, fault.hint)


def _compile_call(names: ScenarioNames, action: Action, entry: Entry, report: Report) -> Script | None:
    """A script that calls the step's own with its arguments, if it has or needs any."""
    content = names.content
    script, place = content.scripts.get(action.run or ""), _descend(entry, "arguments").place
    if not (script and action.run and (action.arguments or script.parameters)):
        return None

    def report_here(problem: Problem) -> None:
        report(replace(problem, place=place))

    line = " ".join(["call", action.run, *" ".join(action.arguments).splitlines()])
    story = StoryFile(place.file, f"script step:\n    {line}", report_here)
    _, header = StoryFile(place.file, script.text, report_here).headers[0]
    signatures = {action.run: read_signature(header, PackNames(owner(action.run), content))}
    return compile_scripts(story, replace(names, signatures=signatures)).get("step")


def _step_faults(content: Content, action: Action) -> Iterator[str]:
    if action.arguments and not action.run:
        yield "'arguments' are for the script of a 'run'"
    for full in action.set.keys() & content.values.keys():
        needed = {"creature": "member", "entity": "entity"}.get(content.values[full].of)
        if needed and not getattr(action, needed):
            yield f"to set '{bare(full)}', say whose it is with '{needed}'"


def _read_scenario(names: ScenarioNames, title: str, entry: Entry, report: Report) -> Scenario | None:
    content = names.content
    Qualifier(content.scope, report).walk(entry, record_shape(Plot))
    given_flags = {}
    if (flags := _descend(entry, "given", "flags")) is not _descend(entry, "given") and isinstance(flags.value, dict):
        resolve_given(flags, names)
        given_flags = flags.value
    validator = Validator(report)
    plot = validator.validate(Plot, entry, "scenario")
    link_sources(content, validator.sources, report, names)
    if not plot:
        return None
    for problem in (*_spec_problems(content, plot, entry), *idle_flags(content, plot, given_flags)):
        report(problem)
    steps = []
    for action, written in zip(plot.steps, entry.value["steps"].value, strict=True):
        for fault in _step_faults(content, action):
            report(Problem("missing-key", written.place, fault))
        call = _compile_call(names, action, written, report)
        steps.append(Step(action, written.place, call, _needs(written, Action, Doing.model_fields)))
    needs = _needs(entry.value["given"], Given, Given.model_fields) if "given" in entry.value else []
    return Scenario(title, plot, entry.key_place, steps, needs)


def scenarios_in(content: Content, pack: Pack, name: str, report: Report) -> list[Scenario]:
    """The valid scenarios in a file. Mistakes in the others go to `report`."""
    # Scenarios see the names of the pack's test bed, if that is loaded.
    folder = pack.files.path.resolve()
    beds = (each.id for each in content.packs if each.under_test and each.under_test.resolve() == folder)
    names = ScenarioNames(next(beds, pack.id), content, tested=pack.id)
    document, scenarios = pack.files.document(names.pack, name, report), []
    for root in (read_document(document, report) if document else None) or ():
        if not isinstance(root.value, dict):
            report(
                Problem("bad-value", root.place, "expected scenarios by their names", "Write 'name:' and indent it.")
            )
            continue
        for title, entry in root.value.items():
            problems: list[Problem] = []
            scenario = _read_scenario(names, title, entry, problems.append)
            for problem in (each for each in problems if not each.follows):
                report(problem)
            if scenario and all(each.severity == "warning" for each in problems):
                scenarios.append(scenario)
    return scenarios
