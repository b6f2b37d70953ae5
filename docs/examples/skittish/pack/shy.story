script rest:
    say "It is out of breath."
