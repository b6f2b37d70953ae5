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
        lead: {level: 16}
        second: {level: 16}
        hermit: {level: 16}
        reserve: {creature: geodab, level: 17, item: lucky_acorn, before: ace}
        ace: {level: 19}
    marl_osk:
      items: {barley_water: 2}
      team:
        sudsel: {level: 24}
        brewlusc: {level: 24}
        flaskin: {level: 24}
        reserve: {creature: wellyeft, level: 25, item: shell_charm, before: cannerel}
        cannerel: {level: 27}
    yew:
      items: {big_tonic: 2}
      team:
        snuffmouse: {level: 29}
        stockturne: {level: 29}
        reserve: {creature: vixweep, level: 30, item: leaf_charm, before: lanteron}
        lanteron: {level: 32}
    tamsin:
      items: {big_tonic: 2}
      team:
        pluglet: {level: 35}
        gallivane: {level: 35}
        shadeusa: {level: 35}
        reserve: {creature: cagenary, level: 36, item: running_socks, before: amperboar}
        amperboar: {level: 38}
    ansel:
      items: {big_tonic: 2}
      team:
        foliworm: {level: 37}
        hatstag: {level: 37}
        specsie: {level: 37}
        reserve: {creature: dousemouse, level: 38, item: lucky_button, before: monoclemur}
        monoclemur: {level: 40}
    dagna:
      items: {big_tonic: 2}
      team:
        coalouse: {level: 42}
        spadger: {level: 42}
        amethermit: {level: 42}
        reserve: {creature: cagenary, level: 43, item: copper_coil, before: bunkerpede}
        bunkerpede: {level: 45}
    ferro:
      items: {big_tonic: 1, grand_tonic: 1}
      team:
        kilnhorn: {level: 47}
        flarestalk: {level: 47}
        pressapin: {level: 47}
        reserve: {creature: strigarden, level: 48, item: leaf_charm, before: amphoragon}
        amphoragon: {level: 50}
    ilka:
      items: {grand_tonic: 2}
      team:
        scarfermine: {level: 52}
        cathedrab: {level: 52}
        thermoguin: {level: 52}
        reserve: {creature: wadergator, level: 53, item: shell_charm, before: eiderbear}
        eiderbear: {level: 55}
