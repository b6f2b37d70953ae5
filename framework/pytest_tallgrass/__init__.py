"""Lets pytest collect a pack's scenario files.

Every pytest run loads this, whatever it tests. So it stands outside `tallgrass`, and imports that only for a scenario.
"""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tallgrass", "Tallgrass scenarios")
    group.addoption(
        "--tallgrass-game", metavar="GAME", help="The game to test mods with. By default, the one that each requires."
    )
    group.addoption(
        "--tallgrass-mod", metavar="PACK", action="append", default=[], help="A pack to add. May be repeated."
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.lower().endswith((".scenario.yaml", ".scenario.yml")):
        return None
    # Outside a pack's tests/, such a file is some other tool's.
    for folder in file_path.parents:
        if folder.name == "tests" and (folder.parent / "pack.yaml").is_file():
            from pytest_tallgrass.items import ScenarioFile

            return ScenarioFile.from_parent(parent, path=file_path, pack_folder=folder.parent)
    return None
