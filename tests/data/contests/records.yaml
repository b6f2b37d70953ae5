values:
  next_foe: {holds: trainers, start: bo}
  escorting: {holds: flag}
  picky: {holds: flag}
  met: {}
  ended: {}
  fought: {}
  fainted: {}
stashes:
  loans: {size: 2}
specs:
  ace: {creature: crag, level: 40, item: berry}
formats:
  triples: {name: Triples, slots: 3}
  horde: {name: Horde, slots: 3, first_side: {slots: 1}}
  duel: {name: Duel, slots: 1, bring: 1}
  friendly: {name: Friendly, lasting: false, prize: false}
  dry: {name: Dry, experience: false, bag: false}
  even: {name: Even, level: 99, second_side: {level: 3}}
  strict: {name: Strict, clauses: {species: true, max_level: 20}}
  brief: {name: Brief, turn_limit: 1}
  holdout: {name: Holdout, turn_limit: 1, at_limit: first_side}
  race: {name: Race, turn_limit: 1, at_limit: second_side}
  automatic: {name: Automatic, first_side: {ai: hard}}
trainers:
  ann: {name: Ann, prize: 1, team: {a: {creature: toadstool, level: 2}}}
  bo: {name: Bo, prize: 10, team: {a: {creature: sprout, level: 2}, b: {creature: bloom, level: 2}}}
  cy: {name: Cy, prize: 100, format: triples, team: {a: {creature: flurry, level: 2}}}
  pal: {name: Pal, ai: hard, team: {a: {creature: crag, level: 50, moves: [tackle]}}}
  brute: {name: Brute, ai: hard, team: {a: {creature: flurry, level: 50, moves: [tackle]}}}
  bully:
    name: Bully
    rule: On entry, if the holder's level is at most 5, the holder faints.
    team: {a: {creature: toadstool, level: 9}}
  judge: {name: Judge, format: strict, team: {a: {creature: toadstool, level: 2}}, beaten: In order.}
  nobody: {name: Nobody, team: {}}
battle_rules:
  escort: {when: escorting, in: [wild, trainer], partner: pal}
catch_rules:
  no_sprouts: {forbidden_when: picky and creature is sprout, message: Leave the sprouts be.}
encounter_tables:
  patch:
    encounters:
      toadstool: {levels: [2, 2], group: {others: [toadstool, flurry], format: horde}}
hooks:
  met: {on: creature_met, script: count_met}
  ended: {on: battle_end, script: count_ended}
  fought: {on: battled, script: count_fought}
  fainted: {on: faint, script: count_fainted}
patch:
  maps:
    field:
      npcs:
        judge: {at: [9, 1], facing: down, look: guard, trainer: judge, sight: 3, dialogue: Papers!}
      encounters:
        toadstool: {levels: [2, 2], group: {others: [sprout]}}
