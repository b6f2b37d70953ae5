values:
  visits: {}
  mood: {of: setting, options: [calm, wild]}
  lit: {of: map, holds: flag}
  water: {of: entity, start: 1}
  trust: {of: creature, start: 10}
  rage: {of: fighter, name: Rage}
stashes: {pen: {}}
items:
  whistle: {name: Whistle, category: tools, script: blow}
  brush: {name: Brush, category: tools, script: brush}
statuses:
  dizzy: {name: Dizzy, verb: "dizzy {target}", adjective: dizzy, volatile: true}
moves:
  fume: {name: Fume, category: status, pp: 10, effect: Raises the user's Rage by 2.}
  wild_swing: {name: Wild Swing, category: physical, power: 40, accuracy: 50, pp: 10, effect: 50% chance to dizzy the target.}
hooks:
  chime: {"on": hour, script: chime}
