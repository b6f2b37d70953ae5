"""Finds a creature's other pictures beside its sprite."""

from contextlib import suppress
from pathlib import PurePosixPath
from typing import TypeVar

from tallgrass.model.creatures import Dormancy, Form, Species
from tallgrass.model.fields import Picture
from tallgrass.model.media.battlers import Battler
from tallgrass.model.media.creature_pictures import Variant
from tallgrass.model.problems import TextError
from tallgrass.packs.read.assets import Assets
from tallgrass.packs.read.documents import Entry

R = TypeVar("R", bound=Species | Form | Variant | Dormancy)


def with_views(record: R, entry: Entry, assets: Assets) -> R:
    """Fills in the views that the record, its forms and its variants do not name."""
    found: dict[str, object] = {}
    for view in ("back", "icon", "walk") if record.sprite else ():
        if view in entry.value or not hasattr(record, view):
            continue
        written = entry.value["sprite"]
        pack, suffix = written.document.pack, PurePosixPath(written.value).suffix
        name = f"{written.value.removesuffix(suffix)}_{view}{suffix}"
        with suppress(TextError):
            found[view] = (
                assets.open(Picture if view == "walk" else Battler, pack, name) if assets.has(pack, name) else None
            )
    if isinstance(record, Species):
        found["forms"] = {
            name: with_views(form, entry.value["forms"].value[name], assets) for name, form in record.forms.items()
        }
    if isinstance(record, Species | Form):
        found["variants"] = {
            attribute: {
                name: with_views(each, entry.value["variants"].value[attribute].value[name], assets)
                for name, each in options.items()
            }
            for attribute, options in record.variants.items()
        }
    return record.model_copy(update=found)  # type: ignore[return-value]
