# What species say about themselves, and how that ties in with the packs for friendship, colours and breeding.
values:
  number: {of: species, description: Its place among the project's species.}
  weight: {of: species, name: Weight, start: 1, description: In tenths of a kilogram.}
  height: {of: species, name: Height, start: 1, description: In tenths of a metre.}
  category: {of: species, name: Kind, holds: text, show: number}
  form_name: {of: species, holds: text, description: The name of its plain form.}
  body_colour: {of: species, holds: text}
  body_shape: {of: species, holds: text}
  home_ground: {of: species, holds: text}
  generation: {of: species}
  flags: {of: species, holds: text}
  base_friendship: {of: species, start: 70, most: 255}
  second_egg_group: {of: species, holds: text}
  spends_on_evolving: {of: species, holds: items, description: A held item that is used up by evolving into it.}
  leaves_behind: {of: species, holds: creatures, description: A species that joins the party when one evolves into it.}
  ready_to_evolve: {of: creature, holds: flag, description: For evolutions that only a script of yours can allow.}

hooks:
  start_untrained: {on: creature_made, when: creature.purpose is not trainer, script: start_untrained}
  spend_held_item: {on: evolve, when: creature.spends_on_evolving, script: spend_held_item}

patch:
  attributes:
    colouring: {options: {usual: {weight: 4095}}}
  scripts:
    find_pair: {replace: pair_by_rules}
