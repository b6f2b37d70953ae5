# For playing a bed by hand. Scenarios start from their `given` instead.
script opening:
    give creature pebble level 10
    give item net 5
    give item potion 5

script nurse_talk:
    heal
    say Nurse "All better."
