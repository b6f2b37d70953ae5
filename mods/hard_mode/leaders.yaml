# Each warden gains four levels, a fuller bag, and one more creature that covers the team's weakness.
patch:
  rules:
    level_margins: {leader: 6}
  trainers:
    bram:
      rank: leader
      ai: lookahead
      team:
        lead: {level: 10, item: lucky_acorn}
        second: {level: 10}
        reserve: {creature: thimbit, level: 11}
    bryony:
      items: {tonic: 2}
      team:
        lead: {level: 18}
        second: {level: 18}
        hermit: {level: 19}
        reserve: {creature: geodab, level: 19, item: lucky_acorn, before: ace}
        ace: {level: 21}
    marl_osk:
      items: {barley_water: 2}
      team:
        sudsel: {level: 27}
        brewlusc: {level: 27}
        flaskin: {level: 28}
        reserve: {creature: wellyeft, level: 28, item: shell_charm, before: cannerel}
        cannerel: {level: 30}
    yew:
      items: {big_tonic: 2}
      team:
        snuffmouse: {level: 30}
        stockturne: {level: 31}
        reserve: {creature: vixweep, level: 31, item: leaf_charm, before: lanteron}
        lanteron: {level: 33}
    tamsin:
      items: {big_tonic: 2}
      team:
        pluglet: {level: 38}
        gallivane: {level: 39}
        shadeusa: {level: 38}
        reserve: {creature: cagenary, level: 39, item: running_socks, before: amperboar}
        amperboar: {level: 41}
    ansel:
      items: {big_tonic: 2}
      team:
        foliworm: {level: 40}
        hatstag: {level: 40}
        specsie: {level: 40}
        reserve: {creature: dousemouse, level: 41, item: lucky_button, before: monoclemur}
        monoclemur: {level: 43}
    dagna:
      items: {big_tonic: 2}
      team:
        coalouse: {level: 46}
        spadger: {level: 47}
        amethermit: {level: 47}
        reserve: {creature: cagenary, level: 47, item: copper_coil, before: bunkerpede}
        bunkerpede: {level: 49}
    ferro:
      items: {big_tonic: 1, grand_tonic: 1}
      team:
        kilnhorn: {level: 52}
        flarestalk: {level: 52}
        pressapin: {level: 53}
        reserve: {creature: strigarden, level: 53, item: leaf_charm, before: amphoragon}
        amphoragon: {level: 55}
    ilka:
      items: {grand_tonic: 2}
      team:
        scarfermine: {level: 58}
        cathedrab: {level: 57}
        thermoguin: {level: 59}
        reserve: {creature: wadergator, level: 59, item: shell_charm, before: eiderbear}
        eiderbear: {level: 60}
