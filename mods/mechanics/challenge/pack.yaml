id: challenge
name: Challenge
version: 1.0.0
gives_way: true
description: A difficulty and level caps, which the player chooses in Options.
