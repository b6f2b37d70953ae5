"""Trainers' pictures, which come on to open a battle, to speak, and to lose."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tallgrass.grid.painting import Region
from tallgrass.model.fields import Picture
from tallgrass.model.media.art import Look
from tallgrass.model.media.walkers import margins
from tallgrass.model.places import Trainer
from tallgrass.packs.content import Content
from tallgrass.ui.battle.layout import feet, picture_room
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.fitting import fitted

_MOST_ZOOM = 3
_SPACING = 50
_BESIDE = 70
"""How far from the middle of their ground trainers stand while creatures are on it."""


class TrainerPicture(NamedTuple):
    picture: Picture
    frame: Region | None = None
    """The standing frame, if the picture is a walking sheet."""


@dataclass(slots=True)
class Entrance:
    pictures: list[TrainerPicture]
    near: bool = False
    beside: bool = False
    """Whether they keep to the edge, because creatures are out."""
    presence: float = 0
    """From 0 (out of view) to 1 (in place)."""


def _picture_of(look: Look) -> TrainerPicture:
    """A look with no battle picture stands as it does on the map."""
    if look.battle:
        return TrainerPicture(look.battle)
    (left, top, width, height), (above, below) = look.sheet.frame("down"), margins(look.sheet)
    return TrainerPicture(look.sheet.picture, (left, top + above, width, height - above - below))


def pictures_of(content: Content, trainers: Sequence[Trainer]) -> list[TrainerPicture]:
    pictures: list[TrainerPicture] = []
    for trainer in trainers:
        looks = (content.looks[each] for each in (trainer.look, *trainer.other_looks) if each)
        pictures += [TrainerPicture(trainer.picture)] if trainer.picture else map(_picture_of, looks)
    return pictures


def draw_entrance(canvas: Canvas, entrance: Entrance, calm: bool) -> None:
    """With `calm` they fade in where they stand, and otherwise they slide in from their side's edge."""
    near, last = entrance.near, len(entrance.pictures) - 1
    middle, y = feet(canvas.width, canvas.height, int(not near))
    room, alpha = picture_room(canvas.height, near), entrance.presence if calm else 1
    spacing = min(_SPACING, 2 * _BESIDE / max(1, last))
    for index, (picture, frame) in enumerate(entrance.pictures):
        place = _BESIDE - (last - index) * spacing / 2 if entrance.beside else (index - last / 2) * spacing
        slide = 0 if calm else (1 - entrance.presence) * canvas.width * 0.6
        x = round(middle + (place + slide) * (-1 if near else 1))
        widgets.shadow(canvas, x, y - 1, 36, alpha)
        if frame:
            zoom = max(1, min(_MOST_ZOOM, room // max(frame[2:])))
            canvas.picture(picture, x, y + 2, frame, scale=zoom, alpha=alpha)
        else:
            shown = fitted(picture, room).frames[0]
            below = shown.size[1] - (shown.image.getbbox() or (0, 0, 0, 0))[3]
            canvas.picture(shown, x, y + 2 + below, alpha=alpha, mirrored=near)
