script bellfounder:
    if not has item frost_bell:
        give item frost_bell

script hermit:
    if has item show_pear:
        credits
    else:
        say "I need a pear for the show."
