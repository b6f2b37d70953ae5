# A Besomkit with no leaves to sweep follows the player through the wood.

script hush_first_sweeping:
    set hush_swept 1
    say "Swish. Swish."
    face player down
    wait 0.6
    say "There is nobody behind you. There are no footprints behind you, either."

script hush_second_sweeping:
    set hush_swept 2
    say "Swish, swish, swish."
    face player up
    wait 0.6
    say "A twiggy tail whisks out of sight. Something runs on ahead, and hides in the brambles where the path leaves the wood."

script hush_besomkit:
    say "A Besomkit backs out of the brambles, sweeping as it comes. It has followed you all the way from Tolly's cottage."
    say "It gazes at your muddy boots. You are the untidiest thing to happen here in three years, and it would like to come too."
    choose:
        "Come along, then":
            give creature besomkit level 15
            set hush_besomkit_joined
            nickname
            say "It does one last footprint, for old times' sake."
        "Not just now":
            say "It goes back into the brambles, and straightens them."

script hush_tolly:
    if year_turned:
        say Tolly "Three years' leaves in one night! I opened the door and they came in to the knee. I've never been so happy or so behind."
    elif hush_besomkit_joined and not hush_tolly_told:
        say Tolly "So that's where she went. Good. She'd started on the pattern in the carpet."
        say Tolly "Drop crumbs for her now and then. And take this, it's off her basket."
        give item leaf_charm
        set hush_tolly_told
    elif hush_tolly_told:
        say Tolly "It's quiet without her. There's some dust on the dresser. I'm saving it."
    else:
        say Tolly "I'm the parish leaf-sweeper. They still pay me. I take it round to the back door, I'm that ashamed."
        say Tolly "My Besomkit's gone off looking for mess. If you hear swishing, don't mind her."
    say Tolly "Will you sit by the fire a bit?"
    choose:
        "Yes, please":
            heal
            say "Your creatures are fed, rested and thoroughly dusted."
        "Not now":
            end
