maps:
  village:
    name: Bellwick
    # In a `wild` map, the player can walk on any ground.
    style: wild
    # Each character of the grid is a terrain of pixel_kit.
    legend:
      ".": grass
      "=": path
      "~": water
      "o": lily_pad
      "T": tree
      "b": bush
      "*": flowers_red
      "'": flowers_white
      "s": sign
      "l": lamp
    grid: |
      TTTTTTTTTTTT=TTTTTTTTTTTTT
      TTTTTTTTTTTT=TTTTTTTTTTTTT
      TTT.......T.=.T........TTT
      TT..........=s..........TT
      TT..........=...........TT
      TT.b......*.=.'.......b.TT
      TT.*..=...'.=l....=..*..TT
      TT....=============.....TT
      TT..'......===..........TT
      TT...~~~~..===....*'*'..TT
      TT..~~o~~~........'*'*..TT
      TT..~~~~o~..'...........TT
      TTT..~~~~.....b........TTT
      TTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTT
    # Things of several tiles. [x, y] counts from 0 at the top left.
    props:
      home: {at: [4, 3], terrain: house_green}
      bakery: {at: [16, 3], terrain: house_red}
      blossom: {at: [15, 9], terrain: blossom_tree}
    # Names for tiles, which warps and scripts can use.
    spots:
      doorstep: [6, 6]
      north_road: [12, 1]
    warps:
      to_hill: {at: [12, 0], to: hill, spot: foot}
    npcs:
      # Their scripts are in plot.story.
      elder: {at: [8, 6], facing: left, look: elder, script: elder_talk}
      baker: {at: [18, 5], look: keeper, script: baker_talk}
      # Plain lines need no script.
      child:
        at: [12, 10]
        name: Tam
        look: kid
        moves: wander
        dialogue: Sun wilts Leaf, Leaf drinks Rain, and Rain hides Sun. I made a song of it.
      # With no `look`, an NPC is unseen: this one makes the sign readable.
      signpost: {at: [13, 3], dialogue: "North: Windy Hill."}
