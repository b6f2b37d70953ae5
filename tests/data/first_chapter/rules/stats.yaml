stats:
  hp:
    name: HP
    role: health
    formula: 2 * base * level // 100 + level + 10
  attack:
    name: Attack
    words: [Atk]
    formula: &stat 2 * base * level // 100 + 5
  defense:
    name: Defense
    words: [Def, Defence]
    formula: *stat
  sp_attack:
    name: Sp. Atk
    words: [Special Attack, Special Atk, Sp. Attack, SpA, SpAtk]
    formula: *stat
  sp_defense:
    name: Sp. Def
    words: [Special Defense, Special Def, Special Defence, Sp. Defense, Sp. Defence, SpD, SpDef]
    formula: *stat
  speed:
    name: Speed
    words: [Spe]
    role: speed
    formula: *stat
  accuracy: {name: accuracy, words: [Acc], role: accuracy}
  evasion: {name: evasion, words: [evasiveness], role: evasion}
