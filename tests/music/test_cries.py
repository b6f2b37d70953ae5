from io import BytesIO
from itertools import pairwise

import numpy as np
from PIL import Image

from tallgrass.model.creatures import Evolution, Species
from tallgrass.model.fields import Picture
from tallgrass.music.cries import cry_of
from tallgrass.music.synthesizer import SOUND_PEAK, render_sound
from tests.games import content_of
from tests.music.samples import sound_with, strongest_hertz

PLAIN = Species(name="Plain", stats={}, learnset={})


def drawn(side):
    picture = Picture("a.png", BytesIO())
    picture.made = Image.new("RGBA", (64, 64))
    picture.image.paste("red", (0, 0, side, side))
    return PLAIN.model_copy(update={"sprite": picture})


def test_every_creature_has_a_short_cry_of_its_own_that_never_changes():
    content = content_of()
    cries = {full: cry_of(full, content.creatures, content.sounds).samples for full in content.creatures}
    assert len({cry.tobytes() for cry in cries.values()}) == len(cries)
    for full, cry in cries.items():
        assert np.array_equal(cry, cry_of(full, content.creatures, content.sounds).samples)
        assert 0.3 < len(cry) / 44100 < 1
        assert 0.2 < np.abs(cry).max() <= SOUND_PEAK
        assert max(abs(cry[0]), abs(cry[-1])) < 0.001


def test_a_bigger_creature_cries_lower_and_longer():
    for name in "abcdefgh":
        cries = [cry_of(name, {name: drawn(side)}, {}).samples for side in (20, 36, 52)]
        for small, big in pairwise(cries):
            assert strongest_hertz(big) < strongest_hertz(small)
            assert len(big) > len(small)


def test_a_creatures_own_cry_is_used():
    beep = sound_with()
    cry = cry_of("a", {"a": PLAIN.model_copy(update={"cry": "beep"})}, {"beep": beep})
    assert np.array_equal(cry.samples, render_sound(beep))


def test_creatures_that_evolve_in_a_ring_still_cry():
    ring = {
        name: PLAIN.model_copy(update={"evolutions": {"on": Evolution(into=other, level=5)}})
        for name, other in ("ab", "ba")
    }
    assert cry_of("a", ring, {}).samples.any()
