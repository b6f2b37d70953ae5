"""Commands for what the player sees: fades, the camera, tints and pictures. None of it outlasts its script."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

import esper

from tallgrass.features.staging.records import FullPicture, ScreenTint
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.syntax import syntax
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.world.camera import Focus, Glide
from tallgrass.world.components import Motion, Position
from tallgrass.world.entity_names import entity_meant
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import fade
from tallgrass.world.stage import Stage

T = TypeVar("T")
RELEASE_TICKS = 16
"""How long the view takes to return to normal after a script. The player can already move."""
_OVER = Parameter("seconds", "seconds", after="over", optional=True, default=0.6)


@dataclass
class Crossfade(Generic[T]):
    """One thing that fades in, over those that it replaces."""

    shown: T | None = None
    before: list[tuple[T, float]] = field(default_factory=list)
    glide: Glide = field(default_factory=Glide)

    def change(self, to: T | None, glide: Glide) -> None:
        self.before, self.shown, self.glide = self.weights(glide.began), to, glide

    def weights(self, now: float) -> list[tuple[T, float]]:
        """What shows, oldest first. The weights come to 1 at most."""
        share = self.glide.share(now)
        fading = [(each, weight * (1 - share)) for each, weight in self.before if share < 1]
        return [*fading, (self.shown, share)] if self.shown is not None and share else fading


class Covers:
    """What scripts have laid over the map."""

    def __init__(self) -> None:
        self.tint, self.picture = Crossfade[ScreenTint](), Crossfade[FullPicture]()
        self.owner: Activity | None = None
        """The activity that last changed these or the camera. The scripts that it calls or raises are part of it."""


def _begin(stage: Stage, seconds: float) -> Glide:
    covers = stage.get(Covers)
    release_after_script(stage, covers)
    covers.owner = next(iter(stage.activities.waiting), None)
    return Glide(stage.progress.ticks, round(seconds * TICKS_PER_SECOND))


def _release(stage: Stage, covers: Covers, ticks: int) -> None:
    glide, covers.owner = Glide(stage.progress.ticks, ticks), None
    covers.tint.change(None, glide)
    covers.picture.change(None, glide)
    stage.camera.aim(stage.camera.player, glide)


def release_after_script(stage: Stage, covers: Covers) -> None:
    """Watches the activity and not the script, so that no way of ending one can leave the view changed."""
    if covers.owner and covers.owner is not next(iter(stage.activities.waiting), None):
        _release(stage, covers, RELEASE_TICKS)


def release_at_once(stage: Stage, covers: Covers) -> None:
    _release(stage, covers, 0)


def reset_camera(stage: Stage) -> None:
    stage.camera.aim(stage.camera.player, Glide())


@syntax("wait 0.5", Parameter("seconds", "seconds"), overlaps=True)
def wait(stage: Stage, seconds: float) -> Activity:
    yield max(1, round(seconds * TICKS_PER_SECOND))


@syntax("fade out", overlaps=True)
def fade_out(stage: Stage) -> Activity:
    yield from fade(stage, 1)


@syntax("fade in", overlaps=True)
def fade_in(stage: Stage) -> Activity:
    yield from fade(stage, 0)


def _pan(stage: Stage, goal: Focus, seconds: float) -> Activity:
    stage.camera.aim(goal, glide := _begin(stage, seconds))
    yield glide.ticks


@syntax(
    "camera to guard, or: camera to doorstep over 2, or: camera tile 3 5",
    Parameter("spot", "spot", after="to", optional=True), Parameter("person", "person", after="on", optional=True),
    Parameter("tile", "whole", after="tile", optional=True), Parameter("row", "whole", optional=True), _OVER,
    one_of=("spot", "person", "tile"), yields=True, overlaps=True,
)  # fmt: skip
def move_camera(
    stage: Stage, spot: Id | None, person: Id | None, tile: int | None, row: int | None, seconds: float
) -> Activity:
    if person and (entity := entity_meant(stage, person)):
        yield from _pan(stage, Focus(*esper.try_components(entity, Position, Motion)), seconds)  # type: ignore[misc]
    elif tile is not None:
        yield from _pan(stage, Focus(Position(Tile(tile, row or 0)), Motion()), seconds)
    elif spot and (spots := stage.content.scope.candidates(spot, stage.board.spots)):
        yield from _pan(stage, Focus(Position(stage.board.spots[spots[0]]), Motion()), seconds)


@syntax("camera back", _OVER, yields=True, overlaps=True)
def camera_back(stage: Stage, seconds: float) -> Activity:
    yield from _pan(stage, stage.camera.player, seconds)


@syntax(
    "shake, or: shake 6 over 2", Parameter("strength", "number", optional=True, default=3, most=16), _OVER,
    yields=True, overlaps=True,
)  # fmt: skip
def shake(stage: Stage, strength: int, seconds: float) -> Activity:
    glide = Glide(stage.progress.ticks, round(seconds * TICKS_PER_SECOND))
    stage.camera.shake(strength, glide)
    yield glide.ticks


def _fade_to(stage: Stage, cover: Crossfade[T], to: T | None, seconds: float) -> Activity:
    cover.change(to, glide := _begin(stage, seconds))
    yield glide.ticks


@syntax("tint dusk over 2", Parameter("tint", "id", "tints"), _OVER, yields=True, overlaps=True)
def tint(stage: Stage, tint: Id, seconds: float) -> Activity:
    yield from _fade_to(
        stage, stage.get(Covers).tint, cast("ScreenTint", stage.content.records["tints"][tint]), seconds
    )


@syntax("tint stop", _OVER, yields=True, overlaps=True)
def stop_tint(stage: Stage, seconds: float) -> Activity:
    yield from _fade_to(stage, stage.get(Covers).tint, None, seconds)


@syntax("show picture sunrise over 2", Parameter("picture", "id", "pictures"), _OVER, yields=True, overlaps=True)
def show_picture(stage: Stage, picture: Id, seconds: float) -> Activity:
    record = cast("FullPicture", stage.content.records["pictures"][picture])
    yield from _fade_to(stage, stage.get(Covers).picture, record, seconds)


@syntax("hide picture", _OVER, yields=True, overlaps=True)
def hide_picture(stage: Stage, seconds: float) -> Activity:
    yield from _fade_to(stage, stage.get(Covers).picture, None, seconds)
