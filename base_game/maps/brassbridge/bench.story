# The first meeting with Hester. Every way to the mine passes it.

script brass_bench:
    music stop
    walk player to bench_front
    face player up
    wait 0.6
    music lament
    say "An old woman is holding a dandelion for a very old tortoise. The clock on his back ticks, and you wait, and it tocks."
    say Hester "Five bells. Ansel's is a little flat, it always was. You'll be Marrow's grandchild. You stand as if you'd been told not to slouch."
    say Hester "I am Hester Vane, and this is Mr Tuesday. I found him on a Monday, but it took him until then to come out."
    say Hester "You needn't reach for your creatures. I don't fight in gardens. Is that one {lead}? You keep it beautifully."
    say "You hold out Marrow's letter. She looks at the handwriting for some time."
    say Hester "No, thank you, dear. It will be sensible and kind, and I should have to do as it says."
    say Hester "I do know about the wells, and the apples. I keep a list. Every night I think, tomorrow I'll put it back."
    say Hester "And then it's morning, and he puts his head out to see if I'm there."
    wait 1
    say "Mr Tuesday's eyes slide shut. She touches his shell, and he opens them again, politely."
    say Hester "You'll go on, of course. I would. But if you reach the top, will you let me say goodbye before you ring? However long it takes?"
    choose:
        "I promise":
            set promised_hester
            say Hester "Thank you. That was rash of you, and I shall try not to take advantage."
        "I can't promise that":
            say Hester "No. “However long it takes” is how I got here. Marrow wouldn't have promised either."
    say Hester "Tell that girl of mine to oil the number two dynamo. I can hear it from the mountain. Come along, my dear. No hurry."
    walk hester to hesters_way
    fade out
    set brass_hester_gone
    wait 1.2
    fade in
    say "It takes them a long while to go. The dandelion is left on the bench, not quite finished."
    then brass_pim_wavers

script brass_pim_wavers:
    walk pim_listening to beside_player
    face pim_listening player
    face player left
    say Pim "I wasn't hiding. I was standing behind a bush, separately."
    say Pim "I thought she'd be horrible. I had a speech. It had “and another thing” in it."
    say Pim "If I get to be ten, he dies. That's what it comes to, isn't it? That's my birthday present."
    say Pim "And then I'm eleven, and then Mum's old, and it just keeps on. Nobody said it keeps ON."
    choose:
        "It isn't your fault":
            say Pim "I know it isn't! I didn't say it was! I only wished for it every night for three years."
        "He's very tired, Pim":
            say Pim "Well, I'm tired sometimes, and nobody rings a bell about it."
    say Pim "That deckchair man said they've got a spare hat. I'm not going to wear it. I'm only going to look at it."
    walk pim_listening to garden_steps
    set met_hester
    sound lever
    music resume
    say "To the north, the gate of the mine rattles open."
