stats:
  hp:
    name: HP
    role: health
    formula: 1 if base == 1 else (2 * base + individual + effort // 4) * level // 100 + level + 10
  attack:
    name: Attack
    label: Atk
    words: [Atk]
    formula: &stat floor(((2 * base + individual + effort // 4) * level // 100 + 5) * nature)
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
  evasion: {name: evasion, label: Eva, words: [evasiveness, Eva], role: evasion}

attributes:
  individual: {name: Individual values, label: IVs, kind: per_stat, most: 31}
  effort: {name: Effort values, label: EVs, kind: per_stat, most: 252, total: 510}
  nature:
    name: Nature
    kind: choice
    options:
      hardy: {name: Hardy}
      lonely: {name: Lonely, stats: {attack: 1.1, defense: 0.9}}
      brave: {name: Brave, stats: {attack: 1.1, speed: 0.9}}
      adamant: {name: Adamant, stats: {attack: 1.1, sp_attack: 0.9}}
      naughty: {name: Naughty, stats: {attack: 1.1, sp_defense: 0.9}}
      bold: {name: Bold, stats: {defense: 1.1, attack: 0.9}}
      docile: {name: Docile}
      relaxed: {name: Relaxed, stats: {defense: 1.1, speed: 0.9}}
      impish: {name: Impish, stats: {defense: 1.1, sp_attack: 0.9}}
      lax: {name: Lax, stats: {defense: 1.1, sp_defense: 0.9}}
      timid: {name: Timid, stats: {speed: 1.1, attack: 0.9}}
      hasty: {name: Hasty, stats: {speed: 1.1, defense: 0.9}}
      serious: {name: Serious}
      jolly: {name: Jolly, stats: {speed: 1.1, sp_attack: 0.9}}
      naive: {name: Naive, stats: {speed: 1.1, sp_defense: 0.9}}
      modest: {name: Modest, stats: {sp_attack: 1.1, attack: 0.9}}
      mild: {name: Mild, stats: {sp_attack: 1.1, defense: 0.9}}
      quiet: {name: Quiet, stats: {sp_attack: 1.1, speed: 0.9}}
      bashful: {name: Bashful}
      rash: {name: Rash, stats: {sp_attack: 1.1, sp_defense: 0.9}}
      calm: {name: Calm, stats: {sp_defense: 1.1, attack: 0.9}}
      gentle: {name: Gentle, stats: {sp_defense: 1.1, defense: 0.9}}
      sassy: {name: Sassy, stats: {sp_defense: 1.1, speed: 0.9}}
      careful: {name: Careful, stats: {sp_defense: 1.1, sp_attack: 0.9}}
      quirky: {name: Quirky}
