id: field_moves
name: Field Moves
version: 1.0.0
gives_way: true
description: Boulders and plates, ice, saplings to cut, dark caves and a bicycle.
requires: {pixel_kit: "*"}
