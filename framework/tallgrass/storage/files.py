"""Versioned JSON files that are replaced whole or not at all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from tallgrass.storage.disk import read_file, replace_file
from tallgrass.storage.faults import FileFault, NewerFormat

T = TypeVar("T")
MAX_BYTES = 32 * 1024 * 1024


@dataclass(frozen=True)
class Format(Generic[T]):
    noun: str
    shape: type[T]
    migrations: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()
    """Each takes the data from one version to the next, starting at 1."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.shape)

    def encode(self, value: T) -> bytes:
        return to_json({"kind": self.noun, "format": self.version, **self._adapter.dump_python(value, mode="json")})

    def write(self, path: Path, value: T) -> None:
        """Raises `UserError`."""
        replace_file(path, self.encode(value))

    def read_bytes(self, path: Path, any_size: bool = False) -> bytes:
        """Raises `UserError`."""
        try:
            if not any_size and path.stat().st_size > MAX_BYTES:
                raise FileFault("too_large", path=path, size=MAX_BYTES >> 20, noun=self.noun)
            return read_file(path)
        except OSError as error:
            raise FileFault("unreadable", path=path, reason=error.strerror) from None

    def read(self, path: Path) -> T:
        """Raises `UserError`."""
        return self.decode(path, self.read_bytes(path))

    def decode(self, path: Path, stored: bytes) -> T:
        """`path` is for messages. Raises `UserError`."""
        try:
            data = from_json(stored.decode("utf-8-sig"))
        except ValueError as error:
            raise FileFault("damaged", path=path, reason=error) from None
        if not isinstance(data, dict) or data.get("kind") != self.noun or type(data.get("format")) is not int:
            raise FileFault("other_kind", path=path, noun=self.noun)
        if data["format"] > self.version:
            raise NewerFormat("newer", path=path)
        for migrate in self.migrations[max(0, data["format"] - 1) :]:
            data = migrate(data)
        try:
            return self._adapter.validate_python(data)
        except ValidationError as errors:
            fault = errors.errors()[0]
            raise FileFault(
                "damaged_at", path=path, place=".".join(map(str, fault["loc"])), reason=fault["msg"]
            ) from None
