hooks:
  remember_catch: {"on": catch, script: remember_catch}
  farewell: {"on": faint, script: farewell}

catch_rules:
  one_a_map:
    forbidden_when: map.catch_made
    message: You have already made your one catch in {map}.

patch:
  rules:
    level_margins: {leader: 6}
  trainers:
    bram:
      ai: lookahead
      items: {tonic: 1}
      team:
        lead: {level: 9, item: lucky_acorn}
        second: {level: 9}
        reserve: {creature: thimbit, level: 10}
