"""Turns what has happened, and where the player is, into cues for the speaker."""

from collections import deque
from collections.abc import Mapping

import esper

from tallgrass.model.ids import Id
from tallgrass.model.setup import SoundRole
from tallgrass.model.sound import Cue, PlaySound, PlayTrack
from tallgrass.world.components import Music
from tallgrass.world.resources import Sounds


class AudioSystem(esper.Processor):
    def __init__(self, effects: Mapping[SoundRole, Id], sounds: Sounds, cues: deque[Cue]) -> None:
        self._effects = effects
        self._sounds = sounds
        self._cues = cues
        self._playing: Id | None = ""

    def process(self) -> None:
        track = max([music for _, music in esper.get_component(Music)], key=lambda music: music.rank).track
        if track != self._playing:
            self._playing = track
            self._cues.append(PlayTrack(track))
        while self._sounds:
            if isinstance(wanted := self._sounds.popleft(), PlaySound):
                self._cues.append(wanted)
            elif sound := self._effects.get(wanted):
                self._cues.append(PlaySound(sound))
