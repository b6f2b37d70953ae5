hooks:
  remember_catch: {"on": catch, script: remember_catch}
  farewell: {"on": faint, script: farewell}

catch_rules:
  one_a_map:
    forbidden_when: map.catch_made
    message: You have already made your one catch in {map}.
