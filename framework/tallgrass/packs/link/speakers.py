"""Finds whose portrait goes with a speaker's name. It is done at load, so that translations do not change it."""

from collections.abc import Iterator, Mapping
from typing import cast

from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.media.acting import Speaker
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.scripts import PLAYER
from tallgrass.packs.content import Content
from tallgrass.packs.derived import per_content
from tallgrass.packs.read.documents import Entry

_AS_AN_ID = str.maketrans(" -\xa0", "___", ".'’")


def _folded(name: str) -> str:
    """As an id would spell it. A `?` is kept, since "Elder?" may be meant to hide who speaks."""
    return name.casefold().translate(_AS_AN_ID)


_Looks = dict[str, Id | None]


def _writers(entry: Entry | None) -> Iterator[str]:
    """The packs that wrote any part of a record."""
    if entry:
        yield entry.document.pack
        for part in entry.value.values() if isinstance(entry.value, dict) else ():
            yield from _writers(part)


@per_content
def _tables(content: Content, pack: str) -> tuple[_Looks, _Looks]:
    """The looks of speakers and of trainers, by name. Of two with one name, that which the pack can see wins."""
    visible, records = content.scope.visible.get(pack, ()), cast("Mapping[Id, Speaker]", content.records["speakers"])
    speakers: _Looks = {"{player}": PLAYER}
    for full in sorted(records, key=lambda each: owner(each) in visible):
        speakers |= dict.fromkeys(map(_folded, (bare(full), *records[full].names)), records[full].look)
    trainers = (trainer for full, trainer in content.trainers.items() if owner(full) in visible)
    return speakers, {_folded(each.name): each.look for each in trainers}


class Speakers:
    """Who speaks in one pack's lines."""

    def __init__(self, content: Content, pack: str) -> None:
        self._speakers, self._trainers = _tables(content, pack)
        self._content, self._pack = content, pack

    def look_of(self, speaker: str, worn: Id | None = None) -> Id | None:
        """That of their `speakers` record, or else the one `worn`, or else their trainer's. It may be `PLAYER`."""
        name = _folded(speaker)
        return self._speakers.get(name, worn or self._trainers.get(name))

    def _is_recast(self, speaker: str, look: Id | None) -> bool:
        """Whether a mod has changed the speaker's look. It need not draw every mood of the packs beneath it."""
        entries, records = self._content.entries, cast("Mapping[Id, Speaker]", self._content.records["speakers"])
        own = [full for full, each in records.items() if _folded(speaker) in map(_folded, (bare(full), *each.names))]
        written = [entries["looks"].get(look or ""), *(entries["speakers"][full] for full in own)]
        return any(pack not in self._content.scope.visible[self._pack] for each in written for pack in _writers(each))

    def check_mood(self, speaker: str, look: Id | None, mood: str, offset: int) -> None:
        """Raises `TextError`. A look with no portraits takes any mood, so a story can come before its art."""
        content, known = self._content, [*self._speakers, *self._trainers]
        is_whole = all(len(content.records[kind]) == len(content.entries[kind]) for kind in ("speakers", "trainers"))
        if _folded(speaker) not in known and is_whole:
            hint = suggest(_folded(speaker), known, most=0)
            if not hint.startswith("Did") or not speaker.isascii():
                name = _folded(speaker)
                is_id = name.isascii() and name.isidentifier()
                record = f"{name}: LOOK" if is_id else f'ID: {{look: LOOK, names: "{speaker}"}}'
                hint = f"Add '{record}' to 'speakers:'. A name of several words goes in double quotes."
            raise TextError(
                f"'{mood}' is read as a mood, but '{speaker}' is no known speaker", offset, hint, "unknown-id"
            )
        looks = content.looks
        wearable = looks.values() if look == PLAYER else [looks[look]] if look and look in looks else []
        moods = [bare(name) for each in wearable for name in each.portraits]
        if moods and mood.lower() not in moods and not self._is_recast(speaker, look):
            raise TextError(
                f"'{speaker}' has no portrait for the mood '{mood}'", offset, suggest(mood, moods), "unknown-id"
            )
