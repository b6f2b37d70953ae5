moves:
  leaf_flick:
    name: Leaf Flick
    type: grass
    category: special
    power: 40
    accuracy: 100
    pp: 25
    animation: volley
    effect: High critical hit ratio.
  twig_snap:
    name: Twig Snap
    type: grass
    category: physical
    power: 40
    accuracy: 100
    pp: 30
    tags: [contact]
    effect: 10% chance to make the target flinch.
  snowdrop:
    name: Snowdrop
    type: grass
    category: special
    power: 50
    accuracy: 100
    pp: 20
    animation: downpour
    effect: If the weather is snow, power doubles. Clears snow.
  root_sip:
    name: Root Sip
    type: grass
    category: special
    power: 50
    accuracy: 100
    pp: 15
    animation: drain
    effect: Drains half the damage dealt.
  lawn_hop:
    name: Lawn Hop
    type: grass
    category: special
    power: 45
    accuracy: 100
    pp: 25
    effect: 30% chance to raise the user's Speed by 1 stage. If the weather is spring, power is multiplied by 1.5.
  short_straw:
    name: Short Straw
    type: grass
    category: physical
    power: 60
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: 25% chance that the user loses 1/8 of its max HP.
  brush_off:
    name: Brush Off
    type: grass
    category: physical
    power: 50
    accuracy: 100
    pp: 25
    tags: [contact]
    effect: Cures the user of binding and seeds.
  conker:
    name: Conker
    type: grass
    category: physical
    power: 60
    accuracy: 95
    pp: 20
    animation: volley
    effect: If the hit is critical, confuses the target. If the weather is autumn, always lands a critical hit.
  tea_leaves:
    name: Tea Leaves
    type: grass
    category: special
    power: 55
    accuracy: 100
    pp: 20
    effect: Raises the user's accuracy by 1 stage.
  peppery_bite:
    name: Peppery Bite
    type: grass
    category: special
    power: 55
    accuracy: 100
    pp: 20
    tags: [bite]
    animation: bite
    effect: 15% chance to burn the target.
  hay_fever:
    name: Hay Fever
    type: grass
    category: special
    power: 60
    accuracy: 100
    pp: 20
    animation: fumes
    effect: 20% chance to unsettle the target. If the weather is summer, power is multiplied by 1.5.
  leaf_swirl:
    name: Leaf Swirl
    type: grass
    category: special
    power: 40
    accuracy: 95
    pp: 15
    effect: Binds the target. 20% chance to confuse the target.
  maypole:
    name: Maypole
    type: grass
    category: physical
    power: 50
    accuracy: 95
    pp: 15
    animation: snare
    effect: Binds the target. 30% chance to raise the user's Speed by 1 stage.
  bramble_drag:
    name: Bramble Drag
    type: grass
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: snare
    effect: 30% chance to lower the target's Speed by 1 stage.
  green_shoots:
    name: Green Shoots
    type: grass
    category: special
    power: 75
    accuracy: 100
    pp: 15
    animation: eruption
    effect: Heals the user by 1/16 of its max HP. If the weather is spring, raises the user's Sp. Atk by 1 stage.
  scrumping:
    name: Scrumping
    type: grass
    category: physical
    power: 60
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: If the target has an item, heals the user by 1/4 of its max HP. Removes the target's item.
  walnut_wallop:
    name: Walnut Wallop
    type: grass
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact, punch]
    animation: punch
    effect: Clears the target's screens.
  taproot:
    name: Taproot
    type: grass
    category: special
    power: 80
    accuracy: 100
    pp: 10
    animation: drain
    effect: Drains half the damage dealt.
  leaf_fall:
    name: Leaf Fall
    type: grass
    category: physical
    power: 85
    accuracy: 100
    pp: 10
    animation: downpour
    effect: Targets each foe. 20% chance to lower the target's Attack by 1 stage.
  timber:
    name: Timber
    type: grass
    category: physical
    power: 110
    accuracy: 85
    pp: 5
    animation: slam
    effect: If the move misses, the user loses 1/8 of its max HP.
  gone_to_seed:
    name: Gone to Seed
    type: grass
    category: special
    power: 95
    accuracy: 95
    pp: 10
    animation: volley
    effect: 20% chance to seed the target.
  may_blossom:
    name: May Blossom
    type: grass
    category: special
    power: 110
    accuracy: 95
    pp: 5
    animation: downpour
    effect: Targets each foe. Cures the user's status.
  new_broom:
    name: New Broom
    type: grass
    category: special
    power: 105
    accuracy: 95
    pp: 5
    effect: Clears all hazards and screens.
  last_straw:
    name: Last Straw
    type: grass
    category: physical
    power: 80
    accuracy: 100
    pp: 5
    tags: [contact]
    effect: If the target's HP is below half, power doubles.
  prize_marrow:
    name: Prize Marrow
    type: grass
    category: special
    power: 135
    accuracy: 100
    pp: 5
    animation: beam
    effect: Charges for one turn unless the weather is sun.
  long_wet_grass:
    name: Long Wet Grass
    type: grass
    category: status
    accuracy: 100
    pp: 20
    effect: Drenches the target. Lowers the target's Attack by 1 stage.
  under_the_rug:
    name: Under the Rug
    type: grass
    category: status
    pp: 20
    effect: Clears hazards from the user's side. Raises the user's evasion by 1 stage.
  squirrel_away:
    name: Squirrel Away
    type: grass
    category: status
    pp: 10
    effect: Raises the user's Defense by 1 stage. After 2 turns, heals the user by 1/3 of its max HP.
  self_seed:
    name: Self-Seed
    type: grass
    category: status
    accuracy: 90
    pp: 10
    animation: volley
    effect: Seeds the target.
  four_leaves:
    name: Four Leaves
    type: grass
    category: status
    pp: 10
    animation: summon
    effect: Starts Clover.
  bed_down:
    name: Bed Down
    type: grass
    category: status
    pp: 10
    effect: For 5 turns, at the end of each turn, the user recovers 1/8 of its max HP.
  restuff:
    name: Restuff
    type: grass
    category: status
    pp: 10
    effect: If the terrain is Clover, fully heals the user; otherwise heals the user by 2/5 of its max HP.
  hedge_your_bets:
    name: Hedge Your Bets
    type: grass
    category: status
    pp: 10
    effect: 50% chance to raise the user's Attack by 3 stages; otherwise raises the user's Defense by 3 stages.
  sap_rising:
    name: Sap Rising
    type: grass
    category: status
    pp: 10
    effect: For 3 turns, at the end of each turn, raises the user's Sp. Atk by 1 stage.
  crop_rotation:
    name: Crop Rotation
    type: grass
    category: status
    pp: 10
    effect: Resets the user's stat stages. Cures the user's status. Heals the user by 1/3 of its max HP.
  first_shoots:
    name: First Shoots
    type: grass
    category: special
    power: 55
    accuracy: 100
    pp: 20
    animation: eruption
    effect: If the weather is spring, priority is raised by 1 and power is multiplied by 1.3.
  bring_it_in:
    name: Bring It In
    type: grass
    category: physical
    power: 55
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: If the weather is autumn, power doubles.
  open_the_windows:
    name: Open the Windows
    type: grass
    category: special
    power: 60
    accuracy: 100
    pp: 5
    effect: Unless the weather is spring, starts spring and turns the user's Favoured on.
