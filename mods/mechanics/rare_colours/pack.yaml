id: rare_colours
name: Rare Colours
version: 1.0.0
gives_way: true
description: Now and then a creature has other colours, and a star beside its name.
