# A flag, such as brollop_given, needs no declaring, and is kept in the player's save.
script sailor_talk:
    if brollop_given:
        say Sailor "Is Brollop keeping dry?"
    else:
        say Sailor "This one stowed away in my umbrella stand. Will you look after it, {player}?"
        give creature brollop level 5
        set brollop_given
