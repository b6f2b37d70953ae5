"""Species, their forms, kinds of item and attributes, as words of effect text.

Like declared values, these are tried only in a text that has no reading without them. So a species called "Wild"
does not change what "if the target is wild" means.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from tallgrass.model.ids import Id, bare

Records = Mapping[str, Mapping[Id, Any]]
NAME_SLOTS = {
    "species": "SPECIES", "form": "FORM", "item_kind": "ITEM_KIND", "attribute": "ATTRIBUTE", "choice": "CHOICE",
}  # fmt: skip
NAME_KINDS = {"species": "creatures", "item_kind": "item_categories", "attribute": "attributes"}
"""The kind of record that a slot names. Forms and choices are parts of records."""


def form_names(records: Records) -> dict[Id, str | None]:
    """The name of each form, by its key. None where several species have that key under different names."""
    names: dict[Id, set[str]] = defaultdict(set)
    for species in records["creatures"].values():
        for key, form in species.forms.items():
            names[key].add(form.name)
    return {key: each.pop() if len(each) == 1 else None for key, each in names.items()}


def _named(records: Records) -> Iterator[tuple[str, str, Id, str | None]]:
    for slot, kind in NAME_KINDS.items():
        for full, record in records[kind].items():
            if getattr(record, "kind", None) != "per_stat":
                yield slot, full, full, record.name
    for key, name in form_names(records).items():
        yield "form", key, key, name
    for attribute, record in records["attributes"].items():
        for full, option in record.options.items():
            yield "choice", f"{attribute}/{full}", full, option.name


def spelt_names(records: Records) -> Iterator[tuple[str, str, str]]:
    """Each terminal, spelling and meaning. That of a choice is `attribute/option`."""
    for slot, meaning, full, name in _named(records):
        for spelling in dict.fromkeys((name or full, bare(full).replace("_", " "), bare(full), full)):
            yield NAME_SLOTS[slot], spelling, meaning


def shown_name(records: Records, slot: str, meaning: str) -> tuple[str, str]:
    """The kind of record under which a name is translated, and the name."""
    if slot == "form":
        return "creatures", form_names(records).get(meaning) or bare(meaning).replace("_", " ")
    if slot == "choice":
        attribute, _, option = meaning.partition("/")
        return "attributes", records["attributes"][attribute].options[option].name
    return NAME_KINDS[slot], records[NAME_KINDS[slot]][meaning].name
