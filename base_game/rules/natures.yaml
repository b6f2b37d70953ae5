# A creature from a save with no natures has none, so that its stats stay as they were. Trainers' creatures have the first.
attributes:
  nature:
    name: Nature
    kind: choice
    options:
      steady: {name: Steady, weight: 4}
      headlong: {name: Headlong, stats: {attack: 1.1, defense: 0.9}}
      no_nonsense: {name: No-nonsense, stats: {attack: 1.1, sp_attack: 0.9}}
      hot_headed: {name: Hot-headed, stats: {attack: 1.1, sp_defense: 0.9}}
      heavy_handed: {name: Heavy-handed, stats: {attack: 1.1, speed: 0.9}}
      thick_skinned: {name: Thick-skinned, stats: {defense: 1.1, attack: 0.9}}
      stolid: {name: Stolid, stats: {defense: 1.1, sp_attack: 0.9}}
      bluff: {name: Bluff, stats: {defense: 1.1, sp_defense: 0.9}}
      stubborn: {name: Stubborn, stats: {defense: 1.1, speed: 0.9}}
      bookish: {name: Bookish, stats: {sp_attack: 1.1, attack: 0.9}}
      highly_strung: {name: Highly-strung, stats: {sp_attack: 1.1, defense: 0.9}}
      fanciful: {name: Fanciful, stats: {sp_attack: 1.1, sp_defense: 0.9}}
      dreamy: {name: Dreamy, stats: {sp_attack: 1.1, speed: 0.9}}
      long_suffering: {name: Long-suffering, stats: {sp_defense: 1.1, attack: 0.9}}
      philosophical: {name: Philosophical, stats: {sp_defense: 1.1, defense: 0.9}}
      sceptical: {name: Sceptical, stats: {sp_defense: 1.1, sp_attack: 0.9}}
      unhurried: {name: Unhurried, stats: {sp_defense: 1.1, speed: 0.9}}
      flighty: {name: Flighty, stats: {speed: 1.1, attack: 0.9}}
      fidgety: {name: Fidgety, stats: {speed: 1.1, defense: 0.9}}
      brisk: {name: Brisk, stats: {speed: 1.1, sp_attack: 0.9}}
      nosy: {name: Nosy, stats: {speed: 1.1, sp_defense: 0.9}}
