trainers:
  keep_grower:
    name: Stayer Hobbs
    look: stayer
    ai: medium
    prize: 860
    team:
      nutbuster: {creature: nutbuster, level: 50}
      billowhawk: {creature: billowhawk, level: 51}
    beaten: "Second would be all right, I suppose. It has had the shed over, and it's starting on the house."

  keep_teacher:
    name: Stayer Miss Orr
    look: stayer
    ai: hard
    prize: 860
    team:
      lexiwyrm: {creature: lexiwyrm, level: 51}
      hatstag: {creature: hatstag, level: 51}
    beaten: "They've known their tables for two years. They only get them wrong to be kind."

  keep_sweetheart:
    name: Stayer Jem
    look: stayer
    ai: medium
    prize: 860
    double: true
    team:
      taperial: {creature: taperial, level: 51}
      latherott: {creature: latherott, level: 51}
    beaten: "I suppose I could ask whether she'd like an autumn one."

  keep_surveyor:
    name: Surveyor Pike
    look: scholar
    ai: lookahead
    prize: 880
    team:
      amphoragon: {creature: amphoragon, level: 52}
      thermoguin: {creature: thermoguin, level: 51}
    beaten: "Initial here, and here. It'll be with you between November and March."

  keep_caver:
    name: Caver Dilys
    look: miner
    ai: easy
    prize: 860
    team:
      bunkerpede: {creature: bunkerpede, level: 51}
      spadger: {creature: spadger, level: 51}
      duvetcub: {creature: duvetcub, level: 50}
    beaten: "There's a crack at the top right of the east cavern. I'd go in myself, but I've just had lunch."

  keep_debtor:
    name: Stayer Finch
    look: stayer
    ai: hard
    prize: 880
    team:
      apothecobra: {creature: apothecobra, level: 52}
      amperboar: {creature: amperboar, level: 52}
    beaten: "And now I owe you as well. This is how it started."
