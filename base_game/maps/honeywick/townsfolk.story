script honey_crier:
    if year_turned:
        say Crier "Oyez! Something has happened! I've lost my voice with it!"
    elif has badge honey_chime:
        say Crier "Oyez! Child asks warden! Warden rings bell! Leaf seen!"
    else:
        say Crier "Oyez! No news! The lodge is still just along here, and the glasshouse is still up the steps!"

script honey_child:
    if year_turned:
        say Midge "It's called a puddle. You jump in it. I invented that."
    elif bees_rested:
        say Midge "It's gone all quiet. Has my voice always sounded like this?"
    elif has badge honey_chime:
        say Midge "The trees are going a funny colour. My brother is being unbearable."
    else:
        say Midge "My brother says leaves used to go orange and FALL OFF. He must think I'm a baby."

script honey_seller:
    if year_turned:
        say Amber "Honey's scarce, so people want it again. I've sold a jar! I had to ask how."
    else:
        say Amber "Honey? No. Nobody does. We've filled the jars, the baths and the font. Try something else."
    shop barley_water plum sour_cherry moth_sphere

script honey_herb_seller:
    say Rue "Something for stings, something for scalds, and something for people who ask if it's hot enough for me."
    shop dock_leaf cool_balm mint_sprig salve

script honey_chandler:
    if year_turned:
        say Tallow "Dark by five! Sold out by six! I could kiss November."
    elif honey_chandler_gift:
        say Tallow "Candlefen used to take a cartload for their autumn feast. I wonder what their ghosts are doing for light."
    elif index.caught >= 5:
        say Tallow "Five kinds! Then you're a proper walker, and may really bring back the evenings. Call this an investment."
        give item moth_sphere 3
        give money 300
        set honey_chandler_gift
    else:
        say Tallow "Nine thousand candles in stock, and it's light until bedtime."
        say Tallow "I'd back any walker who looked like ending it. Catch five kinds of creature, and I'll believe in you. You're on {#index.caught}."

script honey_presser:
    if has badge honey_chime and not has item orchards:watering_can:
        then honey_perry_beds
    if year_turned:
        say Perry "Three years' apples came down in one night. I was under the tree. Worth it."
    else:
        say Perry "I oil the press on Mondays. Tuesdays I go and look at the apples. The rest of the week's my own."

script honey_quill:
    if has badge honey_chime:
        say Quill "“Fine, warm. One leaf.” I've had to sit down. It's the best thing I ever wrote."
        say Quill "You can go back to any town you've seen, you know. Step outdoors and look for Travel in the menu."
    else:
        say Quill "I came on the carrier's cart. There's a road, but Marrow says the cave builds character."
        say Quill "A word about wardens. They give their creatures things to hold, and they have a plan. Bring tonics, and a plan of your own."
