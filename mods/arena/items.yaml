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
