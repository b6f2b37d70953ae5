"""One pytest item per scenario. Packs load only when an item runs, so a broken pack fails only its own items."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from io import StringIO
from math import inf
from pathlib import Path
from typing import Any, NoReturn

import pytest

from tallgrass.cli.common import print_problems
from tallgrass.game.loading import ContentError
from tallgrass.model.problems import Problem, UserError
from tallgrass.packs.content import Content
from tallgrass.packs.load import Outcome
from tallgrass.packs.read.documents import read_document
from tallgrass.packs.read.pack import Pack, PackFiles
from tallgrass.tools.scenarios import Scenario, load_for_testing, scenarios_in
from tallgrass.tools.scenarios.pictures import save_screenshot
from tallgrass.tools.scenarios.runner import run_scenario

_LOADED = pytest.StashKey[dict[Path, tuple[Content, Pack]]]()


def _fail(outcome: Outcome, summary: str = "") -> NoReturn:
    printed = StringIO()
    print_problems(outcome, printed)
    raise pytest.fail.Exception(f"{printed.getvalue()}{summary}".rstrip(), pytrace=False) from None


class ScenarioFile(pytest.File):
    def __init__(self, *, pack_folder: Path, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._pack_folder = pack_folder
        self._name_in_pack = self.path.relative_to(pack_folder).as_posix()

    def collect(self) -> Iterator[pytest.Item]:
        problems: list[Problem] = []
        document = PackFiles(self._pack_folder).document("", self._name_in_pack, problems.append)
        roots = (read_document(document, problems.append) if document else None) or []
        if problems or not all(isinstance(root.value, dict) for root in roots):
            # The file cannot be split into scenarios, so one item fails for them all.
            yield ScenarioItem.from_parent(self, name=self.path.name, first_line=0, next_line=inf)
            return
        titles = [
            (title, entry.key_place.line)
            for root in roots
            if isinstance(root.value, dict)
            for title, entry in root.value.items()
        ]
        for title, line in titles:
            next_line = min((other for _, other in titles if other > line), default=inf)
            yield ScenarioItem.from_parent(self, name=title, first_line=line, next_line=next_line)

    @cached_property
    def loaded(self) -> tuple[Content, Sequence[Scenario], Sequence[Problem]]:
        """The game, the scenarios that have no mistakes, and the mistakes of the rest. Raises `UserError`."""
        packs, folder, option = self.config.stash.setdefault(_LOADED, {}), self._pack_folder, self.config.getoption
        if folder not in packs:
            packs[folder] = load_for_testing(folder, option("tallgrass_game"), option("tallgrass_mod"))
        (content, pack), problems = packs[folder], list[Problem]()
        return content, scenarios_in(content, pack, self._name_in_pack, problems.append), problems


class ScenarioItem(pytest.Item):
    parent: ScenarioFile

    def __init__(self, *, first_line: int, next_line: float, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._first_line = first_line
        self._next_line = next_line

    def _problems(self) -> list[Problem]:
        content, scenarios, mistakes = self.parent.loaded
        own = [each for each in mistakes if self._first_line <= each.place.line < self._next_line]
        for scenario in scenarios:
            if (scenario.name, scenario.place.line) == (self.name, self._first_line):
                for warning in own:
                    self.warn(pytest.PytestWarning(f"{warning.place}: {warning.message}. {warning.hint}"))
                failure = run_scenario(content, scenario, save_screenshot)
                return [failure] if failure else []
        # Through a YAML alias, this scenario's mistake may be on another's lines.
        return own or list(mistakes)

    def runtest(self) -> None:
        try:
            problems = self._problems()
        except UserError as error:
            outcome = error.outcome if isinstance(error, ContentError) else Outcome()
            lacks_pack = any(each.code == "missing-pack" for each in outcome.problems)
            _fail(
                outcome, f"{error}{' Under pytest, name packs with --tallgrass-game and --tallgrass-mod.' * lacks_pack}"
            )
        if problems:
            _fail(Outcome(problems=problems))

    def reportinfo(self) -> tuple[os.PathLike[str], int, str]:
        return self.path, max(0, self._first_line - 1), self.name
