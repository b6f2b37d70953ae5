"""Writes a draft's records and scripts as files that a person would be glad to edit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from textwrap import indent
from typing import Any

import yaml

from tallgrass.model.ids import ONLY
from tallgrass.packs.read.pack import MANIFEST
from tallgrass.tools.importing.draft import Draft, DraftRecord, DraftScript

WIDTH = 120
_MAPPING, _TEXT = "tag:yaml.org,2002:map", "tag:yaml.org,2002:str"


class _Block(dict[Any, Any]):
    """A mapping that has a line for each key, however short it is."""


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _is_short(value: object) -> bool:
    return len(str(value)) < WIDTH - 20 and "\\n" not in str(value)


def _mapping(dumper: _Dumper, value: dict[Any, Any]) -> yaml.Node:
    is_flat = not any(isinstance(each, dict) for each in value.values())
    return dumper.represent_mapping(_MAPPING, value, flow_style=is_flat and _is_short(value))


_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(_Block, lambda dumper, value: dumper.represent_mapping(_MAPPING, value, flow_style=False))
_Dumper.add_representer(str, lambda dumper, text: dumper.represent_scalar(_TEXT, text, "|" if "\n" in text else None))


def _yaml(fields: dict[Any, Any]) -> str:
    return yaml.dump(
        _Block(fields), Dumper=_Dumper, default_flow_style=None, sort_keys=False, allow_unicode=True, width=WIDTH
    )


def _record(record: DraftRecord) -> str:
    marks = "".join(f"{each.mark}\n" for each in dict.fromkeys(record.notes))
    return marks + _yaml(record.fields if record.id == ONLY else {record.id: _Block(record.fields)})


def _sections(records: Iterable[DraftRecord]) -> str:
    kinds = defaultdict(list)
    for record in records:
        kinds[record.kind].append(_record(record))
    return "\n".join(f"{kind}:\n{indent(''.join(texts), '  ')}" for kind, texts in kinds.items())


def script_lines(script: DraftScript) -> list[str]:
    marks = [each.mark for each in dict.fromkeys(script.notes)]
    heading = f"script {script.name}{f'({script.parameters})' if script.parameters else ''}:"
    return [*marks, heading, *(f"    {line}".rstrip() for line in script.lines), ""]


def _by_file(parts: Iterable[Any]) -> dict[str, list[Any]]:
    files = defaultdict(list)
    for part in parts:
        files[part.file].append(part)
    return files


def texts_of(draft: Draft) -> Iterator[tuple[str, str]]:
    """Yields the name and the text of each file of records or scripts."""
    yield MANIFEST, _yaml(draft.manifest)
    records = _by_file(each for table in draft.records.values() for each in table.values())
    patches = _by_file(each for table in draft.patches.values() for each in table.values() if each.fields)
    for name in dict.fromkeys([*records, *patches, *draft.left_out]):
        parts = [
            "".join(f"{each.mark} [{each.subject}]\n" for each in draft.left_out.get(name, ())),
            _sections(records.get(name, ())),
            f"patch:\n{indent(_sections(patches[name]), '  ')}" if name in patches else "",
        ]
        yield name, "\n".join(filter(None, parts))
    for name, scripts in _by_file(draft.scripts.values()).items():
        yield name, "\n".join(line for each in scripts for line in script_lines(each))
