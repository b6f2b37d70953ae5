"""Finds a creature's other pictures beside its sprite."""

from contextlib import suppress
from pathlib import PurePosixPath

from tallgrass.model.creatures import Form, Species
from tallgrass.model.fields import Picture
from tallgrass.model.problems import TextError
from tallgrass.packs.read.assets import Assets
from tallgrass.packs.read.documents import Entry


def _beside(record: Species | Form, entry: Entry, views: tuple[str, ...], assets: Assets) -> dict[str, object]:
    found: dict[str, object] = {}
    for view in (each for each in views if record.sprite and each not in entry.value):
        written = entry.value["sprite"]
        suffix = PurePosixPath(written.value).suffix
        with suppress(TextError):
            name = f"{written.value.removesuffix(suffix)}_{view}{suffix}"
            found[view] = (
                assets.open(Picture, written.document.pack, name) if assets.has(written.document.pack, name) else None
            )
    return found


def with_views(species: Species, entry: Entry, assets: Assets) -> Species:
    forms = {
        name: form.model_copy(update=_beside(form, entry.value["forms"].value[name], ("back",), assets))
        for name, form in species.forms.items()
    }
    return species.model_copy(update={"forms": forms, **_beside(species, entry, ("back", "icon", "walk"), assets)})
