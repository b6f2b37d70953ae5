"""Synthesizes a cry for a creature that has none: family sets the melody, type the timbre, and size the pitch."""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

from tallgrass.model.creatures import Species
from tallgrass.model.ids import Id
from tallgrass.model.media.sound import Sound
from tallgrass.model.rng import Rng, stream
from tallgrass.music.synthesizer import Clip, open_sound, render_tones
from tallgrass.music.tones import Tone, to_samples
from tallgrass.music.waves import Wave

_VOLUME = 0.65
# Sprite sizes, as the square root of the opaque area in pixels, and the pitch at each size.
_SMALL, _LARGE = 26, 52
_HIGHEST, _LOWEST = 86, 48
_THROATS: tuple[Wave, ...] = ("square", "sawtooth", "triangle", "pulse", "reed", "horn", "bow", "flute")
_Shape = Literal["chirp", "bark", "howl", "trill"]
_SHAPES: tuple[_Shape, ...] = ("chirp", "bark", "howl", "trill")


class _Syllable(NamedTuple):
    interval: float
    seconds: float
    slide: float
    vibrato: float = 0
    attack: float = 0.008


def cry_of(creature: Id, creatures: Mapping[Id, Species], sounds: Mapping[Id, Sound]) -> Clip:
    own = creatures[creature].cry
    return open_sound(sounds[own]) if own else Clip(render_tones(_made_up(creature, creatures), _VOLUME))


def _made_up(creature: Id, creatures: Mapping[Id, Species]) -> list[Tone]:
    species, own = creatures[creature], stream(0, creature)
    size = _size(species)
    family = stream(1, _ancestor(creature, creatures))
    call = [*_call(family), *_call(family), *_call(own)]
    # Centre the call on its mean pitch, so that its contour does not mask the creature's size.
    middle = sum((each.interval + each.slide / 2) * each.seconds for each in call) / sum(each.seconds for each in call)
    pitch = _HIGHEST + (_LOWEST - _HIGHEST) * size + own.random() * 2 - 1 - middle
    throat = stream(2, species.types[0] if species.types else creature)
    wave, breath = throat.pick(_THROATS), throat.random() * 0.3 + size * 0.3
    # A second voice just off the first makes a growl; at a wide interval, a whistle.
    overtone = stream(3, species.types[-1] if species.types else creature).pick((0.4, 0.8, 5, 7, 12, 12.3, 19))
    stretch = (0.38 + 0.5 * size + own.random() * 0.1) / sum(each.seconds for each in call)
    tones, start = [], 0
    for interval, seconds, slide, vibrato, attack in call:
        length = to_samples(seconds * stretch)
        voice = Tone(wave, pitch + interval, start, length, 1, 0.45, attack, slide, vibrato)
        tones += [
            voice,
            voice._replace(wave="triangle", pitch=voice.pitch + overtone, level=0.35),
            voice._replace(wave="noise", level=breath, fade_to=0.1),
        ]
        start += length
    return tones


def _size(species: Species) -> float:
    """The creature's size from 0 to 1, by its sprite's opaque area."""
    if not species.sprite:
        return 0.5
    side = math.sqrt(sum(species.sprite.image.getchannel("A").histogram()[128:]))
    return min(max((side - _SMALL) / (_LARGE - _SMALL), 0), 1)


def _ancestor(creature: Id, creatures: Mapping[Id, Species]) -> Id:
    parents = {step.into: full for full, species in creatures.items() for step in species.evolutions.values()}
    # Popping ends the walk even where evolutions form a cycle.
    while creature in parents:
        creature = parents.pop(creature)
    return creature


def _call(rng: Rng) -> list[_Syllable]:
    shape, interval = rng.pick(_SHAPES), rng.between(-5, 5)
    if shape == "chirp":
        return [_Syllable(interval, 0.07, rng.between(4, 10))] * rng.between(1, 2)
    if shape == "bark":
        return [_Syllable(interval + 4, 0.1 + rng.random() * 0.08, -rng.between(4, 11))]
    if shape == "howl":
        return [_Syllable(interval, 0.2 + rng.random() * 0.15, rng.between(-6, 6), 0.4 + rng.random(), 0.03)]
    return [_Syllable(interval, 0.04, 1), _Syllable(interval + rng.between(2, 5), 0.04, -1)] * rng.between(2, 3)
