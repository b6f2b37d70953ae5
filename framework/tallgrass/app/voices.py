"""The synthesizer's samples as sources of arcade's media layer."""

import sys
from typing import TYPE_CHECKING, Any

# arcade comes first: imported without it, pyglet's media layer opens a hidden window and fails with no display.
import arcade
from pyglet.media import Source, StreamingSource, get_audio_driver
from pyglet.media.codecs.base import AudioData, AudioFormat, StaticMemorySource
from pyglet.media.drivers.silent.adaptation import SilentDriver

from tallgrass.model.media.sound import Track
from tallgrass.music.synthesizer import Clip, open_track, to_pcm

if TYPE_CHECKING:
    # pyglet 3 calls it AudioPlayer.
    from pyglet.media import Player as Player


class TrackSource(StreamingSource):
    """An endless source for a track, because a player's own `loop` leaves a gap. It can be played only once."""

    audio_format: Any

    def __init__(self, track: Track) -> None:
        self._loop = open_track(track)
        self.audio_format = AudioFormat(self._loop.channels, 16, self._loop.rate)
        self._position = 0
        # A player takes its first 0.9 s on the thread that starts it, and the rest on pyglet's own.
        self._opening = to_pcm(self._loop.render(0, self._loop.rate))

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        size, rate = self.audio_format.bytes_per_frame, self._loop.rate
        first, count = self._position, num_bytes // size
        self._position += count
        ready = self._position <= rate
        data = self._opening[first * size : self._position * size] if ready else to_pcm(self._loop.render(first, count))
        return AudioData(data, len(data))


class SoundSource(Source):
    """An effect that can be played any number of times, even over itself. A lower `speed` is also a lower pitch."""

    audio_format: Any

    def __init__(self, clip: Clip, speed: float = 1) -> None:
        self._pcm = to_pcm(clip.samples)
        self.audio_format = AudioFormat(clip.channels, 16, round(clip.rate * speed))

    def get_queue_source(self) -> Source:
        return StaticMemorySource(self._pcm, self.audio_format)


class _Voice(arcade.Sound):
    def __init__(self, source: Source) -> None:
        # The parent's constructor takes only a path.
        self.source = source


def has_device() -> bool:
    """pyglet falls back on its silent driver when no other opens."""
    return not isinstance(get_audio_driver(), SilentDriver | None)  # type: ignore[no-untyped-call]


def start(source: Source, volume: float) -> "Player":
    player = _Voice(source).play(volume)
    # To keep in step with video, pyglet drops or pads samples when the device's clock drifts. That clicks.
    if output := player._audio_player:
        output.desync_bytes_minor = output.desync_bytes_critical = sys.maxsize
    return player


def stop(player: "Player") -> None:
    arcade.stop_sound(player)
