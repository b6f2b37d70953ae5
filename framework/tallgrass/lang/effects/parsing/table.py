"""Lark's parse table. Building it takes a third of a launch, so the stock phrases' table is shipped prebuilt."""

import gzip
import hashlib
import json
from functools import lru_cache
from importlib.resources import files
from typing import Any

import lark
from lark.grammar import Rule
from lark.lexer import TerminalDef

SHIPPED = files(__package__).joinpath("table.json.gz")


def _digest(source: str) -> str:
    return hashlib.sha256(f"{lark.__version__} {source}".encode()).hexdigest()


def _work_out(source: str) -> lark.Lark:
    return lark.Lark(source, parser="lalr", lexer="basic", start=["effect", "lone_condition"], keep_all_tokens=True)


def _numbered(table: dict[str, Any]) -> dict[int, Any]:
    return {int(key): value for key, value in table.items()}


def shipped_parser(source: str) -> lark.Lark | None:
    """Loads the prebuilt parser. None if the grammar differs, as with a plugin's phrases, or Lark's version does."""
    stored = json.loads(gzip.decompress(SHIPPED.read_bytes()))
    if stored["digest"] != _digest(source):
        return None
    # JSON turned Lark's integer keys into strings.
    table = stored["data"]["parser"]["parser"]
    table["tokens"] = _numbered(table["tokens"])
    table["states"] = {state: _numbered(actions) for state, actions in _numbered(table["states"]).items()}
    return lark.Lark.load({"data": stored["data"], "memo": _numbered(stored["memo"])})


@lru_cache(maxsize=4)
def parser_of(source: str) -> lark.Lark:
    """Cached by source, because a plugin declares its phrases anew on each load and they make the same grammar."""
    return shipped_parser(source) or _work_out(source)


def table_file(source: str) -> bytes:
    data, memo = _work_out(source).memo_serialize([TerminalDef, Rule])
    return gzip.compress(json.dumps({"digest": _digest(source), "data": data, "memo": memo}).encode(), mtime=0)
