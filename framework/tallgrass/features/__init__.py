"""The framework's own world features. Each is a folder whose `build` takes a `Plugin`, as a stranger's plugin does."""

from tallgrass.features import (
    audio,
    battle_scripts,
    battles,
    creatures,
    credits,
    dialogue,
    entities,
    following,
    gates,
    index,
    inventory,
    lights,
    menu_entries,
    movement,
    new_game,
    npcs,
    pickups,
    pictures,
    quests,
    regions,
    sensors,
    shops,
    sight,
    staging,
    storage,
    time,
    uses,
    wandering,
    warps,
    weather,
    wildlife,
)

# Within one stage of a tick, systems run in this order. It is also that of a map's entities, of the layers drawn over a
# map, and of the pause menu.
FEATURES = (
    pictures, lights, weather, dialogue, uses, wildlife, entities, wandering, following, movement, sight, npcs, gates,
    pickups, sensors, warps, time, battles, staging, creatures, inventory, quests, shops, storage, credits, audio,
    menu_entries, battle_scripts, index, regions, new_game,
)  # fmt: skip
