script bram_beaten:
    give badge meadow
    say Bram "That opens Glimmer Hollow, just behind me. Something in there has been knocking for a week."
    say Bram "Take my raft, too. I only ever used it as a table."
    give item raft

script hollow_entered:
    set seen_hollow
    wait 0.4
    say "Knock. Knock. Knock. It comes from somewhere to the north-east."

script miner_talk:
    if traded_with_miner:
        say Dunn "Your Thimbit has taken my lunch tin as a helmet. We get on."
    elif has creature thimbit:
        say Dunn "A Thimbit! They can smell a cave-in coming. I'd give my Steepod for one. It only makes tea."
        trade thimbit for steepod
        if trade.done:
            set traded_with_miner
    else:
        say Dunn "If you ever have a Thimbit to spare, come and find me."

script hollow_heart:
    music stop
    say "The knocking stops. One of the crystals turns round."
    battle wild geodab level 10
    music resume
    if won or caught:
        set hollow_calmed
        say "It was only trying to crack a warm stone out of the wall. The hollow is quiet at last."
        credits
