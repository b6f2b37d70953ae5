quests:
  meadow_sock:
    name: One of a pair
    entries:
      taken: {when: meadow_sock_taken, place: glimmer_hollow, text: "Mrs Larkin's lost sock roosts in the north-west of Glimmer Hollow. Show it the other one."}
      joined: {when: oddsock_joined, place: thimble_meadow, text: "Show Oddsock to Mrs Larkin, by her washing line in the west of Thimble Meadow."}
      thanked: {when: meadow_larkin_thanked, text: "The pair is together again. Mr Larkin is bearing up."}
    done: meadow_larkin_thanked
