# What the prefabs and the bicycle do.
script cut:
    say "{creature} makes short work of it."
    then chop

script chop:
    sound slash
    remove entity

script fill_pit:
    sound thump
    remove visitor
    set entity.filled

script ride:
    set cycling = not cycling
