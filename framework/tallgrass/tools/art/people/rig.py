"""A person's three views, and the joints that carry their head, hands and feet."""

from dataclasses import dataclass, replace

import numpy as np

from tallgrass.tools.art.clay.model import Model, Part, Pose
from tallgrass.tools.art.clay.scene import camera, pose_of
from tallgrass.tools.art.clay.space import Floats, rotation
from tallgrass.tools.art.clay.views import View

FIGURE = View("battle", "", 64, 80, yaw=28, pitch=8, zoom=1)
HEADSHOT = View("portrait", "", 48, 48, yaw=22, pitch=0, zoom=1.4)
WALKER = View("walker", "", 20, 28, yaw=0, pitch=8, zoom=0.5, calm=True)
VIEWS = {view.name: view for view in (FIGURE, HEADSHOT, WALKER)}
STEPS = ("standing", "left_step", "right_step")
_WALKER_HANDS = 0.75
"""The scale of a walker's hands and feet, which suits its small body."""
_WALKER_NECK = 4.6
"""Added to a walker's neck, since the body shrinks and the head does not."""
_FACE_YAW = 17
"""A figure or portrait turns its face this far from the viewer."""


def walker_views(tile: int) -> list[View]:
    """A walker for tiles of that size, facing down, left and up."""
    scale = tile / 16
    width, height = 2 * round(WALKER.width * scale / 2), round(WALKER.height * scale)
    view = replace(WALKER, width=width, height=height, zoom=WALKER.zoom * scale, calm=scale < 1.75)
    return [replace(view, yaw=yaw) for yaw in (0, 66, 180)]


@dataclass(frozen=True, slots=True)
class Joint:
    """A point that moves with a part. What it carries has its origin there, and is not stretched or turned with it."""

    frame: Part
    on: Part | None
    point: Floats
    rotation: Floats

    def position(self, view: View) -> Floats:
        point, part = self.point, self.on
        while part is not None:
            point, part = pose_of(part, view).apply(point), part.parent
        return point

    def place(self, view: View) -> None:
        scale = _WALKER_HANDS if view.name == WALKER.name else 1
        self.frame.poses[view.name] = Pose(self.rotation, scale, self.position(view), np.zeros(3))

    def place_as_head(self, view: View, nod: float, tilt: float) -> Floats:
        """Faces the camera level and on a pixel's corner, so that every face has the same pixels. Returns the place."""
        lens = camera(view)
        rise, yaw = (_WALKER_NECK, view.yaw) if view.name == WALKER.name else (0, _FACE_YAW)
        place = self.position(view) + np.array([0, rise, 0])
        seen: Floats = np.round(lens.apply(place) * view.zoom) / view.zoom
        facing = self.rotation @ rotation(-yaw, nod, tilt) @ lens.matrix.T
        self.frame.poses[view.name] = Pose(facing, 1, lens.undo(seen), np.zeros(3))
        return seen


@dataclass(frozen=True, slots=True)
class Posed:
    model: Model
    head: Floats
    """The middle of the head, in the camera's space."""
