"""The three pictures of a creature."""

from dataclasses import dataclass

BASELINE = 4
"""Empty rows under the feet."""


@dataclass(frozen=True, slots=True)
class View:
    name: str
    suffix: str
    """Appended to the image's name."""
    width: int
    height: int
    yaw: float
    """The camera's angle around the model in degrees, from the nose toward +x."""
    pitch: float
    """Degrees that the camera looks down."""
    zoom: float
    """Pixels to a unit, unless the creature would not fit."""
    calm: bool = False
    """Whether to leave out the shading and lines that are only noise in a small picture."""
    candid: bool = False
    """Whether to ignore a pose's rotation unless the back view has the same pose. Used for the walk sheet."""


VIEWS = {
    view.name: view
    for view in (
        View("front", "", 64, 64, yaw=45, pitch=12, zoom=1),
        View("back", "_back", 96, 96, yaw=230, pitch=16, zoom=1.45),
        View("icon", "_icon", 32, 32, yaw=45, pitch=10, zoom=0.5, calm=True),
    )
}
