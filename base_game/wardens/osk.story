script osk_opens:
    say Osk "Two turns in, two turns out. At high water nobody hits hard, and it drags at you. Not at mine. Mine are tied up."
    apply "Sets the holder's Rings to 0. Starts High Water."

script osk_tide:
    apply "Starts High Water."

script osk_shows_weather:
    if not osk_relented:
        say Osk "You've a chime now. So have I. This is what it was like, that night."
    apply "Sets the holder's Rings to 1."

script osk_orders:
    order entry ring_winter

script marl_osk_opens_up:
    music relenting
    if not osk_relented:
        say Osk sad "Three out, and I've not fetched one of them home. And the roof's still on. That's not weather, that's a bath."
        set osk_relented
    say Osk "One boat left. Cast off."
    sound lever
    backdrop harbour
    say "He throws the big doors open, and gets the worst of it himself."
    apply "Turns the holder's Relented on. Clears High Water. Starts Open Sea."
