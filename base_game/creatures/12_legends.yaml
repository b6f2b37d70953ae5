creatures:
  primrouse:
    name: Primrouse
    description: Spring. It waters each field as it leaps it, and has been waiting three years with a full can.
    types: [grass, mind]
    stats: {hp: 96, attack: 74, defense: 86, sp_attack: 112, sp_defense: 98, speed: 114}
    ability: april_showers
    catch_rate: 20
    base_exp: 290
    learnset:
      1: [bunt, scurry]
  dialion:
    name: Dialion
    description: Summer. It counts only the sunny hours, and has now counted more than it ever wanted to.
    types: [fire, mind]
    stats: {hp: 100, attack: 88, defense: 90, sp_attack: 122, sp_defense: 88, speed: 92}
    ability: high_noon
    catch_rate: 20
    base_exp: 290
    learnset:
      1: [bunt, scurry]
  sheafowl:
    name: Sheafowl
    description: Autumn. It gathers in whatever is ready, and is gentler about it than people expect.
    types: [earth, wind]
    stats: {hp: 102, attack: 118, defense: 90, sp_attack: 78, sp_defense: 88, speed: 104}
    ability: season_of_mists
    catch_rate: 20
    base_exp: 290
    learnset:
      1: [bunt, scurry]
  hoarhound:
    name: Hoarhound
    description: >-
      Winter. It comes to every door in the end, and lies down outside, and keeps the seeds safe until morning.
    types: [ice, spirit]
    stats: {hp: 96, attack: 108, defense: 88, sp_attack: 96, sp_defense: 90, speed: 102}
    ability: first_flurry
    catch_rate: 20
    base_exp: 290
    learnset:
      1: [bunt, scurry]
  carillion:
    name: Carillion
    description: >-
      The year itself, with its tail in its mouth. Each bell is a day, and it would not part with the sad ones.
    types: [metal, spirit]
    stats: {hp: 104, attack: 82, defense: 102, sp_attack: 112, sp_defense: 102, speed: 88}
    ability: turning_year
    catch_rate: 15
    base_exp: 290
    learnset:
      1: [bunt, scurry]
