"""The bundled music and sounds, which are slow to load. Other processes import `samples` without them."""

from tests.games import CAMPAIGN, content_of

TRACKS = {full.partition(":")[2]: track for full, track in content_of(CAMPAIGN).tracks.items()}
SOUNDS = {full.partition(":")[2]: sound for full, sound in content_of().sounds.items()}
