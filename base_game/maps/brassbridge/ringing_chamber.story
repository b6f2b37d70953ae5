script tower_greeting:
    if streak_format:
        say Clerk "I've kept my finger on your place. It stands at {streak}."
    elif not tower_visited:
        say Clerk "Practice night. You battle the band, one after another, until somebody stops you. I write it down."
        say Clerk "It used to be bells, but after three years off we kept quarrelling, and found that we preferred it."
        set tower_visited

# The pack passes the round and its foe.
script tower_next_ringer(round, foe as trainers):
    if round > 1 and foe is last_ringer:
        say Clerk "Battle {round}: {foe} again."
        end
    set last_ringer = foe
    say Clerk "Battle {round}: {foe}."
    if foe is novice:
        say "Little Bob" "I have to stand on a box, but it's a very hard box."
    elif foe is rambler:
        say "Plain Bob" "I go up, and then I come down. It's never let me down, except the second part."
    elif foe is student:
        say "Sally Backstroke" "You'll think that I've finished. That's when I come round again."
    elif foe is bob_major:
        say "Bob Major" "It is not a rank. But I have never corrected anybody."
    elif foe is grandsire:
        say "Mrs Grandsire" "Seven, and still in time. Hold my cardigan, Bob. No, the other Bob. Look to!"
    elif foe is veteran:
        say "Miss Stedman" "There are 40,320 orders in which eight bells can ring. I have a favourite."
    elif foe is master:
        say "Old Tenor Tom" "I always come last. It's not the same as losing."

script tower_stand:
    say Clerk "Stand! That's {streak}, and it's in ink. Mind the ninth stair."

script tower_full_peal:
    say "Mrs Grandsire" "That's all. A full peal of eight, and not a clash in it."
    if not tower_peal_rung:
        say "Mrs Grandsire" "You'll go on the board in gold, and you'll have my old rope. Now you may meet the ones that I don't let near visitors."
        give item bell_rope
        set tower_peal_rung

script tower_grandsire:
    if tower_peal_rung:
        say "Mrs Grandsire" "You're one of the band now. You needn't be called Bob, but it would be a help."
    else:
        say "Mrs Grandsire" "I am Captain of this tower. For three years we came up every Thursday, and stood holding the ropes, so as not to lose the blisters."
        say "Mrs Grandsire" "Anyone can ring one bell once, dear, even a big one. Give the Clerk seven wins together, and I shall be the eighth."

script tower_peal_board:
    show screen tower_records
