id: workshop
name: Workshop
version: 2.0.0
description: A mod whose scenarios use every part of the scenario format.
renames: {items: {tin_whistle: whistle}}
requires: {tiny_game: "*"}
