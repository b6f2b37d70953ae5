trainers:
  maze_topiarist:
    name: Topiarist Box
    look: gardener
    ai: medium
    prize: 420
    team:
      besomkit: {creature: besomkit, level: 19}
      beetawny: {creature: beetawny, level: 20}
    beaten: "Don't think of a bramble as in your way. Think of it as somewhere to stop, and later on as a path."
  maze_rambler:
    name: Theorist Widdershin
    look: hiker
    ai: medium
    prize: 440
    team:
      knobfawn: {creature: knobfawn, level: 20}
      linnen: {creature: linnen, level: 20}
    beaten: "I did think that I'd seen that peacock before. About nine thousand times."
  maze_turncock:
    name: Turncock Ewer
    look: mechanic
    ai: hard
    prize: 520
    team:
      sudsel: {creature: sudsel, level: 20}
      flaskin: {creature: flaskin, level: 21}
      brewlusc: {creature: brewlusc, level: 21}
    beaten: "Nothing burst. Three years I've dreaded that, and nothing burst. I feel a bit let down."

patch:
  battle_entries:
    ring_autumn: {trainers: {add: [maze_topiarist]}}
    ring_winter: {trainers: {add: [maze_turncock]}}

items:
  buttonhole:
    name: Buttonhole
    category: held
    sellable: false
    description: Worn for three years, in hope. It perks up at any change in the weather.
    icon: maps/dither_maze/art/buttonhole.png
    effect: >
      When spring starts, raises the holder's Sp. Def by 2. When summer starts, raises the holder's Attack and Sp. Atk.
      When autumn starts, raises the holder's Speed by 2. When winter starts, raises the holder's Defense by 2.

quests:
  maze_middle:
    name: Two in, none out
    entries:
      asked: {when: maze_asked, place: maze_hedges, text: "Two people went into Dither Maze, in the north-east of Hushwood. It takes autumn and winter to follow them."}
      him: {when: maze_loveday_met, place: maze_cistern, text: Mr Loveday is waiting at the middle for Miss Orme. Try the steps beside him.}
      out: {when: maze_answered, place: hushwood, text: Let Tickner at the maze's arch close his book.}
    done: maze_tallied
