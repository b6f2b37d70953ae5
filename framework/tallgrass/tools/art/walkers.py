"""The `walker` block: the sixteen frames of a person, from three views."""

import numpy as np

from tallgrass.tools.art.canvas import Pixels, blank, paste, size_of, swap
from tallgrass.tools.art.colours import SHADES
from tallgrass.tools.art.source import Line
from tallgrass.tools.art.values import ArtArguments

VIEWS = 3
"""Down, left and up. Right is left, flipped."""
POSES = 3
"""Standing, a step and the other step."""
CYCLE = (0, 1, 0, 2)


def _add_layer(step: ArtArguments, poses: list[Pixels], moving: bool) -> None:
    picture, top = step.picture(), step.coordinate()
    width, height = size_of(picture)
    if width != poses[0].shape[1]:
        raise step.keyword.error(f"this picture is {width} pixels wide, but three views take {poses[0].shape[1]}")
    if moving and height % POSES:
        raise step.keyword.error(f"this picture is {height} pixels high, which does not divide into three poses")
    for index, pose in enumerate(poses):
        if moving:
            paste(pose, np.vsplit(picture, POSES)[index], 0, top)
        else:
            # The body dips as the legs part.
            paste(pose, picture, 0, top + (index > 0))


def draw_walker(head: ArtArguments, body: list[Line]) -> Pixels:
    width, height = head.size(most=128)
    poses = [blank(width * VIEWS, height) for _ in range(POSES)]
    for line in body:
        step = ArtArguments(line, head.workspace)
        name = step.keyword.one_of("step", ["poses", "views", "swap"])
        step.spend(width * VIEWS * height, POSES * (len(SHADES) if name == "swap" else 1))
        if name == "swap":
            old, new = step.colour(), step.colour()
            for pose in poses:
                swap(pose, old, new)
        else:
            _add_layer(step, poses, moving=name == "poses")
        step.finish()
    return sheet_of(poses)


def sheet_of(poses: list[Pixels]) -> Pixels:
    """Each pose holds its three views side by side."""
    down, left, up = zip(*(np.hsplit(poses[index], VIEWS) for index in CYCLE), strict=True)
    right = tuple(frame[:, ::-1] for frame in left)
    return np.vstack([np.hstack(frames) for frames in (down, left, right, up)])
