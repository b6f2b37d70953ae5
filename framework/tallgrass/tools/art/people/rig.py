"""A person's two views, and the joints that carry their head, hands and feet."""

from dataclasses import dataclass

import numpy as np

from tallgrass.tools.art.clay.model import Model, Part, Pose
from tallgrass.tools.art.clay.scene import camera, pose_of
from tallgrass.tools.art.clay.space import Floats, rotation
from tallgrass.tools.art.clay.views import View

FIGURE = View("battle", "", 64, 80, yaw=28, pitch=8, zoom=1)
HEADSHOT = View("portrait", "", 48, 48, yaw=22, pitch=0, zoom=1.4)
VIEWS = {view.name: view for view in (FIGURE, HEADSHOT)}
_FACE_YAW = 17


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
        self.frame.poses[view.name] = Pose(self.rotation, 1, self.position(view), np.zeros(3))

    def place_as_head(self, view: View, nod: float, tilt: float) -> Floats:
        """Faces the camera level and on a pixel's corner, so that every face has the same pixels. Returns the place."""
        lens = camera(view)
        seen: Floats = np.round(lens.apply(self.position(view)) * view.zoom) / view.zoom
        facing = self.rotation @ rotation(-_FACE_YAW, nod, tilt) @ lens.matrix.T
        self.frame.poses[view.name] = Pose(facing, 1, lens.undo(seen), np.zeros(3))
        return seen


@dataclass(frozen=True, slots=True)
class Posed:
    model: Model
    head: Floats
    """The middle of the head, in the camera's space."""
