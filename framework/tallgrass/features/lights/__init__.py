"""Night, dark maps, and the entities and terrains that light them."""

from collections.abc import Iterator

from tallgrass.features.lights.records import Light, TerrainLights
from tallgrass.model.problems import Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content
from tallgrass.plugins.plugin import Plugin


def check_lit_sprites(content: Content) -> Iterator[Problem]:
    for full, terrain in content.terrains.items():
        own = terrain.lit_sprites if isinstance(terrain, TerrainLights) else []
        if own and [each.size for each in own] != (sizes := [each.size for each in terrain.sprites]):
            wanted = ", ".join(f"{width}×{height}" for width, height in sizes)
            hint = f"Their sizes are: {wanted}." if sizes else "This has none. For flat ground, use 'lit'."
            message = "'lit_sprites' needs a picture for each of the 'sprites', of the same size"
            yield Problem("bad-record", place_of(content, "terrains", full, "lit_sprites"), message, hint)


def build(plugin: Plugin) -> None:
    plugin.component("light", Light, story="harmless")
    plugin.extend("terrains", TerrainLights)
    plugin.validator(check_lit_sprites)
    plugin.layer("tallgrass.features.lights.layer:draw_darkness")
