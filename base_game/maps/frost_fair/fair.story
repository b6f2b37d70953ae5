# The three winters of the Keep come after all: the tea tray, the pie and the humming.

script fair_leat:
    if year_turned:
        say "The leat has a skin of real ice on it, and there are lanterns beyond the trees. One ring of winter, and it would bear."
    else:
        say "The leat runs off under the trees, to the Long Mere. They say that there used to be a fair on it. It would take more than a chime: it wants a real frost first."

script fair_arrival:
    set fair_seen
    say "The ice goes on under the trees, and opens out. All Thistledown is standing on the water, eating things."
    camera to pim over 1.2
    say Pim "{player}! I've got Marrow's tea tray, and I've got on it, and it turns out that's all I can do. Come and PUSH."
    camera back

script fair_marrow:
    say Marrow "Hester has taken the eel-catcher's hut for the winter, over the mere. She says that she won't come to the fair, and that she's perfectly all right."
    say Marrow "So there's a pie. It is what one does. Steer Pim into that stall and collect it, would you?"
    say Marrow "Black ice won't stop either of you, and snow will. If you get in a muddle, open your menu and start again."

script fair_pim:
    if fair_pie:
        say Pim "The pie's keeping my knees warm. You can crash into me, you know. I don't move unless you shove."
    else:
        say Pim "I can't steer. I've tried leaning, and I've tried shouting."

script fair_again:
    if map is frost_fair:
        warp frost_fair at bank
    else:
        warp long_mere at bank

script fair_pie_fetched:
    sound thump
    shake 2 over 0.3
    say "Pim's mum" "Leek and potato. Hold it level, and don't say anything wise when you get there. Just put it down somewhere."
    fade out
    set fair_pie
    warp frost_fair at bank
    fade in
    say "Pim is towed away to the east, under a pie. Marrow follows with a shovel and a bucket."

script fair_chestnuts:
    heal

script fair_printer:
    say "A press has been dragged out on the ice. The printer hands you a card, still wet."
    say "“{player}. Printed upon the Mill Water, in the First Winter. Not valid after the thaw.”"

script fair_sweep:
    say "Curler Rennie" "Last stone! Sweep, you beauties! SWEEP!"
    apply "Raises the holder's Speed by 2 stages."

script mere_marrow:
    say Marrow "The only gap in that drift is at the well. I'd tell you to mind it, but I have met you both. I shall see you there."
    say Marrow "The straight way isn't it. Put Pim where you'd like something to stop against, and come at it from there."

script mere_well_hit:
    say Pim "{player}! Get on, get ON, it's going!"
    fade out
    say "You get on. The bank goes by, and some sky. The pie is being held above both your heads."
    say "You are about to hit the well. You have seen this somewhere before, from outside, and it didn't do it justice."
    sound thump
    set mere_crossed
    warp long_mere at by_the_well
    fade in
    shake 4 over 0.4
    say "The pie is unhurt. Pim carries it in, walking like a bishop, and stops in the doorway. Marrow is coming round the edge, behind Gudgeon and the shovel."
    say Pim "There's a PATH?"

script mere_supper:
    music stop
    say Hester surprised "I said that I was perfectly all right."
    say "Pim's mum" "Yes, dear. Where do you keep your plates?"
    say "There would be room for everyone if the big basket were moved. Nobody moves it. So you all stand very close together, and eat with your elbows in."
    say Hester sad "It isn't a good winter, you know. I keep hearing the clock, and thinking that it's him."
    say Marrow "No. We didn't come because it was good."
    say Gudgeon "I came because it's perishing. Isn't it grand?"
    say Marrow happy "Keep the tray, {player}. It won't stand a cup now."
    give item marrows_tray
    fade out
    set mere_supper
    wait until 21
    heal
    move player tile 4 4
    face player left
    fade in
    say "They go home by twos, with lanterns. You stay until your socks are dry. Hester has found that Marrow left his watch, and has the back off it."
    wait 2
    music humming
    wait 3
    emote hester music
    say "She is humming."
    choose:
        "Tell her":
            music stop
            face hester player
            say Hester surprised "Was I? That's what I used to wind him to."
            wait 2
            say Hester "I thought it had gone with him. Well. I had better see how the rest of it goes."
            face hester up
            music humming
            set mere_told_hester
        "Turn your socks over":
            say "You turn them over very quietly. She gets to the end, and tuts at a spring, and begins again."
    wait 2
    say "The tray, the pie, and this. At the Keep you took them for the winters that didn't come."
    say "They were only running a little slow."

script mere_hester:
    if mere_told_hester:
        say Hester "It has a second verse. I'd quite forgotten. He was always wound by then."
    else:
        say Hester "Marrow keeps leaving his watch here, and there is never anything wrong with it. What are you smiling at?"
