stats:
  hp:
    name: HP
    role: health
    formula: 2 * base * level // 100 + level + 10
  attack:
    name: Attack
    label: Atk
    words: [Atk]
    formula: &stat (2 * base * level // 100 + 5) * nature
  defense:
    name: Defense
    label: Def
    words: [Def, Defence]
    formula: *stat
  sp_attack:
    name: Sp. Atk
    label: SpA
    words: [Special Attack, Special Atk, Sp. Attack, SpA, SpAtk]
    formula: *stat
  sp_defense:
    name: Sp. Def
    label: SpD
    words: [Special Defense, Special Def, Special Defence, Sp. Defense, Sp. Defence, SpD, SpDef]
    formula: *stat
  speed:
    name: Speed
    label: Spe
    words: [Spe]
    role: speed
    formula: *stat
  accuracy: {name: accuracy, label: Acc, words: [Acc], role: accuracy}
  evasion: {name: evasion, label: Eva, words: [evasiveness], role: evasion}
