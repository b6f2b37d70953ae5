"""Finds and checks a project's pictures and audio. A file that the pack would refuse raises `Broken`."""

from dataclasses import dataclass
from io import BytesIO
from typing import TypeVar

from PIL import Image

from tallgrass.model.fields import Picture
from tallgrass.model.files import PICTURE_SUFFIXES
from tallgrass.model.media.recordings import Recording
from tallgrass.model.problems import TextError
from tallgrass.packs.read.pack import MAX_FILE_BYTES, READ_ERRORS
from tallgrass.packs.read.pictures import Pictures
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.notes import Broken, Source

PLAYABLE = (".ogg", ".wav", ".mp3", ".flac", ".opus")
UNPLAYABLE = (".mid", ".midi", ".wma")
P = TypeVar("P", bound=Picture)


@dataclass(frozen=True)
class _InMemory:
    data: bytes

    def read_bytes(self) -> bytes:
        return self.data


def _find(job: Job, name: str, suffixes: tuple[str, ...]) -> str | None:
    stem = name.rpartition(".")[0] if name.lower().endswith(suffixes) else name
    return job.project.find(stem, *suffixes)


def find_picture(job: Job, name: str) -> str | None:
    """`name` may lack its suffix."""
    return _find(job, name, PICTURE_SUFFIXES)


def find_audio(job: Job, name: str) -> str | None:
    """`name` may lack its suffix. A file that can be played comes before one that cannot."""
    return _find(job, name, PLAYABLE + UNPLAYABLE)


def suffix_of(name: str) -> str:
    return f".{name.rpartition('.')[2].lower()}"


def _read(job: Job, name: str) -> _InMemory:
    if len(data := job.project.read(name)) > MAX_FILE_BYTES:
        raise Broken(Source(name), f"a picture or a recording is larger than {MAX_FILE_BYTES >> 20} MB")
    return _InMemory(data)


def read_picture(job: Job, name: str, kind: type[P]) -> P:
    picture = kind(name, _read(job, name))
    try:
        Pictures().decode(picture, "")
        picture.verify()
    except (TextError, *READ_ERRORS, ValueError) as error:
        raise Broken(Source(name), "a picture cannot be used", getattr(error, "message", str(error))) from None
    return picture


def read_recording(job: Job, name: str) -> Recording:
    recording = Recording(name, _read(job, name))
    try:
        recording.verify()
    except (*READ_ERRORS, ValueError) as error:
        raise Broken(Source(name), "a recording cannot be played", str(error)) from None
    return recording


def png(image: Image.Image) -> bytes:
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()
