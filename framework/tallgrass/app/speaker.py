"""Plays the game's cues: one track at a time, cross-faded, with effects over it."""

import logging
import math
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from tallgrass.app import voices
from tallgrass.model.creatures import Species
from tallgrass.model.ids import Id
from tallgrass.model.media.sound import Cue, PlayCry, PlaySound, PlayTrack, Sound, Track
from tallgrass.music.cries import cry_of
from tallgrass.music.synthesizer import open_sound

FADE_SECONDS = 0.6
MOST_EFFECTS = 12
"""Devices have few voices, so the oldest effect gives way beyond this many."""
FAINTING_SPEED = 0.75
_QUICK_WORK_SECONDS = 2
"""An effect with more seconds of samples than this is rendered in advance, as that could cost a frame."""
_LATENCY_SECONDS = 0.5
"""How long after its end an effect may still be on its way out of the device."""

_log = logging.getLogger(__name__)


@dataclass
class _Music:
    player: "voices.Player"
    fade: float
    """From 0, silent, to 1."""


class Speaker:
    """With no sound device, or once the device has failed, it is silent. It ignores ids that it does not know."""

    def __init__(self, tracks: Mapping[Id, Track], sounds: Mapping[Id, Sound], creatures: Mapping[Id, Species]) -> None:
        self._tracks, self._sounds, self._creatures = tracks, sounds, creatures
        self._silent = not voices.has_device()
        self._music_volume = self._effects_volume = 1.0
        self._wanted: Id | None = None
        # Rendering a track's first second, or reading its file, can take longer than a frame.
        self._composer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="composer")
        self._composing: Future[voices.TrackSource] | None = None
        self._music: dict[Id, _Music] = {}
        self._sound_sources: dict[PlaySound | PlayCry, voices.SoundSource] = {}
        self._effects: list[voices.Player] = []
        self._made_ahead = self._make_ahead()

    def play(self, cue: Cue) -> None:
        """An effect starts now. A track starts on the first `update` after it has been composed."""
        if self._silent:
            return
        with self._silence_on_failure():
            if isinstance(cue, PlayTrack):
                self._change_track(cue.track)
            else:
                self._play_effect(cue)

    def change(self, tracks: Mapping[Id, Track], sounds: Mapping[Id, Sound], creatures: Mapping[Id, Species]) -> None:
        """Switches to reloaded records. A track that is playing goes on, unless it has been edited."""
        edited = [full for full in self._music if tracks.get(full) != self._tracks[full]]
        self._tracks, self._sounds, self._creatures = tracks, sounds, creatures
        self._sound_sources, self._made_ahead = {}, self._make_ahead()
        with self._silence_on_failure():
            for full in edited:
                voices.stop(self._music.pop(full).player)
                self._wanted = None if self._wanted == full else self._wanted

    def update(self, seconds: float) -> None:
        """Call it every frame, with the real time that has passed."""
        with self._silence_on_failure():
            self._fade(seconds)
            self._start_composed_track()
            for player in [player for player in self._effects if _has_finished(player)]:
                self._effects.remove(player)
                voices.stop(player)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1. What is already playing changes too."""
        self._music_volume, self._effects_volume = (min(max(0.0, volume), 1.0) for volume in (music, effects))
        with self._silence_on_failure():
            for playing in self._music.values():
                playing.player.volume = self._volume_at(playing.fade)
            for player in self._effects:
                player.volume = self._effects_volume

    def close(self) -> None:
        """Stops everything for good."""
        self._silent = True
        self._composing = None
        self._composer.shutdown(wait=False, cancel_futures=True)
        for player in [*(playing.player for playing in self._music.values()), *self._effects]:
            with suppress(Exception):
                voices.stop(player)
        self._music.clear()
        self._effects.clear()

    def _change_track(self, track: Id | None) -> None:
        if track == self._wanted:
            return
        self._wanted = track
        if self._composing:
            self._composing.cancel()
            self._composing = None
        # A track that is still fading out just fades back in.
        if track is not None and track in self._tracks and track not in self._music:
            self._composing = self._composer.submit(voices.TrackSource, self._tracks[track])

    def _start_composed_track(self) -> None:
        if self._wanted is not None and self._composing and self._composing.done():
            source, self._composing = self._composing.result(), None
            # With no track playing there is nothing to cross-fade, and a fade would swallow the first notes.
            fade = 0.0 if self._music else 1.0
            self._music[self._wanted] = _Music(voices.start(source, self._volume_at(fade)), fade)

    def _fade(self, seconds: float) -> None:
        for track, playing in list(self._music.items()):
            change = seconds / FADE_SECONDS * (1 if track == self._wanted else -1)
            fade = min(max(playing.fade + change, 0.0), 1.0)
            if fade == 0 and track != self._wanted:
                voices.stop(self._music.pop(track).player)
            elif fade != playing.fade:
                playing.fade = fade
                playing.player.volume = self._volume_at(fade)

    def _volume_at(self, fade: float) -> float:
        # An equal-power curve: the power of two cross-fading tracks sums to that of one.
        return self._music_volume * math.sin(fade * math.pi / 2)

    def _make_ahead(self) -> dict[Id, Future[voices.SoundSource]]:
        return {
            full: self._composer.submit(_source_of, sound)
            for full, sound in self._sounds.items()
            if sound.work > _QUICK_WORK_SECONDS and not self._silent
        }

    def _play_effect(self, cue: PlaySound | PlayCry) -> None:
        known = cue.sound in self._sounds if isinstance(cue, PlaySound) else cue.creature in self._creatures
        if not known or not self._effects_volume:
            return
        if cue not in self._sound_sources:
            self._sound_sources[cue] = self._make(cue)
        if len(self._effects) >= MOST_EFFECTS:
            voices.stop(self._effects.pop(0))
        self._effects.append(voices.start(self._sound_sources[cue], self._effects_volume))

    def _make(self, cue: PlaySound | PlayCry) -> voices.SoundSource:
        if isinstance(cue, PlayCry):
            cry = cry_of(cue.creature, self._creatures, self._sounds)
            return voices.SoundSource(cry, FAINTING_SPEED if cue.fainting else 1)
        ahead = self._made_ahead.get(cue.sound)
        return ahead.result() if ahead and not ahead.cancel() else _source_of(self._sounds[cue.sound])

    @contextmanager
    def _silence_on_failure(self) -> Iterator[None]:
        try:
            yield
        # Each of pyglet's drivers raises errors of its own, and none should crash an unsaved game.
        except Exception:
            _log.warning("Sound failed, and is now off.", exc_info=True)
            self.close()


def _source_of(sound: Sound) -> voices.SoundSource:
    return voices.SoundSource(open_sound(sound))


def _has_finished(player: "voices.Player") -> bool:
    # A player learns of its end only through pyglet's event loop, which may not be running.
    return player.source is None or player.time > player.source.duration + _LATENCY_SECONDS
