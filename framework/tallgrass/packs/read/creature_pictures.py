"""Finds a creature's other pictures beside its sprite."""

from typing import TypeVar

from tallgrass.model.creatures import Dormancy, Form, Species
from tallgrass.model.fields import Picture
from tallgrass.model.media.battlers import Battler
from tallgrass.model.media.creature_pictures import Variant
from tallgrass.packs.read.assets import Assets
from tallgrass.packs.read.documents import Entry, Report

R = TypeVar("R", bound=Species | Form | Variant | Dormancy)


def with_views(record: R, entry: Entry, assets: Assets, report: Report) -> R:
    """Fills in the views that the record, its forms and its variants do not name."""
    found: dict[str, object] = {}
    for view in ("back", "icon", "walk") if record.sprite else ():
        if view not in entry.value and hasattr(record, view):
            kind = Picture if view == "walk" else Battler
            found[view] = assets.beside(kind, entry.value["sprite"], f"_{view}", report)
    if isinstance(record, Species):
        found["forms"] = {
            name: with_views(form, entry.value["forms"].value[name], assets, report)
            for name, form in record.forms.items()
        }
    if isinstance(record, Species | Form):
        found["variants"] = {
            attribute: {
                name: with_views(each, entry.value["variants"].value[attribute].value[name], assets, report)
                for name, each in options.items()
            }
            for attribute, options in record.variants.items()
        }
    return record.model_copy(update=found)  # type: ignore[return-value]
