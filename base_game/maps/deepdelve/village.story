# The people of Deepdelve.

script delve_banksman:
    if year_turned:
        say Jago "Lake's going down. We've found four wheelbarrows, and a Mr Hoskins who says he was quite happy."
    elif has badge slate_chime:
        say Jago "You TOLD her? We had a rota for telling her. It was my turn, only she'd always just picked up something heavy."
    elif delve_faith and delve_hope and delve_doris:
        say Jago "Hark at that. Lovely. You can't hear yourself think. Straight up through the village for the warden."
    else:
        say Jago "Faith to the west. Hope and Doris to the east. We did have a Charity, but she gave out."

script delve_child:
    if year_turned:
        say Beryl "I've been up! It's got no roof! Who's allowed that?"
    elif cagenary_joined:
        say Beryl "Is Mrs Pettifer going to see the sky? Ask her what it's propped up with."
    elif has badge slate_chime:
        say Beryl "The drips have gone colder. My stalagmite hasn't complained, but I'm knitting him something."
    else:
        say Beryl "I've got a pet stalagmite. When I'm ninety he'll be up to here."

script delve_grower:
    if year_turned:
        say Blewit "They knew. Half a mile down, in the pitch dark, and they all came up the very same night. Don't ask me."
    elif planted_seeds:
        say Blewit "That's Hushwood earth under your nails. You've been planting things for after. Good. Somebody should."
    elif has badge slate_chime:
        say Blewit "Since the bell, one of them's taken its cap off. I'm pretending that I haven't noticed."
    else:
        say Blewit "Mushrooms don't care what the weather's doing, I used to say. But they do. They're just standing there, being polite."

script delve_postie:
    if (corin_turned or year_turned) and has item locket:
        then kiln_corin_post
    elif year_turned:
        say Postie "Everybody's writing home to say that they've been outside. I've had to borrow a truck."
    elif has item letter:
        say Postie "You've an undelivered letter on you. I can always tell. It makes people walk lopsided."
        say Postie "Refused, was it? Try again. They generally want it. They just don't want to have read it."
    else:
        say Postie "It's all “the third hole on the left” down here. I do it mostly by coughing."

script delve_cook:
    if not delve_fed:
        say "Mrs Crimp" "You're the one who's seeing to the pumps? You're all edges. Take these. Hold them by the crust, and leave a corner for the knockers."
        give item pasty 2
        set delve_fed
    elif year_turned:
        say "Mrs Crimp" "Swede! Real swede! Three years I've been putting cucumber in them, and nobody said a word. I shan't forgive that."
    else:
        say "Mrs Crimp" "I send the warden's dinner in every day, and every day she says, “Is it that time already?” I could weep."

script delve_diner:
    if has badge slate_chime:
        say Gaffer "She came through here just now and asked everybody how old they were. Then she had a sit down."
    elif feast_held:
        say Gaffer "My old dad's buried at Candlefen. I hear you gave them their supper at last. Did he take the last potato? He would."
    else:
        say Gaffer "When you see Dagna, don't mention the date. Or do. Somebody's got to, and you can run."

script delve_keeper:
    if year_turned:
        say Keeper "Wipe your feet! Those are leaves! Oh, bring them here, let me look."
    else:
        say Keeper "Good morning, or whatever it is. We go by the kettle down here."
    then lodge_keeper

script delve_merchant:
    say Fennick "It all looks better in daylight, I'm told."
    then lodge_shop
