badges:
  meadow:
    name: Meadow Badge
    description: For beating Ranger Bram, two at once.
    icon: art/items/meadow_badge.png

quests:
  first_walk:
    name: A first walk
    entries:
      start: {text: "Talk to Marrow, by your house."}
      meadow: {when: marrow_gift, text: "Go north to Thimble Meadow, and catch a creature."}
      ranger: {when: index.caught >= 2, text: "Find Ranger Bram at the top of the meadow, and beat him."}
      badge: {when: has badge meadow, text: You earned the Meadow Badge.}
    done: has badge meadow
  knocking:
    name: The knocking
    entries:
      rumour: {when: has badge meadow, text: "Something knocks in Glimmer Hollow, the cave behind Bram."}
      inside: {when: seen_hollow, text: The sound comes from the north-east of the cave.}
      calmed: {when: hollow_calmed, text: It was a Geodab with a plan. The hollow is quiet now.}
    done: hollow_calmed
