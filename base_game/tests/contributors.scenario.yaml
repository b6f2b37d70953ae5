Quill pays what is due, and only once:
  given:
    party: [{creature: sootlet}]
    storage: [
      {creature: cinderam}, {creature: kilnhorn}, {creature: steepod}, {creature: brewlusc}, {creature: samovarch},
      {creature: radowl}, {creature: beetawny}, {creature: strigarden}, {creature: thimbit}, {creature: bobbineer},
      {creature: wickwing}, {creature: taperial}, {creature: peglet}, {creature: linnen}, {creature: billowhawk},
      {creature: pinhog}, {creature: quilthog}, {creature: puffleret}, {creature: dandelhare}, {creature: geodab},
      {creature: amethermit}, {creature: cathedrab}, {creature: trowole}, {creature: spadger}, {creature: oddsock},
      {creature: stockturne}, {creature: dibbee}, {creature: skepress}, {creature: ladybutton}, {creature: broochbug},
      {creature: churnling}, {creature: dairox}, {creature: strawk}, {creature: besomkit}, {creature: vixweep},
      {creature: tuffoad}, {creature: chesterfoad}, {creature: knobfawn},
      ]
    map: brassbridge_printers
    at: door
    flags: {marl_quill_paid: 1}
  steps:
    - talk: quill
      says: Our Own Correspondent
    - talk: quill
      says: every fifteen more
      bag: {fine_sphere: 0, lucky_acorn: 1, gilded_sphere: 0}

Quill pays a full index all its arrears after the ending:
  given:
    party: [{creature: sootlet}]
    storage: [
      {creature: cinderam}, {creature: kilnhorn}, {creature: steepod}, {creature: brewlusc}, {creature: samovarch},
      {creature: radowl}, {creature: beetawny}, {creature: strigarden}, {creature: thimbit}, {creature: bobbineer},
      {creature: wickwing}, {creature: taperial}, {creature: peglet}, {creature: linnen}, {creature: billowhawk},
      {creature: pinhog}, {creature: quilthog}, {creature: puffleret}, {creature: dandelhare}, {creature: geodab},
      {creature: amethermit}, {creature: cathedrab}, {creature: trowole}, {creature: spadger}, {creature: oddsock},
      {creature: stockturne}, {creature: dibbee}, {creature: skepress}, {creature: ladybutton}, {creature: broochbug},
      {creature: churnling}, {creature: dairox}, {creature: strawk}, {creature: besomkit}, {creature: vixweep},
      {creature: tuffoad}, {creature: chesterfoad}, {creature: knobfawn}, {creature: hatstag}, {creature: purlspin},
      {creature: cardigantula}, {creature: crackerel}, {creature: nutbuster}, {creature: tinnow}, {creature: cannerel},
      {creature: trawlodon}, {creature: sudsel}, {creature: latherott}, {creature: foldgull}, {creature: origannet},
      {creature: jellamp}, {creature: shadeusa}, {creature: pailpet}, {creature: turretle}, {creature: mitprawn},
      {creature: ovenclaw}, {creature: wellyeft}, {creature: wadergator}, {creature: blottle}, {creature: quillamari},
      {creature: wispret}, {creature: lanteron}, {creature: snuffmouse}, {creature: dousemouse}, {creature: phialder},
      {creature: apothecobra}, {creature: pluglet}, {creature: amperboar}, {creature: pagelet}, {creature: foliworm},
      {creature: lexiwyrm}, {creature: vanechick}, {creature: gallivane}, {creature: specsie}, {creature: monoclemur},
      {creature: lintlop}, {creature: tocklet}, {creature: grandortoise}, {creature: coalouse}, {creature: bunkerpede},
      {creature: cagenary}, {creature: anvilet}, {creature: rhinanvil}, {creature: vestick}, {creature: flarestalk},
      {creature: pressapin}, {creature: terracko}, {creature: amphoragon}, {creature: mufflet}, {creature: scarfermine},
      {creature: flaskin}, {creature: thermoguin}, {creature: duvetcub}, {creature: eiderbear}, {creature: primrouse},
      {creature: dialion}, {creature: sheafowl}, {creature: hoarhound}, {creature: carillion},
      ]
    map: brassbridge_printers
    at: door
    money: 0
    flags: {year_turned: 1}
  steps:
    - talk: quill
    - talk: quill
      never_says: I pay
      expect: money == 10000
      bag: {fine_sphere: 3, lucky_acorn: 1, gilded_sphere: 5, honey_cake: 3, star_sphere: 5, quills_pencil: 1}
