maps:
  home_town:
    name: Thistledown
    style: roads
    music: home
    fast_travel: true
    landing: lodge_step
    legend:
      ".": grass
      "=": path
      "~": water
      "o": lily_pad
      "#": planks
      "T": tree
      "b": bush
      "r": rock
      "f": fence
      "*": flowers_red
      "'": flowers_white
      "s": sign
      "l": lamp
      "m": mailbox
    grid: |
      TTTTTTTTTTTTTT==TTTTTTTTTTTTTT
      TTTTTTTTTTTTT.==.TTTTTTTTTTTTT
      TTT.......TT..==s..T.......TTT
      TT............==............TT
      TT............==..'.........TT
      TTb.......*'..==..........*.TT
      TT.*.=m..*...l==l...'.=..b'.TT
      TT.'.=......======....=.....TT
      TT...===================....TT
      TT...===================.b..TT
      TTb.....==..======..........TT
      TT......==...l==l..ffffff...TT
      TT..~~~~##~~..==...*'*'*'...TT
      TT.~~o~~##~~~.==...'*'*'*...TT
      TT.~~~~~##~o~.============..TT
      TT.~~~o~~~~~~.==..........b.TT
      TT.r~~~~~~~~.*'...r...'.....TT
      TTT...'....b.......TT.....TTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props:
      home: {at: [3, 3], terrain: house_red}
      lodge: {at: [20, 3], terrain: house_blue}
      blossom: {at: [9, 3], terrain: blossom_tree}
      far_blossom: {at: [26, 7], terrain: blossom_tree}
      well: {at: [14, 9], terrain: well}
      oak: {at: [2, 8], terrain: big_tree}
    spots:
      doorstep: [5, 6]
      lodge_step: [22, 6]
      north_gate: [14, 1]
      visitor: [8, 14]
      visitor_front: [8, 13]
    warps:
      home: {at: [5, 5], to: home, spot: door}
      lodge: {at: [22, 5], to: lodge, spot: door}
      north_left: {at: [14, 0], to: thimble_meadow, spot: south_gate}
      north_right: {at: [15, 0], to: thimble_meadow, spot: south_gate}
    npcs:
      marrow:
        at: [7, 8]
        facing: left
        look: elder
        script: marrow_talk
      pip:
        at: [17, 7]
        name: Pip
        look: kid
        moves: wander
        dialogue:
          - I dropped a button down the well and made a wish.
          - I wished for my button back. It's taking ages.
      gardener:
        at: [25, 14]
        facing: left
        look: gardener
        script: gardener_talk
      postie:
        at: [15, 12]
        name: Postie
        look: ranger
        moves: patrol
        route: [[15, 15], [15, 10], [10, 9]]
        dialogue: Four houses' worth of letters and only two houses. I go round twice.
      town_sign:
        at: [16, 2]
        dialogue: "North: Thimble Meadow. Mind the grass. The grass minds you."
