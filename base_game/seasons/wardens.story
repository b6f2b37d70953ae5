# What each warden says of their chime, as they hand it over.

script chime_honey:
    say "It knocks against her trowel."
    call ring_autumn
    wait 1.5
    say Bryony surprised "That's my bell. There's a bit left in it! Look, it's autumn as far as the potting bench."
    say Bryony "It won't last, and it won't carry. Still. It's a thing to have in your pocket."
    call end_season
    say "Chimes, in the menu, will ring it again."
    set chimes_noticed

script chime_tide:
    say Osk "There's winter in that one. It'll freeze still water hard enough to slide on. You can't stop until you hit something. I've put that in writing."

script chime_candle:
    say Yew "Ours has spring in it. Ring it by a shoot at the foot of a cliff, and up it comes. I'll thank you not to try it in the churchyard."

script chime_spark:
    say Tamsin "High summer, that one, if you can believe we've any spare. Bakes a mire like a biscuit. Forty paces to the charge. I've measured."

script chime_page:
    say Ansel "That is Autumn, continued. Ring it now, and enough leaves will fall to fill a hollow. One may walk on them. It is rather loud."

script chime_slate:
    say Dagna "The chime's for bigger jobs. It puts an edge on your winter. Find a rock with a crack in it, ring, and let the frost do the swinging."

script chime_glass:
    say Ferro "There's some furnace left in it. Your summer will melt old ice now. Stand back, and mind your eyebrows. I didn't."

script chime_frost:
    say Ilka "Of all things, my chime has the thaw in it. Ring spring, and the lily pads will bear you. I have never cared for it."
