# What every walkers' lodge offers.

script lodge_keeper:
    say "Shall the keeper see to your creatures?"
    choose:
        "Yes, please":
            heal
            say "Fed, brushed and bright as buttons, the lot of them."
            if not has item sphere and money < 100:
                say "Walkers leave Spheres under the beds. The keeper has saved you some."
                give item sphere 3
        "Not now":
            end

script lodge_shop:
    if badges >= 6:
        shop fine_sphere gilded_sphere star_sphere big_tonic grand_tonic cure_all waking_root dawn_root barley_water pepper oak_bark quick_tea
    elif badges >= 3:
        shop sphere fine_sphere gilded_sphere tonic big_tonic grand_tonic salve waking_root barley_water pepper oak_bark quick_tea
    elif badges >= 1:
        shop sphere fine_sphere tonic big_tonic salve waking_root pepper
    else:
        shop sphere tonic dock_leaf cool_balm mint_sprig

script nest_boxes:
    say "Rows of warm nest boxes, for creatures who are not out walking."
    storage

script move_reminder:
    say "Nothing is ever quite forgotten. Shall we jog a creature's memory?"
    choose:
        "Yes, please":
            relearn
        "Not now":
            end
