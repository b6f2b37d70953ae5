trainers:
  hush_ivy:
    name: Whisperer Ivy
    look: girl
    ai: easy
    prize: 260
    team:
      purlspin: {creature: purlspin, level: 13}
      peglet: {creature: peglet, level: 13}
    beaten: "I'm screaming, you know. This is what it sounds like."
  hush_morel:
    name: Forager Morel
    look: herbalist
    ai: medium
    prize: 300
    team:
      tuffoad: {creature: tuffoad, level: 15}
    beaten: I would never. I only said that it would go well on toast.
  hush_purl:
    name: Knitter Purl
    look: granny
    ai: medium
    prize: 280
    team:
      purlspin: {creature: purlspin, level: 14}
      pinhog: {creature: pinhog, level: 14}
    beaten: "The other end is in Honeywick. If you're passing, tell them not to pull."
  hush_stitchers:
    name: Stayer Robin
    look: stayer
    ai: medium
    prize: 280
    double: true
    team:
      purlspin: {creature: purlspin, level: 14}
      puffleret: {creature: puffleret, level: 14}
    beaten: Afterwards it's just being married. She says that she's looking forward to it. She's braver than me.
  hush_conker:
    name: Champion Conker
    look: boy
    ai: easy
    prize: 320
    team:
      crackerel: {creature: crackerel, level: 14}
    beaten: That doesn't count. It wasn't on a string.
  hush_linnet:
    name: Painter Linnet
    look: painter
    ai: hard
    prize: 300
    team:
      ladybutton: {creature: ladybutton, level: 14}
      knobfawn: {creature: knobfawn, level: 15}
    beaten: The oak is my best sitter. Three years, and it hasn't so much as scratched.
  hush_alder:
    name: Verderer Alder
    look: ranger
    ai: hard
    prize: 320
    team:
      besomkit: {creature: besomkit, level: 13}
      knobfawn: {creature: knobfawn, level: 14}
    beaten: "They ought to drop their antlers every spring. The stags are getting headaches, and a great many hats."
