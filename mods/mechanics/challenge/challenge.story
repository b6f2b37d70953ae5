# What the hooks of challenge.yaml run.
script strengthen:
    change creature.level to ceil(creature.level * hard_level_percent / 100)

script tell_of_cap:
    say "{creature} has grown as far as it can for now."
