quests:
  marl_seeds:
    name: After the first frost
    entries:
      asked: {when: marl_seeds_asked, place: hushwood, text: "Sow Jory's seeds by the stump in Hushwood's frost hollow, north of the old oak."}
      sown: {when: planted_seeds, place: marl_edda_house, text: "Tell Edda, in the hedged cottage at the top of Port Marl."}
    done: marl_edda_thanked
  marl_hat:
    name: By-law nine
    entries:
      asked: {when: marl_hat_asked, place: gullstrand, text: "A Foldgull has the harbourmaster's hat. Raft to the island south of Gullstrand."}
      found: {when: gull_hat_found, place: marl_office, text: Take the hat to the harbour office on Port Marl's west quay.}
    done: marl_hat_returned
  marl_slate:
    name: Rule three
    entries:
      read: {when: gull_slate_read, place: marl_boathouse, text: "Tell Osk, in Port Marl's boathouse, what is chalked in the cave."}
    done: marl_osk_told
