# Fable of Hushwood can hear friendship, and has two moves and a keepsake that run on it.
moves:
  stick_together:
    name: Stick Together
    type: normal
    category: physical
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: Power is the user's Friendship / 2.5.
  our_song:
    name: Our Song
    type: normal
    category: special
    accuracy: 100
    pp: 15
    tags: [sound]
    effect: Power is the user's Friendship / 2.5.

move_lists:
  duets: {everyone: [stick_together, our_song]}

items:
  daisy_chain:
    name: Daisy Chain
    category: held
    description: It is worth whatever the wearer thinks of you.
    price: 1000
    sellable: false
    effect: If the holder's Friendship is at least 150, power is multiplied by 1.1. If the holder's Friendship is at least 250, damage taken is reduced by 15%.
    icon: art/pastimes/daisy_chain.png

patch:
  values:
    friendship: {show_when: hush_fable_listened}
