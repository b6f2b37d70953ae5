script opening:
    say Grower "{player}! The windfalls have grown legs, and someone in the orchard is egging them on."
    give creature dewdawdle level 6
    give item crate 5
    set set_out

script grower_talk:
    say Grower "What will it be?"
    choose:
        "A rest":
            heal
        "Shopping":
            shop turnover crate
        "My other creatures":
            storage
        "Nothing":
            end

script ending:
    set harvest_saved
    say "The apples file back to their trees, and try to look as if they had only just dropped."
    credits
