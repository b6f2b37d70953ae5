"""Turns what has happened, and where the player is, into cues for the speaker."""

from dataclasses import dataclass

import esper

from tallgrass.model.ids import Id
from tallgrass.model.media.sound import PlaySound, PlayTrack
from tallgrass.model.scripts import Parameter
from tallgrass.packs.content import Content
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.world.components import Music
from tallgrass.world.resources import Sounds, Speaker
from tallgrass.world.stage import Stage


@dataclass
class Playing:
    track: Id | None = ""


def send_cues(content: Content, sounds: Sounds, speaker: Speaker, playing: Playing) -> None:
    loudest = None
    for _, music in esper.get_component(Music):
        if not loudest or music.rank > loudest.rank:
            loudest = music
    if loudest and loudest.track != playing.track:
        playing.track = loudest.track
        speaker.cues.append(PlayTrack(loudest.track))
    while sounds:
        if isinstance(wanted := sounds.popleft(), PlaySound):
            speaker.cues.append(wanted)
        elif sound := content.setup.sounds.get(wanted):
            speaker.cues.append(PlaySound(sound))


@syntax("music storm", Parameter("track", "id", "tracks"))
def play_music(stage: Stage, track: Id) -> None:
    stage.music.track, stage.music.chosen = track, True


@syntax("music stop")
def stop_music(stage: Stage) -> None:
    stage.music.track, stage.music.chosen = None, True


@syntax("music resume")
def resume_music(stage: Stage) -> None:
    stage.music.track, stage.music.chosen = stage.usual_track, False


@syntax("sound thunder", Parameter("effect", "id", "sounds"), overlaps=True)
def play_sound(stage: Stage, effect: Id) -> None:
    stage.sounds.append(PlaySound(effect))


def build(plugin: Plugin) -> None:
    plugin.resource(Playing)
    plugin.system(send_cues, "audio")
    plugin.command("music", play_music)
    plugin.command("music stop", stop_music)
    plugin.command("music resume", resume_music)
    plugin.command("sound", play_sound)
