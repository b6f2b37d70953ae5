item_categories:
  snacks: {name: Snacks}

items:
  ember_charm:
    name: Ember Charm
    effect: The power of Fire moves is boosted by 20%.
  vow_band:
    name: Vow Band
    effect: The holder's Attack is multiplied by 1.5. The holder can only repeat its last move.
  vow_lens:
    name: Vow Lens
    effect: The holder's Sp. Atk is multiplied by 1.5. The holder can only repeat its last move.
  ward_vest:
    name: Ward Vest
    effect: The holder's Sp. Def is multiplied by 1.5. The holder cannot use status moves.
  keen_sash:
    name: Keen Sash
    effect: Damage is multiplied by 1.2 for super-effective moves.
  hungry_gem:
    name: Hungry Gem
    effect: Damage is multiplied by 5324/4096. After attacking, the holder loses 1/10 of its max HP.
  weather_vane:
    name: Weather Vane
    effect: Extends weather by 3 turns.
  boundary_stone:
    name: Boundary Stone
    effect: Extends terrain by 3 turns.
  screen_paste:
    name: Screen Paste
    effect: Extends screens by 3 turns.
  packed_lunch:
    name: Packed Lunch
    category: snacks
    effect: At the end of each turn, the holder recovers 1/16 of its max HP.
  emergency_biscuit:
    name: Emergency Biscuit
    category: snacks
    effect: When the holder's HP falls to 1/2 or less, restores 1/4 of its max HP. Single use.
  smelling_bottle:
    name: Smelling Bottle
    effect: When the holder gets a status condition, cures its status. Used up.
  vow_boots:
    name: Vow Boots
    effect: The holder's Speed is multiplied by 1.5. The holder is locked into the first move it uses.
  lucky_button:
    name: Lucky Button
    effect: If the holder is at full HP, it survives any hit with 1 HP. Used up.
  burr_jacket:
    name: Burr Jacket
    effect: When hit by a contact move, the attacker loses 1/6 of its max HP.
  galoshes:
    name: Galoshes
    effect: The holder is immune to hazards.
  sore_loser_badge:
    name: Sore Loser Badge
    effect: When hit by a super-effective move, sharply raises the holder's Attack and Sp. Atk. Consumed after use.
  reading_glasses:
    name: Reading Glasses
    effect: Boosts the accuracy of the holder's moves by 10%. Raises the holder's critical hit ratio by 1 stage.
  pickled_onion:
    name: Pickled Onion
    category: snacks
    effect: >-
      At the end of each turn, if the holder is Poison type, it recovers 1/16 of its max HP; otherwise it loses 1/8.
  spirit_level:
    name: Spirit Level
    effect: When the holder's stats are lowered, resets its stat stages. Used up.
  bulb_packet:
    name: Bulb Packet
    effect: When meadow terrain starts, raises the holder's Defense by 1 stage. Used up.
  antimacassar:
    name: Antimacassar
    effect: The holder is immune to added effects.
  bendy_straw:
    name: Bendy Straw
    effect: The HP that the holder drains is multiplied by 1.5.
  clock_key:
    name: Clock Key
    effect: If the move has a charging turn, the move skips its charging turn. Used up.
  bakers_dozen:
    name: Baker's Dozen
    effect: Moves with several hits hit at least 4 times.
  cough_sweet:
    name: Cough Sweet
    category: snacks
    effect: After using a sound move, raises the holder's Sp. Atk by 1 stage. Used up.
  knitted_cosy:
    name: Knitted Cosy
    effect: If the holder is Kettlebull or Urnchin, its Sp. Def is multiplied by 1.3 and its item cannot be taken.
  tartan_stone:
    name: Tartan Stone
    description: Lets Bagpigeon ascend.
  crumb_stone:
    name: Crumb Stone
    description: Lets Toastoat ascend.
  arbour_stone:
    name: Arbour Stone
    description: Lets Trellisk ascend.
  linen_stone:
    name: Linen Stone
    description: Lets Sheetah ascend.
