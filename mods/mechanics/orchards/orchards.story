# Planting, watering and picking. `entity` is the bed.
script plant(seed as items):
    take item seed
    set entity.planted = seed
    set entity.leafy_at = played.seconds + seed.grows_for * 30
    set entity.ripe_at = played.seconds + seed.grows_for * 60
    sound rustle
    say "{player} tucks the {seed} into the soil."

script water:
    set entity.watered
    sound splash
    say "The soil drinks it all."

script inspect:
    let left = ceil((entity.ripe_at - played.seconds) / 60)
    if left > 1:
        say "The {entity.planted} needs about {left} more minutes."
    else:
        say "The {entity.planted} is very nearly ripe."

script harvest:
    let fruit = entity.planted
    let count = fruit.crop + (fruit.crop // 2 if entity.watered else 0)
    clear entity.planted
    clear entity.watered
    clear entity.leafy_at
    clear entity.ripe_at
    give item fruit count
    select item fruit
    raise harvested
