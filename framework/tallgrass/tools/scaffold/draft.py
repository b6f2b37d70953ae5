"""The files of a new pack: a template from `mods/templates`, under its new name."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

from tallgrass.game.loading import load
from tallgrass.model.ids import ONLY
from tallgrass.model.problems import UserError
from tallgrass.packs.read.finding import DEFAULT_GAME, bundled_folder
from tallgrass.packs.read.pack import MANIFEST, PackFiles
from tallgrass.text.metrics import Metrics
from tallgrass.tools.scaffold.naming import Identity, program_name
from tallgrass.tools.scaffold.schemas import with_schemas


class Draft(NamedTuple):
    files: dict[str, bytes]
    playable: bool
    """False for a mod of a game that has only rules to simulate."""


def _template(name: str) -> Path:
    return bundled_folder() / "mods" / "templates" / name


def _rewrite(files: dict[str, bytes], name: str, line: str, /, **entry: str) -> None:
    """Replaces the first matching line with a key and its value. The template's comments are kept."""
    written = yaml.safe_dump(entry, allow_unicode=True, width=1_000).strip()
    files[name] = re.sub(rf"(?m)^( *){line}.*", lambda old: old[1] + written, files[name].decode(), count=1).encode()


def _copy(template: str, identity: Identity) -> dict[str, bytes]:
    source = PackFiles(_template(template))
    files = {name: source.file(name).read_bytes() for name in source.names() if not name.endswith(".pyc")}
    _rewrite(files, MANIFEST, "id:", id=identity.id)
    _rewrite(files, MANIFEST, "name:", name=identity.name)
    return files


def draft_game(identity: Identity) -> Draft:
    content, files = load(_template("game")), _copy("game", identity)
    command = program_name(identity)
    for name in ("pyproject.toml", "launch.py"):
        text = files[name].decode().replace("template_game", command.replace("-", "_"))
        files[name] = text.replace("template-game", command).encode()
    # Braces would be read as placeholders, and a letter that the font lacks could not be shown.
    title = identity.name.replace("{", "(").replace("}", ")")
    if all(map(Metrics(content.fonts[content.setup.theme.font]).draws, title.replace(" ", ""))):
        _rewrite(files, "game.yaml", "title:", title=title)
    return Draft(with_schemas(files, content.registry), playable=True)


def draft_mod(identity: Identity, game: str) -> Draft:
    """Raises `UserError`."""
    content = load(game)
    if identity.id in content.versions:
        raise UserError(f"The game already has a pack with the id '{identity.id}'. Try --id my_{identity.id}.")
    if content.game == DEFAULT_GAME:
        return Draft(with_schemas(_copy("mod", identity), content.registry), playable=True)
    files = _copy("minimal", identity)
    _rewrite(files, MANIFEST, f"{DEFAULT_GAME}:", **{content.game: f">={content.versions[content.game].split('+')[0]}"})
    if not (model := next(iter(content.creatures), None)):
        raise UserError(f"'{game}' has no creature for a new pack to build on.")
    # The qualified id cannot be mistaken for the new pack's own creature.
    _rewrite(files, "records.yaml", "like:", like=model)
    playable = ONLY in content.records["game"]
    files = {name: data for name, data in files.items() if playable or not name.startswith("tests/")}
    return Draft(with_schemas(files, content.registry), playable)
