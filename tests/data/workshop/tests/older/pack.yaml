{id: workshop, name: Workshop, version: 1.0.0, requires: {tiny_game: "*"}}
