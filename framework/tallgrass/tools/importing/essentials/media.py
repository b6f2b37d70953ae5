"""Looks, backdrops, pictures, tracks and sounds by the project's names for them, each copied on first use.

Each function gives an id, or None after a note. `source` is the place that asks, and `on` what gets the mark.
"""

from collections.abc import Callable
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from PIL import Image

from tallgrass.model.fields import Picture
from tallgrass.model.ids import ONLY
from tallgrass.model.media.creature_pictures import Recolour
from tallgrass.model.media.recolouring import recoloured
from tallgrass.model.media.sound import LONGEST_RECORDED_SOUND_SECONDS, SHORTEST_LOOP_SECONDS
from tallgrass.model.media.walkers import has_columns
from tallgrass.tools.importing.draft import DraftRecord, DraftScript
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.media_files import (
    UNPLAYABLE,
    find_audio,
    find_picture,
    png,
    read_picture,
    read_recording,
    suffix_of,
)
from tallgrass.tools.importing.essentials.pbs import as_id
from tallgrass.tools.importing.notes import Broken, Loss, Source

SCREEN = (512, 384)
Marked = DraftRecord | DraftScript | None
_Make = Callable[[str, str], dict[str, Any]]
"""From the project's file and the record's id, writes the pack's files and gives the record's fields."""
_FILES = {"tracks": "audio.yaml", "sounds": "audio.yaml"}
_PREFIXES = {"Audio/SE/Cries": "cry_", "Audio/ME": "jingle_"}


def _record(job: Job, kind: str, file: str, part: str, make: _Make) -> str | None:
    """The record that was made from this part of the file, or a new one."""
    path, source, table = PurePosixPath(file), Source(file, within=part), job.draft.records[kind]
    base = as_id(f"{_PREFIXES.get(str(path.parent), '')}{path.stem} {part}"[:60].strip())
    base = base if base[:1].isalpha() else f"{kind[:-1]}_{base.lstrip('_')}"
    names = (base if number == 1 else f"{base}_{number}" for number in count(1))
    name = next(each for each in names if each not in table or _folded(table[each].source) == _folded(source))
    if name not in table:
        try:
            job.draft.add(kind, name, _FILES.get(kind, "art.yaml"), source, make(file, name))
        except Broken as error:
            job.draft.notes.append(error.note)
            return None
    return name


def _folded(source: Source) -> str:
    return str(source).casefold()


def _found_picture(job: Job, name: str, source: Source, on: Marked) -> str | None:
    if not (file := find_picture(job, name)):
        job.draft.note(Loss.DROPPED, source, "the project has no such picture", name, on)
    return file


def _drawn(job: Job, kind: str, name: str, part: str, make: _Make, source: Source, on: Marked) -> str | None:
    file = _found_picture(job, name, source, on)
    return file and _record(job, kind, file, part, make)


def copy_picture(job: Job, file: str, stem: str) -> str | None:
    """Copies a file of the project to `stem` in the pack, and gives its path there."""
    try:
        return job.draft.write_file(stem + suffix_of(file), read_picture(job, file, Picture).data)
    except Broken as error:
        job.draft.notes.append(error.note)
        return None


def picture(job: Job, name: str, source: Source, on: Marked = None) -> Image.Image | None:
    """The pixels of a file such as `Graphics/Characters/doors1`."""
    try:
        return read_picture(job, file, Picture).image if (file := _found_picture(job, name, source, on)) else None
    except Broken as error:
        job.draft.notes.append(error.note)
        return None


def _sheet(job: Job, file: str, hue: int) -> Picture:
    sheet = read_picture(job, file, Picture)
    if min(sheet.size) < 4:
        raise Broken(Source(file), "a picture cannot be used", "it is too small for 4 rows of 4 frames")
    return recoloured(sheet, Recolour(hue=hue % 360)) if hue else sheet


def _frame(sheet: Picture, column: int, row: int) -> Image.Image:
    width, height = sheet.size[0] // 4, sheet.size[1] // 4
    return sheet.image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def _spaced(sheet: Picture) -> Image.Image:
    """Sixteen whole frames with gaps between them, so that `check` cannot take the sheet for one of three columns."""
    width, height = sheet.size[0] // 4, sheet.size[1] // 4
    gap = 1 if (width + 2) % 3 else 2
    spaced = Image.new("RGBA", (4 * (width + 2 * gap), 4 * height))
    for column, row in (divmod(each, 4) for each in range(16)):
        spaced.paste(_frame(sheet, column, row), (column * (width + 2 * gap) + gap, row * height))
    return spaced


def look(job: Job, name: str, source: Source, hue: int = 0, on: Marked = None) -> str | None:
    """From a sheet in `Graphics/Characters`, for tiles of 32 pixels."""

    def make(file: str, own: str) -> dict[str, Any]:
        sheet = _sheet(job, file, hue)
        if hue or sheet.size[0] % 4 or sheet.size[1] % 4 or (has_columns(sheet, 3) and not has_columns(sheet, 4)):
            return {"image": job.draft.write_file(f"art/looks/{own}.png", png(_spaced(sheet)))}
        return {"image": job.draft.write_file(f"art/looks/{own}{suffix_of(file)}", sheet.data)}

    return _drawn(job, "looks", f"Graphics/Characters/{name}", f"hue {hue}" * bool(hue), make, source, on)


def prop(
    job: Job, name: str, source: Source, direction: int = 2, pattern: int = 0, hue: int = 0, on: Marked = None
) -> str | None:
    """A terrain that shows one frame of a sheet, such as a door. `direction` is RPG Maker's 2, 4, 6 or 8."""
    column, row = pattern % 4, (direction // 2 - 1) % 4

    def make(file: str, own: str) -> dict[str, Any]:
        frame = _frame(_sheet(job, file, hue), column, row)
        return {"sprites": [job.draft.write_file(f"art/props/{own}.png", png(frame))]}

    part = f"frame {4 * row + column + 1}" + f" hue {hue}" * bool(hue)
    return _drawn(job, "terrains", f"Graphics/Characters/{name}", part, make, source, on)


def full_picture(job: Job, name: str, source: Source, on: Marked = None) -> str | None:
    """For `show picture`, from `Graphics/Pictures`."""

    def make(file: str, own: str) -> dict[str, Any]:
        data = read_picture(job, file, Picture).data
        return {"image": job.draft.write_file(f"art/pictures/{own}{suffix_of(file)}", data)}

    return _drawn(job, "pictures", f"Graphics/Pictures/{name}", "", make, source, on)


def _full_screen(scenery: Image.Image) -> Image.Image:
    """Essentials hides the bottom quarter of the screen behind its menu. Ours is lower, so the ground goes on."""
    (width, height), wanted = scenery.size, scenery.width * SCREEN[1] // SCREEN[0]
    if height >= wanted:
        return scenery
    screen = scenery.crop((0, 0, width, wanted))
    screen.paste(scenery.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (0, height))
    return screen


def backdrop(job: Job, name: str, source: Source, base: str = "", on: Marked = None) -> str | None:
    """From `Graphics/Battlebacks`. `base` is the ground that creatures stand on, such as `grass` or `water`."""
    folder = "Graphics/Battlebacks"

    def make(file: str, own: str) -> dict[str, Any]:
        scenery = _full_screen(read_picture(job, file, Picture).image)
        fields = {"image": job.draft.write_file(f"art/backdrops/{own}.png", png(scenery))}
        stems = (*[f"{name}_{base}", base] * bool(base), name)
        found = next(filter(None, (find_picture(job, f"{folder}/{each}_base1") for each in stems)), None)
        if platform := found and copy_picture(job, found, f"art/backdrops/platforms/{own}"):
            fields["platform"] = platform
        return fields

    return _drawn(job, "backdrops", f"{folder}/{name}_bg", base, make, source, on)


def _audio(job: Job, kind: str, name: str, source: Source, on: Marked) -> str | None:
    def make(file: str, own: str) -> dict[str, Any]:
        recording = read_recording(job, file)
        if kind == "sounds" and recording.seconds > LONGEST_RECORDED_SOUND_SECONDS:
            raise Broken(Source(file), f"a sound is longer than {LONGEST_RECORDED_SOUND_SECONDS} seconds")
        if kind == "tracks" and recording.loop[1] - recording.loop[0] < SHORTEST_LOOP_SECONDS:
            raise Broken(Source(file), f"a track loops in less than {SHORTEST_LOOP_SECONDS} seconds")
        return {"file": job.draft.write_file(f"audio/{kind}/{own}{suffix_of(file)}", recording.file.read_bytes())}

    if not (file := find_audio(job, name)):
        job.draft.note(Loss.DROPPED, source, "the project has no such audio", name, on)
    elif file.lower().endswith(UNPLAYABLE):
        cause = "MIDI and WMA cannot be played; save an .ogg of the same name beside the file, and import again"
        job.draft.note(Loss.DROPPED, source, cause, file, on)
    else:
        return _record(job, kind, file, "", make)
    return None


def track(job: Job, name: str, source: Source, folder: str = "BGM", on: Marked = None) -> str | None:
    return _audio(job, "tracks", f"Audio/{folder}/{name}", source, on)


def sound(job: Job, name: str, source: Source, folder: str = "SE", on: Marked = None) -> str | None:
    return _audio(job, "sounds", f"Audio/{folder}/{name}", source, on)


def cry(job: Job, species: str) -> str | None:
    """The sound of a species that has one. Any other gets no note, since the game makes up a cry for it."""
    name = f"Cries/{species}"
    return sound(job, name, Source(f"Audio/SE/{name}")) if find_audio(job, f"Audio/SE/{name}") else None


def game_of(job: Job) -> dict[str, Any]:
    return job.draft.records["game"][ONLY].fields
