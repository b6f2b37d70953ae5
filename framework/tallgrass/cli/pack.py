from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NoReturn

import typer

from tallgrass.cli.common import ModsOption, print_problems, print_text
from tallgrass.game import loading
from tallgrass.model.problems import UserError
from tallgrass.packs.archive import is_released_zip, zipped
from tallgrass.packs.load import Outcome
from tallgrass.packs.marks import ZIP
from tallgrass.packs.read.finding import DEFAULT_GAME, open_pack
from tallgrass.storage.outputs import Output


def _refuse(outcome: Outcome, reason: str) -> NoReturn:
    print_problems(outcome)
    raise UserError(reason)


def pack(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="The pack's folder.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default ID-VERSION.zip, here.")] = None,
    game: Annotated[str, typer.Option("--game", metavar="GAME", help="The game to check a mod with.")] = DEFAULT_GAME,
    mods: ModsOption = None,
) -> None:
    """Check a pack, and zip it. What is ignored or hidden is left out, unless a record names it."""
    outcome = Outcome()
    if not (opened := open_pack(folder, outcome.problems.append)):
        _refuse(outcome, "The pack has errors, so it was not zipped.")

    def check(path: Path) -> Outcome:
        others = [each for each in mods or () if loading.open_named(each).files.path.resolve() != folder.resolve()]
        return loading.check(path if opened.manifest.kind == "game" else game, [*others, path])

    output = Output(out or Path(f"{opened.id}-{opened.manifest.version}.zip"), ZIP, is_released=is_released_zip)
    output.check()
    if not (outcome := check(folder)).content:
        _refuse(outcome, "The pack has errors, so it was not zipped.")
    print_problems(outcome)
    archive = zipped(opened, lambda reason: print_text(f"left out: {reason}"))
    with TemporaryDirectory() as scratch:
        (trial := Path(scratch, "pack.zip")).write_bytes(archive)
        if not (outcome := check(trial)).content:
            _refuse(outcome, "The pack would not load from its zip, so that was not written.")
    output.write(archive)
    print_text(f"wrote {output.path}")
