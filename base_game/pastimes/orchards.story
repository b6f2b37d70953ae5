# Perry hears the Honey Chime, and sees what it is for.

script honey_perry_beds:
    say Perry "That chime of yours. That's autumn, that is, in a handy size. The press and I have been talking it over."
    say Perry "There's beds in front of this barn been green for three years. Stand by one and ring. Then pick quick, before it realises."
    give item orchards:watering_can
    say Perry "Put one back in the ground, and water it, and it'll be ready for ringing when you're next by. Every town grows something different, and it's all going spare."

script bed_growing:
    let left = ceil((entity.ripe_at - played.seconds) / 60)
    if left > 1:
        say "The {entity.planted} wants about {left} more minutes, and would rather not be watched."
    else:
        say "The {entity.planted} is very nearly full grown."
