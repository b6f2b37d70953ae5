"""Items: their names, pockets, prices and flags."""

from typing import Any

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.item_uses import Uses
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.pbs import Section
from tallgrass.tools.importing.notes import Loss, Source

FILE = "items.yaml"
POCKETS = ("Items", "Medicine", "Balls", "Machines", "Berries", "Mail", "Battle items", "Key items")
"""Their order is that of the stock `Settings`, which is Ruby and so is not read."""
KINDS = {"berry": "berries", "typegem": "gems"}
VALUES: dict[str, dict[str, Any]] = {
    "berry": {"of": "item", "holds": "flag"},
    "fling_power": {"of": "item"},
    "gift_power": {"of": "item"},
    "gift_type": {"of": "item", "holds": "types"},
    "points_price": {"of": "item"},
}


def _pocket(section: Section) -> str:
    number = section.whole("Pocket", 1)
    # Effect text knows an item's kind by its pocket.
    if kind := next((KINDS[each] for each in section.ids("Flags") if each in KINDS), None):
        return kind
    name = POCKETS[number - 1] if 1 <= number <= len(POCKETS) else f"Pocket {number}"
    return name.lower().replace(" ", "_").replace("-", "_")


def _values(job: Job, section: Section) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for flag in section.ids("Flags"):
        match flag.split("_"):
            case ["berry"]:
                values["berry"] = True
            case ["fling", power]:
                values["fling_power"] = section.need("Flags").whole(power)
            case ["naturalgift", kind, power] if kind in job.draft.records["types"]:
                values |= {"gift_type": kind, "gift_power": section.need("Flags").whole(power)}
    if line := section.get("BPPrice"):
        values["points_price"] = line.whole()
    return values


def _item(job: Job, uses: Uses, section: Section) -> DraftRecord:
    fields: dict[str, Any] = {"name": section.words("Name", "Unnamed"), "category": _pocket(section)}
    if price := section.whole("Price", 0):
        fields["price"] = price
    if (sell_price := section.whole("SellPrice", price // 2)) != price // 2:
        fields["sell_price"] = sell_price
    if price and ("keyitem" in section.ids("Flags") or section.text("FieldUse").lower() in ("tm", "hm")):
        fields["sellable"] = False
    if description := section.words("Description"):
        fields["description"] = description
    if values := _values(job, section):
        fields["values"] = values
    for key in ("NamePlural", "PortionName", "PortionNamePlural", "BattleUse", "FieldUse", "Move"):
        section.get(key)
    uses.give(section, record := job.draft.add("items", section.id, FILE, section.source, fields))
    return record


def add_items(job: Job) -> None:
    draft, source, uses = job.draft, Source("PBS/items.txt"), Uses(job)
    for name, fields in VALUES.items():
        draft.add("values", name, FILE, source, dict(fields))
    for name in (*POCKETS, "Gems"):
        draft.add("item_categories", name.lower().replace(" ", "_"), FILE, source, {"name": name})
    job.convert("items", "items", FILE, lambda section: _item(job, uses, section))
    uses.finish()
    for record in draft.records["items"].values():
        if (pocket := record.fields["category"]) not in draft.records["item_categories"]:
            draft.add("item_categories", pocket, FILE, source, {"name": pocket.replace("_", " ").capitalize()})
    if draft.records["items"]:
        draft.note(Loss.DROPPED, source, "an item has one name, so plurals and names of portions are left out")
        draft.note(Loss.APPROXIMATED, source, "any item can be held, also a key item or a machine")
