# His creature here is the player's.
script corin_fusses:
    say Corin "Stop a moment. That {creature} isn't dressed for this. No, I insist. It was only going to be Nell's."
    say "He buttons it into a cardigan, and goes back to being the enemy."
    apply "Raises the holder's Defense by 1 stage."
