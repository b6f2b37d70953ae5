# Pim waits at the east end of the wood.

script hush_pim:
    music rival
    face pim player
    say Pim "THERE you are. I've been whispering for two days and I think I'm going to burst."
    if told_pim_truth:
        say Pim "I thought about what you told me. It was very rude and it was right, so I've been practising."
    else:
        say Pim "You said that I was brilliant, so I didn't practise. Then a squirrel beat me. So I've caught the squirrel."
    say Pim "Do you know what you get when you're ten? A penknife. It's been in a box in our house for three years. I've rattled it."
    say Pim "So I'm getting to that bell first, and you're in the way, even though you're behind me."
    battle hush_pim
    music stop
    say Pim "OH, BOTHER!"
    wait 0.8
    say "The whole wood holds its breath. Not one leaf falls."
    say Pim "Sorry, trees."
    say Pim "{player}? My boots don't fit. I'm nine, but my feet have gone on without me."
    say Pim "When it comes, do you think I'll be ten? Or will it all come at once, and I'll be twelve, and have missed some?"
    wait 0.6
    say Pim "Not that I care. Have these, they're too heavy. Port Marl's just there, and I saw it first."
    give item barley_water 2
    walk pim to pim_leaves
    set hush_pim_beaten
    music resume
