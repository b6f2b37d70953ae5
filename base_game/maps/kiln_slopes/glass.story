# The Furnace Hall's puzzle: carry hot glass to the mould. `kiln_heat` is 3 at a fire, and each grate takes 1.

script kiln_apprentice:
    if kiln_chime_cast:
        say Frit "Mine came out like a potato, the first forty times. He keeps them all. He says they're honest potatoes."
        end
    say Frit "You blow your own chime here. Take glass from the furnace by the door, and get it to the mould at the top while it's hot."
    say Frit "The grates are draughty. It'll stand two, and crack on the third. The other two fires will warm it up again."
    if beat kiln_punty and beat kiln_marver and beat kiln_cullet:
        say Frit "Mind you, you've beaten the whole shop. I could run one up there for you, and we'd say no more about it."
        choose:
            "I'll do it myself":
                say Frit "Left-hand fire, right-hand fire, and round by the top."
            "Yes, please":
                fade out
                clear kiln_heat
                set kiln_chime_cast
                fade in
                say Frit "There. If he asks, you've a natural gift."

script kiln_crucible:
    if kiln_chime_cast:
        say "The glass turns over in its pot, like something asleep."
        end
    set kiln_heat 3
    say "You wind a blob of glass on to an iron. It is white hot, and wobbles."

script kiln_reheat:
    if kiln_heat:
        set kiln_heat 3
        sound raise
        say "You turn the glass in the fire until it is white hot again."
    else:
        say "A fire for warming glass. The glass itself comes from the furnace by the door."

script kiln_draught:
    subtract kiln_heat 1
    if kiln_heat == 2:
        say "A draught! The glass dulls to orange."
    elif kiln_heat == 1:
        say "The glass dulls to red. It will not stand another."
    else:
        sound miss
        say "Tink. The glass has cracked. There is plenty more in the furnace by the door."

script kiln_chime_mould:
    if kiln_chime_cast:
        say "The mould is still warm."
    elif kiln_heat:
        clear kiln_heat
        set kiln_chime_cast
        sound lever
        say "You lower the glass into the mould, and blow. It is very nearly the shape of a chime. The curtain of flame goes out."
    else:
        say "A mould in the shape of a small chime. It wants hot glass."
