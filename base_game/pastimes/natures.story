# Mother Sallow explains natures and second abilities, and changes either for sloes.

script fen_sallow_brews:
    if not fen_sallow_explained:
        say Sallow "Change, dear. There's none to be had outdoors, so I make my own."
        say Sallow "Every creature has its nature: a tenth more of one thing, and a tenth less of another. And most kinds have two abilities, and each gets the one."
        say Sallow "It's how they're made, and nothing can be done. Unless you have three sloes. There's a bush by my door, if you can get it to ripen."
        set fen_sallow_explained
    if not has item sloe 3:
        say Sallow "Three sloes a dose. It's the face they pull that does it."
        end
    pick creature "Who is to take it?" where not creature.dormant
    if not creature.picked:
        end
    say Sallow "And what's the matter with {creature}?"
    choose:
        "Its nature":
            then fen_sallow_nature
        "Its ability":
            then fen_sallow_ability
        "Nothing at all":
            end

script fen_sallow_ability:
    let before = creature.ability
    change creature.ability_slot to 3 - creature.ability_slot
    if creature.ability is before:
        say Sallow "No, there's only the one in there. Keep your sloes."
        end
    call fen_sallow_dose
    say "{creature} now has the ability {creature.ability}."

script fen_sallow_dose:
    take item sloe 3
    sound status
    say "{creature} swallows it. Its face goes in, stays there for some time, and comes out with a different expression."

script fen_sallow_nature:
    say Sallow "What does it want more of?"
    choose:
        "Attack":
            say Sallow "And what can it spare?"
            choose:
                "Defense":
                    change creature.nature to headlong
                "Sp. Atk":
                    change creature.nature to no_nonsense
                "Sp. Def":
                    change creature.nature to hot_headed
                "Speed":
                    change creature.nature to heavy_handed
                "Never mind":
                    end
        "Defense":
            say Sallow "And what can it spare?"
            choose:
                "Attack":
                    change creature.nature to thick_skinned
                "Sp. Atk":
                    change creature.nature to stolid
                "Sp. Def":
                    change creature.nature to bluff
                "Speed":
                    change creature.nature to stubborn
                "Never mind":
                    end
        "Sp. Atk":
            say Sallow "And what can it spare?"
            choose:
                "Attack":
                    change creature.nature to bookish
                "Defense":
                    change creature.nature to highly_strung
                "Sp. Def":
                    change creature.nature to fanciful
                "Speed":
                    change creature.nature to dreamy
                "Never mind":
                    end
        "Sp. Def":
            say Sallow "And what can it spare?"
            choose:
                "Attack":
                    change creature.nature to long_suffering
                "Defense":
                    change creature.nature to philosophical
                "Sp. Atk":
                    change creature.nature to sceptical
                "Speed":
                    change creature.nature to unhurried
                "Never mind":
                    end
        "Speed":
            say Sallow "And what can it spare?"
            choose:
                "Attack":
                    change creature.nature to flighty
                "Defense":
                    change creature.nature to fidgety
                "Sp. Atk":
                    change creature.nature to brisk
                "Sp. Def":
                    change creature.nature to nosy
                "Never mind":
                    end
        "Never mind":
            end
    call fen_sallow_dose
    say "{creature} is now {creature.nature}."
