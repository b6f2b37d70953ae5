"""Replay files."""

from datetime import datetime
from pathlib import Path
from typing import Any

from tallgrass.battle.replay import Replay
from tallgrass.state.teams.team import free_name
from tallgrass.storage.faults import FileFault
from tallgrass.storage.files import Format
from tallgrass.storage.old_ids import with_folded_ids


def _with_parties(setup: Any) -> Any:
    """In format 1 each side had one commander, and the first was the player. Damage is left for validation to name."""
    if not (isinstance(setup, dict) and isinstance(bags := setup.get("bags", [{}, {}]), list) and len(bags) == 2):
        return None
    slots, wild, (own_bag, foe_bag) = setup.get("slots", 1), setup.get("wild", False), bags
    own = {"player": True, "may_catch": wild and setup.get("room", True), "experience": setup.get("experience", False)}
    parties = [
        {"side": 0, "slots": slots, "bag": own_bag, **own},
        {"side": 1, "slots": slots, "bag": foe_bag, "wild": wild},
    ]
    return setup | {"parties": parties}


def _from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    """Migrates format 1, which has no steps. Computing them needs the packs, so that waits until it is watched."""
    kept = with_folded_ids({key: value for key, value in data.items() if key != "fingerprint"})
    return kept | {"setup": _with_parties(kept.get("setup")), "forfeit": 0 if kept.get("forfeited") else None}


REPLAYS = Format("replay", Replay, [_from_format_1])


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
