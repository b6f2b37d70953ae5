id: rare_colours
name: Rare Colours
version: 1.0.0
description: Now and then a creature has other colours, and a star beside its name.
