# Each creature's friendship, the numbers that tune it, and the events that change it.
values:
  friendship: {of: creature, name: Friendship, start: 70, most: 255, show: bar}

  # To tune these, patch their `start`.
  friendship_stride: {start: 128, least: 1}  # The steps between two gains from walking.
  friendship_for_walking: {start: 1}
  friendship_for_battling: {start: 1}
  friendship_for_a_level: {start: 3}
  friendship_lost_on_fainting: {start: 5}

hooks:
  walking: {on: step, when: "mod(player.steps, friendship_stride) == 0", script: walked}
  battling: {on: battled, when: creature.hp > 0 and (won or caught), script: battled}
  growing: {on: level_up, script: grew}
  fainting: {on: faint, script: fainted}
