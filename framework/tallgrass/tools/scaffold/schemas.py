"""Gives a new pack's YAML files the schemas that editors complete and check them by."""

import json
from collections.abc import Mapping
from enum import Enum
from typing import Any, Literal

from tallgrass.model.registry import Registry
from tallgrass.packs.pack import MANIFEST
from tallgrass.packs.reference import Reference, Schema
from tallgrass.tools.scenarios.files import SUFFIXES
from tallgrass.tools.scenarios.records import Plot


class _ScenarioReference(Reference):
    def _describe(self, hint: Any) -> tuple[str, Schema]:
        if isinstance(hint, type) and issubclass(hint, Enum):
            hint = Literal[tuple(each.value for each in hint)]
        return super()._describe(hint)

    def scenario_schema(self) -> Schema:
        return self._document(self._describe(dict[str, Plot])[1])


def _schema_line(name: str) -> bytes:
    kind = "pack" if name == MANIFEST else "scenario" if name.endswith(SUFFIXES) else "records"
    return f"# yaml-language-server: $schema={'../' * name.count('/')}schema/{kind}.schema.json\n".encode()


def with_schemas(files: Mapping[str, bytes], registry: Registry) -> dict[str, bytes]:
    schemas = {
        "pack": Reference(registry).manifest_schema(),
        "records": Reference(registry).records_schema(),
        "scenario": _ScenarioReference(registry).scenario_schema(),
    }
    return {
        **{name: _schema_line(name) + data if name.endswith(".yaml") else data for name, data in files.items()},
        **{f"schema/{kind}.schema.json": json.dumps(schema, indent=1).encode() for kind, schema in schemas.items()},
    }
