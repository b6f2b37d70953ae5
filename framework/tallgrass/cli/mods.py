import sys
from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import JsonOption, print_json, print_text
from tallgrass.game.loading import ContentError, load, open_named
from tallgrass.game.mod_selection import ModSelection
from tallgrass.model.ids import respelled
from tallgrass.model.problems import UserError
from tallgrass.packs.archive import zipped
from tallgrass.packs.read.finding import DEFAULT_GAME, user_folder
from tallgrass.packs.read.pack import Pack
from tallgrass.storage.mods import InstalledPacks

mods = typer.Typer(help="Install packs, and turn them on and off.", no_args_is_help=True, rich_markup_mode=None)


def _as_installed(name: str) -> str:
    installed = InstalledPacks(user_folder())
    return respelled(name, [*installed.packs, *installed.broken])


IdArgument = Annotated[str, typer.Argument(metavar="ID", help="The pack's id.", callback=_as_installed)]


def _game_to_try(installed: InstalledPacks, pack: Pack) -> str | Path | None:
    """The game with which to test-load a pack; None if that game is not installed."""
    if pack.manifest.kind == "game":
        return pack.files.path
    return installed.game_of(pack) or (DEFAULT_GAME if installed.needs(pack) <= installed.packs.keys() else None)


def _turn_on(name: str) -> None:
    installed = InstalledPacks(user_folder())
    pack = open_named(installed.path_of(name))
    if pack.manifest.kind != "mod":
        raise UserError(f"'{name}' is a {pack.manifest.kind}. Only mods are turned on and off.")
    if game := _game_to_try(installed, pack):
        selection = ModSelection(game, (), user_folder())
        selection.switch(name, True, selection.load()[0])
    else:
        installed.switch(name, True)
    print_text(f"{name} is on.")


def _confirm(loss: str) -> None:
    print_text(loss, sys.stderr)
    if not (sys.stdin and sys.stdin.isatty()):
        raise UserError("Nothing was installed. To replace it, add --yes.")
    if not typer.confirm("Replace it?", err=True):
        raise UserError("Nothing was installed.")


@mods.command()
def install(
    path: Annotated[Path, typer.Argument(exists=True, metavar="PACK", help="A zip or a folder.")],
    enable: Annotated[bool, typer.Option(help="Turn a mod on too.")] = True,
    yes: Annotated[bool, typer.Option("--yes", help="Replace a different or newer pack of that id unasked.")] = False,
) -> None:
    """Check a pack and copy it to the player's folder, in place of any older copy. Any other is asked about."""
    installed, pack = InstalledPacks(user_folder()), open_named(path)
    if game := _game_to_try(installed, pack):
        load(game, [path])
    kept = installed.install(pack, zipped(pack), print_text if yes else _confirm)
    print_text(f"Installed {pack.id} {pack.manifest.version}.")
    for each in kept:
        print_text(f"The copy that it replaces is kept as {each}.")
    if missing := sorted(installed.needs(pack) - installed.packs.keys()):
        print_text(f"It also needs {', '.join(missing)}, and has not been checked.")
    if pack.manifest.kind == "game":
        print_text(f"Play it with: tallgrass play --game {pack.id}")
    elif enable and pack.manifest.kind == "mod":
        try:
            _turn_on(pack.id)
        except ContentError:
            print_text("It does not load with the mods that are on, so it is not turned on.")
            raise


@mods.command("list")
def list_packs(as_json: JsonOption = False) -> None:
    """List the bundled and installed packs."""
    installed = InstalledPacks(user_folder())
    enabled = installed.enabled()
    rows = [
        pack.manifest.model_dump(include={"id", "name", "version", "kind", "description"})
        | {"enabled": name in enabled, "bundled": not installed.is_installed(name), "game": installed.game_of(pack)}
        for name, pack in installed.listed().items()
    ]
    if as_json:
        print_json({"packs": rows, "broken": {name: str(path) for name, path in installed.broken.items()}})
        return
    for row in rows:
        state = row["kind"] if row["kind"] != "mod" else "on" if row["enabled"] else "off"
        origin = ("bundled" if row["bundled"] else "installed") + (f", for {row['game']}" if row["game"] else "")
        print_text(f"{state:<8} {row['id']:<16} {row['version']:<8} {' '.join(str(row['name']).split())} ({origin})")
        for path in installed.unused_copies(str(row["id"])):
            print_text(f"{'':<8} another copy is not in use: {path}")
    for name, path in installed.broken.items():
        print_text(f"{'broken':<8} {name:<16} see: tallgrass check --mod {path}")


@mods.command()
def enable(name: IdArgument) -> None:
    """Load a mod whenever its game is played."""
    _turn_on(name)


@mods.command()
def disable(name: IdArgument) -> None:
    """Stop loading a mod. Saves keep its things until it is back."""
    installed = InstalledPacks(user_folder())
    if name not in installed.enabled():
        installed.path_of(name)
    installed.switch(name, False)
    print_text(f"{name} is off.")
    if users := [
        each
        for each in installed.enabled()
        if each in installed.packs and name in installed.needs(installed.packs[each])
    ]:
        print_text(f"It is still loaded for {', '.join(users)}.")


@mods.command()
def remove(name: IdArgument) -> None:
    """Delete every installed copy of a pack. Saves keep its things until it is back."""
    installed = InstalledPacks(user_folder())
    kept = installed.remove(name)
    print_text(f"Removed {name}." + "".join(f" Its folder is kept as {each}." for each in kept))
    if users := [each.id for each in installed.packs.values() if name in installed.needs(each)]:
        print_text(f"Without it, these cannot load: {', '.join(users)}.")
