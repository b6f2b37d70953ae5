# Mrs Crackle keeps a rare one where it can be seen, and Ottoline improves the odds after the credits.

script kiln_odd_terracko:
    if not kiln_odd_met:
        say "A Terracko is sitting among the seconds. It is quite the wrong colour, and has been marked down twice."
        say "Mrs Crackle" "One in five hundred comes out like that. Any creature can, if it's left in the sun. It's the same with curtains."
        say "Mrs Crackle" "People will ask if I have it in the usual. You didn't, I noticed."
        set kiln_odd_met
    say "The Terracko turns its price ticket to face you."
    choose:
        "Take it as it is":
            give creature odd_terracko
            set kiln_odd_joined
            say "Mrs Crackle" "No charge. Use it every day, mind. It's not for a cupboard."
        "Just looking":
            say "It goes back to being a second. It is the best one in the shop."

script kiln_ottoline_tile:
    say Ottoline "Have the test tile. It's every colour that I got wrong. Once you've had a good look at that, you'll see odd ones wherever you go."
    give item test_tile
    add rare_rerolls 7

script rare_seen:
    say "This one has been left out in the sun, and has come up a colour that you have never seen!"
