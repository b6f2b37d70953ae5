# Each scene first ends any rung season, which would recolour it and leave its plate in the corner.

script summit_hester_found:
    call end_season
    music stop
    walk player to before_hester
    face player left
    camera to hester over 1
    say "It is very quiet. Where the clapper should hang there is a bundle of cloth, tied with red ribbon, so that not even the wind can get a word out of the bell."
    say "Tick."
    wait 1.5
    say "Tock."
    face hester player
    if met_hester:
        say Hester "Hello again. You've grown. I didn't think that anyone could; you must have done it out of sheer walking."
    say Hester "I heard all eight. They were in tune, even Osk. And you've got the dog to give up the clapper. Was he all right? I have felt badly about the dog."
    if knows_truth:
        say Hester "You've been through my workshop, so I needn't make a speech. I know about the wells, and the apples. I know about every birthday. I keep a list."
    face hester left
    say Hester weary "I only meant it to be a week. He was having such a nice afternoon, and I thought: not today. That's all I have ever done. I've thought “not today” eleven hundred times."
    face hester player
    say Hester sad "I can't hand it to you, {player}. I've tried, and my hands won't. You will have to ask me the way you asked the others."
    set summit_hester_met
    then summit_hester_asked

script summit_hester_asked:
    call end_season
    say Hester "Are you ready? I shall try my very hardest. I'm sorry."
    choose:
        "Ask her":
            say "There is a creak. Mr Tuesday is getting to his feet."
            say Hester surprised "No, dear, not you. You needn't... Oh, very well. He has never let me go into anything alone."
        "Not yet":
            say Hester "No. It's a good answer, isn't it? It gets to be a habit."
            music resume
            end
    battle hester
    music stop
    walk player to before_hester
    face player left
    face hester left
    wait 1
    say "Mr Tuesday has not been knocked down. He has simply stopped, and lowered himself on to the turf. He looks extremely pleased."
    say Hester "He enjoyed that. It's the first thing he has done in three years. The rest has only been things that I've done to keep him."
    say "One old forefoot scrapes at the ground. It rests, and scrapes again."
    say Hester "He does that every evening. I tell people that it's a loose cog."
    say Hester sad "He's making his bed. He has been trying to go to bed for three years, and every night he looks at me, and sees my face, and stays up."
    wait 1.2
    face hester player
    say Hester sad "I was nine when he hatched. I've never been a grown-up without him. I don't know that there's anything there, afterwards. I can't find it on any dial."
    say Hester "I think I had better have that letter now."
    take item letter
    music lament
    tint dusk over 1
    say "It has been through a cave, a sea and a volcano. She opens it with a very small screwdriver. It does not take long to read."
    say "“Dear Hester. After Tuesday there is Wednesday. I will be there. Marrow.”"
    wait 2
    say Hester sad "Three years, to write that."
    say Hester happy "It's spelt right, too."
    wait 1
    say Hester "Is it wicked, do you think? To let him? I should like somebody to tell me."
    choose:
        "You can stop now":
            say Hester weary "Can I? Oh. Oh, I am so tired."
        "He had a lovely summer":
            say Hester happy "He did, didn't he? He had the longest that anyone ever had."
    fade out
    take item clapper
    sound lever
    wait 1
    fade in
    say "She undoes the knot. You hold the clapper up, and she drives the pin home. Then she ties the ribbon round Mr Tuesday's clock, and kneels down."
    face hester left
    say Hester "The rope is yours, {player}."
    set summit_clapper_hung

script summit_hester:
    if summit_clapper_hung:
        say Hester "Go to the bell, dear. If you're kind to me now I shall never manage."
    else:
        then summit_hester_asked

script summit_tuesday:
    if summit_clapper_hung:
        say "Mr Tuesday looks at you for a long time. Then he leans his whole head, briefly, against your knee."
    else:
        say "Mr Tuesday's eyelids slide down, and down. He hauls them up again, and looks to see if Hester noticed."

script summit_bell:
    if year_turned:
        say "Round the lip of the bell is written: “I DO NOT SAY IT IS GOOD. I SAY IT IS TIME.” Somebody has polished it."
        end
    if not summit_clapper_hung:
        say "The Year Bell, gagged with cloth and a red ribbon. The knot is Hester's, and only she will get it undone."
        end
    call end_season
    walk player to rope
    face player left
    music lament
    say "The rope is warm from the sun. The eight chimes have begun to hum. Hester is saying something, very low."
    if promised_hester:
        say "You promised that she could say goodbye first, however long it takes."
    choose:
        "Wait":
            call summit_goodbye
        "Ring":
            say "You take hold. Hester hears the rope creak, and nods, and lays her cheek against his shell."
            say Hester "Quite right. I'd never have got to the end. Goodnight, my dear. Goodnight."
    then summit_year_rung

script summit_goodbye:
    say Hester "...and you ate my indentures, and I had to be an apprentice for an extra year. And you came to Mother's funeral, and arrived on the Friday."
    say Hester "You have been eleven minutes slow since the day you were born. I could have fixed it at any time. I liked having the eleven minutes."
    choose:
        "Wait":
            say Hester "I shall be all right. I'm not just saying it. Well, I am, but I'll make it true."
            say Hester sad "You needn't stay up for me any more. There's my good boy. There's my good old boy."
            wait 2
            say Hester "Thank you, {player}. That was all of it. Now, please."
            set summit_waited
        "Ring":
            say Hester "Yes. That's a good place to stop. Goodnight, my dear."

script summit_year_rung:
    music stop
    face player up
    say "You pull."
    wait 1
    together:
        sound great_bell
        shake 5 over 3
    sound bell
    show picture country over 1.5
    say "Far below, Rimeside answers. Then the kilns, and the mine. Two from the city. The marsh, the harbour, and last and smallest, Honeywick."
    sound great_bell
    fade out
    hide picture over 1.5
    wait until 18
    warp yearbell_dusk at rope
    face player left
    fade in
    wait 2
    say "The wind goes round to the north. Up from the whole country, over the edge of the clouds, come three years of leaves."
    say "One lands in front of Mr Tuesday. He considers it, and eats it. It is the best thing he has ever tasted."
    say "Then he finishes his bed, turns round once, and draws in his head. Hester keeps her hand on his shell."
    say "Tick."
    wait 2
    say "Tock."
    wait 3
    say "Tick."
    wait 5
    fade out
    set summit_tuesday_asleep
    wait until 7
    weather stop
    tint frost over 2
    fade in
    say "Nobody goes down that night. By morning there is frost on the heather, and somebody on the steps is using dreadful language."
    set summit_marrow_came
    music lament
    face player down
    walk marrow_climbing to beside_hester
    together:
        face marrow_climbing left
        face player left
        tint stop over 1
    say Marrow angry "Four thousand and six steps. They've added some."
    face hester right
    wait 1
    say Hester "Your knees have retired."
    say Marrow happy "They came out for the one engagement."
    say Hester "You're late."
    say Marrow "I'm not, you know. Ask anyone what day it is."
    wait 2
    say Hester surprised "...It's Wednesday."
    say Marrow happy "All day."
    weather resume
    wait 2
    say "After a while, Hester goes to tidy the leaves over him. She stops. Something is tucked in beside the shell, where it would be out of the wind."
    face hester left
    set summit_egg_found
    wait 1
    say Hester surprised "Sixty years, I called him Mister."
    say Marrow "You never asked."
    say Hester "They only lay when they've bedded down for the winter. He's been carrying it all this time. He was waiting to give me something, and I wouldn't let him put it down."
    say "She holds the egg to her ear. Then she holds it to yours. It is very small and very quick, and it is going tick, tick, tick, tick, tick."
    wait 1
    face marrow player
    say Marrow happy "Well rung, {player}. Down the steps with you, when you're ready. I believe that somebody has a birthday."
