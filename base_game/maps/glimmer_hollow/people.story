script hollow_dunn:
    if hollow_traded:
        say Dunn "Your Thimbit has taken my lunch tin for a helmet. We get on."
    elif has creature thimbit:
        say Dunn "A Thimbit! They can smell a rockfall coming. I'd swap my Trowole for one. It keeps replanting my pick."
        trade thimbit for trowole
        if trade.done:
            set hollow_traded
    else:
        say Dunn "If you've ever a Thimbit to spare, come and find me. They can smell a rockfall coming, and a pasty going."

script hollow_called_over:
    say Bett "Is that footsteps? Up here, by the lantern, before it goes cold!"
    walk player to camp
    face player up
    then hollow_camper

script hollow_camper:
    if year_turned:
        say Bett "Everything in here is asleep. I've been stirring this soup on tiptoe."
    elif has badge honey_chime:
        say Bett "A leaf came down the well and landed in the pot. I've left it in. It's the first thing in season that I've cooked with."
    elif hollow_calmed:
        say Bett "It's stopped! I keep counting to eight and bracing myself. Have some soup."
    else:
        say Bett "I came down here because it's the only place cool enough to enjoy soup. Have some, before you go near that knocking."
    heal
    set hollow_fed
    say "It is leek and potato. Your creatures feel much better."

script hollow_oddsock:
    if not meadow_sock_taken:
        say "An Oddsock hangs apart from the rest, leaving a space just its own size. It has a laundry mark: LARKIN, THIMBLE MEADOW."
        end
    say "You hold up the stripy sock. The Oddsock goes quite still. Then it drops from the roof and winds itself round its other half."
    say "It is not going to let go. It looks at you, and then at the way out. May it come too?"
    choose:
        "Come along":
            give creature oddsock level 9
            set oddsock_joined
            say "Oddsock settles round your neck. It has been worn, but not recently."
        "Not just now":
            say "It lets go, one stitch at a time. It will wait. It has had the practice."

script hollow_button:
    say "High above is a coin of daylight, and the bottom of a bucket. Among the old wishes lies a blue button."
    set hollow_button_found
    if thistle_button_asked:
        say "You pocket it for Dot, and feel rather like a well."
    else:
        say "You pocket it. Somebody in Thistledown must be wishing for it."
