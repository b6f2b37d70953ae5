quests:
  honey_telling:
    name: Telling the bees
    entries:
      granny: {when: has badge honey_chime, place: honeywick_cottage, text: "See Granny Mead, in the last cottage on Honeywick's east lane."}
      hives: {when: honey_telling_asked, place: honeywick, text: "Tell three old hives to rest: by the orchard, in the lavender behind the lodge, and at the east end of the terrace."}
      told: {when: honey_orchard_told and honey_lavender_told and honey_terrace_told, place: honeywick_cottage, text: "All three hives are told. Go back to Granny Mead."}
      rested: {when: bees_rested, text: "The bees of Honeywick are asleep."}
    done: bees_rested
