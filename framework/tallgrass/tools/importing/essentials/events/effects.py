"""What is seen and heard: tones, emotes, music and waits."""

from typing import Any

from tallgrass.model.scripts import MAX_SECONDS
from tallgrass.tools.importing.essentials import media
from tallgrass.tools.importing.essentials.events.ruby import Unknown
from tallgrass.tools.importing.essentials.events.writer import Writer

FRAMES_PER_SECOND = 20
"""Those in which commands give their times."""
EMOTES = {3: "alert", 4: "question"}
"""By the number of Essentials' own animation."""


def seconds(frames: float) -> str:
    return f"{min(max(frames / FRAMES_PER_SECOND, 0), MAX_SECONDS):.3g}"


def wait(writer: Writer, frames: float) -> None:
    if frames >= 0.5:
        writer.add(f"wait {seconds(frames)}")


def _clamped(value: float, least: int = 0) -> int:
    return int(min(255, max(least, value)))


def tint(writer: Writer, colour: list[int], strength: int, frames: int) -> None:
    digits, percent = bytes(colour).hex(), max(1, strength * 100 // 255)
    fields = {"colour": digits, "strength": f"{percent}%"}
    name = writer.story.define("tints", f"tint_{digits}_{percent}", fields, writer.source)
    writer.add(f"tint {name} over {seconds(frames)}")


def flash(writer: Writer, colour: tuple[Any, ...], frames: int) -> None:
    tint(writer, [_clamped(each) for each in colour[:3]], _clamped(colour[3]), 0)
    writer.add(f"tint stop over {seconds(frames)}")


def tone(writer: Writer, parts: tuple[Any, ...], frames: int) -> None:
    shifts = [_clamped(each, -255) for each in parts[:3]]
    if not any(parts):
        writer.add("fade in", *[f"tint stop over {seconds(frames)}"] * writer.pending.get("is_tinted", False))
    elif shifts == [-255] * 3:
        writer.add("fade out")
    else:
        writer.approximate("a screen tone is a tint, which ends with its script")
        strength = max(*map(abs, shifts), _clamped(parts[3]) // 2, 1)
        tint(writer, [_clamped(127.5 + 127.5 * each / strength) for each in shifts], strength, frames)
        writer.pending["is_tinted"] = True


def emote(writer: Writer, who: int, animation: int) -> None:
    """Raises `Unknown`."""
    if animation not in EMOTES:
        raise Unknown(f"animation {animation}")
    writer.add(f"emote {writer.who(who)} {EMOTES[animation]}")


def music(writer: Writer, name: str) -> None:
    """Raises `Unknown`."""
    if not (track := media.track(writer.story.job, name, writer.source) if name else "stop"):
        raise Unknown(f"{name} cannot be played")
    writer.add(f"music {track}")
