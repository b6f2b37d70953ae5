"""Format 1 stored ids as packs wrote them. Their names are now kept in lower case."""

import re
from typing import Any

from tallgrass.model.ids import folded

_ID = re.compile(r"\w+:\w[\w ]*")
_TEXT = ("name", "nickname", "log", "notes")


def with_folded_ids(data: dict[str, Any]) -> dict[str, Any]:
    """Lower-cases the name part of every id at any depth, keys included."""
    return {_folded(key): each if key in _TEXT else _folded(each) for key, each in data.items()}


def _folded(value: Any) -> Any:
    if isinstance(value, dict):
        return with_folded_ids(value)
    if isinstance(value, list):
        return list(map(_folded, value))
    return folded(value) if isinstance(value, str) and _ID.fullmatch(value) else value
