script tamsin_opens:
    say Tamsin "Your two are on one circuit. Whatever one dishes out, the other feels a quarter of. Mine are insulated. I find it's best."
    apply "Sets the holder's Rings to 1."

# One rings while the other works.
script tamsin_orders:
    if creature is shadeusa:
        order entry ring_summer

script tamsin_relents:
    music relenting
    if not tamsin_relented:
        say Tamsin surprised "Yours keep looking at each other. Mine haven't noticed there's anybody else in the room."
        say Tamsin sad "Two doors away, she was. Three years, and I never felt a thing. I was proud of that."
        set tamsin_relented
    say Tamsin "Oh, give me that wire."
    sound zap
    apply "Starts One Circuit. Raises the holder's Speed by 1 stage."
