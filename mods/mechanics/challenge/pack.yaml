id: challenge
name: Challenge
version: 1.0.0
description: A difficulty and level caps, which the player chooses in Options.
