"""Turns Ruby's Marshal format into the classes of `data.py`."""

import io
import struct
import zlib
from typing import Any, TypeVar

import numpy as np
from pydantic import TypeAdapter, ValidationError
from rubymarshal.classes import RubyObject, RubyString, Symbol, UserDef
from rubymarshal.reader import Reader

from tallgrass.tools.importing.essentials.rpg_maker.data import AudioFile, Command, Data, MoveRoute, Table
from tallgrass.tools.importing.notes import Broken, Source

MAX_VALUES = 1_000_000
"""In one file. A value that is linked to counts each time, and so does each 64 bytes of a text or a table."""
MAX_SCRIPT_BYTES = 32 << 20
DAMAGED = "a file of RPG Maker's is damaged"
T = TypeVar("T")
_PARAMETERS: dict[str, type[Data]] = {
    "RPG::AudioFile": AudioFile,
    "RPG::MoveRoute": MoveRoute,
    "RPG::MoveCommand": Command,
}
"""What a command's parameters may hold, where no field's type says which class it is."""


class _TooLarge(Exception):
    pass


class _Reader(Reader):  # type: ignore[misc]
    """Bounds the work that a file can ask for."""

    spent = 0

    def spend(self, count: int) -> None:
        self.spent += count
        if self.spent > MAX_VALUES:
            raise _TooLarge

    def read(self, in_ivar: bool = False) -> Any:
        self.spend(1)
        return super().read(in_ivar)

    def read_blob(self) -> bytes:
        size = self.read_long()
        if len(blob := bytes(self.fd.read(size))) != size:
            raise EOFError
        return blob

    def read_short(self) -> int:
        # Only big numbers have these, and one takes time by the square of its length.
        self.spend(1000)
        return int(super().read_short())

    def ensure_hashable(self, value: object) -> object:
        if not isinstance(value, int | bytes | Symbol | RubyString):
            raise ValueError("a key is neither a number nor a name")
        return value

    def plain(self, value: Any) -> Any:
        self.spend(1)
        if value is None or isinstance(value, int | float):
            return value
        if isinstance(value, bytes | str | RubyString):
            self.spend(len(value) // 64)
            return value.decode("utf-8", "replace") if isinstance(value, bytes) else str(value)
        if isinstance(value, Symbol):
            return value.name
        if isinstance(value, list):
            return [self.plain(each) for each in value]
        if isinstance(value, dict):
            return {self.plain(key): self.plain(each) for key, each in value.items()}
        if isinstance(value, UserDef):
            self.spend(len(blob := value._dump()) // 64)
            return _table(blob) if value.ruby_class_name == "Table" else struct.unpack("<4d", blob)
        if isinstance(value, RubyObject):
            fields = {key.removeprefix("@"): self.plain(each) for key, each in value.attributes.items()}
            kind = _PARAMETERS.get(value.ruby_class_name)
            return kind.model_validate(fields) if kind else fields
        raise ValueError("it holds a class or a pattern")


def _table(blob: bytes) -> Table:
    _, width, height, depth, _ = struct.unpack_from("<5I", blob)
    return Table(np.frombuffer(blob, "<i2", offset=20).reshape(depth, height, width))


def decode(name: str, data: bytes, shape: TypeAdapter[T]) -> T:
    """Raises `Broken`."""
    if not data.startswith(b"\x04\x08"):
        raise Broken(Source(name), DAMAGED, "it does not begin as such a file does")
    reader = _Reader(io.BytesIO(data[2:]))
    try:
        tree = reader.read()
        reader.spent = 0
        return shape.validate_python(reader.plain(tree))
    except (_TooLarge, RecursionError):
        raise Broken(Source(name), f"a file has over {MAX_VALUES:,} values, or they nest too deeply") from None
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        raise Broken(Source(name), DAMAGED, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except Exception:  # The library has no error of its own: bad bytes raise nearly any kind.
        raise Broken(Source(name), DAMAGED, f"near byte {reader.fd.tell() + 2:,}") from None


def scripts_in(name: str, data: bytes) -> list[str]:
    """The text of the Ruby in Scripts.rxdata, up to `MAX_SCRIPT_BYTES` in all. Raises `Broken`."""
    texts, room = [], MAX_SCRIPT_BYTES
    try:
        for _, _, packed in _Reader(io.BytesIO(data[2:])).read():
            if room > 0:
                room -= len(text := zlib.decompressobj().decompress(packed, room))
                texts.append(text.decode("utf-8", "replace"))
    except Exception:  # As in `decode`.
        raise Broken(Source(name), DAMAGED) from None
    return texts
