abilities:
  hover:
    name: Hover
    effect: The holder is immune to Ground moves.
  finesse:
    name: Finesse
    effect: If the move's base power is 60 or less, power is multiplied by 1.5.
  grit:
    name: Grit
    effect: If the holder has a status, its Attack is multiplied by 1.5.
  last_spark:
    name: Last Spark
    effect: If the holder's HP is 1/3 or less, its Attack and Sp. Atk are multiplied by 1.5 for Fire moves.
  brawn:
    name: Brawn
    effect: The holder's Attack is doubled.
  insulated:
    name: Insulated
    effect: The attacker's Attack and Sp. Atk are halved for Fire or Ice moves.
  specialist:
    name: Specialist
    effect: The same-type bonus is multiplied by 4/3 for same-type moves.
  deadeye:
    name: Deadeye
    effect: If the hit is critical, damage is multiplied by 1.5.
  persistent:
    name: Persistent
    effect: Damage is doubled for resisted moves.
  pristine:
    name: Pristine
    effect: If the holder is at full HP, damage taken is halved.
  dampen:
    name: Dampen
    effect: Damage taken from super-effective moves is reduced by 25%.
  grand_entrance:
    name: Grand Entrance
    effect: On entry, lowers each foe's Attack by 1 stage.
  rain_check:
    name: Rain Check
    effect: When the holder enters battle, starts rain.
  sands_of_time:
    name: Sands of Time
    effect: On entry, starts a sandstorm.
  cold_front:
    name: Cold Front
    effect: When the holder switches in, the weather becomes snow.
  preheat:
    name: Preheat
    effect: On entry, starts sun.
  plumped_up:
    name: Plumped Up
    effect: When the holder switches out, it recovers 1/3 of its max HP.
  live_socket:
    name: Live Socket
    effect: When hit by a contact move, 30% chance to paralyze the attacker.
  absorbent:
    name: Absorbent
    effect: The holder is immune to Water moves. When targeted by a Water move, it recovers 1/4 of its max HP.
  downhill:
    name: Downhill
    effect: The holder's Speed is doubled in snow.
  accelerando:
    name: Accelerando
    effect: At the end of each turn, raises the holder's Speed by 1 stage.
  sugar_coat:
    name: Sugar Coat
    effect: The holder's Normal moves become Fairy type. Its Fairy moves have 1.2x power.
  light_fingers:
    name: Light Fingers
    effect: The holder's status moves have +1 priority.
  red_rag:
    name: Red Rag
    effect: When a foe lowers one of the holder's stats, sharply raises its Attack.
  winning_streak:
    name: Winning Streak
    effect: After knocking out a foe, raises the holder's Attack by 1 stage.
  read_ahead:
    name: Read Ahead
    effect: The accuracy of the holder's moves is multiplied by 1.3.
  dynamo:
    name: Dynamo
    effect: When the terrain changes, raises the holder's Speed by 1 stage. On entry, starts charged terrain.
  spilled_ashes:
    name: Spilled Ashes
    effect: When the holder faints, each foe loses 1/4 of its max HP.
  own_drone:
    name: Own Drone
    effect: The holder is immune to sound moves. Its sound moves have 1.3x power.
  well_preserved:
    name: Well Preserved
    effect: The holder is immune to poison, burn and sleep. Its bite moves deal 30% more damage.
  fresh_spritz:
    name: Fresh Spritz
    effect: Before moving, 30% chance to cure the holder's status.
  artichoke_heart:
    name: Artichoke Heart
    effect: When the holder's HP drops below half, raises its Attack and Speed by 1 stage.
  crisp_crust:
    name: Crisp Crust
    effect: >-
      If the holder is in its usual form, it takes no damage from physical moves.
      When hit by a physical move, if the damage dealt is 0, the holder takes the crumbled form.
      When sun starts, the holder returns to its usual form.
  ill_wind:
    name: Ill Wind
    effect: When its HP falls below 1/2, the holder takes the blown form. On exit, the holder returns to its usual form.
  dust_sheet:
    name: Dust Sheet
    effect: The holder enters disguised as its last teammate. When hit, its disguise ends.
  cheap_imitation:
    name: Cheap Imitation
    effect: Once a battle, on entry, becomes a copy of the foe.
  filed_away:
    name: Filed Away
    effect: For each foe, if it is Grass, Bug or Fairy type, it cannot escape.
  keyhole:
    name: Keyhole
    effect: On entry, reveals each foe's item and reveals each foe's strongest move. The holder's item cannot be taken.
  card_reversed:
    name: Card Reversed
    effect: The holder's stat changes are reversed.
  bottle_opener:
    name: Bottle Opener
    effect: Ignores the target's ability.
  well_upholstered:
    name: Well Upholstered
    effect: Ignores the target's raised stat stages. Ignores the attacker's raised stat stages.
  fancy_stitch:
    name: Fancy Stitch
    effect: The chance of added effects is doubled.
  no_frills:
    name: No Frills
    effect: If the move has an added effect, power is multiplied by 1.25 and the move loses its added effects.
  sour_brine:
    name: Sour Brine
    effect: Each foe cannot use up Snacks. Whoever drains the holder's HP loses that much instead.
  winter_larder:
    name: Winter Larder
    effect: >-
      At the end of each turn, if the holder's used-up item is among Snacks, 1/3 chance to restore its used-up item.
  bright_idea:
    name: Bright Idea
    effect: On entry, picks the holder's highest stat. If there is terrain, the holder's picked stat is multiplied by 1.3.
  in_step:
    name: In Step
    effect: >-
      For each other ally, its Speed is multiplied by 1.25.
      When a foe's stats rise, once per entry, copies that stat change.
  next_of_kin:
    name: Next of Kin
    effect: When another creature faints, raises the holder's lowest stat by 2 stages.
  room_temperature:
    name: Room Temperature
    effect: Suppresses weather.
  polished_granite:
    name: Polished Granite
    effect: The holder reflects stat drops from others.
  up_the_flue:
    name: Up the Flue
    effect: Ignores the target's screens. The holder can inflict poison on any type.
  tipped_out:
    name: Tipped Out
    effect: When the holder loses or uses up its item, sharply raises its Speed.
  egg_timer:
    name: Egg Timer
    effect: For each creature on the holder's side, the length of its sleep is halved.
  brain_freeze:
    name: Brain Freeze
    effect: Each foe's Sp. Atk is multiplied by 0.8.
