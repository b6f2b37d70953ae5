# Swaps species by the save. It does nothing until its setting is turned on.
id: randomizer
name: Randomizer
version: 0.1.0
description: Meet other creatures in each playthrough. Turn it on in Options before a new game.
