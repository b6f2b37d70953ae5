"""The game's own record. It starts as a game of matches, which the stage for maps turns into an adventure."""

from importlib.resources import files
from typing import Any

import yaml

from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.notes import Source


def presentation() -> dict[str, Any]:
    text = files(__package__).joinpath("presentation.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, yaml.CSafeLoader))


def import_game(job: Job) -> None:
    draft, plain, source = job.draft, presentation(), Source("PBS")
    draft.require("pixel_kit")
    draft.add("game", ONLY, "game.yaml", source, {"title": draft.manifest["name"], **plain["game"]})
    for name, fields in plain["tracks"].items():
        draft.add("tracks", name, "game.yaml", source, fields)
