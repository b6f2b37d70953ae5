"""The kinds of record that every game has."""

from tallgrass.model import (
    adventure,
    costs,
    creatures,
    entities,
    events,
    formats,
    mechanics,
    places,
    rules,
    setup,
    specs,
    values,
)
from tallgrass.model.media import acting, animations, art, palettes, sound
from tallgrass.model.registry import Kind, Registry

KINDS = (
    Kind("game", setup.GameSetup, "game", single=True),
    Kind("rules", rules.Rules, "rules", single=True),
    Kind("values", values.Value, "value"),
    Kind("stats", creatures.Stat, "stat"),
    Kind("types", creatures.Type, "type"),
    Kind("attributes", creatures.Attribute, "attribute"),
    Kind("creatures", creatures.Species, "creature"),
    Kind("growth_curves", creatures.GrowthCurve, "growth curve"),
    Kind("move_lists", creatures.MoveList, "move list"),
    Kind("dormancies", creatures.Dormancy, "dormancy"),
    Kind("specs", specs.CreatureSpec, "creature spec"),
    Kind("stashes", creatures.Stash, "stash"),
    Kind("categories", mechanics.Category, "move category"),
    Kind("tags", mechanics.Tag, "move tag"),
    Kind("costs", costs.Cost, "cost"),
    Kind("moves", mechanics.Move, "move"),
    Kind("abilities", mechanics.Ability, "ability"),
    Kind("item_categories", mechanics.ItemCategory, "item category"),
    Kind("items", mechanics.Item, "item"),
    Kind("statuses", mechanics.Status, "status"),
    Kind("fields", mechanics.BattleField, "field"),
    Kind("traits", mechanics.Trait, "trait"),
    Kind("transformations", mechanics.Transformation, "transformation"),
    Kind("formats", formats.BattleFormat, "battle format"),
    Kind("maps", places.Map, "map"),
    Kind("map_states", places.StateOfMaps, "map state"),
    Kind("prefabs", entities.Prefab, "prefab"),
    Kind("trainers", places.Trainer, "trainer"),
    Kind("badges", adventure.Badge, "badge"),
    Kind("events", events.PackEvent, "event"),
    Kind("hooks", events.Hook, "hook"),
    Kind("catch_rules", adventure.CatchRule, "catch rule"),
    Kind("battle_rules", adventure.BattleRule, "battle rule"),
    Kind("battle_submenus", adventure.BattleSubmenu, "battle submenu"),
    Kind("battle_entries", adventure.BattleEntry, "battle menu entry"),
    Kind("terrains", art.Terrain, "terrain"),
    Kind("looks", art.Look, "look"),
    Kind("speakers", acting.Speaker, "speaker"),
    Kind("emotes", acting.Emote, "emote"),
    Kind("backdrops", art.Backdrop, "backdrop"),
    Kind("palettes", palettes.Palette, "palette"),
    Kind("animations", animations.Animation, "animation"),
    Kind("fonts", art.Font, "font"),
    Kind("frames", art.Frame, "frame"),
    Kind("tracks", sound.Track, "track"),
    Kind("sounds", sound.Sound, "sound"),
    Kind("messages", setup.Message, "message"),
)


def build(registry: Registry) -> None:
    for kind in KINDS:
        registry.add_kind(kind)
