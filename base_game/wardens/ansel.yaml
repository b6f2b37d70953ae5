# He hides, and will not let the quick answer out twice. A light move topples the books; a heavy one follows.
fields:
  restricted_loan:
    name: Restricted Loan
    group: room
    animation: quiet_room
    effect: >-
      The holder cannot use the same move twice in a row.
      On entry, unless the holder is on the player's side or the holder is the last of its party, the holder gets a decoy with 1 HP.
      After a knockout, the holder loses 1/4 of its max HP.
    start_line: A date stamp comes down, very softly.
    hurt_line: "{creature} is fined for the damage."
    end_line: All fines are waived.

formats:
  library_rules:
    name: Library rules
    description: No move twice running, and a fine for each knockout. His creatures come in behind a decoy, which any hit topples.
    fields: [restricted_loan]

trainers:
  ansel:
    name: Warden Ansel
    look: ansel
    rank: leader
    ai: boss
    music: ansel_battle
    format: library_rules
    commander: ansel_orders
    prize: 1900
    in_order: true
    team:
      foliworm: {creature: foliworm, level: 34, item: sour_cherry, moves: [second_thoughts, midges, footnote]}
      hatstag: {creature: hatstag, level: 34, item: sour_cherry, moves: [doff, bunt, double_take]}
      specsie: {creature: specsie, level: 34, item: sour_cherry, moves: [double_take, burning_glass, second_thoughts]}
      monoclemur: {creature: monoclemur, level: 37, item: sour_cherry, moves: [natter, burning_glass, second_thoughts]}
    tactics:
      see_below: {when: it is the user's first turn, move: footnote}
    cues:
      opening: {when: at the start of the battle, script: ansel_opens}
      answer: {when: "at the end of each turn, if the foe is favoured", script: ansel_cross_refers}
      turn: {when: "on entry, if the holder is the last of its party", script: ansel_relents}
