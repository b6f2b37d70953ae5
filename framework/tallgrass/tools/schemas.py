"""The JSON Schemas that editors complete and check a pack's files by."""

import json

from tallgrass.model.registry import Registry
from tallgrass.packs.reference import Reference
from tallgrass.tools.scenarios.records import Plot


def schema_files(registry: Registry) -> dict[str, bytes]:
    schemas = {
        "pack": Reference(registry).manifest_schema(),
        "records": Reference(registry).records_schema(),
        "scenario": Reference(registry).schema_of(dict[str, Plot]),
    }
    return {f"{kind}.schema.json": json.dumps(schema, indent=1).encode() for kind, schema in schemas.items()}
