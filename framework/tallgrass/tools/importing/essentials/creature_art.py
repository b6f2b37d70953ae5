"""The pictures and cries of species and their forms."""

from collections import Counter
from pathlib import PurePosixPath
from typing import Any

import numpy as np
from PIL import Image

from tallgrass.model.files import PICTURE_SUFFIXES
from tallgrass.model.media.battlers import Battler
from tallgrass.packs.read.pictures import MAX_PACK_PIXELS
from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials import media
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.media_files import find_audio, png, read_picture, suffix_of
from tallgrass.tools.importing.essentials.pbs import as_id
from tallgrass.tools.importing.notes import Broken, Loss, Source
from tallgrass.ui.toolkit.fitting import LARGEST_AS_DRAWN, pixel_size

ROOT = "Graphics/Pokemon"
VIEWS = {"sprite": "Front", "back": "Back", "icon": "Icons"}
MOST_PIXELS = MAX_PACK_PIXELS * 3 // 4
"""The rest of a pack's allowance is left for maps and people."""
_MOST_COLOURS = 256
Fields = dict[str, Any]


def _unenlarged(picture: Battler) -> Image.Image | None:
    """A large still at the size of its own pixels, if it was enlarged. Battles enlarge it again."""
    if max(picture.size) <= LARGEST_AS_DRAWN or len(picture.delays) > 1:
        return None
    size = pixel_size([picture.image])
    for step in range(2, size + 1):
        if not size % step and max(picture.size) // step <= LARGEST_AS_DRAWN:
            return picture.image.reduce(step)
    return None


def _colour_swaps(pairs: list[tuple[Battler, Battler]]) -> tuple[dict[str, str], bool]:
    """What each colour of the first pictures most often is in the second ones, and whether it always is."""
    counts: Counter[int] = Counter()
    is_exact = True
    for old, new in ([np.asarray(each.image).view(">u4").astype(np.uint64) for each in pair] for pair in pairs):
        if old.shape != new.shape:
            is_exact = False
            continue
        is_exact &= np.array_equal(old & 255, new & 255)
        found = np.unique((old >> 8 << 24 | new >> 8)[(old & 255 > 0) & (new & 255 > 0)], return_counts=True)
        counts.update(dict(zip(*(each.tolist() for each in found), strict=True)))
    swaps: dict[str, str] = {}
    for pair, _ in counts.most_common():
        swaps.setdefault(f"{pair >> 24:06x}", f"{pair & 0xFFFFFF:06x}")
    return {old: new for old, new in swaps.items() if old != new}, is_exact and len(swaps) == len(counts)


class _Copier:
    def __init__(self, job: Job) -> None:
        self._job, self._pixels = job, 0
        self._copied: dict[str, str | None] = {}
        folders = (each + shiny for each in VIEWS.values() for shiny in ("", " shiny"))
        self._files = {
            (folder, as_id(PurePosixPath(name).stem)): name
            for folder in folders
            for name in job.project.names(f"{ROOT}/{folder}")
            if name.lower().endswith(PICTURE_SUFFIXES)
        }

    def _read(self, folder: str, stem: str) -> Battler | None:
        if not (file := self._files.get((folder, stem))):
            return None
        self._copied.setdefault(file, None)
        try:
            return read_picture(self._job, file, Battler)
        except Broken as error:
            self._job.draft.notes.append(error.note)
            return None

    def _write(self, picture: Battler, folder: str, stem: str) -> str | None:
        path, (width, height) = f"art/creatures/{as_id(folder)}/{stem}", picture.size
        is_icon, frames = folder.startswith("Icons"), len(picture.delays) if picture.is_strip else 1
        small = None if is_icon else _unenlarged(picture)
        if (pixels := small.width * small.height if small else width * frames * height) + self._pixels > MOST_PIXELS:
            self._job.draft.note(Loss.DROPPED, Source(picture.text), "a pack has no room for so many pixels")
            return None
        self._pixels += pixels
        if small:
            return self._job.draft.write_file(f"{path}.png", png(small))
        if is_icon and width * frames > height and not width * frames % height:
            # Essentials takes every wide icon for a strip, however much its frames differ.
            path += f"_strip{width * frames // height}"
        return self._job.draft.write_file(path + suffix_of(picture.text), picture.data)

    def copy(self, folder: str, stem: str) -> str | None:
        if (file := self._files.get((folder, stem))) and not self._copied.get(file):
            picture = self._read(folder, stem)
            self._copied[file] = self._write(picture, folder, stem) if picture else None
        return self._copied.get(file or "")

    def views(self, stem: str, usual: Fields, shiny: str = "") -> Fields:
        """Empty if it has none of its own. Otherwise those that it lacks are the usual ones."""
        own = {view: path for view, folder in VIEWS.items() if (path := self.copy(folder + shiny, stem))}
        return {view: path for view in VIEWS if (path := own.get(view) or usual.get(view))} if own else {}

    def recolouring(self, stem: str, record: DraftRecord) -> Fields:
        """Only one variant's pictures can show, so where females have their own, the rare colours are swaps."""
        keys = [(folder, each) for folder in ("Front", "Back") for each in (stem, f"{stem}_female")]
        both = ((self._read(folder, each), self._read(f"{folder} shiny", each)) for folder, each in keys)
        if not (pairs := [(usual, rare) for usual, rare in both if usual and rare]):
            return {}
        swaps, is_exact = _colour_swaps(pairs)
        if not is_exact or len(swaps) > _MOST_COLOURS:
            cause = "where females have their own pictures, shiny ones are recoloured, and some pixels differ"
            self._job.draft.note(Loss.APPROXIMATED, Source(pairs[0][1].text), cause, on=record)
        return {"recolour": {"colours": dict(list(swaps.items())[:_MOST_COLOURS])}}

    def note_unused(self) -> None:
        for file in (each for each in self._files.values() if each not in self._copied):
            self._job.draft.note(Loss.DROPPED, Source(file), "a picture is of no species or form that was imported")


def _add_variants(job: Job, copier: _Copier, record: DraftRecord, stem: str, fields: Fields) -> None:
    packs, variants = job.draft.manifest.get("requires", {}), {}
    if female := "genders" in packs and copier.views(f"{stem}_female", fields):
        variants["gender"] = {"female": female}
    if "rare_colours" in packs and (
        rare := copier.recolouring(stem, record) if female else copier.views(stem, fields, " shiny")
    ):
        variants["colouring"] = {"rare": rare}
    if variants:
        fields["variants"] = variants


def import_creature_art(job: Job) -> None:
    copier, drawn = _Copier(job), []
    for name, record in job.draft.records["creatures"].items():
        record.fields |= copier.views(name, {})
        drawn.append((record, name, record.fields))
        if cry := media.cry(job, name):
            record.fields["cry"] = cry
        for key, form in record.fields.get("forms", {}).items():
            stem = f"{name}_{key.removeprefix('form_')}"
            form |= copier.views(stem, record.fields)
            drawn.append((record, stem, form))
            if file := find_audio(job, f"Audio/SE/Cries/{stem}"):
                job.draft.note(Loss.DROPPED, Source(file), "a form has the cry of its species", on=record)
    # These come last, so that they are what is lost if there is no room for everything.
    for record, stem, fields in drawn:
        if "sprite" in fields:
            _add_variants(job, copier, record, stem, fields)
    if stand_in := copier.copy("Front", "000"):
        media.game_of(job)["theme"]["stand_in"] = stand_in
    copier.note_unused()
