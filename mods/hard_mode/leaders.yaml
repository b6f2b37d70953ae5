# Each warden gains four levels, a fuller bag, and one more creature that covers the team's weakness.
patch:
  rules:
    level_margins: {leader: 6}
  trainers:
    bram:
      ai: lookahead
      team:
        lead: {level: 9, item: lucky_acorn}
        second: {level: 9}
        reserve: {creature: thimbit, level: 10}
    bryony:
      items: {tonic: 2}
      team:
        lead: {level: 14}
        second: {level: 14}
        reserve: {creature: geodab, level: 15, item: lucky_acorn, before: ace}
        ace: {level: 17}
    marl_osk:
      items: {barley_water: 2}
      team:
        sudsel: {level: 22}
        brewlusc: {level: 22}
        reserve: {creature: wellyeft, level: 23, item: shell_charm, before: cannerel}
        cannerel: {level: 25}
    yew:
      items: {big_tonic: 2}
      team:
        snuffmouse: {level: 28}
        stockturne: {level: 29}
        reserve: {creature: vixweep, level: 29, item: leaf_charm, before: lanteron}
        lanteron: {level: 31}
    tamsin:
      items: {big_tonic: 2}
      team:
        pluglet: {level: 32}
        vanechick: {level: 32}
        shadeusa: {level: 32}
        reserve: {creature: gallivane, level: 33, item: running_socks, before: amperboar}
        amperboar: {level: 35}
    ansel:
      items: {big_tonic: 2}
      tactics:
        mend_the_spine: {when: the user's HP is below 1/3, item: big_tonic}
      team:
        foliworm: {level: 34}
        hatstag: {level: 34}
        specsie: {level: 34}
        reserve: {creature: dousemouse, level: 35, item: lucky_button, before: monoclemur}
        monoclemur: {level: 37}
    dagna:
      items: {big_tonic: 2}
      team:
        coalouse: {level: 38}
        spadger: {level: 39}
        amethermit: {level: 39}
        reserve: {creature: cagenary, level: 39, item: copper_coil, before: bunkerpede}
        bunkerpede: {level: 41}
    ferro:
      items: {big_tonic: 1, grand_tonic: 1}
      team:
        kilnhorn: {level: 42}
        flarestalk: {level: 42}
        pressapin: {level: 43}
        reserve: {creature: strigarden, level: 43, item: leaf_charm, before: amphoragon}
        amphoragon: {level: 45}
    ilka:
      items: {grand_tonic: 2}
      team:
        scarfermine: {level: 47}
        cathedrab: {level: 46}
        thermoguin: {level: 48}
        reserve: {creature: wadergator, level: 48, item: shell_charm, before: eiderbear}
        eiderbear: {level: 49}
