moves:
  broil:
    name: Broil
    type: fire
    category: special
    power: 90
    accuracy: 100
    pp: 15
    effect: 10% chance to burn the target.
  pop_up:
    name: Pop Up
    type: fire
    category: physical
    power: 70
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: The user switches out after attacking.
  chimney_fire:
    name: Chimney Fire
    type: fire
    category: special
    accuracy: 100
    pp: 5
    effect: Hits all foes. Power is 150 * the user's HP / the user's max HP.
  hot_potato:
    name: Hot Potato
    type: fire
    category: physical
    power: 120
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: Has 1/3 recoil. 10% chance to burn the target.
  flash_in_the_pan:
    name: Flash in the Pan
    type: fire
    category: special
    power: 130
    accuracy: 90
    pp: 5
    effect: Harshly lowers the user's Sp. Atk.
  pepper_nip:
    name: Pepper Nip
    type: fire
    category: physical
    power: 65
    accuracy: 95
    pp: 15
    tags: [contact, bite]
    effect: 10% chance to burn the target. 10% chance to make it flinch.
  hot_seat:
    name: Hot Seat
    type: fire
    category: status
    accuracy: 85
    pp: 15
    effect: Burns the target.
  open_curtains:
    name: Open Curtains
    type: fire
    category: status
    pp: 5
    effect: Starts sun for 5 turns.
  slow_cooker:
    name: Slow Cooker
    type: fire
    category: status
    pp: 10
    animation: gather
    effect: Remembers half of the user's max HP. After 1 turn, heals the user by the remembered amount.
  watched_pot:
    name: Watched Pot
    type: fire
    category: special
    power: 110
    accuracy: 100
    pp: 10
    animation: eruption
    effect: Charges for one turn. While charging, raises the user's Sp. Atk by 1 stage.
