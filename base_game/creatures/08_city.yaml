creatures:
  pluglet:
    name: Pluglet
    description: It roots along skirting boards for a socket, and squeals if it is pulled out by the tail.
    types: [electric]
    stats: {hp: 60, attack: 64, defense: 50, sp_attack: 50, sp_defense: 46, speed: 50}
    ability: earthed
    catch_rate: 150
    base_exp: 78
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: amperboar, level: 31}
  amperboar:
    name: Amperboar
    description: Three of them run the Brassbridge trams. When the lights dip, one has found a truffle.
    types: [electric, metal]
    stats: {hp: 94, attack: 112, defense: 90, sp_attack: 66, sp_defense: 68, speed: 70}
    ability: earthed
    catch_rate: 60
    base_exp: 180
    learnset:
      1: [bunt, scurry]
  pagelet:
    name: Pagelet
    description: It keeps your place, and eats the part you have read.
    types: [mind]
    stats: {hp: 46, attack: 32, defense: 44, sp_attack: 62, sp_defense: 56, speed: 48}
    ability: bookmark
    catch_rate: 150
    base_exp: 72
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: foliworm, level: 22}
  foliworm:
    name: Foliworm
    description: It grows a new volume each year. The middle ones drag a little.
    types: [mind, bug]
    stats: {hp: 68, attack: 46, defense: 76, sp_attack: 88, sp_defense: 82, speed: 46}
    ability: bookmark
    catch_rate: 100
    base_exp: 135
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: lexiwyrm, level: 40}
  lexiwyrm:
    name: Lexiwyrm
    description: >-
      It has a word for everything, and hoards the ones that have gone out of use. It sleeps on a heap of them.
    types: [mind, bug]
    stats: {hp: 92, attack: 62, defense: 84, sp_attack: 120, sp_defense: 96, speed: 70}
    ability: last_word
    catch_rate: 40
    base_exp: 231
    learnset:
      1: [bunt, scurry]
  vanechick:
    name: Vanechick
    description: It faces into the wind with great conviction, whichever way that is.
    types: [metal, wind]
    stats: {hp: 48, attack: 46, defense: 62, sp_attack: 56, sp_defense: 46, speed: 58}
    ability: weather_eye
    catch_rate: 150
    base_exp: 77
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: gallivane, level: 33}
  gallivane:
    name: Gallivane
    description: >-
      It crows before thunder, and believes that this is what causes it. Lately the evidence is on its side.
    types: [electric, wind]
    stats: {hp: 76, attack: 66, defense: 80, sp_attack: 108, sp_defense: 70, speed: 102}
    ability: storm_caller
    catch_rate: 60
    base_exp: 181
    learnset:
      1: [bunt, scurry]
  specsie:
    name: Specsie
    description: It spends most nights hunting for its spectacles. Nobody has the heart to tell it.
    types: [mind]
    stats: {hp: 46, attack: 38, defense: 42, sp_attack: 68, sp_defense: 58, speed: 66}
    ability: long_sight
    catch_rate: 150
    base_exp: 78
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: monoclemur, level: 32}
  monoclemur:
    name: Monoclemur
    description: It examines you at length and says nothing. When truly shocked, it lets the monocle drop.
    types: [mind]
    stats: {hp: 74, attack: 56, defense: 68, sp_attack: 114, sp_defense: 88, speed: 106}
    ability: small_print
    catch_rate: 60
    base_exp: 182
    learnset:
      1: [bunt, scurry]
  lintlop:
    name: Lintlop
    description: >-
      They breed under beds. A large one was combed out, and gave up four keys, a tooth and the deeds to a mill.
    types: [normal, venom]
    stats: {hp: 92, attack: 88, defense: 74, sp_attack: 58, sp_defense: 82, speed: 92}
    ability: finders_keepers
    catch_rate: 90
    base_exp: 162
    learnset:
      1: [bunt, scurry]
  tocklet:
    name: Tocklet
    description: It loses ten minutes a day and doesn't go back for them.
    types: [metal]
    stats: {hp: 56, attack: 52, defense: 82, sp_attack: 46, sp_defense: 58, speed: 24}
    ability: wound_up
    catch_rate: 150
    base_exp: 78
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: grandortoise, level: 36}
  grandortoise:
    name: Grandortoise
    description: >-
      The oldest tick so slowly that you can hold your breath between one and the next. People who love them do.
    types: [metal, mind]
    stats: {hp: 104, attack: 74, defense: 118, sp_attack: 88, sp_defense: 100, speed: 28}
    ability: all_in_good_time
    catch_rate: 60
    base_exp: 184
    learnset:
      1: [bunt, scurry]
