# Two boarders, a nest for their egg, and the state of being an egg.
stashes:
  day_care: {size: 2}
  nest: {size: 1}

dormancies:
  egg:
    name: Egg
    hides: true
    description: Something stirs inside when it is carried about.
    sprite: art/egg.png

move_lists:
  egg_moves: {}

values:
  # A game tunes these by patching their `start`.
  boarding_growth: {start: 1, description: The experience that a boarder gains at each of the player's steps.}
  boarding_fee: {start: 100, description: What it costs to collect a boarder.}
  boarding_level_fee: {start: 100, description: What each level that it gained adds to that.}
  egg_interval: {start: 128, least: 1, description: The steps between two chances of an egg.}
  egg_chance: {start: 50, most: 100, description: "That chance, in percent."}
  inherit_chance: {start: 50, most: 100, description: "The chance, in percent, of each inherited number and of the ability."}
  # Species may give their own.
  hatch_steps: {of: species, start: 500}
  breeds: {of: species, holds: flag, start: true}
  egg_group: {of: species, holds: text}
  # What the scripts keep.
  mother: {holds: creature}
  father: {holds: creature}
  boarded_at: {of: creature}
  egg_steps: {of: creature}

events:
  paired: {description: "Two boarders suit each other. A hook may swap `mother` and `father`, or run `part_pair`."}
  egg_laid: {description: An egg is in the nest., subjects: [creature]}
  hatched: {description: An egg has hatched., subjects: [creature]}

menu_entries:
  day_care: {name: Day care, when: stash.day_care.size or stash.nest.size, screen: day_care}

screens:
  day_care:
    title: At the day care
    layout: cards
    rows:
      boarders:
        each: stash day_care
        name: "{creature}"
        value: "Lv {creature.level}"
        text: "{creature} came to board at level {creature.boarded_at}, and grows as you walk."
      egg: {name: Egg, when: stash.nest.size, picture: art/egg.png, text: An egg is waiting for you.}

hooks:
  tend: {on: step, when: stash.day_care.size, script: tend_boarders}
  carry: {on: step, when: has creature where creature.dormant is egg, script: carry_eggs}

with:
  genders:
    hooks:
      mother_first: {on: paired, when: father.gender is female, script: swap_pair}
      one_of_each: {on: paired, when: mother.gender is not female or father.gender is not male, script: part_pair}
