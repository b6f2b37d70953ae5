script bellfounder:
    if not has item frost_bell:
        give item frost_bell

script hermit:
    if has item summer_pear:
        credits
    else:
        say "I could just eat a pear."
