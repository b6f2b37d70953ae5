"""Night, dark maps, and the entities and terrains that light them."""

from collections.abc import Container, Iterator

from tallgrass.features.lights.records import Light, TerrainLights
from tallgrass.model.fields import Picture
from tallgrass.model.problems import Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content
from tallgrass.plugins.plugin import Plugin

_PICTURES = ("sprites", "tiles", "edges")


def check_lit_sprites(content: Content) -> Iterator[Problem]:
    for full, terrain in content.terrains.items():
        own = terrain.lit_sprites if isinstance(terrain, TerrainLights) else []
        if own and [each.size for each in own] != (sizes := [each.size for each in terrain.sprites]):
            wanted = ", ".join(f"{width}×{height}" for width, height in sizes)
            hint = f"Their sizes are: {wanted}." if sizes else "This has none. For flat ground, use 'lit'."
            message = "'lit_sprites' needs a picture for each of the 'sprites', of the same size"
            yield Problem("bad-record", place_of(content, "terrains", full, "lit_sprites"), message, hint)


def _has_any(picture: Picture, colours: Container[object]) -> bool:
    image = picture.image.convert("RGB")
    return any(each in colours for _, each in image.getcolors(image.width * image.height) or ())


def check_lit_colours(content: Content) -> Iterator[Problem]:
    for full, terrain in content.terrains.items():
        if not isinstance(terrain, TerrainLights) or not terrain.lit:
            continue
        pictures = [*terrain.sprites, *filter(None, (terrain.tiles, terrain.edges))]
        written = content.entries["terrains"][full].value
        # A pack that only redraws another's terrain did not choose its colours.
        is_own = all(written[key].document.pack == written["lit"].document.pack for key in _PICTURES if key in written)
        if pictures and is_own and not any(_has_any(each, terrain.lit) for each in pictures):
            message = f"nothing shines, since '{pictures[0].text}' has none of the colours in 'lit'"
            hint = "Each key of 'lit' is an exact colour of the picture. For art with many colours, use 'lit_sprites'."
            yield Problem("bad-record", place_of(content, "terrains", full, "lit"), message, hint, "warning")


def build(plugin: Plugin) -> None:
    plugin.component("light", Light, story="harmless")
    plugin.extend("terrains", TerrainLights)
    plugin.validator(check_lit_sprites)
    plugin.validator(check_lit_colours)
    plugin.layer("tallgrass.features.lights.layer:draw_darkness")
