"""Lark's parse table. Working it out takes a third of a launch, so that of the stock phrases is shipped ready."""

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
    """None for another grammar, such as one with a plugin's phrases, or another version of Lark."""
    stored = json.loads(gzip.decompress(SHIPPED.read_bytes()))
    if stored["digest"] != _digest(source):
        return None
    # JSON has made text of the keys that Lark numbers.
    table = stored["data"]["parser"]["parser"]
    table["tokens"] = _numbered(table["tokens"])
    table["states"] = {state: _numbered(actions) for state, actions in _numbered(table["states"]).items()}
    return lark.Lark.load({"data": stored["data"], "memo": _numbered(stored["memo"])})


@lru_cache(maxsize=4)
def parser_of(source: str) -> lark.Lark:
    """A plugin declares its phrases anew on each load, and they make the same grammar."""
    return shipped_parser(source) or _work_out(source)


def table_file(source: str) -> bytes:
    data, memo = _work_out(source).memo_serialize([TerminalDef, Rule])
    return gzip.compress(json.dumps({"digest": _digest(source), "data": data, "memo": memo}).encode(), mtime=0)
