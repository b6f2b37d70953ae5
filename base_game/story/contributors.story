# Quill pays for kinds caught. Everything that is owed is paid at once, so no reward can be missed.
# `quill_paid` is the last count paid for, from 25 up.

script quill_pays:
    if index.caught >= 12 and not marl_quill_paid:
        say Quill "And {#index.caught} kinds in your almanac! That's more news than I have printed in three years. Contributors are paid in kind."
        give item fine_sphere 3
        set marl_quill_paid
    if index.caught >= 25 and quill_paid < 25:
        say Quill "Twenty-five kinds makes you Our Own Correspondent. It's the same as a contributor, but I spell your name right."
        give item lucky_acorn
        set quill_paid 25
    if index.caught >= 40 and quill_paid < 40:
        say Quill "Forty kinds is a column! I've moved the weather to make room. It didn't notice."
        give item gilded_sphere 5
        set quill_paid 40
    if index.caught >= 55 and quill_paid < 55:
        say Quill "At fifty-five we run to a second page. I had forgotten that the paper has a back. These were for the staff outing."
        give item honey_cake 3
        set quill_paid 55
    if index.caught >= 70 and quill_paid < 70:
        say Quill "Seventy kinds, and a reader has written in to dispute one. A letter, {player}! We have a reader!"
        give item star_sphere 5
        set quill_paid 70
    if index.caught >= 85 and quill_paid < 85:
        say Quill "Eighty-five. The almanac will now stop a door, and sales have doubled. This is your share."
        give money 10000
        set quill_paid 85
    if index.caught >= 100 and quill_paid < 100:
        say Quill "One hundred. That's everybody. I have been through it twice for something to correct, and there's only a crumb."
        say Quill "It will say “by {player}”, and underneath, quite small, “weather by A. Quill”. You had better have the other pencil."
        give item quills_pencil
        set quill_paid 100
    elif quill_paid >= 100:
        end
    elif not marl_quill_paid:
        say Quill "Show me twelve kinds of creature caught, and I shall put you down as a contributor."
    elif quill_paid:
        say Quill "I pay for every fifteen more, up to the hundred. Mind the ink."
    else:
        say Quill "I pay again at twenty-five kinds. All news to the printer's in Brassbridge, please, where I keep the petty cash."
