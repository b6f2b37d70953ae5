"""How events look, and the pictures that they show."""

import io
from typing import Any, NamedTuple

from PIL import Image

from tallgrass.tools.importing.essentials import media
from tallgrass.tools.importing.essentials.events.blocks import Code, Step
from tallgrass.tools.importing.essentials.events.guessing import is_blocking
from tallgrass.tools.importing.essentials.events.ruby import Unknown
from tallgrass.tools.importing.essentials.events.writer import Writer
from tallgrass.tools.importing.essentials.maps import tile_picture
from tallgrass.tools.importing.essentials.maps.names import slug
from tallgrass.tools.importing.essentials.rpg_maker.data import Page
from tallgrass.tools.importing.notes import Loss

SCREEN = (512, 384)
MAX_PICTURES = 200
"""Each takes a screen's worth of the pixels that a pack may have."""
_THINGS = ("door", "object", "item", "berrytree", "healing")
"""Sheets with such names have a different thing in each frame, and not one person from four sides."""


class Layer(NamedTuple):
    name: str
    is_centred: int
    x: int
    y: int
    width: int
    """In percent, as is the height."""
    height: int
    opacity: int


def _write(writer: Writer, name: str, image: Image.Image) -> str:
    image.save(data := io.BytesIO(), "PNG", compress_level=3)
    return writer.story.draft.write_file(f"art/events/{name}.png", data.getvalue())


def _still(writer: Writer, page: Page, place: int) -> str | None:
    """A terrain with the page's one frame."""
    graphic, story = page.graphic, writer.story
    if not graphic.tile_id:
        frame = graphic.direction, graphic.pattern, graphic.character_hue
        return media.prop(story.job, graphic.character_name, writer.source, *frame)
    name = f"tileset_{abs(story.job.data.maps[place].tileset_id)}_tile_{abs(graphic.tile_id)}"
    if name in story.draft.records["terrains"]:
        return name
    if not (image := tile_picture(story.job, place, graphic.tile_id)):
        return None
    file = _write(writer, name, image)
    fields = {"sprites": [file]} if is_solid(writer, page, place) else {"tiles": file}
    return story.define("terrains", name, fields, writer.source)


def is_solid(writer: Writer, page: Page, place: int) -> bool:
    """One that looks like a tile blocks the way if that tile does."""
    data, tile = writer.story.job.data, page.graphic.tile_id
    if not tile:
        return is_blocking(page)
    passages = data.tilesets[data.maps[place].tileset_id].passages.cells.ravel()
    return not page.through and 0 <= tile < len(passages) and passages[tile] & 15 == 15


def picture_of(writer: Writer, page: Page, place: int, may_walk: bool = True) -> dict[str, str] | None:
    """The `picture` component."""
    graphic = page.graphic
    if not (graphic.tile_id or graphic.character_name) or not graphic.opacity:
        return None
    is_thing = graphic.tile_id or graphic.character_name.lower().startswith(_THINGS)
    if not (is_thing or may_walk) and page.move_type:
        writer.approximate("someone on water or on a solid tile stands still")
    if is_thing or not may_walk or (not page.move_type and (page.direction_fix or graphic.pattern % 2)):
        field, name = "terrain", _still(writer, page, place)
    else:
        field, name = (
            "look",
            media.look(writer.story.job, graphic.character_name, writer.source, hue=graphic.character_hue),
        )
    if not name:
        writer.note(Loss.DROPPED, "an event has no picture", graphic.character_name or f"tile {graphic.tile_id}")
    elif graphic.opacity < 255 or page.step_anime:
        writer.approximate("an event's picture is opaque and stands still")
    return {field: name} if name else None


def change(writer: Writer, step: Step) -> None:
    """RPG Maker stacks pictures, and a script shows one. So they are drawn together when it next speaks or waits."""
    layers = dict(writer.pending.get("layers", {}))
    match step.code, *step.parameters:
        case Code.SHOW_PICTURE, int(index), str(name), origin, 0, *place, _ if _are_numbers([origin, *place]):
            layers[index] = Layer(name, origin, *place)
        case Code.MOVE_PICTURE, int(index), _, origin, 0, *place, _ if index in layers and _are_numbers(
            [origin, *place]
        ):
            layers[index] = Layer(layers[index].name, origin, *place)
        case Code.ERASE_PICTURE, int(index):
            layers.pop(index, None)
        case _:
            raise Unknown("which picture it is, or where, cannot be told")
    writer.approximate("pictures do not move, and go when their script ends")
    writer.pending["layers"] = layers


def _are_numbers(values: list[Any]) -> bool:
    return len(values) == 6 and all(isinstance(each, int) and abs(each) < 10_000 for each in values)


def rejoin(writer: Writer, branches: list[dict[Any, Any]]) -> None:
    """After branches, only the pictures that all of them show are known."""
    stacks = [each.get("layers", {}) for each in branches]
    shared = {index: layer for index, layer in stacks[0].items() if all(each.get(index) == layer for each in stacks)}
    writer.pending["layers"] = shared
    if any(each != shared for each in stacks):
        writer.note(Loss.DROPPED, "a picture that only one branch shows ends with that branch")
    if any(each.get("shown") != branches[0].get("shown") for each in branches):
        writer.pending["shown"] = None


def _drawn(writer: Writer, layers: tuple[Layer, ...]) -> Image.Image:
    screen = Image.new("RGBA", SCREEN)
    for layer in layers:
        image = media.picture(writer.story.job, f"Graphics/Pictures/{layer.name}", writer.source)
        size = (image.width * layer.width // 100, image.height * layer.height // 100) if image else (0, 0)
        if not image or not all(0 < side <= 4096 for side in size):
            writer.note(Loss.DROPPED, "a picture is not shown", layer.name)
            continue
        image, sheet = image.resize(size, Image.Resampling.NEAREST), Image.new("RGBA", SCREEN)
        image.putalpha(image.getchannel("A").point([each * min(layer.opacity, 255) // 255 for each in range(256)]))
        sheet.paste(image, (layer.x - size[0] // 2 * layer.is_centred, layer.y - size[1] // 2 * layer.is_centred))
        screen.alpha_composite(sheet)
    return screen


def show(writer: Writer) -> None:
    """Brings the screen up to date."""
    story = writer.story
    layers = tuple(layer for _, layer in sorted(writer.pending.get("layers", {}).items()) if layer.opacity > 0)
    if layers == writer.pending.get("shown", ()):
        return
    writer.pending["shown"] = layers
    if not layers:
        writer.add("hide picture over 0.3")
        return
    count = len(story.draft.records["pictures"])
    name = story.name_for(layers, f"{slug(layers[-1].name, 'picture')}_{count + 1}")
    if name not in story.draft.records["pictures"]:
        if count >= MAX_PICTURES:
            writer.note(Loss.DROPPED, f"events show over {MAX_PICTURES} different pictures", layers[-1].name)
            return
        story.define(
            "pictures", name, {"image": _write(writer, name, _drawn(writer, layers)), "dim": "0%"}, writer.source
        )
    writer.add(f"show picture {name} over 0.3")
