"""Hints for a file's name that is wrong, or that stands where an id should."""

from pathlib import PurePosixPath

from tallgrass.model.problems import suggest

PICTURE_SUFFIXES = (".png", ".gif", ".apng", ".webp", ".bmp", ".jpg", ".jpeg")
_AUDIO_SUFFIXES = (".ogg", ".opus", ".mp3", ".flac", ".wav")
_OF_ONE_FILE = ("pictures", "emotes", "tracks", "sounds")
_BAKING = {".model": "", ".person": " That file needs the line 'walker'."}


def is_media_file(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES + _AUDIO_SUFFIXES)


def file_record_hint(kind: str, name: str) -> str:
    """For a file that is written where the id of a record of that kind should be."""
    if kind not in _OF_ONE_FILE:
        return f"Name the file in a record under '{kind}:', and write that record's id here."
    return f"Add 'my_id: {name}' under '{kind}:' in a .yaml file, and write my_id here."


def missing_file_hint(name: str, names: list[str]) -> str:
    """`names` are the pack's files."""
    wanted = PurePosixPath(name.replace("\\", "/").lower())
    paths = {each: PurePosixPath(each.lower()) for each in names}
    if same := next((each for each, path in paths.items() if path == wanted), None):
        return f"Did you mean '{same}'? Letter case matters in a file's name."
    for each, path in paths.items() if wanted.suffix == ".png" else ():
        if path.suffix in _BAKING and path.with_suffix(".png") == wanted:
            return f"Run 'tallgrass art' on the pack to draw it from '{each}'.{_BAKING[path.suffix]}"
    kind = next((each for each in (PICTURE_SUFFIXES, _AUDIO_SUFFIXES) if wanted.suffix in each), ())
    alike = [each for each, path in paths.items() if path.suffix in kind] or names
    elsewhere = [each for each in alike if paths[each].stem == wanted.stem]
    return f"Did you mean '{elsewhere[0]}'?" if len(elsewhere) == 1 else suggest(name, alike, most=5)
