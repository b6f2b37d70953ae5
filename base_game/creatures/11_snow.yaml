creatures:
  mufflet:
    name: Mufflet
    description: It can't hear you calling it in. It has gone to some trouble not to.
    types: [ice]
    stats: {hp: 50, attack: 62, defense: 46, sp_attack: 48, sp_defense: 50, speed: 72}
    ability: earmuffs
    catch_rate: 120
    base_exp: 86
    learnset:
      1: [bunt, scurry]
    evolutions:
      stone: {into: scarfermine, item: rime_stone}
  scarfermine:
    name: Scarfermine
    description: >-
      Whoever began it did not know how to cast off. It goes three times round a walker, and once round a friend.
    types: [ice, wind]
    stats: {hp: 76, attack: 104, defense: 66, sp_attack: 76, sp_defense: 74, speed: 120}
    ability: first_flurry
    catch_rate: 60
    base_exp: 186
    learnset:
      1: [bunt, scurry]
  flaskin:
    name: Flaskin
    description: It keeps hot things hot and cold things cold, and worries about how it knows.
    types: [ice, water]
    stats: {hp: 62, attack: 44, defense: 56, sp_attack: 62, sp_defense: 60, speed: 42}
    ability: keeps_warm
    catch_rate: 120
    base_exp: 85
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: thermoguin, level: 40}
  thermoguin:
    name: Thermoguin
    description: >-
      It walks out to meet people lost in the snow. Whatever it was filled with, it tastes faintly of last year's
      soup.
    types: [ice, water]
    stats: {hp: 96, attack: 62, defense: 86, sp_attack: 104, sp_defense: 96, speed: 60}
    ability: keeps_warm
    catch_rate: 60
    base_exp: 181
    learnset:
      1: [bunt, scurry]
  duvetcub:
    name: Duvetcub
    description: It has been about to get up since the day it was born.
    types: [ice]
    stats: {hp: 78, attack: 64, defense: 56, sp_attack: 36, sp_defense: 56, speed: 32}
    ability: five_more_minutes
    catch_rate: 120
    base_exp: 84
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: eiderbear, level: 42}
  eiderbear:
    name: Eiderbear
    description: Its fights last until somebody bursts. What falls on Rimeside afterwards is not all snow.
    types: [ice, brawl]
    stats: {hp: 122, attack: 118, defense: 82, sp_attack: 50, sp_defense: 84, speed: 52}
    ability: five_more_minutes
    catch_rate: 60
    base_exp: 183
    learnset:
      1: [bunt, scurry]
