"""Gives a new pack's YAML files the schemas that editors complete and check them by."""

from collections.abc import Mapping

from tallgrass.model.registry import Registry
from tallgrass.packs.marks import JSON
from tallgrass.packs.read.pack import MANIFEST, SCENARIO_SUFFIXES
from tallgrass.tools.schemas import schema_files


def _schema_line(name: str) -> bytes:
    kind = "pack" if name == MANIFEST else "scenario" if name.endswith(SCENARIO_SUFFIXES) else "records"
    return f"# yaml-language-server: $schema={'../' * name.count('/')}schema/{kind}.schema.json\n".encode()


def with_schemas(files: Mapping[str, bytes], registry: Registry) -> dict[str, bytes]:
    return {
        **{name: _schema_line(name) + data if name.endswith(".yaml") else data for name, data in files.items()},
        **{f"schema/{name}": JSON.add(data) for name, data in schema_files(registry).items()},
    }
