"""A theme whose text would be hard to read."""

from collections.abc import Iterator

from PIL import ImageStat

from tallgrass.model.fields import Rgb
from tallgrass.model.ids import ONLY
from tallgrass.model.media.art import Frame
from tallgrass.model.media.contrast import LEAST_CONTRAST, contrast, readable
from tallgrass.model.problems import Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content


def _middle(frame: Frame | None) -> Rgb | None:
    if not frame or min(frame.image.size) <= 2 * frame.border:
        return None
    (width, height), edge = frame.image.size, frame.border
    red, green, blue, _ = ImageStat.Stat(frame.image.image.crop((edge, edge, width - edge, height - edge))).mean
    return round(red), round(green), round(blue)


def check_theme(content: Content) -> Iterator[Problem]:
    if ONLY not in content.records["game"]:
        return
    theme = content.setup.theme
    panel, dark = _middle(content.frames.get(theme.panel)), _middle(content.frames.get(theme.dark))
    pairs = [
        ("ink", "panel", panel), ("muted", "panel", panel), ("ink", "accent", theme.accent),
        ("paper", "dark", dark), ("paper", "background", theme.background),
    ]  # fmt: skip
    for name, behind, colour in pairs:
        if colour and (ratio := contrast(getattr(theme, name), colour)) < LEAST_CONTRAST:
            better = bytes(readable(getattr(theme, name), colour)).hex()
            written = name if name in content.entries["game"][ONLY].value["theme"].value else behind
            yield Problem(
                "low-contrast",
                place_of(content, "game", ONLY, "theme", written),
                f"'{name}' text on '{behind}' has a contrast of {int(ratio * 10) / 10} to 1, which is hard to read",
                f'It needs {LEAST_CONTRAST}, as it would have with {name}: "{better}".',
                "warning",
            )
