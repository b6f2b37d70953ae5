formats:
  toastmaster:
    name: The Toastmaster
    description: Six against three. Beat those, and the house sends in its own champion.
    second_side:
      bring: 3
      cues:
        champion: {when: when its side is about to lose, script: toastmaster_arrives}
        second_course:
          when: when its HP falls below 1/2, if the holder is Toastoat and the holder's level is above 50
          script: toastmaster_pops_up

specs:
  toastmaster:
    creature: toastoat
    level: 65
    nickname: Toastmaster
    moves: [pop_up, jump_lead, pepper_nip, queue_jump]

battle_entries:
  tea_break:
    name: Tea
    description: Heals half of its health.
    formats: [toastmaster]
    uses: 1
    line: "{creature} stops for a cup of tea."
    effect: Heals the user by 1/2 of its max HP.
