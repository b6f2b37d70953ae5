script hester_opens:
    say Hester "It will be summer, I'm afraid. You may ring what you like. It will go on being summer."
    apply "Sets the holder's Rings to 0. Starts summer."

script hester_holds_on:
    say Hester "No, dear. Put it back."
    apply "Sets the holder's Rings to 1."

script hester_orders:
    order entry ring_summer

script hester_stops_the_clock:
    music final_battle
    if not hester_relented:
        say Hester angry "Two already? It's going too fast. It always goes so fast."
    say "She opens her watch, and puts her thumb on the hands."
    apply "Starts Stopped Clock."

script summit_tuesday_steps_in:
    music tuesday_battle
    say Hester "Slowly, dear. Mind the step. Nobody is going to start without you."
    apply "Clears Stopped Clock. Starts Eleven Minutes Slow."

script summit_not_today:
    if creature.relented or creature.hp <= 1:
        end
    say Hester sad "No. No, not today. Keep still, it's only the mainspring."
    say "She has the key in his clock before she knows it, and is winding as hard as she can."
    apply "Heals the holder by 1/4 of its max HP."

script hester_relents:
    if creature.relented:
        end
    music stop
    if not hester_relented:
        say "She has the key ready. Mr Tuesday looks round at her. Then, on purpose, he puts his head a little further out of his shell."
        say Hester surprised "You're enjoying yourself."
        set hester_relented
    say Hester weary "Go on, then. All by yourself. I've got my hands in my pockets."
    music relenting
    apply "Turns the holder's Relented on. Sets the holder's Rings to 0. Clears Not Today. Clears summer. Raises the holder's Sp. Atk by 2 stages."
