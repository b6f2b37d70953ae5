# Items that are used from the bag. `does` is the body of the script that using one runs, and may call those of
# item_uses.story. `in_v19` holds the fields that differ in that version. Machines and stones go by their flags.
items:
  # Medicine
  POTION: &potion {effect: Restores 20 HP.}
  SWEETHEART: *potion
  MOOMOOMILK: {effect: Restores 100 HP.}
  SUPERPOTION: {effect: Restores 60 HP., in_v19: {effect: Restores 50 HP.}}
  HYPERPOTION: {effect: Restores 120 HP., in_v19: {effect: Restores 200 HP.}}
  FRESHWATER: {effect: Restores 30 HP., in_v19: {effect: Restores 50 HP.}}
  SODAPOP: {effect: Restores 50 HP., in_v19: {effect: Restores 60 HP.}}
  LEMONADE: {effect: Restores 70 HP., in_v19: {effect: Restores 80 HP.}}
  ENERGYPOWDER: {effect: Restores 60 HP., differs: friendship does not change, in_v19: {effect: Restores 50 HP.}}
  ENERGYROOT: {effect: Restores 120 HP., differs: friendship does not change, in_v19: {effect: Restores 200 HP.}}
  MAXPOTION: {effect: Fully heals the user.}
  FULLRESTORE: {effect: Fully heals the user. Cures the user's status. Cures confusion.}
  FULLHEAL: &fullheal {effect: Cures the user's status. Cures confusion.}
  LAVACOOKIE: *fullheal
  OLDGATEAU: *fullheal
  CASTELIACONE: *fullheal
  LUMIOSEGALETTE: *fullheal
  SHALOURSABLE: *fullheal
  BIGMALASADA: *fullheal
  PEWTERCRUNCHIES: *fullheal
  RAGECANDYBAR: {effect: Cures the user's status. Cures confusion.}
  HEALPOWDER: {effect: Cures the user's status. Cures confusion., differs: friendship does not change}
  AWAKENING: &awakening {effect: Cures sleep.}
  BLUEFLUTE: *awakening
  ANTIDOTE: {effect: Cures poison.}
  BURNHEAL: {effect: Cures burn.}
  PARALYZEHEAL: &paralyzeheal {effect: Cures paralysis.}
  PARLYZHEAL: *paralyzeheal
  ICEHEAL: {effect: Cures freeze.}
  YELLOWFLUTE: {effect: Cures confusion.}
  REDFLUTE: {effect: Cures infatuation.}
  POKEFLUTE:
    use_on: creature.status is sleep
    does: |
      change creature.status to none
      say "{creature} wakes up."
    differs: it cannot be played in battle
  REVIVE: {effect: Revives a fainted creature with half of its max HP.}
  MAXREVIVE: &maxrevive {effect: Revives a fainted creature with 100% of its max HP.}
  MAXHONEY: *maxrevive
  REVIVALHERB: {effect: Revives a fainted creature with 100% of its max HP., differs: friendship does not change}
  SACREDASH:
    does: |
      if not any member in party where member.hp == 0:
          say "Nobody has fainted."
          end
      take item item
      for creature in party where creature.hp == 0:
          change creature.hp to creature.max_hp
      say "Those who had fainted are back on their feet."
    differs: it restores no PP
  ELIXIR: {effect: Restores 10 PP.}
  MAXELIXIR: {effect: Restores all PP.}
  ETHER: {effect: Restores 10 PP., differs: "it restores every move, not one"}
  MAXETHER: {effect: Restores all PP., differs: "it restores every move, not one"}
  PPUP: &ppup {missing: a move's PP cannot grow}
  PPMAX: *ppup

  # Training
  HPUP:
    use_on: creature.effort.hp < 252 and creature.effort < 510
    does: |
      change creature.effort.hp by min(10, 252 - creature.effort.hp, 510 - creature.effort)
      call trained 5 3 2
    gen7: {differs: it does not stop at 100 effort}
  HEALTHFEATHER: &healthfeather
    use_on: creature.effort.hp < 252 and creature.effort < 510
    does: |
      change creature.effort.hp by min(1, 252 - creature.effort.hp, 510 - creature.effort)
      call trained 3 2 1
  HEALTHWING: *healthfeather
  POMEGBERRY:
    use_on: creature.effort.hp > 0 or creature.friendship < 255
    does: |
      change creature.effort.hp to max(0, creature.effort.hp - 10)
      call trained 10 5 2
  PROTEIN:
    use_on: creature.effort.attack < 252 and creature.effort < 510
    does: |
      change creature.effort.attack by min(10, 252 - creature.effort.attack, 510 - creature.effort)
      call trained 5 3 2
    gen7: {differs: it does not stop at 100 effort}
  MUSCLEFEATHER: &musclefeather
    use_on: creature.effort.attack < 252 and creature.effort < 510
    does: |
      change creature.effort.attack by min(1, 252 - creature.effort.attack, 510 - creature.effort)
      call trained 3 2 1
  MUSCLEWING: *musclefeather
  KELPSYBERRY:
    use_on: creature.effort.attack > 0 or creature.friendship < 255
    does: |
      change creature.effort.attack to max(0, creature.effort.attack - 10)
      call trained 10 5 2
  IRON:
    use_on: creature.effort.defense < 252 and creature.effort < 510
    does: |
      change creature.effort.defense by min(10, 252 - creature.effort.defense, 510 - creature.effort)
      call trained 5 3 2
    gen7: {differs: it does not stop at 100 effort}
  RESISTFEATHER: &resistfeather
    use_on: creature.effort.defense < 252 and creature.effort < 510
    does: |
      change creature.effort.defense by min(1, 252 - creature.effort.defense, 510 - creature.effort)
      call trained 3 2 1
  RESISTWING: *resistfeather
  QUALOTBERRY:
    use_on: creature.effort.defense > 0 or creature.friendship < 255
    does: |
      change creature.effort.defense to max(0, creature.effort.defense - 10)
      call trained 10 5 2
  CALCIUM:
    use_on: creature.effort.sp_attack < 252 and creature.effort < 510
    does: |
      change creature.effort.sp_attack by min(10, 252 - creature.effort.sp_attack, 510 - creature.effort)
      call trained 5 3 2
    gen7: {differs: it does not stop at 100 effort}
  GENIUSFEATHER: &geniusfeather
    use_on: creature.effort.sp_attack < 252 and creature.effort < 510
    does: |
      change creature.effort.sp_attack by min(1, 252 - creature.effort.sp_attack, 510 - creature.effort)
      call trained 3 2 1
  GENIUSWING: *geniusfeather
  HONDEWBERRY:
    use_on: creature.effort.sp_attack > 0 or creature.friendship < 255
    does: |
      change creature.effort.sp_attack to max(0, creature.effort.sp_attack - 10)
      call trained 10 5 2
  ZINC:
    use_on: creature.effort.sp_defense < 252 and creature.effort < 510
    does: |
      change creature.effort.sp_defense by min(10, 252 - creature.effort.sp_defense, 510 - creature.effort)
      call trained 5 3 2
    gen7: {differs: it does not stop at 100 effort}
  CLEVERFEATHER: &cleverfeather
    use_on: creature.effort.sp_defense < 252 and creature.effort < 510
    does: |
      change creature.effort.sp_defense by min(1, 252 - creature.effort.sp_defense, 510 - creature.effort)
      call trained 3 2 1
  CLEVERWING: *cleverfeather
  GREPABERRY:
    use_on: creature.effort.sp_defense > 0 or creature.friendship < 255
    does: |
      change creature.effort.sp_defense to max(0, creature.effort.sp_defense - 10)
      call trained 10 5 2
  CARBOS:
    use_on: creature.effort.speed < 252 and creature.effort < 510
    does: |
      change creature.effort.speed by min(10, 252 - creature.effort.speed, 510 - creature.effort)
      call trained 5 3 2
    gen7: {differs: it does not stop at 100 effort}
  SWIFTFEATHER: &swiftfeather
    use_on: creature.effort.speed < 252 and creature.effort < 510
    does: |
      change creature.effort.speed by min(1, 252 - creature.effort.speed, 510 - creature.effort)
      call trained 3 2 1
  SWIFTWING: *swiftfeather
  TAMATOBERRY:
    use_on: creature.effort.speed > 0 or creature.friendship < 255
    does: |
      change creature.effort.speed to max(0, creature.effort.speed - 10)
      call trained 10 5 2
  LONELYMINT:
    use_on: creature.nature is not lonely
    does: |
      change creature.nature to lonely
      call changed
    differs: the nature itself changes
  ADAMANTMINT:
    use_on: creature.nature is not adamant
    does: |
      change creature.nature to adamant
      call changed
    differs: the nature itself changes
  NAUGHTYMINT:
    use_on: creature.nature is not naughty
    does: |
      change creature.nature to naughty
      call changed
    differs: the nature itself changes
  BRAVEMINT:
    use_on: creature.nature is not brave
    does: |
      change creature.nature to brave
      call changed
    differs: the nature itself changes
  BOLDMINT:
    use_on: creature.nature is not bold
    does: |
      change creature.nature to bold
      call changed
    differs: the nature itself changes
  IMPISHMINT:
    use_on: creature.nature is not impish
    does: |
      change creature.nature to impish
      call changed
    differs: the nature itself changes
  LAXMINT:
    use_on: creature.nature is not lax
    does: |
      change creature.nature to lax
      call changed
    differs: the nature itself changes
  RELAXEDMINT:
    use_on: creature.nature is not relaxed
    does: |
      change creature.nature to relaxed
      call changed
    differs: the nature itself changes
  MODESTMINT:
    use_on: creature.nature is not modest
    does: |
      change creature.nature to modest
      call changed
    differs: the nature itself changes
  MILDMINT:
    use_on: creature.nature is not mild
    does: |
      change creature.nature to mild
      call changed
    differs: the nature itself changes
  RASHMINT:
    use_on: creature.nature is not rash
    does: |
      change creature.nature to rash
      call changed
    differs: the nature itself changes
  QUIETMINT:
    use_on: creature.nature is not quiet
    does: |
      change creature.nature to quiet
      call changed
    differs: the nature itself changes
  CALMMINT:
    use_on: creature.nature is not calm
    does: |
      change creature.nature to calm
      call changed
    differs: the nature itself changes
  GENTLEMINT:
    use_on: creature.nature is not gentle
    does: |
      change creature.nature to gentle
      call changed
    differs: the nature itself changes
  CAREFULMINT:
    use_on: creature.nature is not careful
    does: |
      change creature.nature to careful
      call changed
    differs: the nature itself changes
  SASSYMINT:
    use_on: creature.nature is not sassy
    does: |
      change creature.nature to sassy
      call changed
    differs: the nature itself changes
  TIMIDMINT:
    use_on: creature.nature is not timid
    does: |
      change creature.nature to timid
      call changed
    differs: the nature itself changes
  HASTYMINT:
    use_on: creature.nature is not hasty
    does: |
      change creature.nature to hasty
      call changed
    differs: the nature itself changes
  JOLLYMINT:
    use_on: creature.nature is not jolly
    does: |
      change creature.nature to jolly
      call changed
    differs: the nature itself changes
  NAIVEMINT:
    use_on: creature.nature is not naive
    does: |
      change creature.nature to naive
      call changed
    differs: the nature itself changes
  SERIOUSMINT:
    use_on: creature.nature is not serious
    does: |
      change creature.nature to serious
      call changed
    differs: the nature itself changes
  RARECANDY:
    use_on: creature.level < 100
    does: |
      take item item
      give level 1
    differs: it cannot be used at level 100 to evolve
    gen7: {differs: }
  EXPCANDYXS:
    use_on: creature.level < 100
    does: |
      take item item
      give experience 100
  EXPCANDYS:
    use_on: creature.level < 100
    does: |
      take item item
      give experience 800
  EXPCANDYM:
    use_on: creature.level < 100
    does: |
      take item item
      give experience 3000
  EXPCANDYL:
    use_on: creature.level < 100
    does: |
      take item item
      give experience 10000
  EXPCANDYXL:
    use_on: creature.level < 100
    does: |
      take item item
      give experience 30000
  ABILITYCAPSULE: &abilitycapsule {missing: a script cannot tell a hidden ability from a second one}
  ABILITYPATCH: *abilitycapsule

  # Forms
  REDNECTAR:
    use_on: creature.species is oricorio and creature.hp > 0 and creature.form is not none
    does: |
      change creature.form to none
      call changed
  YELLOWNECTAR:
    use_on: creature.species is oricorio and creature.hp > 0 and creature.form is not form_1
    does: |
      change creature.form to form_1
      call changed
  PINKNECTAR:
    use_on: creature.species is oricorio and creature.hp > 0 and creature.form is not form_2
    does: |
      change creature.form to form_2
      call changed
  PURPLENECTAR:
    use_on: creature.species is oricorio and creature.hp > 0 and creature.form is not form_3
    does: |
      change creature.form to form_3
      call changed
  REVEALGLASS:
    use_on: >-
      creature.hp > 0 and (creature.species is tornadus or creature.species is thundurus or creature.species is
      landorus)
    does: |
      if creature.form is none:
          change creature.form to form_1
      else:
          change creature.form to none
      say "{creature} has changed."
  PRISONBOTTLE:
    use_on: creature.hp > 0 and creature.species is hoopa
    does: |
      if creature.form is none:
          change creature.form to form_1
      else:
          change creature.form to none
      say "{creature} has changed."
    differs: "the form does not wear off, and its moves stay"
  GRACIDEA:
    use_on: creature.hp > 0 and creature.species is shaymin
    does: |
      if creature.form is none:
          change creature.form to form_1
      else:
          change creature.form to none
      say "{creature} has changed."
    differs: "it changes the form either way at any hour, and the form does not wear off"
  ROTOMCATALOG: &rotomcatalog {missing: it does not change forms}
  ZYGARDECUBE: *rotomcatalog
  DNASPLICERS: &dnasplicers {missing: creatures cannot be fused}
  DNASPLICERSUSED: *dnasplicers
  NSOLARIZER: *dnasplicers
  NSOLARIZERUSED: *dnasplicers
  NLUNARIZER: *dnasplicers
  NLUNARIZERUSED: *dnasplicers
  REINSOFUNITY: *dnasplicers
  REINSOFUNITYUSED: *dnasplicers

  # In battle
  XATTACK: &xattack {effect: Raises the user's Attack by 2 stages., differs: friendship does not change}
  XATTACK2: *xattack
  XATTACK3: {effect: Raises the user's Attack by 3 stages., differs: friendship does not change}
  XATTACK6:
    effect: Raises the user's Attack by 3 stages. Raises the user's Attack by 3 stages.
    differs: friendship does not change
  XDEFENSE: &xdefense {effect: Raises the user's Defense by 2 stages., differs: friendship does not change}
  XDEFEND: *xdefense
  XDEFENSE2: *xdefense
  XDEFEND2: *xdefense
  XDEFENSE3: &xdefense3 {effect: Raises the user's Defense by 3 stages., differs: friendship does not change}
  XDEFEND3: *xdefense3
  XDEFENSE6: &xdefense6
    effect: Raises the user's Defense by 3 stages. Raises the user's Defense by 3 stages.
    differs: friendship does not change
  XDEFEND6: *xdefense6
  XSPATK: &xspatk {effect: Raises the user's Sp. Atk by 2 stages., differs: friendship does not change}
  XSPECIAL: *xspatk
  XSPATK2: *xspatk
  XSPECIAL2: *xspatk
  XSPATK3: &xspatk3 {effect: Raises the user's Sp. Atk by 3 stages., differs: friendship does not change}
  XSPECIAL3: *xspatk3
  XSPATK6: &xspatk6
    effect: Raises the user's Sp. Atk by 3 stages. Raises the user's Sp. Atk by 3 stages.
    differs: friendship does not change
  XSPECIAL6: *xspatk6
  XSPDEF: &xspdef {effect: Raises the user's Sp. Def by 2 stages., differs: friendship does not change}
  XSPDEF2: *xspdef
  XSPDEF3: {effect: Raises the user's Sp. Def by 3 stages., differs: friendship does not change}
  XSPDEF6:
    effect: Raises the user's Sp. Def by 3 stages. Raises the user's Sp. Def by 3 stages.
    differs: friendship does not change
  XSPEED: &xspeed {effect: Raises the user's Speed by 2 stages., differs: friendship does not change}
  XSPEED2: *xspeed
  XSPEED3: {effect: Raises the user's Speed by 3 stages., differs: friendship does not change}
  XSPEED6:
    effect: Raises the user's Speed by 3 stages. Raises the user's Speed by 3 stages.
    differs: friendship does not change
  XACCURACY: &xaccuracy {effect: Raises the user's accuracy by 2 stages., differs: friendship does not change}
  XACCURACY2: *xaccuracy
  XACCURACY3: {effect: Raises the user's accuracy by 3 stages., differs: friendship does not change}
  XACCURACY6:
    effect: Raises the user's accuracy by 3 stages. Raises the user's accuracy by 3 stages.
    differs: friendship does not change
  MAXMUSHROOMS: {effect: Raises all of the user's stats., differs: friendship does not change}
  DIREHIT: &direhit
    effect: "From now on, the critical hit ratio is raised by 2 stages."
    differs: "it adds to other such boosts, and friendship does not change"
  DIREHIT2: *direhit
  DIREHIT3:
    effect: "From now on, the critical hit ratio is raised by 3 stages."
    differs: "it adds to other such boosts, and friendship does not change"
  GUARDSPEC: {effect: Sets up Mist., differs: friendship does not change}
  POKEDOLL: &pokedoll {effect: Ends the battle., differs: it fails for a trapped creature}
  FLUFFYTAIL: *pokedoll
  POKETOY: *pokedoll

  # Balls. One with no entry has a bonus of 1, and a note.
  POKEBALL: &pokeball {effect: Catches a wild creature with a bonus of 1.}
  PREMIERBALL: *pokeball
  CHERISHBALL: *pokeball
  GREATBALL: &greatball {effect: Catches a wild creature with a bonus of 1.5.}
  SAFARIBALL: *greatball
  SPORTBALL: *greatball
  ULTRABALL: {effect: Catches a wild creature with a bonus of 2.}
  MASTERBALL: {effect: Always catches the target.}
  NETBALL:
    effect: >-
      [If the target is {types.bug|water} type, catches the target with a bonus of 3.5; otherwise ]catches the target.
  NESTBALL:
    effect: >-
      If the target's level is at most 30, catches the target with a bonus of (41 - the target's level) / 10;
      otherwise catches the target.
  TIMERBALL:
    effect: >-
      If the turn number is at most 11, catches the target with a bonus of 0.7 + 0.3 * the turn number; otherwise
      catches the target with a bonus of 4.
  QUICKBALL: {effect: "If the turn number is 1, catches the target with a bonus of 5; otherwise catches the target."}
  DREAMBALL: {effect: "If the target is asleep, catches the target with a bonus of 4; otherwise catches the target."}
  FASTBALL:
    effect: >-
      If the target's base Speed is at least 100, catches the target with a bonus of 4; otherwise catches the target.
    differs: the catch rate is not capped at 255
  LEVELBALL:
    effect: >-
      If the user's level is at least 4 * the target's level, catches the target with a bonus of 8; otherwise (if the
      user's level is at least 2 * the target's level, catches the target with a bonus of 4; otherwise (if the user's
      level is above the target's level, catches the target with a bonus of 2; otherwise catches the target)).
    differs: "the catch rate is not capped at 255, and an ally's level does not count"
  DIVEBALL: {effect: Catches a wild creature with a bonus of 1., differs: it has no bonus under water}
  REPEATBALL:
    effect: Catches a wild creature with a bonus of 1.
    differs: it has no bonus for a species that was caught before
  DUSKBALL: {effect: Catches a wild creature with a bonus of 1., differs: it has no bonus at night or in caves}
  LUREBALL: {effect: Catches a wild creature with a bonus of 1., differs: it has no bonus when fishing}
  HEAVYBALL: {effect: Catches a wild creature with a bonus of 1., differs: it has no bonus for weight}
  LOVEBALL: {effect: Catches a wild creature with a bonus of 1., differs: it has no bonus for the other gender}
  MOONBALL:
    effect: Catches a wild creature with a bonus of 1.
    differs: it has no bonus for those that evolve by a Moon Stone
  BEASTBALL: {effect: Catches a wild creature with a bonus of 0.1., differs: it has no bonus for Ultra Beasts}
  HEALBALL: {effect: Catches a wild creature with a bonus of 1., differs: it does not heal the catch}
  FRIENDBALL: &friendball {effect: Catches a wild creature with a bonus of 1., differs: it does nothing for friendship}
  LUXURYBALL: *friendball

  # On the map. The stage for encounters gives the rods their script.
  REPEL:
    does: |
      call repel 100
  SUPERREPEL:
    does: |
      call repel 200
  MAXREPEL:
    does: |
      call repel 250
  BICYCLE: &bicycle
    does: |
      set cycling = not cycling
    differs: "it can be ridden anywhere, with the pictures and the music of walking"
  MACHBIKE: *bicycle
  ACROBIKE: *bicycle
  OLDROD: &oldrod {differs: fishing is not played as in the source}
  GOODROD: *oldrod
  SUPERROD: *oldrod
  HONEY:
    does: |
      take item item
      make encounter
      if creature.picked:
          battle wild
      else:
          say "Nothing comes."
    differs: "it draws from the map's usual creatures, on any ground"
  BLACKFLUTE: &blackflute {missing: it does not change wild levels}
  WHITEFLUTE: *blackflute
  ESCAPEROPE: {missing: caves keep no way out}
  ITEMFINDER: &itemfinder {missing: it finds nothing}
  DOWSINGMCHN: *itemfinder
  DOWSINGMACHINE: *itemfinder
  TOWNMAP: {missing: it opens no map}
  COINCASE: &coincase {missing: it shows no count}
  SOOTSACK: *coincase
  EXPALL: &expall {missing: an item cannot share experience}
  EXPALLOFF: *expall
  EXPSHARE: *expall
  POKERADAR: {missing: there are no chains}
  SQUIRTBOTTLE: &squirtbottle {missing: berries are not planted}
  SPRAYDUCK: *squirtbottle
  WAILMERPAIL: *squirtbottle
  SPRINKLOTAD: *squirtbottle
  GROWTHMULCH: *squirtbottle
  DAMPMULCH: *squirtbottle
  STABLEMULCH: *squirtbottle
  GOOEYMULCH: *squirtbottle
  OVALCHARM: &ovalcharm {missing: charms change no odds or rewards}
  SHINYCHARM: *ovalcharm
  CATCHINGCHARM: *ovalcharm
  EXPCHARM: *ovalcharm
  POKEMONBOXLINK: {missing: it does not open storage}
  MEGARING: {differs: transforming does not need it}

  # These do nothing in the source either, unless an event or an evolution names them.
  REDSHARD: {}
  YELLOWSHARD: {}
  BLUESHARD: {}
  GREENSHARD: {}
  PRETTYFEATHER: {}
  PRETTYWING: {}
  TINYMUSHROOM: {}
  BIGMUSHROOM: {}
  BALMMUSHROOM: {}
  PEARL: {}
  BIGPEARL: {}
  PEARLSTRING: {}
  STARDUST: {}
  STARPIECE: {}
  COMETSHARD: {}
  NUGGET: {}
  BIGNUGGET: {}
  HEARTSCALE: {}
  SLOWPOKETAIL: {}
  RAREBONE: {}
  RELICCOPPER: {}
  RELICSILVER: {}
  RELICGOLD: {}
  RELICVASE: {}
  RELICBAND: {}
  RELICSTATUE: {}
  RELICCROWN: {}
  SHOALSALT: {}
  SHOALSHELL: {}
  ODDKEYSTONE: {}
  DRAGONSCALE: {}
  UPGRADE: {}
  DUBIOUSDISC: {}
  PROTECTOR: {}
  ELECTIRIZER: {}
  MAGMARIZER: {}
  REAPERCLOTH: {}
  PRISMSCALE: {}
  OVALSTONE: {}
  WHIPPEDDREAM: {}
  SACHET: {}
  STRAWBERRYSWEET: {}
  LOVESWEET: {}
  BERRYSWEET: {}
  CLOVERSWEET: {}
  FLOWERSWEET: {}
  STARSWEET: {}
  RIBBONSWEET: {}
  RAZZBERRY: {}
  BLUKBERRY: {}
  NANABBERRY: {}
  WEPEARBERRY: {}
  PINAPBERRY: {}
  CORNNBERRY: {}
  MAGOSTBERRY: {}
  RABUTABERRY: {}
  NOMELBERRY: {}
  SPELONBERRY: {}
  PAMTREBERRY: {}
  WATMELBERRY: {}
  DURINBERRY: {}
  BELUEBERRY: {}
  RESETURGE: {}
  ABILITYURGE: {}
  ITEMURGE: {}
  ITEMDROP: {}
  SILPHSCOPE: {}
  DEVONSCOPE: {}
  AURORATICKET: {}
  OLDSEAMAP: {}
  REDSCARF: {}
  BLUESCARF: {}
  PINKSCARF: {}
  GREENSCARF: {}
  YELLOWSCARF: {}
  FOSSILIZEDBIRD: {}
  FOSSILIZEDFISH: {}
  FOSSILIZEDDRAKE: {}
  FOSSILIZEDDINO: {}
