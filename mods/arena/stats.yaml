stats:
  hp:
    name: HP
    role: health
    formula: (2 * base + individual + effort // 4) * level // 100 + level + 10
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
  attune_type: {name: Attune type, label: Attune Type, kind: type}
  nature:
    name: Nature
    kind: choice
    options:
      even: {name: Even}
      reckless: {name: Reckless, stats: {attack: 1.1, defense: 0.9}}
      blunt: {name: Blunt, stats: {attack: 1.1, sp_attack: 0.9}}
      headlong: {name: Headlong, stats: {attack: 1.1, sp_defense: 0.9}}
      dogged: {name: Dogged, stats: {attack: 1.1, speed: 0.9}}
      patient: {name: Patient, stats: {defense: 1.1, attack: 0.9}}
      stolid: {name: Stolid, stats: {defense: 1.1, sp_attack: 0.9}}
      stubborn: {name: Stubborn, stats: {defense: 1.1, sp_defense: 0.9}}
      rooted: {name: Rooted, stats: {defense: 1.1, speed: 0.9}}
      bookish: {name: Bookish, stats: {sp_attack: 1.1, attack: 0.9}}
      dreamy: {name: Dreamy, stats: {sp_attack: 1.1, defense: 0.9}}
      intense: {name: Intense, stats: {sp_attack: 1.1, sp_defense: 0.9}}
      brooding: {name: Brooding, stats: {sp_attack: 1.1, speed: 0.9}}
      kindly: {name: Kindly, stats: {sp_defense: 1.1, attack: 0.9}}
      serene: {name: Serene, stats: {sp_defense: 1.1, defense: 0.9}}
      wary: {name: Wary, stats: {sp_defense: 1.1, sp_attack: 0.9}}
      stoic: {name: Stoic, stats: {sp_defense: 1.1, speed: 0.9}}
      flighty: {name: Flighty, stats: {speed: 1.1, attack: 0.9}}
      restless: {name: Restless, stats: {speed: 1.1, defense: 0.9}}
      sporty: {name: Sporty, stats: {speed: 1.1, sp_attack: 0.9}}
      giddy: {name: Giddy, stats: {speed: 1.1, sp_defense: 0.9}}
