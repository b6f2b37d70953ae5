# What the source's scripts, and not its PBS files, say about the forms of the stock species.

# Forms that end with the battle.
battle_only:
  aegislash: [1]
  castform: [1, 2, 3]
  cherrim: [1]
  cramorant: [1, 2]
  darmanitan: [1, 3]
  eiscue: [1]
  greninja: [2]
  groudon: [1]
  kyogre: [1]
  kyurem: [3, 4]
  meloetta: [1]
  mimikyu: [1]
  morpeko: [1]
  necrozma: [3, 4]
  wishiwashi: [1]
  xerneas: [1]
  zacian: [1]
  zamazenta: [1]
  zygarde: [2, 3]

# Species whose form a script picks, by luck, gender, place, season, move or held item.
scripted: [alcremie, arceus, burmy, cubone, deerling, espurr, exeggcute, furfrou, genesect, giratina, gourgeist, groudon,
  hoopa, indeedee, keldeo, koffing, kyogre, lycanroc, meowstic, milcery, mimejr, minior, pikachu, polteageist, pumpkaboo,
  rockruff, sawsbuck, scatterbug, shaymin, silvally, sinistea, spewpa, toxel, toxtricity, unown, urshifu, vivillon,
  wormadam, xerneas, zacian, zamazenta]
