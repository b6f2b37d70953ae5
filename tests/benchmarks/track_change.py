"""What sound costs a frame, while changing through every track of the base game on OpenAL Soft's null device.

    python -m tests.benchmarks.track_change

A frame is the speaker's work and 2 ms of other work, which stands for the game and has to share the interpreter with
the composer's thread and pyglet's. Its cost is all the time beyond those 2 ms. Frames with no sound at all are measured
afterwards, to show what the machine itself adds.
"""

import gc
import os
import time
from pathlib import Path
from statistics import median, quantiles

os.environ.setdefault("ARCADE_HEADLESS", "True")
os.environ |= {"PYGLET_AUDIO": "openal", "ALSOFT_DRIVERS": "null"}

from tallgrass.app import voices
from tallgrass.app.speaker import Speaker
from tallgrass.game.loading import load
from tallgrass.model.media.sound import PlayCry, PlaySound, PlayTrack

FRAME, GAME_WORK = 1 / 60, 0.002
FRAMES_A_CHANGE = 60


def frame(speaker, cue=None):
    began, spent, by_all = time.perf_counter(), time.thread_time(), time.process_time()
    if cue:
        speaker.play(cue)
    speaker.update(FRAME)
    own = time.thread_time() - spent
    while time.thread_time() - spent < own + GAME_WORK:
        # Lets go of the interpreter, as each call to GL does.
        Path().stat()
    elapsed = time.perf_counter() - began
    used = time.process_time() - by_all
    time.sleep(max(FRAME - elapsed, 0))
    return 1000 * (elapsed - GAME_WORK), 1000 * (used - GAME_WORK)


def report(label, frames):
    costs, used = zip(*frames, strict=True)
    print(
        f"{label}: {len(costs)} frames, median {median(costs):.1f} ms, "
        f"99th percentile {quantiles(costs, n=100, method='inclusive')[-1]:.1f}, worst {max(costs):.1f}; "
        f"most CPU on all threads {max(used):.1f}"
    )


if __name__ == "__main__":
    if not voices.has_device():
        raise SystemExit("This needs OpenAL Soft (libopenal1 on Debian).")
    content = load("base_game", ())
    # As the game does, once it has loaded.
    gc.freeze()
    speaker = Speaker(content.tracks, content.sounds, content.creatures)
    changes = []
    for track in content.tracks:
        changes += [frame(speaker, None if index else PlayTrack(track)) for index in range(FRAMES_A_CHANGE)]
    effects = [frame(speaker, cue) for cue in [*map(PlaySound, content.sounds), *map(PlayCry, content.creatures)]]
    speaker.close()
    quiet = [frame(speaker) for _ in range(len(changes) // 2)]
    report("changing track", changes)
    report("each effect and cry for the first time", effects)
    report("no sound", quiet)
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
