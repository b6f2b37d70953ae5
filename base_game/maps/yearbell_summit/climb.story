script summit_pim:
    walk player to pim_meeting
    face player up
    music rival
    if not summit_pim_met:
        say Pim "I came up the outside. Don't ask. There was a goat."
        say Pim "I've worked it out. When you ring that, I'll be twelve. All at once. I won't have had any practice."
        say Pim "So this is the last thing I'm ever going to do at nine, and I want it to be this."
        set summit_pim_met
    if told_pim_truth:
        say Pim "You said I rush in. So I've been thinking about this since Honeywick. I've made a chart."
    else:
        say Pim "You said I was brilliant, and I wasn't. So I've had to go and get brilliant, to stop you being a liar."
    say Pim "Yours first, though. I'm not having you say that they were tired."
    heal
    battle summit_pim
    say Pim "There. That was the best I've ever been, and I lost, and I don't want to bite anybody."
    say Pim "Is that it starting? Is that what it's like?"
    say Pim "Come on. I'll carry the heavy end."
    fade out
    set summit_pim_joined
    fade in
    music resume

script summit_picnic:
    call end_season
    walk player to picnic_meeting
    face player up
    music stayers
    say "The last of the Stayers have spread a picnic across the steps. They are holding hands, and none of them is eating."
    say Maud "We shan't fight. We shall just be here, and you'd have to tread on the sandwiches."
    say Maud "She never asked us for anything, you know. She's the only one who never told us it was for the best."
    music stop
    say Pim "{player}? I might have told a few people where we were going."
    fade out
    set summit_friends_came
    wait 0.5
    fade in
    music summit
    say Tamsin "Eleven years I was her apprentice, and I never once told her when she was running slow. I'm not leaving it all to a child."
    if forgave_ferro:
        say Ferro "I said I'd bring my tools. Take them up with you. It needs two to hang a clapper, and I think the other had better be her."
    else:
        say Ferro "I've told Ilka. It took four hours, and she didn't let me sit. Here's a new pin for that clapper. It's the least I owe."
    if corin_turned:
        say Corin "I said to look behind you. Stand easy, Maud. That's the last order I've got."
        say Corin "We said that we were keeping her company. But we're all down here, and she's up there on her own."
    else:
        say Tamsin "You say you're keeping her company. But you're all down here, and she's up there on her own."
    say Maud "It's my mother, you see. She still knows who I am. By spring she won't."
    if corin_turned:
        say Corin "I know, love. I'll come on Thursdays, and I'll know who you are. We all will."
    else:
        say Pim "I'll know who you are. You did up my sash. I could come round and tell you, if you like."
    wait 1.2
    say Maud "...Somebody take the other end of this cloth."
    fade out
    set summit_way_open
    fade in
    say Tamsin "Go up alone, {player}. She'd never give way in front of a crowd. See Bryony first: she has carried a teapot up a mountain."

script summit_tea:
    if year_turned:
        say Bryony "The bees are asleep, so I've no one to fuss. Hold still."
    else:
        say Bryony "Tea, with honey. Creatures first. Nobody ever did a hard thing better for being thirsty."
    heal

script summit_eight_posts:
    say "Forty notches are cut in the post, each marked “M.” Beside every one, in smaller and neater writing: “Late. H.”"
    if year_turned:
        say "There is a new notch, with your initial. Beside it is written: “In good time.”"
