"""The JSON Schemas that editors complete and check a pack's files by."""

import json

from tallgrass.model.registry import Registry
from tallgrass.model.setup import Manifest
from tallgrass.packs.describe.json_schema import SchemaWriter
from tallgrass.packs.marks import JSON
from tallgrass.tools.scenarios.records import Plot

_RELEASED = (b"d17b9fab357e1020", b"18ff9d1682401c93", b"2dadc9094c55b95e")
"""Digests of the schema files that Tallgrass 0.1 put in every new pack."""


def is_released_schema(data: bytes) -> bool:
    return JSON.digest(data) in _RELEASED


def schema_files(registry: Registry) -> dict[str, bytes]:
    schemas = {
        "pack": SchemaWriter().schema_of(Manifest),
        "records": SchemaWriter().records_schema(registry),
        "scenario": SchemaWriter().schema_of(dict[str, Plot]),
    }
    return {f"{kind}.schema.json": json.dumps(schema, indent=1).encode() for kind, schema in schemas.items()}
