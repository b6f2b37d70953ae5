script ansel_opens:
    say Ansel "No move may be borrowed twice running. Knockouts are fined, for the noise. My staff will be behind something."
    apply "Sets the holder's Rings to 0."

# He starts no season of his own, but has an answer to the player's first.
script ansel_cross_refers:
    if not ansel_relented:
        say Ansel "Ah. For that season, see the next."
    apply "Sets the holder's Rings to 1."

script ansel_orders:
    order entry ring_winter
    order entry ring_autumn

script ansel_relents:
    music relenting
    if not ansel_relented:
        say Ansel "I seem to have run out of things to be behind. And I have done it again. I never asked why you wanted it."
        set ansel_relented
    say Ansel angry "WOULD YOUR CREATURE LIKE A CHAIR?"
    apply "Clears Restricted Loan. Heals the foe by 1/8 of its max HP. Raises the holder's Speed by 1 stage."
