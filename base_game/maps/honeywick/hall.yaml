# Each hedge gate opens to one scent. `map.scent` is 1 for sunflower, 2 for palm and 3 for roses.
# The arrows lead out of both side rooms, whatever the player smells of.
maps:
  glasshouse:
    name: The Glasshouse
    style: indoor
    music: hall
    backdrop: glasshouse
    legend: {"_": void, "#": glasshouse_wall, ".": glasshouse_floor, "h": hedge, "l": glasshouse_lavender, "d": doormat}
    grid: |
      _____________________
      _###################_
      _###################_
      _l...lh.......h....._
      _l...lh.......hll..._
      _l...lh.......hll..._
      _hhh..hhhh.hhhhhh..._
      _.....hll...l......._
      _.....hl......hhhh.._
      _ll................._
      _ll...h......hh....._
      _..................._
      _hhhhhh.......hhhhhh_
      __________d__________
      _____________________
    props:
      bell: {at: [8, 3], terrain: warden_bell}
      wardens_hive: {at: [12, 3], terrain: beehive}
      wardens_skep: {at: [13, 3], terrain: bee_skep}
      west_skep: {at: [7, 5], terrain: bee_skep}
      sunflower: {at: [10, 9], terrain: potted_sunflower}
      palm: {at: [2, 4], terrain: potted_palm}
      roses: {at: [18, 11], terrain: flower_bed}
      lobby_skep: {at: [7, 7], terrain: bee_skep}
      west_barrel: {at: [2, 11], terrain: barrel}
      west_hive: {at: [1, 11], terrain: beehive}
      west_sacks: {at: [5, 3], terrain: sacks}
      east_hive: {at: [19, 3], terrain: beehive}
      east_barrel: {at: [18, 3], terrain: barrel}
      west_gate: {at: [6, 9], terrain: hedge_gate_open}
      east_gate: {at: [14, 9], terrain: hedge_gate_open}
      north_gate: {at: [10, 6], terrain: hedge_gate_open}
      west_way_out: {at: [6, 11], terrain: arrow_right}
      wet_way_out: {at: [14, 11], terrain: arrow_left}
      dry_way_out: {at: [14, 7], terrain: arrow_left}
      water_butt: {at: [12, 11], terrain: barrel}
      puddle: {at: [13, 11], terrain: ice_puddle}
    spots:
      door: [10, 12]
      by_the_bell: [9, 4]
      wardens_place: [10, 4]
    warps:
      door: {at: [10, 13], to: honeywick, spot: glasshouse_step}
    gates:
      west:
        at: [6, 9]
        terrain: hedge_gate
        until: map.scent == 1 or has badge honey_chime
        dialogue: The bees on this gate only admit those who smell of sunflower.
      east:
        at: [14, 9]
        terrain: hedge_gate
        until: map.scent == 2 or has badge honey_chime
        dialogue: The bees on this gate only admit those who smell of palm blossom.
      north:
        at: [10, 6]
        terrain: hedge_gate
        until: map.scent == 3 or honey_bryony_asked or has badge honey_chime
        dialogue: The warden's own bees keep this gate. They will accept nothing but roses.
    triggers:
      sprinkler: {at: [13, 11], when: map.scent, script: honey_sprinkler}
    pickups:
      potting_corner: {at: [15, 3], item: barley_water, count: 2}
    npcs:
      bryony: {at: [10, 4], look: bryony, script: honey_bryony}
      usher: {at: [8, 12], facing: right, look: gardener, script: honey_usher}
      sunflower: {at: [10, 9], script: honey_sunflower}
      palm: {at: [2, 4], script: honey_palm}
      roses: {at: [18, 11], script: honey_roses}
      more_roses: {at: [19, 11], script: honey_roses}
      smoker:
        at: [2, 7]
        facing: right
        trainer: honey_smoker
        sight: 3
        dialogue: Slow movements, low voice, no sudden ideas. That's beekeeping. This is battling.
      potter_on:
        at: [16, 11]
        facing: up
        trainer: honey_potting_boy
        sight: 2
        dialogue: You smell lovely. That's not a compliment, it's a security check.
      under_gardener:
        at: [18, 4]
        trainer: honey_under_gardener
        sight: 3
        dialogue: Found the dry way round, have you? Then you're sharp enough to be worth stopping.
