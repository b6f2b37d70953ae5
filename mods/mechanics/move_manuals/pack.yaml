id: move_manuals
name: Move Manuals
version: 1.0.0
gives_way: true
description: Items and tutors that teach moves.
