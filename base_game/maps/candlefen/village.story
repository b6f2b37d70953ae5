script fen_arrival:
    face player right
    say Edwin "Mind the third plank, it's only painted on. You'll be the walker. We heard Osk's bell clear across the water."
    say "You can see the reeds through his waistcoat."
    say Edwin "Yes, I'm afraid so. Three years last June. One generally moves on in the autumn, but there hasn't been one."
    say Edwin "You want the chapel, over the boards and east of the green. Yew will say no. Would you ask twice? As a favour to me."
    fade out
    set fen_arrived
    wait 0.4
    fade in

script fen_edwin:
    if has badge candle_chime:
        say Edwin "I'd forgotten what a good bell it is. I felt it right through me. Well, one does."
    else:
        say Edwin "It's been very nice, the extra time. We've said everything. We've said some of it in funny voices."
        say Edwin "But it's like standing in the hall with your coat on. You can't settle to anything."

script fen_keeper:
    if year_turned:
        say Keeper "There's a draught in here, and it isn't anybody. I can't get used to it."
    elif not feast_held:
        say Keeper "If a chair feels cold, say “excuse me” and try another."
    then lodge_keeper

script fen_chandler:
    if year_turned:
        say Rushlight "Customers who cast shadows! I've taken on a boy."
    elif not fen_chandler_gift:
        say Rushlight "Light until ten every night, and me a candlemaker. If it weren't for the dead I'd have no living."
        say Rushlight "Have these. I put the stub ends in them, and the marsh spirits can't resist."
        give item moth_sphere 2
        set fen_chandler_gift
    else:
        say Rushlight "A Wispret is a ghost that's afraid of the dark. Give it a Gloam Stone, and it finds out what it's for."

script fen_sallow:
    if has item honey_jar:
        say Sallow "I smell Honeywick honey. Keep it, dear. It only makes medicine taste as if it won't work."
    say Sallow "Everything here was picked by moonlight. It's no better for it, but it's cooler."
    choose:
        "Remedies":
            shop dock_leaf cool_balm mint_sprig hand_bell hot_brick cure_all elder_cordial reed_sphere moth_sphere dozy_sphere
        "What's in the pot?":
            then fen_sallow_brews
        "Nothing":
            end
