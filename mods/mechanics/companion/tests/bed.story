script no_pets:
    set map.kept_out

script count:
    add greetings
