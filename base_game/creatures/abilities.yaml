abilities:
  banked_coals:
    name: Banked Coals
    effect: If the holder's HP is 1/3 or less, power is multiplied by 1.5 for Fire moves.
  full_boil:
    name: Full Boil
    effect: When its HP falls to 1/2 or less, raises the holder's Sp. Atk by 1 stage.
  deep_roots:
    name: Deep Roots
    effect: At the end of each turn, if the holder's HP is 1/2 or less, heals the holder by 1/16 of its max HP.
  pluck:
    name: Pluck
    effect: When a foe lowers its stats, raises the holder's Attack by 1 stage.
  hot_wax:
    name: Hot Wax
    effect: When hit by a contact move, 10% chance to burn the attacker.
  hard_case:
    name: Hard Case
    effect: If the holder is at full HP, it survives a knockout with 1 HP.
  tight_grip:
    name: Tight Grip
    effect: The holder cannot be forced out. The holder's Attack cannot be lowered.
  good_drying_day:
    name: Good Drying Day
    effect: On entry, clears rain. Power is multiplied by 1.2 for Wind moves.
  all_pins:
    name: All Pins
    effect: When hit by a contact move, the attacker loses 1/10 of its max HP.
  sun_trap:
    name: Sun Trap
    effect: While the weather is sun or the weather is summer, the holder's Speed is doubled.
  seed_head:
    name: Seed Head
    effect: When hit by a contact move, 30% chance to seed the attacker.
  sanctuary:
    name: Sanctuary
    effect: Damage taken from super-effective moves is reduced by 25%.
  green_thumbs:
    name: Green Thumbs
    effect: On entry, starts Clover.
  plain_speaking:
    name: Plain Speaking
    effect: Power is multiplied by 1.15. The holder cannot use status moves.
  one_of_a_pair:
    name: One of a Pair
    effect: If the holder has no item, its Speed is multiplied by 1.3.
  well_darned:
    name: Well Darned
    effect: On exit, heals the holder by 1/3 of its max HP.
  sweet_tooth:
    name: Sweet Tooth
    effect: After a knockout, heals the holder by 1/4 of its max HP.
  royal_jelly:
    name: Royal Jelly
    effect: At the end of each turn, heals the holder by 1/20 of its max HP.
  buttoned_up:
    name: Buttoned Up
    effect: The holder is immune to critical hits.
  heirloom:
    name: Heirloom
    effect: The holder's stats cannot be lowered.
  buttered:
    name: Buttered
    effect: When hit by a contact move, 30% chance to lower the attacker's accuracy by 1 stage.
  level_yoke:
    name: Level Yoke
    effect: The holder takes no recoil. The holder is immune to flinching.
  scarecrow:
    name: Scarecrow
    effect: On entry, lowers each foe's Attack by 1 stage.
  clean_sweep:
    name: Clean Sweep
    effect: On entry, clears hazards from the user's side. The holder ignores hazards.
  horsehair:
    name: Horsehair
    effect: When hit by a contact move, 30% chance to poison the attacker.
  good_manners:
    name: Good Manners
    effect: If the holder moves after the target, power is multiplied by 1.25.
  many_hats:
    name: Many Hats
    effect: Before moving, the holder takes the move's type.
  loose_ends:
    name: Loose Ends
    effect: When hit by a contact move, lowers the attacker's Speed by 1 stage.
  nutcracker:
    name: Nutcracker
    effect: Power is multiplied by 1.3 for bite moves.
  packed_tight:
    name: Packed Tight
    effect: When hit by a physical move, 50% chance to raise the holder's Defense by 1 stage.
  tin_opener:
    name: Tin Opener
    effect: After landing a bite move, lowers the target's Defense by 1 stage.
  slippery:
    name: Slippery
    effect: The holder is immune to binding and paralysis.
  squeaky_clean:
    name: Squeaky Clean
    effect: At the end of each turn, 50% chance to cure the holder's status.
  stop_press:
    name: Stop Press
    effect: If it is the holder's first turn, power is multiplied by 1.3.
  dead_reckoning:
    name: Dead Reckoning
    effect: The holder's moves never miss.
  night_light:
    name: Night Light
    effect: The holder's accuracy cannot be lowered. The holder cannot be put to sleep.
  pull_cord:
    name: Pull Cord
    effect: When hit by a contact move, 30% chance to paralyze the attacker.
  bucket_and_spade:
    name: Bucket and Spade
    effect: When hit by a Water move, raises the holder's Defense by 2 stages.
  moat:
    name: Moat
    effect: The holder is immune to Water moves. When targeted by a Water move, heals the holder by 1/4 of its max HP.
  on_a_string:
    name: On a String
    effect: Power is multiplied by 1.25 for punch moves.
  quilted:
    name: Quilted
    effect: The power of incoming Fire moves is halved. The holder cannot be burned.
  puddle_jumper:
    name: Puddle Jumper
    effect: While the weather is rain or the weather is spring, the holder's Speed is doubled.
  ink_cloud:
    name: Ink Cloud
    effect: When its HP falls below 1/2, lowers each foe's accuracy by 1 stage.
  poison_pen:
    name: Poison Pen
    effect: After landing a special move, 20% chance to poison the target.
  lamplighter:
    name: Lamplighter
    effect: On entry, clears fog. The accuracy of the holder's moves is multiplied by 1.2.
  lights_out:
    name: Lights Out
    effect: On fainting, puts the foe to sleep.
  sleepwalker:
    name: Sleepwalker
    effect: When hit by a contact move, 15% chance to put the attacker to sleep.
  bitter_pill:
    name: Bitter Pill
    effect: On fainting, the foe loses 1/4 of its max HP.
  own_medicine:
    name: Own Medicine
    effect: If the target is poisoned, power is multiplied by 1.4.
  earthed:
    name: Earthed
    effect: >-
      The holder is immune to Electric moves. When targeted by an Electric move, raises the holder's Attack by 1
      stage.
  bookmark:
    name: Bookmark
    effect: The holder's Sp. Atk cannot be lowered. The holder cannot be confused.
  last_word:
    name: Last Word
    effect: After a knockout, raises the holder's Sp. Atk by 1 stage.
  weather_eye:
    name: Weather Eye
    effect: When the weather changes, raises the holder's Speed by 2 stages.
  storm_caller:
    name: Storm Caller
    effect: While the weather is rain, the holder's Sp. Atk is multiplied by 1.4.
  long_sight:
    name: Long Sight
    effect: The holder's critical hit ratio is raised by 1 stage.
  small_print:
    name: Small Print
    effect: Damage is multiplied by 1.5 for resisted moves.
  finders_keepers:
    name: Finders Keepers
    effect: After landing a contact move, if the holder has no item, steals the target's item.
  wound_up:
    name: Wound Up
    effect: On entry, raises the holder's Speed by 1 stage.
  all_in_good_time:
    name: All in Good Time
    effect: At the end of each turn, 30% chance to raise the holder's Sp. Atk by 1 stage.
  roll_up:
    name: Roll Up
    effect: When its HP falls below 1/2, raises the holder's Defense by 2 stages.
  full_load:
    name: Full Load
    effect: If the holder is at full HP, damage taken is reduced by 40%.
  early_warning:
    name: Early Warning
    effect: The holder is immune to priority moves. The holder cannot be put to sleep.
  hammer_and_tongs:
    name: Hammer and Tongs
    effect: When hit by a Fire move, raises the holder's Attack by 2 stages.
  strike_anywhere:
    name: Strike Anywhere
    effect: After landing a contact move, 20% chance to burn the target.
  steam_press:
    name: Steam Press
    effect: >-
      The power of incoming Water moves is halved. When hit by a Water move, raises the holder's Speed by 2 stages.
  drainage:
    name: Drainage
    effect: Damage taken from Water moves is halved.
  twice_fired:
    name: Twice Fired
    effect: The holder takes no indirect damage.
  earmuffs:
    name: Earmuffs
    effect: The holder is immune to sound moves.
  first_flurry:
    name: First Flurry
    effect: On entry, starts snow.
  keeps_warm:
    name: Keeps Warm
    effect: The power of incoming Fire or Ice moves is halved.
  five_more_minutes:
    name: Five More Minutes
    effect: >-
      If it is the holder's first turn, its Speed is halved. At the end of each turn, heals the holder by 1/16 of its
      max HP.
  april_showers:
    name: April Showers
    effect: On entry, starts rain.
  high_noon:
    name: High Noon
    effect: On entry, starts sun.
  season_of_mists:
    name: Season of Mists
    effect: On entry, starts fog.
  turning_year:
    name: Turning Year
    effect: >-
      At the end of each turn, 20% chance to raise the holder's Speed by 1 stage. When the weather changes, heals the
      holder by 1/8 of its max HP.
