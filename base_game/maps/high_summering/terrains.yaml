terrains:
  ash_drift: {under: grass, edges: maps/high_summering/ash_drift.png}
  drift_path: {like: volcano_path, under: ash_drift, joins: [path]}
  drift_cliff: {like: volcano_cliff, under: ash_drift}
  drift_tree: {like: charred_tree, under: ash_drift}
  drift_basalt: {like: basalt_columns, under: ash_drift}
  snow_patch: {under: grass, edges: maps/high_summering/snow_patch.png, step: step_snow}
  snow_patch_path: {like: snow_path, under: snow_patch}
  snow_patch_pine: {like: snow_pine, under: snow_patch}
  snow_patch_grass: {like: frosted_grass, under: snow_patch}
  pasture_crag: {under: grass, edges: maps/high_summering/pasture_crag.png, solid: true}
  pasture_steps: {like: lock_steps, under: pasture_crag}
  drystone: {under: grass, edges: maps/high_summering/drystone.png, joins: [snowy_drystone], solid: true}
  snowy_drystone: {like: drystone, under: snow_patch, joins: [drystone]}
  gentians: {under: grass, tiles: maps/high_summering/gentians.png, step: step_grass}
  cheese_stack: {like: rock, sprites: maps/high_summering/cheese_stack.png}
  cheese_pile: {under: grass, sprites: maps/high_summering/cheese_pile.png, footprint: ["##"], solid: true}
  great_cheese: {like: rock, sprites: maps/high_summering/great_cheese.png}
  cheese_chute: {tiles: maps/high_summering/cheese_chute.png, road: true, step: step_wood}
  shieling: {under: grass, sprites: maps/high_summering/shieling.png, footprint: ["#####", "#####", "#####"], solid: true}

backdrops:
  high_pasture: {image: maps/high_summering/high_pasture.png, platform: maps/high_summering/high_pasture_platform.png}
