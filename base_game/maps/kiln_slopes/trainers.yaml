trainers:
  kiln_tuff:
    name: Rambler Tuff
    look: hiker
    ai: easy
    prize: 700
    team:
      dairox: {creature: dairox, level: 35}
      terracko: {creature: terracko, level: 35}
    beaten: No, you go on. I'll catch you up when it cools.
  kiln_bisque:
    name: Potter Bisque
    look: herbalist
    ai: medium
    prize: 720
    team:
      terracko: {creature: terracko, level: 35}
      brewlusc: {creature: brewlusc, level: 33}
      second_terracko: {creature: terracko, level: 36}
    beaten: I suppose a vase is only a jug that's stopped trying to please people.
  kiln_rasher:
    name: Cook Rasher
    look: cook
    ai: medium
    prize: 720
    team:
      ovenclaw: {creature: ovenclaw, level: 36}
      vestick: {creature: vestick, level: 36}
    beaten: Burnt. Never mind, I'll scrape it. There's a doorway back there that Ferro says isn't one.
  kiln_madder:
    name: Laundress Madder
    look: mother
    ai: hard
    prize: 720
    team:
      pressapin: {creature: pressapin, level: 36}
      billowhawk: {creature: billowhawk, level: 36}
    beaten: I do miss running out in the rain with a basket, shouting.
  kiln_june:
    name: Stayer June
    look: stayer
    ai: hard
    prize: 720
    double: true
    team:
      broochbug: {creature: broochbug, level: 36}
      taperial: {creature: taperial, level: 36}
    beaten: He says he's going to put up shelves. I suppose I could hold the other end.
  kiln_barnaby:
    name: Stayer Barnaby
    look: stayer
    ai: medium
    prize: 740
    team:
      nutbuster: {creature: nutbuster, level: 37}
      dandelhare: {creature: dandelhare, level: 36}
    beaten: I could just hit the two runs, I know. But then I'd have done it.
  kiln_umber:
    name: Painter Ochre
    look: painter
    ai: easy
    prize: 740
    team:
      quillamari: {creature: quillamari, level: 37}
      flarestalk: {creature: flarestalk, level: 36}
    beaten: I've made you a bit bigger.
  kiln_scoria:
    name: Ranger Scoria
    look: ranger
    ai: lookahead
    prize: 760
    team:
      rhinanvil: {creature: rhinanvil, level: 38}
      gallivane: {creature: gallivane, level: 37}
      chesterfoad: {creature: chesterfoad, level: 37}
    beaten: Hardly any. Be gentle with them in Rimeside. They're watching their whole town go down the drain.
  kiln_punty:
    name: Blower Punty
    look: mechanic
    ai: hard
    prize: 740
    team:
      vestick: {creature: vestick, level: 37}
      pressapin: {creature: pressapin, level: 37}
    beaten: From my fire, go straight across to the other one. Don't be tempted by the middle.
  kiln_marver:
    name: Blower Marver
    look: brawler
    ai: lookahead
    prize: 760
    double: true
    team:
      lanteron: {creature: lanteron, level: 38}
      flarestalk: {creature: flarestalk, level: 38}
    beaten: '...Haaaah. One more grate, west, and you''re there.'
  kiln_cullet:
    name: Sweeper Cullet
    look: boy
    ai: medium
    prize: 760
    team:
      cinderam: {creature: cinderam, level: 33}
      amphoragon: {creature: amphoragon, level: 38}
    beaten: Everything that gets dropped goes back in the pot. Ferro says that's the nice thing about glass. He says it sadly.
  kiln_corin:
    name: Captain Corin
    look: stayer_captain
    ai: lookahead
    prize: 1500
    music: stayers
    team:
      origannet: {creature: origannet, level: 36, item: shell_charm}
      dairox: {creature: dairox, level: 36}
      trawlodon: {creature: trawlodon, level: 37}
      strawk: {creature: strawk, level: 38, item: plum}
    cues:
      fuss: {when: when its HP falls below 1/2, watch: foes, script: corin_fusses}
