"""Replay files."""

from datetime import datetime
from pathlib import Path
from typing import Any

from tallgrass.battle.replay import Replay
from tallgrass.state.teams.team import free_name
from tallgrass.storage.faults import FileFault
from tallgrass.storage.files import Format
from tallgrass.storage.old_ids import with_folded_ids


def _without_fingerprint(data: dict[str, Any]) -> dict[str, Any]:
    """Migrates format 1, which has no steps. Computing them needs the packs, so that waits until it is watched."""
    return with_folded_ids({key: value for key, value in data.items() if key != "fingerprint"})


REPLAYS = Format("replay", Replay, [_without_fingerprint])


def replay_folder(home: Path, game: str) -> Path:
    return home / "replays" / game


def kept_replays(folder: Path) -> list[Path]:
    """The replay files, newest first, since they are named by their time."""
    try:
        return sorted(folder.glob("*.json"), key=lambda path: path.stem, reverse=True)
    except OSError:
        return []


def replay_name(path: Path) -> str:
    """The display name. File names use underscores for spaces, so that they are easy to give to a command."""
    return path.stem.replace("_", " ")


def delete_replay(path: Path) -> None:
    """Raises `UserError`."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileFault("unwritable", path=path, reason=error.strerror) from None


def new_replay_path(folder: Path) -> Path:
    name = free_name(f"{datetime.now().astimezone():%Y-%m-%d %H.%M.%S}", map(replay_name, kept_replays(folder)))
    return folder / f"{name.replace(' ', '_')}.json"
