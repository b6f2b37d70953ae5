script first_morning:
    say Marrow "There you are, {player}. Three of them climbed out of my seed basket this morning, and I only have porridge for two."
    say Marrow "One had better go with you. Have a good look."
    starter level 5 from sootlet steepod radowl
    say Marrow "A fine match. Come and see me before you go up to the meadow."

script marrow_talk:
    if not marrow_gift:
        say Marrow "You can't go empty-handed. Here."
        give item sphere 5
        give item tonic 3
        set marrow_gift
        say Marrow "Tire a wild creature out, then throw a Sphere. If it likes the look of you, it stays."
        say Marrow "The meadow is north. If your friend gets hurt, Odile at the blue lodge will put it right."
    elif beat tansy:
        say Marrow "You beat Tansy? She'll have made a new rule about that by teatime."
    else:
        say Marrow "North to the meadow, blue roof for a rest. That's all the geography I know."

script keeper_talk:
    say Odile "Boots off, kettle on. Shall I see to your creatures?"
    choose:
        "Yes, please":
            heal
            say Odile "There. Bright as buttons, the lot of them."
            if marrow_gift and not has item sphere:
                say Odile "And you're out of Spheres. Walkers leave them under the beds, you know."
                give item sphere 3
        "Not now":
            say Odile "The kettle will keep warm."

script gardener_talk:
    if gardener_gift:
        say Sorrel "I planted twelve radishes. Eleven came up. The twelfth flew off."
    else:
        say Sorrel "Off to the meadow? Take a pepper. Don't lick it."
        give item pepper
        set gardener_gift

script nap:
    say "Your bed is still warm. Have a nap?"
    choose:
        "Yes":
            heal
            say "Everyone wakes up rested."
        "No":
            end

script merchant_talk:
    say Fennick "Everything on the shelf is for sale. The shelf is negotiable."
    if badges >= 1:
        shop sphere fine_sphere tonic big_tonic salve pepper waking_root
    else:
        shop sphere tonic salve

script teacher_talk:
    say Quill "Nothing is ever quite forgotten, except where I put my spectacles. Shall I jog a memory?"
    choose:
        "Yes, please":
            relearn
        "Not now":
            end
