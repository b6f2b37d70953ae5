"""Turns a creature model, written as text, into shaded sprites. `docs/models.md` describes the format.

Reading: `syntax` → `values` → `reader`, with `read_solids` and `read_patterns` → `model`.
Drawing, once for each view: `scene` → `trace` → `shading` → `ink` → `faces`, run by `sprite`.
"""

from pathlib import PureWindowsPath

from PIL import Image

from tallgrass.model.problems import Place, Problem
from tallgrass.tools.art.clay.reader import read_model
from tallgrass.tools.art.clay.sprite import draw_sprite, draw_walk
from tallgrass.tools.art.words import CODE

__all__ = ["render_file"]


def render_file(text: str, file: str) -> tuple[dict[str, Image.Image], list[Problem]]:
    """Draw the model in `NAME.model` as the RGBA images `NAME`, `NAME_back`, `NAME_icon` and `NAME_walk`.

    A model with mistakes gives no images, and a `bad-art` problem for each mistake.
    """
    model, mistakes = read_model(text, file)
    if model is None:
        return {}, [mistake.problem for mistake in mistakes]
    name = PureWindowsPath(file).stem  # Windows paths split at both kinds of slash.
    images = {}
    for view in model.views:
        image = draw_sprite(model, view)
        if image is None:
            hint = "Give the view a shape that is not hidden by 'in=', carved away or too small to cover a pixel."
            return {}, [Problem(CODE, Place(file), f"the {view.name} view is empty", hint)]
        images[name + view.suffix] = image
    icon = next(view for view in model.views if view.name == "icon")
    return images | {f"{name}_walk": draw_walk(model, icon, images[name + icon.suffix])}, []
